"""Turn a record into a snippet of HTML for an article."""

import argparse
import sys

from trimato import Match, lesson, link
from trimato_ui.commands import records
from trimato_ui.showing import snippets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    records.add_arguments(parser)
    parser.add_argument(
        "--site", required=True, help="where the app lives, such as https://you.github.io/trimato/"
    )
    parser.add_argument("--mode", choices=lesson.MODES, help="(default: the record's own)")
    parser.add_argument("--iframe", action="store_true", help="for platforms that remove scripts")


def run(arguments: argparse.Namespace) -> int:
    def snippet(match: Match) -> str:
        mode, site = arguments.mode or lesson.read(match).mode, link.site_address(arguments.site)
        write = snippets.iframe_snippet if arguments.iframe else snippets.script_snippet
        written = write(match, mode, site, arguments.language)
        if mode in ("replay", "try") and not snippets.story(match, mode):
            print(
                "trimato: This has too many ways for a story. Readers will wait for Python.", file=sys.stderr
            )
        return written

    return records.convert(arguments, snippet)
