"""Fuzz one reader with atheris, or run it on inputs that failed before."""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["trimato", "trimato_ui.holder.phones"]):
    import trimato.tomatomat
    import trimato.triominos  # noqa: F401
    import trimato_ui.holder.phones.joining
    import trimato_ui.holder.phones.pairing  # noqa: F401

from fuzz.inputs import mutated, seeds
from fuzz.readers import READERS

SECONDS_AN_INPUT = 1
MEMORY_MB = 512
# The clock on the wall only catches a hang: it also counts what else the machine is doing.
HANG_SECONDS = 120


def timed(read):
    def run(data):
        start = time.process_time()
        read(data)
        assert time.process_time() - start < SECONDS_AN_INPUT, "this input is too slow"

    return run


def mutator(reader):
    def mutate(data, max_size, seed):
        random = Random(seed)
        changed = mutated(reader, data, random) if random.random() < 0.6 else None
        return changed[:max_size] if changed else atheris.Mutate(data, max_size)

    return mutate


def main():
    parser = argparse.ArgumentParser(prog="fuzz", description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("failures", nargs="*", help="files that an earlier run wrote")
    parser.add_argument("--seconds", type=int, default=600)
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix=f"trimato-fuzz-{arguments.reader}-"))
    for number, seed in enumerate(seeds(arguments.reader)):
        (folder / f"seed-{number}").write_bytes(seed)
    flags = [
        f"-max_total_time={arguments.seconds}",
        f"-max_len={400 if arguments.reader == 'notation' else 16_000}",
        f"-rss_limit_mb={MEMORY_MB}",
        f"-timeout={HANG_SECONDS}",
        f"-artifact_prefix={folder}/",
        "-print_final_stats=1",
    ]
    atheris.Setup(
        [sys.argv[0], *flags, *(arguments.failures or [str(folder)])],
        timed(READERS[arguments.reader]),
        custom_mutator=mutator(arguments.reader),
    )
    atheris.Fuzz()


main()
