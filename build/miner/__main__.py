"""Add weeks of puzzles to the banks. The days that a bank already has are never changed."""

import argparse
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from miner import tomatomat, triominos
from miner.weeks import arrange, gather
from trimato import daily

MINES = {"triominos": triominos, "tomatomat": tomatomat}


def extend(bank: Path, weeks: int, seed: int) -> None:
    started, mine = time.process_time(), MINES[bank.stem]
    lines = bank.read_text("ascii").splitlines() if bank.exists() else []
    # With the bank's length in it, the same seed plays other games the next time.
    random = Random(f"{seed} {len(lines)}")
    finds = arrange(gather(partial(mine.finds, random), mine.KINDS, weeks, set(lines)), random)
    lines += [find.line for find in finds]
    bank.write_bytes("".join(f"{line}\n" for line in lines).encode("ascii"))
    kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(Counter(f.kind for f in finds).items()))
    print(f"{bank.name} has {len(lines)} days. Found in {time.process_time() - started:.0f} s: {kinds}.")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="make puzzles", description=__doc__)
    parser.add_argument("--game", choices=MINES, help="only this game's bank")
    parser.add_argument("--weeks", type=int, default=26, help="how many to add (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="for the bots' games (default: %(default)s)")
    parser.add_argument(
        "--folder", type=Path, default=Path(daily.__file__).parent, help="where the banks lie"
    )
    options = parser.parse_args(arguments)
    if options.weeks < 1:
        parser.error("--weeks must be at least 1.")
    if not options.folder.is_dir():
        parser.error(f"There is no folder {options.folder}.")
    for game in [options.game] if options.game else MINES:
        extend(options.folder / f"{game}.txt", options.weeks, options.seed)


if __name__ == "__main__":
    main()
