"""The browser's Python deals a game by link as CPython does."""

import json

from sitebuilder import toolchain
from sitebuilder.project import ROOT
from support.fixtures import DEALT_FROM_ID

RUN = """
const [pyodide, engine, program] = process.argv.slice(1);
require(pyodide).loadPyodide().then((python) => {
  python.mountNodeFS("/engine", engine);
  python.runPython(program);
});
"""
PROGRAM = """
import json, sys
sys.dont_write_bytecode = True
sys.path.append("/engine")
import trimato
from trimato.by_link import packed
for link in {links}:
    print(json.dumps(json.loads(trimato.load(packed(trimato.load(link))).dumps())["deals"]))
"""


def test_pyodide_deals_the_pinned_hands():
    program = PROGRAM.format(links=[game["link"] for game in DEALT_FROM_ID])
    pyodide = toolchain.node_modules() / "pyodide"
    printed = toolchain.run(toolchain.node_tool("node"), "-e", RUN, pyodide, ROOT / "engine", program)
    assert [json.loads(line) for line in printed.splitlines()] == [game["deals"] for game in DEALT_FROM_ID]
