"""The `trimato` command. Each subcommand is a module with `add_arguments(parser)` and `run(arguments)`."""

import argparse
from collections.abc import Sequence
from importlib.metadata import entry_points, version

from trimato.cli import arena, serve

COMMANDS = {"serve": serve, "arena": arena}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="trimato", description="Tri-Ominos and Tomatomat.")
    parser.add_argument("--version", action="version", version=f"trimato {version('trimato')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # The interface adds its own, so that the engine need not import it.
    added = {entry.name: entry.load() for entry in entry_points(group="trimato.commands")}
    for name, module in (COMMANDS | added).items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    status: int = arguments.run(arguments)
    return status
