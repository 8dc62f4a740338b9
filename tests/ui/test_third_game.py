"""A game that shared code has never heard of goes through every screen."""

import ast
import re

import pytest

import trimato
from sitebuilder.project import ENGINE, INTERFACE, WEB
from support.host import FakeHost
from support.publishing import published
from trimato import lesson
from trimato.daily import bank
from trimato.game import GAMES
from trimato_ui.games import ui_for

PAD_EXPORT = "from trimato.triominos.pad.score_pad import ScorePad"

pytestmark = pytest.mark.usefixtures("with_third_game")


def finished_game():
    host = FakeHost("new/climb").click("Add a player").enter("Who plays seat 3", "Expert bot")
    host.enter("Cards in a hand", "2").click("Start the game")
    while not host.buttons("See the result"):
        if host.buttons("I am"):
            assert not host.hits("card")
            assert "It scores the most." in host.click("I am").click("Hint").answer().text
            host.tap(*host.hits("card")[0].intent)
        else:
            host.answer().wait(2)
    return host.click("See the result")


def test_it_is_set_up_played_saved_replayed_and_reviewed():
    host = finished_game().reloaded()
    match = host.table.match
    assert len(match.moves) == 6 and match.players[match.winners[0]].name in host.having("podium")[0].text
    assert "All cards are laid" in host.reloaded().click("Replay").press("End").text
    assert "Chances of winning" in host.click("Review").answer().text


def test_it_has_rules_and_goals_and_highlights_of_its_own():
    host = FakeHost("edit").click("Climb").click("Cards of Ada").click("Card 12").click("Done")
    host.click("Moves").click("Highlight").click("Card 12").click("Highlight").tap("card", "12")
    host.click("Words").enter("Goal", "Lay a card")
    words = lesson.read(published(host))
    assert (words.goal, words.highlights) == (lesson.Goal("card", "12"), {0: ("12",)})

    reader = FakeHost(host.copied[0].partition("#")[2])
    assert "Lay the 12." in reader.text
    assert "Not quite" in reader.tap("card", "5").text
    assert "Solved!" in reader.click("Try again").tap("card", "12").text
    assert "Beat the last card" in reader.click("Menu").click("Rules").text


def test_it_has_daily_puzzles():
    host = FakeHost("puzzles/climb")
    assert "Nothing beats it." in host.click("Hint").text and "Lay the 12." in host.click("Hint").text
    assert "The 5 is not your highest." in host.tap("card", "5").text
    assert "You laid the 12." in host.click("Try again").tap("card", "12").text
    assert "The top card" in host.click("More puzzles").text


def test_each_game_with_a_bank_has_words_for_its_puzzles():
    assert [game for game in GAMES if ui_for(game).puzzles] == bank.games() == [*GAMES]


def test_a_guess_is_refused_for_a_game_that_declares_none():
    with pytest.raises(ValueError, match="climb cannot be guessed"):
        trimato.guess(trimato.new("climb").view(0))


def shared_files(*folders):
    files = (
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".js", ".css")
    )
    return [
        path
        for path in files
        if not re.search("triominos|tomatomat", str(path.relative_to(ENGINE.parents[1])))
    ]


def test_shared_code_names_no_game():
    naming = [
        path.name
        for path in shared_files(ENGINE, INTERFACE, WEB)
        # The score pad is one game's own, and so is its export from the package.
        if path.parent != INTERFACE / "pad"
        and re.search("triominos|tomatomat", path.read_text("utf-8").replace(PAD_EXPORT, ""))
    ]
    assert naming == ["installed.py"]


def test_the_interface_imports_nothing_that_adds_scores_up():
    imported = {
        name.name
        for path in INTERFACE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module == "trimato.game"
        for name in node.names
    }
    assert "View" in imported and not imported & {"added", "points_of"}
