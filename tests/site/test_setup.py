"""Setting up on other people's machines."""

import os
import shutil
import subprocess
import sys

import pytest

from browser.harness import engines
from sitebuilder.project import ROOT


def program(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def checkout(tmp_path):
    """The Makefile and what it depends on, in a folder with a space in its name."""
    folder = tmp_path / "my games"
    shutil.copytree(ROOT / "build" / "locks", folder / "build" / "locks")
    (folder / "tests").mkdir()
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def make(checkout, *arguments, path=os.defpath):
    command = [shutil.which("make"), "--no-print-directory", *arguments]
    return subprocess.run(command, cwd=checkout, env={"PATH": str(path)}, capture_output=True, text=True)


def test_make_works_in_a_folder_with_a_space(checkout):
    for name in ("python", "trimato", "pytest", "ruff", "mypy", "lint-imports"):
        program(checkout / ".venv" / "bin" / name, f'echo "ran {name} $1"')
    for name in ("biome", "tsc"):
        program(checkout / "build" / "node_modules" / ".bin" / name)
    (checkout / ".venv" / ".installed").touch()
    result = make(checkout, "serve", "test")
    assert result.returncode == 0, result.stderr
    assert "ran trimato serve" in result.stdout and "ran pytest" in result.stdout


def test_make_passes_over_a_python3_that_is_too_old(checkout, tmp_path):
    programs = program(tmp_path / "bin" / "python3", "exit 1").parent
    assert "needs Python 3.11 or newer" in make(checkout, "site", path=programs).stderr
    (programs / "python3.12").symlink_to(sys.executable)
    assert "python3.12 -m venv" in make(checkout, "--dry-run", "site", path=programs).stdout


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(engines, "MAC_FIREFOX", "firefox")
    return tmp_path


def test_a_snap_does_not_count_as_firefox(programs):
    program(programs / "geckodriver")
    firefox = program(programs / "firefox", 'exec /snap/bin/firefox "$@"')
    assert "not as a snap" in engines.obstacle("firefox")
    firefox.unlink()
    firefox.symlink_to(program(programs / "snap"))
    assert "not as a snap" in engines.obstacle("firefox")
    program(programs / "firefox-esr")
    assert engines.obstacle("firefox") is None


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_missing_engines_are_named_and_stop_only_ci(programs, monkeypatch, capsys, ci, status):
    monkeypatch.setenv("CI", ci)
    assert engines.main() == status
    said = capsys.readouterr().err
    assert "firefox is NOT TESTED" in said and "webkit is NOT TESTED" in said
