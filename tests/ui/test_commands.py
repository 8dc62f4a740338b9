"""`trimato embed` and `trimato picture`. tests/browser/test_install.py runs them from the wheel."""

import pytest

import trimato
from support import lessons
from trimato import RecordError, link
from trimato.cli import main

SITE = "https://example.org/trimato/"


@pytest.mark.parametrize("site", [SITE, SITE[:-1], f" {SITE}index.de.html?x=1#edit", f"{SITE}#r=1.abc"])
def test_a_site_is_understood_as_people_copy_it(site):
    match = lessons.hexagon()
    assert match.link(site) == f"{SITE}#r={link.pack(match.dumps())}"


def test_a_site_without_its_scheme_is_refused():
    with pytest.raises(RecordError, match="starts with https://"):
        lessons.hexagon().link("example.org")


@pytest.mark.parametrize(
    ("content", "more", "cause"),
    [
        (None, [], "No such file"),
        ("<html>", [], "line 1"),
        (lessons.hexagon().dumps(), ["--at", "7"], "0 to 1"),
    ],
)
def test_bad_input_is_named_and_leaves_the_output_alone(tmp_path, capsys, content, more, cause):
    source, output = tmp_path / "game.json", tmp_path / "game.svg"
    output.write_text("mine")
    if content:
        source.write_text(content)
    assert main(["picture", str(source), "-o", str(output), *more]) == 1
    assert cause in capsys.readouterr().err and output.read_text() == "mine"


def test_a_notebook_shows_no_hand():
    assert "holds" not in trimato.new("triominos", 2, seed=1)._repr_svg_()
