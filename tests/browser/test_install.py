"""Trimato installed outside the checkout, from a wheel and from git."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from uv import find_uv_bin

from sitebuilder.project import BUILD, ROOT
from support import lessons
from trimato_ui.showing import snippets

BUILD_WHEEL = (sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory")
ENVIRONMENTS = """
from pettingzoo.test import api_test, seed_test
from trimato.envs import tomatomat, triominos
for game in (tomatomat, triominos):
    api_test(game.env(players=3), num_cycles=20)
    seed_test(game.env, num_cycles=20)
"""


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def programs(tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "fresh", cwd=tmp_path)
    return tmp_path / "fresh" / "bin"


@contextmanager
def serving(programs):
    command = [programs / "trimato", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=programs, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


def check_installation(programs, open_page, watch):
    script = "import trimato; print(trimato.new('triominos', players=3).scores[2], trimato.__file__)"
    assert run(programs / "python", "-c", script, cwd=programs).startswith(f"0 {programs.parent}")
    with serving(programs) as address:
        watch.allow_origin(address)
        page = open_page(address + "#new/tomatomat")
        expect(page.locator("#app")).to_contain_text("Tomatomat")
        page.close()


def test_from_a_wheel(programs, open_page, watch, tmp_path):
    run(*BUILD_WHEEL, tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    run(find_uv_bin(), "pip", "install", "--python", programs / "python", wheel, cwd=tmp_path)
    check_installation(programs, open_page, watch)
    check_writing_in_files(programs)
    check_own_bot(programs)
    without = subprocess.run(
        [programs / "python", "-c", "import trimato.envs"], capture_output=True, text=True
    )
    assert 'pip install "trimato[rl]"' in without.stderr
    install = (find_uv_bin(), "pip", "install", "--python", programs / "python")
    run(*install, "--constraint", BUILD / "locks/dev.txt", "trimato[rl]", "pytest", cwd=tmp_path)
    assert run(programs / "python", "-c", ENVIRONMENTS, cwd=programs).count("Passed API test") == 2


def check_own_bot(programs):
    """The manual's search bot, as a student would save it."""
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL)
    (programs / "mine.py").write_text(next(block for block in blocks if "class Search" in block))
    arena = (programs / "trimato", "arena", "tomatomat", "mine:Search", "greedy", "--games", "4", "--json")
    report = json.loads(run(*arena, "--rule", "rounds=3", "--keep", "games", cwd=programs))
    assert report["share"] >= 0.75
    loss = report["worst_losses"]["greedy"]
    script = "import sys, trimato; print(trimato.load(sys.argv[1]).dumps())"
    opened = run(programs / "python", "-c", script, f"Look: {loss['link']}!", cwd=programs)
    assert opened.strip() == (programs / loss["file"]).read_text("utf-8").strip()


def check_writing_in_files(programs):
    match, site = lessons.hexagon(), "https://example.org/trimato/"
    (programs / "gap.json").write_text(match.dumps(), "utf-16")
    embed = (programs / "trimato", "embed", "gap.json", "--site", f"{site}index.html")
    assert run(*embed, cwd=programs).strip() == snippets.script_snippet(match, "try", site, "en")
    assert "Trimato &#246;ffnen" in run(*embed, "--language", "de", cwd=programs)
    picture = run(programs / "trimato", "picture", match.link(site), "--at", "1", "--sums", cwd=programs)
    assert "50 for the hexagon = 56" in ElementTree.fromstring(picture).get("aria-label")
    script = "import sys, trimato; print('trimato_ui' in sys.modules, trimato.new('triominos')._repr_svg_())"
    assert run(programs / "python", "-c", script, cwd=programs).startswith("False <svg")


def test_from_git(programs, open_page, watch, tmp_path):
    # A repository of the working tree, so that edits are tested before they are committed.
    clone = tmp_path / "clone.git"
    git = ("git", f"--git-dir={clone}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=")
    run("git", "init", "--bare", clone, cwd=tmp_path)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--message", "Snapshot", cwd=ROOT)
    pip = (sys.executable, "-m", "pip", "--python", programs / "python")
    run(*pip, "install", "--no-compile", f"git+{clone.as_uri()}", cwd=tmp_path)
    check_installation(programs, open_page, watch)


def test_what_only_programmers_need_stays_out_of_the_browser(site):
    names = [name for wheel in site.rglob("trimato*.whl") for name in ZipFile(wheel).namelist()]
    assert "trimato/match.pyc" in names
    assert not [name for name in names if re.match(r"trimato/(cli|describe|envs|guessing)\b", name)]


def test_a_missing_tool_is_named(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path)}
    result = subprocess.run(
        [*BUILD_WHEEL, tmp_path], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert result.returncode != 0
    assert "needs Node 20 or newer, but `node` is not on the PATH" in result.stderr
    assert "Traceback" not in result.stderr
