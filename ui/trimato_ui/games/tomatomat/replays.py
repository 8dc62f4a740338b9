"""Tomatomat in replays, puzzles and reviews."""

from collections.abc import Sequence
from dataclasses import replace

from trimato.game import Event
from trimato.lesson import Goal
from trimato.tomatomat.cards import CARDS, DECK_SIZE, SLOTS
from trimato.tomatomat.events import Showdown, SlotResult, TurnEnded
from trimato.tomatomat.notation import read_move
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _
from trimato_ui.games.replays import HIGHLIGHT, GameWatch, Layout, ringed, with_highlights
from trimato_ui.games.tomatomat import art, round_end, words
from trimato_ui.games.tomatomat.showdown import Stage
from trimato_ui.games.tomatomat.turn import TomatomatTurn
from trimato_ui.scenes.drawing import rounded
from trimato_ui.scenes.shapes import Art, Box, Path, Scene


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


def _recalled(view: TomatomatView) -> TomatomatView:
    return replace(view, rules=view.rules._replace(peek=view.seat is not None))


def _undrawn(view: TomatomatView, seating: Seating) -> dict[str, Sequence[str]]:
    assert view.secrets
    return {seat.name: view.secrets.decks[seat.number] for seat in seating}


def _cards_at(result: SlotResult) -> list[str]:
    return [shown.card for own in result.settlement.cards for shown in own]


def _shown_steps(event: Showdown) -> list[int]:
    """A set-up position, known by its short decks, leaves out the slots that it does not use."""
    short = sum(len(_cards_at(result)) for result in event.slots) < DECK_SIZE * len(event.scores)
    unused = {
        step
        for step, (slot, _stage) in enumerate(round_end.script(event), 1)
        if short and not _cards_at(event.slots[slot])
    }
    return [step for step in range(len(round_end.steps(event))) if step not in unused]


def _verdict_step(event: Showdown, slot: int) -> int:
    return round_end.script(event).index((slot, Stage.VERDICT)) + 1


def _marked_steps(event: Showdown, marks: Sequence[str]) -> list[int]:
    by_card = [slot for slot, result in enumerate(event.slots) if set(marks) & set(_cards_at(result))]
    return [_verdict_step(event, slot) for slot in (*_slots_in(marks), *by_card)]


def _summary_step(event: Showdown) -> int:
    return _verdict_step(event, max(range(SLOTS), key=lambda slot: len(_cards_at(event.slots[slot]))))


def _task(goal: Goal) -> str:
    if goal.kind == "points":
        return _("Win at least %(stars)s.") % {"stars": words.star_count(goal.points)}
    return _("Win slot %(slot)s.") % {"slot": words.NUMERALS[goal.slot - 1]} if goal.kind == "slot" else ""


def _decisive(events: Sequence[Event], seat: int, goal: Goal) -> list[str]:
    """The goal's slot, or one where the reader laid cards: for choice one that they lost."""
    if goal.kind == "slot":
        return [str(goal.slot)]
    turns = [event for event in events if isinstance(event, TurnEnded) and event.seat == seat]
    laid = [slot for slot in range(SLOTS) if any(turn.counts[slot] for turn in turns)]
    for showdown in _showdowns(events)[-1:]:
        laid.sort(key=lambda slot: showdown.slots[slot].settlement.winner == seat)
    return [str(slot + 1) for slot in laid[:1]]


def _showdowns(events: Sequence[Event]) -> list[Showdown]:
    return [event for event in events if isinstance(event, Showdown)]


def _account(events: Sequence[Event], seat: int, goal: Goal, seating: Seating) -> list[str]:
    showdowns = _showdowns(events)
    if not showdowns:
        return []
    sentences = []
    for slot in _slots_in(_decisive(events, seat, goal)):
        result = showdowns[-1].slots[slot]
        settlement = result.settlement
        sentences += [
            settlement.arrests and words.arrests(settlement.arrests),
            words.thefts(settlement),
            words.verdict(result, slot, seating, last=showdowns[-1].last),
        ]
    if goal.kind != "slot":
        won = sum(event.scores[seat] - event.scores_before[seat] for event in showdowns)
        sentences.append(_("You won %(stars)s.") % {"stars": words.star_count(won)})
    return [sentence for sentence in sentences if sentence]


def _told(view: TomatomatView, moves: Sequence[str]) -> list[str]:
    laid = [read_move(move) for move in moves]
    at_slots = [[card for card, slot in laid if slot == wanted] for wanted in range(SLOTS)]
    return [
        f"{numeral}: {words.card_names(cards)}"
        for numeral, cards in zip(words.NUMERALS, at_slots, strict=True)
        if cards
    ]


def _laid_out(view: TomatomatView, moves: Sequence[str], seating: Seating) -> Layout:
    # Only a turn that could be played shows its cards at the slots.
    turn = TomatomatTurn(_recalled(view), seating, {}, lambda moves: None)
    turn.suggest(moves)
    return turn.felt().scene


WATCH = GameWatch(
    turn=TomatomatTurn,
    art=art.card,
    name=words.card_name,
    least_shown=1,
    highlighted=highlighted,
    recalled=_recalled,
    undrawn=_undrawn,
    shown_steps=_shown_steps,
    marked_steps=_marked_steps,
    summary_step=_summary_step,
    task=_task,
    account=_account,
    decisive=_decisive,
    told=_told,
    laid_out=_laid_out,
)
