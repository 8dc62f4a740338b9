"""The showdown, slot by slot and stage by stage, and the decks' journey after it."""

from collections.abc import Sequence
from functools import partial

from trimato.tomatomat.events import Showdown, SlotResult
from trimato.tomatomat.showdown import Fate
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _
from trimato_ui.games.table import Reveal
from trimato_ui.games.tomatomat import decks, showdown, slots, words
from trimato_ui.games.tomatomat.showdown import ShowdownStage
from trimato_ui.scenes.shapes import Layout
from trimato_ui.session.table_view import RevealStep


def _stages(result: SlotResult) -> list[ShowdownStage]:
    """The stages in which something happens."""
    settlement = result.settlement
    happens = {
        ShowdownStage.POLICE: bool(settlement.arrests),
        ShowdownStage.THIEVES: bool(settlement.thefts),
        ShowdownStage.DOUBLING: any(shown.fate is Fate.DOUBLES for own in settlement.cards for shown in own),
    }
    return [stage for stage in ShowdownStage if happens.get(stage, True)]


def script(event: Showdown) -> list[tuple[int, ShowdownStage]]:
    return [(slot, stage) for slot, result in enumerate(event.slots) for stage in _stages(result)]


def steps(event: Showdown) -> list[RevealStep]:
    """A call to gather round, each slot's stages, and unless the game is over the travelling decks."""
    found = [RevealStep(event.scores_before)]
    for slot, stage in script(event):
        settled = stage is ShowdownStage.VERDICT
        found.append(RevealStep(event.slots[slot].scores if settled else found[-1].scores, waits=settled))
    return found if event.last else [*found, RevealStep(event.scores)]


def reveal(event: Showdown, step: int, seating: Seating) -> Reveal:
    stages = script(event)
    if step == 0:
        return _gathering(event, seating)
    if step > len(stages):
        line = _("Each deck keeps its cards, so remember what you saw.")
        return Reveal(
            _("end of the round"), partial(decks.scene, event, seating), _("The decks move on"), [line], ""
        )
    slot, stage = stages[step - 1]
    result = event.slots[slot]
    sentences = {
        ShowdownStage.CARDS: _("The cards at %(slot)s are turned over.") % {"slot": words.NUMERALS[slot]},
        ShowdownStage.POLICE: words.arrests(result.settlement.arrests),
        ShowdownStage.THIEVES: words.thefts(result.settlement),
        ShowdownStage.DOUBLING: words.doubling(result.settlement),
        ShowdownStage.VERDICT: words.verdict(result, slot, seating, last=event.last),
    }
    if stage is not ShowdownStage.VERDICT:
        onward = _("Skip to the winner")
    elif slot + 1 < len(event.slots):
        onward = _("On to %(slot)s") % {"slot": words.NUMERALS[slot + 1]}
    else:
        onward = "" if event.last else _("Pass the decks on")
    causes = [sentences[earlier] for earlier in _stages(result) if ShowdownStage.CARDS < earlier < stage]
    if stage is ShowdownStage.CARDS:
        told = [sentences[stage], *words.cards_shown(result.settlement, seating)]
    else:
        totals = words.points_made(result.settlement, seating) if stage is ShowdownStage.VERDICT else ""
        told = [*causes, totals, sentences[stage]]
    return Reveal(
        _("showdown at %(slot)s") % {"slot": words.NUMERALS[slot]},
        partial(
            showdown.scene, showdown.SlotAtStage(slot, result, stage, steps(event)[step].scores), seating
        ),
        sentences[stage],
        causes,
        onward,
        {
            ShowdownStage.CARDS: "flip",
            ShowdownStage.VERDICT: "draw" if result.settlement.winner is None else "bonus",
        }.get(stage, ""),
        told,
    )


def full_table(event: Showdown, seating: Seating, shown: Sequence[Seat] = ()) -> Layout:
    """The slots once all cards are laid, with the `shown` seats' cards face up."""
    rows = [
        tuple(tuple(each.card for each in result.settlement.cards[seat.number]) for result in event.slots)
        for seat in seating
    ]
    table = slots.Slots(
        [result.stack for result in event.slots],
        [[len(cards) for cards in row] for row in rows],
        event.scores_before,
        faces={seat.number: rows[seat.number] for seat in shown},
    )
    return partial(slots.scene, table, seating)


def _gathering(event: Showdown, seating: Seating) -> Reveal:
    lines = [_("Everyone may look now.")]
    return Reveal(
        _("showdown"), full_table(event, seating), _("All cards are laid"), lines, _("Start the showdown")
    )
