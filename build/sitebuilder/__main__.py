"""The builder's commands, as the Makefile calls them."""

import argparse
import sys

from sitebuilder import messages, toolchain
from sitebuilder.project import BUILD, ROOT, SITE, BuildError
from sitebuilder.site import build_site


def check_workflows() -> None:
    actionlint = toolchain.actionlint()
    if actionlint is None:
        print("Workflows not checked: install actionlint or micromamba.")
        return
    toolchain.run(actionlint, *sorted(ROOT.glob(".github/workflows/*.yml")), cwd=ROOT)


def link_node_modules() -> None:
    """The packages lie in the cache, but tsc and editors look for them beside package.json."""
    link = BUILD / "node_modules"
    if link.is_symlink():
        link.unlink()
    if not link.exists():
        link.symlink_to(toolchain.node_modules())


def main() -> None:
    parser = argparse.ArgumentParser(prog="sitebuilder")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("site", help="write _site/")
    commands.add_parser("workflows", help="check the GitHub workflows with actionlint")
    commands.add_parser("npm", help="install the npm packages, and link build/node_modules to them")
    update = commands.add_parser("messages", help="bring the catalogues up to date with the source")
    update.add_argument("languages", nargs="*", help="languages to start a catalogue for")
    arguments = parser.parse_args()
    try:
        if arguments.command == "site":
            build_site(SITE)
            print(f"The site is in {SITE}")
        elif arguments.command == "messages":
            messages.update_catalogues(arguments.languages)
        elif arguments.command == "npm":
            link_node_modules()
        else:
            check_workflows()
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
