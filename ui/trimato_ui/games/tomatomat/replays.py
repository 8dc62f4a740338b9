"""Tomatomat in replays, puzzles and reviews."""

from collections.abc import Sequence
from dataclasses import replace

from trimato import IllegalMove
from trimato.game import Event
from trimato.lesson import Goal
from trimato.scores import gained
from trimato.tomatomat.cards import CARDS, DECK_SIZE, SLOTS
from trimato.tomatomat.events import Showdown, SlotResult, TurnEnded
from trimato.tomatomat.notation import read_move
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _
from trimato_ui.games.highlights import HIGHLIGHT, ringed, with_highlights
from trimato_ui.games.tomatomat import arithmetic, art, round_end, words
from trimato_ui.games.tomatomat.showdown import ShowdownStage
from trimato_ui.games.tomatomat.turn import TomatomatTurn
from trimato_ui.games.turn import PlayMoves
from trimato_ui.scenes.drawing import rounded
from trimato_ui.scenes.shapes import Art, Box, Layout, Path, Scene

LEAST_SHOWN = 1.0


def _ring(around: Box, radius: float) -> Art:
    return Art((Path(rounded(around.grown(2), radius), "", HIGHLIGHT, 6),), around.grown(6))


# Within the ring of a picked card, so that both show.
CARD_RING, MACHINE_RING = _ring(art.CARD.grown(-3), 7), _ring(art.MACHINE, 12)


def highlighted(scene: Scene, marks: Sequence[str]) -> Scene:
    """Rings the marked slots' machines, and the marked cards that lie face up."""
    cards = {art.card(mark): words.card_name(mark) for mark in marks if mark in CARDS}
    machines = {f"machine:{slot}": words.NUMERALS[slot] for slot in _slots_in(marks)}
    pieces, names = [], []
    for piece in scene.pieces:
        pieces.append(piece)
        if numeral := machines.get(piece.id.rpartition(":")[0]):
            pieces.append(ringed(piece, MACHINE_RING))
            names.append(_("slot %(slot)s") % {"slot": numeral})
        elif cards and piece.alpha == 1 and piece.art in cards:
            pieces.append(ringed(piece, CARD_RING))
            names.append(cards[piece.art])
    return with_highlights(scene, pieces, names)


def _slots_in(marks: Sequence[str]) -> list[int]:
    return [int(mark) - 1 for mark in marks if mark.isdigit()]


def recalled(view: TomatomatView) -> TomatomatView:
    return replace(view, rules=view.rules._replace(peek=view.seat is not None))


def undrawn(view: TomatomatView, seating: Seating) -> dict[str, Sequence[str]]:
    assert view.secrets
    return {seat.name: view.secrets.decks[seat.number] for seat in seating}


def before_reveal(
    end: Showdown, events: Sequence[Event], shown: Sequence[Seat], seating: Seating
) -> tuple[Layout, dict[Seat, Sequence[str]]]:
    return round_end.full_table(end, seating, shown), {}


def misfit(view: TomatomatView, move: str, refusal: IllegalMove) -> None:
    """Any card may go to any slot."""


sums = arithmetic.sums


def hand_sum(hand: Sequence[str]) -> str:
    return ""


def _cards_at(result: SlotResult) -> list[str]:
    return [shown.card for own in result.settlement.cards for shown in own]


def step_keys(event: Showdown) -> list[str]:
    stages = [f"{slot} {stage.name.lower()}" for slot, stage in round_end.script(event)]
    return ["laid", *stages, *([] if event.last else ["decks"])]


def shown_steps(event: Showdown) -> list[int]:
    """A set-up position, known by its short decks, leaves out the slots that it does not use."""
    short = sum(len(_cards_at(result)) for result in event.slots) < DECK_SIZE * len(event.scores)
    unused = {
        step
        for step, (slot, _stage) in enumerate(round_end.script(event), 1)
        if short and not _cards_at(event.slots[slot])
    }
    return [step for step in range(len(round_end.steps(event))) if step not in unused]


def _verdict_step(event: Showdown, slot: int) -> int:
    return round_end.script(event).index((slot, ShowdownStage.VERDICT)) + 1


def marked_steps(event: Showdown, marks: Sequence[str]) -> list[int]:
    by_card = [slot for slot, result in enumerate(event.slots) if set(marks) & set(_cards_at(result))]
    return [_verdict_step(event, slot) for slot in (*_slots_in(marks), *by_card)]


def summary_step(event: Showdown) -> int:
    return _verdict_step(event, max(range(SLOTS), key=lambda slot: len(_cards_at(event.slots[slot]))))


def task(goal: Goal) -> str:
    if goal.kind == "points":
        return _("Win at least %(stars)s.") % {"stars": words.star_count(int(goal.value))}
    return (
        _("Win slot %(slot)s.") % {"slot": words.NUMERALS[int(goal.value) - 1]} if goal.kind == "slot" else ""
    )


def decisive(events: Sequence[Event], seat: int, goal: Goal) -> list[str]:
    """The goal's slot, or one where the reader laid cards: for choice one that they lost."""
    if goal.kind == "slot":
        return [str(goal.value)]
    turns = [event for event in events if isinstance(event, TurnEnded) and event.seat == seat]
    laid = [slot for slot in range(SLOTS) if any(turn.counts[slot] for turn in turns)]
    for showdown in _showdowns(events)[-1:]:
        laid.sort(key=lambda slot: showdown.slots[slot].settlement.winner == seat)
    return [str(slot + 1) for slot in laid[:1]]


def _showdowns(events: Sequence[Event]) -> list[Showdown]:
    return [event for event in events if isinstance(event, Showdown)]


def account(events: Sequence[Event], seat: int, goal: Goal, seating: Seating) -> list[str]:
    showdowns = _showdowns(events)
    if not showdowns:
        return []
    sentences = []
    for slot in _slots_in(decisive(events, seat, goal)):
        result = showdowns[-1].slots[slot]
        settlement = result.settlement
        sentences += [
            settlement.arrests and words.arrests(settlement.arrests),
            words.thefts(settlement),
            words.verdict(result, slot, seating, last=showdowns[-1].last),
        ]
    if goal.kind != "slot":
        sentences.append(_("You won %(stars)s.") % {"stars": words.star_count(gained(showdowns, seat))})
    return [sentence for sentence in sentences if sentence]


def told(view: TomatomatView, moves: Sequence[str]) -> list[str]:
    laid = [read_move(move) for move in moves]
    at_slots = [[card for card, slot in laid if slot == wanted] for wanted in range(SLOTS)]
    return [
        f"{numeral}: {words.card_names(cards)}"
        for numeral, cards in zip(words.NUMERALS, at_slots, strict=True)
        if cards
    ]


def laid_out(view: TomatomatView, moves: Sequence[str], seating: Seating) -> Layout:
    # Only a turn that could be played shows its cards at the slots.
    turn = TomatomatTurn(recalled(view), seating, {}, lambda moves: None)
    turn.suggest(moves)
    return turn.felt().scene


def puzzle_turn(view: TomatomatView, seating: Seating, play: PlayMoves | None) -> TomatomatTurn:
    return TomatomatTurn(view, seating, {}, play)


def piece_art(piece: str) -> Art:
    return art.card(piece)


def piece_name(piece: str) -> str:
    return words.card_name(piece)
