"""Turn a record into an SVG picture."""

import argparse

from trimato import Match, lesson
from trimato_ui.commands import records
from trimato_ui.showing import snippets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    records.add_arguments(parser)
    parser.add_argument(
        "--at", type=int, metavar="MOVES", help="(default: a lesson's start, or a game's end)"
    )
    parser.add_argument("--sums", action="store_true", help="write out the arithmetic")


def run(arguments: argparse.Namespace) -> int:
    return records.convert(arguments, lambda match: svg(match, arguments.at, sums=arguments.sums))


def svg(match: Match, at: int | None = None, *, sums: bool = False) -> str:
    """A plain game is drawn as an onlooker sees it, so a notebook gives no hand away."""
    words = lesson.read(match)
    if at is None:
        at = words.start if words.authored else len(match.moves)
    mode = "try" if words.mode == "try" and at == words.start else "diagram"
    return snippets.svg(lesson.attach(match, words._replace(start=at, sums=sums or words.sums)), mode)
