"""Tomatomat in the daily puzzles: hints, why a try fails, and a whole showdown in one picture."""

from collections.abc import Iterator, Sequence
from functools import partial

from trimato.daily.entry import Slip
from trimato.daily.tomatomat_tries import OTHER, READER, TIED, WON, Placing
from trimato.game import Event
from trimato.lesson import Goal
from trimato.tomatomat.cards import SLOTS, coin_value
from trimato.tomatomat.events import Laid, Showdown, SlotResult
from trimato.tomatomat.notation import Move, read_move
from trimato.tomatomat.showdown import Fate
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, listing, ngettext
from trimato_ui.games.puzzles import Clue
from trimato_ui.games.tomatomat import arithmetic, art, slots, words
from trimato_ui.games.tomatomat.words import NUMERALS
from trimato_ui.scenes.drawing import badge, clamp, emblem
from trimato_ui.scenes.shapes import GOLD, IVORY, Entrance, Layout, Piece, Scene

# More wrong cards than this would not fit below the table.
MOST_NAMED = 2
# How much shows of a stolen coin or a stopped thief.
FADED = 0.35


def clues(view: TomatomatView, answer: Sequence[str], solved: Sequence[Event]) -> list[Clue]:
    moves = [*map(read_move, answer)]
    placing = Placing(_showdown(solved), moves)
    turned = _turned(placing)
    won, tied = ([NUMERALS[slot] for slot in turned if placing.ending(slot) == end] for end in (WON, TIED))
    aims = (_("Take %(slots)s."), won), (_("Force a tie at %(slots)s."), tied)
    plan = " ".join(text % {"slots": listing(numerals)} for text, numerals in aims if numerals)
    marks = [str(slot + 1) for slot in turned]
    # Thieves and police are the hardest to place.
    key = min((move for move in moves if move.slot in turned), key=lambda move: coin_value(move.card))
    one = _("One card goes to %(slot)s: %(card)s.")
    return [
        Clue(plan, marks),
        Clue(one % {"slot": NUMERALS[key.slot], "card": words.card_name(key.card)}, marks, [str(key)]),
        Clue(_("This is an answer. Turn the cards face down."), moves=answer),
    ]


def how_it_ended(view: TomatomatView, goal: Goal, seating: Seating) -> list[str]:
    showdown = _showdown(view.events)
    if goal.kind == "points":
        return [_("You won %(stars)s.") % {"stars": words.star_count(showdown.gained(READER))}]
    text = _("You end with %(stars)s, and %(name)s with %(other)s.")
    own, other = showdown.scores
    return [text % {"stars": words.star_count(own), "name": seating[OTHER].name, "other": other}]


def idea(view: TomatomatView, theme: str, seating: Seating) -> str:
    """It speaks of a card without which its slot would end worse, and of the theme's card if there is one."""
    placing = _placing(view)
    ideas: dict[str, str] = {}
    for move in placing.moves:
        if placing.effect(move) > 0:
            ideas |= _ideas(placing, move, seating)
    turned = {"slots": listing([NUMERALS[slot] for slot in _turned(placing)])}
    plain = _("The idea: spend your cards where they change the result, at %(slots)s.") % turned
    return ideas.get(theme) or next(iter(ideas.values()), plain)


def why_not(view: TomatomatView, goal: Goal, slip: Slip | None, seating: Seating) -> Clue:
    placing = _placing(view)
    wrong = placing.misplaced(goal)
    named = list(dict.fromkeys(wrong))[:MOST_NAMED]
    count = ngettext("You have to move %(count)s card.", "You have to move %(count)s cards.", len(wrong))
    lines = [" ".join([*how_it_ended(view, goal, seating), count % {"count": len(wrong)}])]
    lines += [_fault(placing, move, seating) for move in named]
    return Clue("\n".join(lines), [str(slot + 1) for slot in sorted({move.slot for move in named})])


def last_table(view: TomatomatView, seating: Seating) -> Layout:
    return partial(_settled, _showdown(view.events), seating)


def _ideas(placing: Placing, move: Move, seating: Seating) -> dict[str, str]:
    """Each theme that a card shows, with its sentence."""
    fate, ideas = _fate(placing, move), {}
    if fate is Fate.STEALS:
        ideas["thief"] = _("The idea: your %(card)s robs %(name)s at %(slot)s, for %(own)s to %(other)s.")
    if fate is Fate.ARRESTS:
        ideas["police"] = _("The idea: your %(card)s saves your coins at %(slot)s from the thief.")
    if fate is Fate.DOUBLES:
        ideas["doubling"] = _("The idea: your %(card)s counts double at %(slot)s, for %(own)s to %(other)s.")
    if placing.ending(move.slot) == TIED:
        ideas["tie"] = _("The idea: a tie at %(slot)s is enough, since it keeps %(stars)s from %(name)s.")
    return {theme: text % _values(placing, move, seating) for theme, text in ideas.items()}


def _fault(placing: Placing, move: Move, seating: Seating) -> str:
    effect, ending, fate = placing.effect(move), placing.ending(move.slot), _fate(placing, move)
    if effect > 0:
        text = _("Your %(card)s helps at %(slot)s, but is needed more elsewhere.")
    elif effect < 0:
        text = _("Your %(card)s does harm at %(slot)s: you do better there without it.")
    elif fate is Fate.STOLEN:
        text = _("Your %(card)s is wasted at %(slot)s: a thief takes it.")
    elif fate is Fate.STOPPED:
        text = _("Your %(card)s is wasted at %(slot)s: the police stop it.")
    elif ending == WON:
        text = _("Your %(card)s is wasted at %(slot)s: you win there without it.")
    elif ending == TIED:
        text = _("Your %(card)s is wasted at %(slot)s: it is a tie without it too.")
    else:
        text = _("Your %(card)s is wasted at %(slot)s: %(name)s still wins, %(other)s to %(own)s.")
    return text % _values(placing, move, seating)


def _values(placing: Placing, move: Move, seating: Seating) -> dict[str, object]:
    result = placing.showdown.slots[move.slot]
    own, other = result.settlement.totals
    named = {"card": words.card_name(move.card), "slot": NUMERALS[move.slot], "name": seating[OTHER].name}
    return {**named, "own": own, "other": other, "stars": words.star_count(result.stars)}


def _fate(placing: Placing, move: Move) -> Fate:
    shown = placing.showdown.slots[move.slot].settlement.cards[READER]
    return next(each.fate for each in shown if each.card == move.card)


def _turned(placing: Placing) -> list[int]:
    """The slots that end better than they would without the reader's last cards."""
    return [at for at in range(SLOTS) if placing.ending(at) > placing.ending(at, *placing.cards_at(at))]


def _placing(view: TomatomatView) -> Placing:
    moves = [Move(event.card, event.slot) for event in view.events if isinstance(event, Laid)]
    return Placing(_showdown(view.events), moves)


def _settled(showdown: Showdown, seating: Seating, width: float, height: float) -> Scene:
    """All cards face up, and on each machine its totals and its winner."""
    by_seat = list(zip(*(result.settlement.cards for result in showdown.slots), strict=True))
    table = slots.Slots(
        [result.stack for result in showdown.slots],
        [[len(heap) for heap in row] for row in by_seat],
        showdown.scores,
        faces={
            seat: tuple(tuple(shown.card for shown in heap) for heap in row)
            for seat, row in enumerate(by_seat)
        },
    )
    lost = {
        f"face:{seat}:{slot}:{index}"
        for seat, row in enumerate(by_seat)
        for slot, heap in enumerate(row)
        for index, shown in enumerate(heap)
        if shown.fate in (Fate.STOLEN, Fate.STOPPED)
    }
    scene = slots.scene(table, seating, width, height)
    pieces = [piece._replace(alpha=FADED) if piece.id in lost else piece for piece in scene.pieces]
    machines = [piece for piece in pieces if piece.id.startswith("machine:")]
    for slot, (machine, result) in enumerate(zip(machines, showdown.slots, strict=True)):
        pieces += _verdict(slot, machine, result, seating)
    told = (*scene.description, *arithmetic.sums([showdown], seating))
    return scene._replace(pieces=tuple(pieces), description=told)


def _verdict(slot: int, machine: Piece, result: SlotResult, seating: Seating) -> Iterator[Piece]:
    winner, totals = result.settlement.winner, result.settlement.totals
    height, arrival = art.MACHINE.height * machine.scale, Entrance(scale=0.4, delay=0.15 * slot)
    count = badge("{} : {}".format(*totals), GOLD if winner == READER else IVORY)
    scale = clamp(machine.scale * 1.3, 0.9, 1.5)
    yield Piece(f"totals:{slot}", count, machine.x, machine.y + height * 0.12, scale, entrance=arrival)
    if winner is not None:
        mark = emblem(f"winner:{slot}", seating[winner], (machine.x, machine.y - height * 0.17), height * 0.3)
        yield mark._replace(entrance=arrival)


def _showdown(events: Sequence[Event]) -> Showdown:
    return next(event for event in events if isinstance(event, Showdown))
