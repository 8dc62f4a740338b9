"""A lesson for each rule of Tomatomat, and the pictures between them."""

from random import Random
from typing import Any

import trimato
from sitebuilder.lessons.positions import SEED, groups, position, to_try
from trimato import Match
from trimato.lesson import OPEN, Goal
from trimato.tomatomat.events import Showdown
from trimato_ui.base.markup import Node
from trimato_ui.base.seating import seat_players
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art, decks, showdown, words
from trimato_ui.scenes.shapes import FELT, Scene
from trimato_ui.scenes.svg import art_svg, scene_svg

SIZE = (440, 230)


def _last_turn(machines: str, ada: str, bo: str, moves: str, **more: Any) -> Match:
    """The last turn of the game, so that the showdown follows at once."""
    hand = [move.partition("@")[0] for move in moves.split()]
    deal = {"machines": machines.split(), "laid": [groups(ada), groups(bo)], "decks": [hand, [], [], []]}
    return position("tomatomat", deal | {"round": 4, "to_move": 0, "scores": [6, 6]} | more, moves)


def lessons() -> dict[str, Match]:
    return {
        "doubling": to_try(
            _last_turn("R2 B2 GY2 RB2", "|||", "B2 B1 | Y2 Y1 | R2 R1 | Y2 G1", "G2@3"),
            Goal("points", 2),
            eyes=OPEN,
            title=_("Make 2 beat 3"),
            text=_("Bo has bid 3 everywhere. Win a machine with your one coin."),
            hint=_("Which machine shows green?"),
            success=_("Your green 2 counted 4, and that beats 3."),
        ),
        "thieves": to_try(
            _last_turn("Y3 B3 G3 RY1", "B1 | Y1 | R1 |", "G2 | R2 R1 | R2 |", "RT@2"),
            Goal("points", 3),
            eyes=OPEN,
            title=_("Send in the thief"),
            text=_("Bo is ahead at three slots. Win one of them with your red thief."),
            hint=_("Find a slot where Bo's coins are red and yours are not."),
            success=_("Bo's red coins are gone, and your small coin wins."),
        ),
        "police": to_try(
            _last_turn("R2 G1 RY3 Y1", "G2 || B2 |", "GT B1 || BT G1 |", "BP@3"),
            Goal("points", 3),
            eyes=OPEN,
            title=_("Call the police"),
            text=_("Two thieves are after your coins. Stop the one you can."),
            hint=_("Blue police stop only blue thieves."),
            success=_("The thief is caught, and your coin is safe."),
        ),
        "ties": to_try(
            _last_turn("R1 B1 G1 RB1", "|||", "| G2 ||", "Y2@2", stacks=groups("| RY3 ||"), scores=[7, 5]),
            Goal("win"),
            eyes=OPEN,
            title=_("A tie is enough"),
            text=_(
                "You lead 7 to 5 in the last round, but after an earlier tie, II holds 4 stars. Win the game."
            ),
            hint=_("You cannot beat Bo at II, but you can draw level."),
            success=_("A tie, so nobody gets those stars. You stay ahead!"),
        ),
        "decks": to_try(
            _last_turn("RB3 G1 Y1 GY1", "|||", "RT Y1 || G2 G1 | Y2 RT", "B2@1 R2@2"),
            Goal("points", 4),
            title=_("Remember the deck"),
            text=_("Bo plays the deck you had last round: two red thieves, no blue one. Win both I and II."),
            hint=_("Bo has cards at I. Which of your coins is safe there?"),
            success=_("There was a red thief at I, and you saw it coming."),
        ),
    }


def pictures() -> dict[str, Node]:
    cards = {card: art_svg(art.card(card), words.card_name(card)) for card in ("Y1", "B2", "RT", "GP")}
    machine = art_svg(art.machine("RY3"), _("A red and yellow machine with three stars"))
    return cards | {
        "machine": machine,
        "doubling": _showdown("B2", "B2", "R2 G1"),
        "thieves": _showdown("Y2", "B1 RT", "R2 R2"),
        "police": _showdown("Y2", "B1 RT", "R2 RP"),
        "decks": _travelling_decks(),
    }


def _showdown(machine: str, ada: str, bo: str) -> Node:
    """One slot, as the table shows it once it is settled."""
    match = _last_turn(f"{machine} R1 G1 Y1", f"{ada} |||", f"{bo} |||", "Y1@4", scores=[0, 0])
    result = _settled(match).slots[0]
    moment = showdown.SlotAtStage(0, result, showdown.ShowdownStage.VERDICT, result.scores)
    return _svg(showdown.scene(moment, seat_players(match.players), *SIZE))


def _travelling_decks() -> Node:
    match, random = trimato.new("tomatomat", ["Ada", "Bo", "Cleo"], seed=SEED), Random(SEED)
    while match.view(None).round == 1:
        match.play(random.choice(match.legal_moves()))
    return _svg(decks.scene(_settled(match), seat_players(match.players), *SIZE))


def _settled(match: Match) -> Showdown:
    return next(event for event in match.view(None).events if isinstance(event, Showdown))


def _svg(scene: Scene) -> Node:
    return scene_svg(scene, *SIZE, " ".join(scene.description), FELT)
