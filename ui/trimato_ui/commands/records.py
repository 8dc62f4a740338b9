"""What `trimato embed` and `trimato picture` share: a record in, and text out."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import trimato
from trimato import Match, jsontext, link
from trimato.by_link import disclosed
from trimato.errors import Fault
from trimato_ui.base.text import set_language
from trimato_ui.session.saves import read_export

# The wheel has a folder here for each translation.
LANGUAGES = ["en", *sorted(folder.name for folder in Path(__file__).parents[1].glob("locales/*"))]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", help="a record's file, - for standard input, or a link")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the words (default: en)")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="instead of standard output")


def convert(arguments: argparse.Namespace, write: Callable[[Match], str]) -> int:
    set_language(arguments.language)
    try:
        text = f"{write(disclosed(_read(arguments.record)))}\n".encode()
        if arguments.output:
            arguments.output.write_bytes(text)
        else:
            sys.stdout.buffer.write(text)
    except (Fault, OSError) as fault:
        print(f"trimato: {fault}", file=sys.stderr)
        return 1
    return 0


def _read(source: str) -> Match:
    if "#" in source and link.is_in(source):
        return trimato.load(link.unpack(source))
    with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
        return read_export(file.read(jsontext.MAX_BYTES + 1)).match
