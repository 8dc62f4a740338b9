"""A draft: a record and its lesson. Unlike a match, it may be impossible for a while."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import trimato
from trimato import Match, checks, lesson, link, record
from trimato.by_link import disclosed
from trimato.errors import N_, Fault, IllegalMove, RecordError
from trimato.game import game_named
from trimato.lesson import Lesson
from trimato.options import Rules
from trimato.record import Player, Record
from trimato_ui.base.seating import Seating, seat_players
from trimato_ui.games import ui_for
from trimato_ui.session.saves import read_export
from trimato_ui.session.table import Bookmark

T = TypeVar("T")

NAMES = ("Ada", "Bo", "Cleo", "Dan", "Eva", "Finn")
# Rounds that the author plays on into are dealt the same way after an undo.
SEED = 1
LONGEST_NAME = 60


class LooseComment(NamedTuple):
    """A comment on a step of a round's end that the present position does not lead to."""

    moves: int
    step_key: str
    # What happened in that step, in words.
    event: str
    text: str


class Draft(NamedTuple):
    record: Record
    lesson: Lesson
    # It was made from a game in play, so its hands are shown only after a warning.
    secret: bool = False
    # For the author's list. Readers see the lesson's title.
    name: str = ""
    # Its bots were seated only because it became a game, and leave when it stops being one.
    stand_ins: bool = False
    # Its mode and start before it became a diagram, to go back to.
    before_diagram: tuple[str, int] | None = None
    loose: tuple[LooseComment, ...] = ()

    @property
    def game(self) -> str:
        return self.record.game.name

    @property
    def position(self) -> tuple[object, Rules, Seating]:
        """The first deal, with the rules and the players that it is for."""
        return self.record.deals[0], self.record.rules, seat_players(self.record.players)

    def worded(self, **changes: Any) -> "Draft":
        return self._replace(lesson=self.lesson._replace(**changes))

    def laid_out(self, deal: object) -> "Draft":
        return self._replace(record=self.record._replace(deals=(deal, *self.record.deals[1:])))

    def with_player(self, seat: int, player: Player) -> "Draft":
        players = (*self.record.players[:seat], player, *self.record.players[seat + 1 :])
        return self._replace(record=self.record._replace(players=players))

    def with_rules(self, options: dict[str, object]) -> "Draft":
        rules = self.record.game.rule_book.read(options)
        ruled = self._replace(record=self.record._replace(rules=rules))
        return ruled.reseated(range(len(self.record.players)))

    def reseated(self, seats: Sequence[int | None]) -> "Draft":
        """The draft for other players. `seats` has each new seat's old one, or None for a new player."""
        old, eyes = self.record, self.lesson.eyes
        unused = (name for name in NAMES if name not in [player.name for player in old.players])
        players = tuple(Player(next(unused)) if seat is None else old.players[seat] for seat in seats)
        if isinstance(eyes, int):
            eyes = seats.index(eyes) if eyes in seats else None
        deal = ui_for(self.game).editing().reseated(old.deals[0], old.rules, seats)
        later = old.deals[1:] if len(players) == len(old.players) else ()
        return self._replace(record=old._replace(players=players, deals=(deal, *later))).worded(eyes=eyes)

    def ending_at(self, moment: int) -> "Draft":
        """The draft without the later moves, and what was said of them."""
        words = self.lesson
        loose = tuple(each for each in self.loose if each.moves <= moment)
        return self._replace(
            record=self.record._replace(moves=self.record.moves[:moment]), loose=loose
        ).worded(
            start=min(words.start, moment),
            comments={at: text for at, text in words.comments.items() if at <= moment},
            step_comments={at: texts for at, texts in words.step_comments.items() if at <= moment},
            highlights={at: marks for at, marks in words.highlights.items() if at <= moment},
        )

    def continued(self, moment: int, match: Match) -> "Draft":
        """The draft with the moves of `match`, which went another way from `moment` on."""
        played = match.record
        cut = self.ending_at(moment)
        return cut._replace(record=cut.record._replace(moves=played.moves, deals=played.deals))

    def beginning_at(self, match: Match) -> "Draft":
        """The draft with the moment that `match` has reached as its position, without the earlier moves."""
        moment, words, view = len(match.moves), self.lesson, match.open_view()
        rounds = view.round - match.after(0).open_view().round
        deals = ui_for(self.game).editing().position(view), *match.record.deals[rounds + 1 :]
        later = self.record._replace(deals=deals, moves=self.record.moves[moment:], deal_extras=())
        loose = tuple(each._replace(moves=each.moves - moment) for each in self.loose if each.moves > moment)
        return self._replace(record=later, loose=loose, before_diagram=None).worded(
            start=max(words.start - moment, 0),
            comments={at - moment: text for at, text in words.comments.items() if at >= moment},
            step_comments={at - moment: texts for at, texts in words.step_comments.items() if at > moment},
            highlights={at - moment: marks for at, marks in words.highlights.items() if at >= moment},
        )

    def commented(self, moment: int, text: str, step: int | None = None) -> "Draft":
        """The draft with a comment on a move, or on one `step` of the round's end that it causes."""
        if step is None:
            return self.worded(comments=_filled({**self.lesson.comments, moment: text}))
        steps = _filled({**self.lesson.step_comments.get(moment, {}), step: text})
        return self.worded(step_comments=_filled({**self.lesson.step_comments, moment: steps}))

    def in_mode(self, mode: str, reader: int) -> "Draft":
        """Most readers are alone, so a game begins with bots in the other seats."""
        players, draft = self.record.players, self._starting_as(mode).worded(mode=mode)
        was = self.before_diagram[0] if self.before_diagram else self.lesson.mode
        if mode == "try" and was != "try" and not self.stand_ins:
            draft = draft.worded(accept_equal=True)
        if mode == "play" and not any(player.bot for player in players):
            bots = [None if seat == reader else "club" for seat in range(len(players))]
        elif mode != "play" and self.stand_ins:
            bots = [None] * len(players)
        else:
            return draft
        seated = tuple(player._replace(bot=bot) for player, bot in zip(players, bots, strict=True))
        return draft._replace(record=self.record._replace(players=seated), stand_ins=mode == "play")

    def _starting_as(self, mode: str) -> "Draft":
        """A diagram shows where the moves lead, while other readers start before them."""
        words, moves = self.lesson, len(self.record.moves)
        if mode == "diagram" and words.mode != mode:
            return self._replace(before_diagram=(words.mode, words.start)).worded(start=words.start or moves)
        if mode != "diagram" and self.before_diagram:
            return self._replace(before_diagram=None).worded(start=min(self.before_diagram[1], moves))
        return self

    def with_misfit(self, moment: int, move: str) -> "Draft":
        return self.in_mode("diagram", 0).worded(misfit=move, start=moment)

    def without_misfit(self, reader: int) -> "Draft":
        draft = self.worded(misfit="")
        return draft.in_mode(self.before_diagram[0], reader) if self.before_diagram else draft

    def marked(self, moment: int, mark: str) -> "Draft":
        """The draft with a highlight switched on or off."""
        old = self.lesson.highlights.get(moment, ())
        new = tuple(other for other in old if other != mark) if mark in old else (*old, mark)
        highlights = {**self.lesson.highlights, moment: new[-lesson.MAX_MARKS :]}
        return self.worded(highlights=_filled(highlights))


def _filled(found: dict[int, T]) -> dict[int, T]:
    return {at: value for at, value in found.items() if value}


class Playthrough(NamedTuple):
    """How far a record can be played. Without a match the position is at fault, else the next move."""

    match: Match | None
    fault: Fault | None = None


def tried(drafted: Record) -> Playthrough:
    document = record.to_document(drafted._replace(moves=()))
    try:
        start = record.from_document(document)
    except RecordError:
        # Later deals are the editor's own business: if they no longer suit the position, they are dealt anew.
        try:
            start = record.from_document(
                record.to_document(drafted._replace(moves=(), deals=drafted.deals[:1]))
            )
        except RecordError as fault:
            cause = fault.values.get("cause")
            return Playthrough(None, cause if isinstance(cause, Fault) else fault)
    match = Match(start, SEED)
    try:
        for move in drafted.moves:
            match.play(move)
    except IllegalMove as refusal:
        return Playthrough(match, refusal)
    return Playthrough(match)


def stops(match: Match) -> list[int]:
    """The moments that differ for an onlooker, so that a turn of several cards is one step."""
    return [
        at
        for at, moment in enumerate(match.moments)
        if any(event.private_to is None for event in moment.events)
    ]


def starter(game: str) -> Draft:
    editing, chosen = ui_for(game).editing(), game_named(game)
    rules = chosen.rule_book.read({})
    deal = editing.sketch(rules, 2, dict(editing.STARTER.deal))
    players = tuple(Player(name) for name in NAMES[:2])
    words = Lesson(mode="try", eyes=editing.STARTER.eyes, accept_equal=True)
    return Draft(Record(chosen, rules, players, (deal,)), words)


def opened(text: str) -> Draft:
    """The draft in a link, a snippet or a record. Raises RecordError."""
    text = text.lstrip("\ufeff").strip()
    if text.startswith("{"):
        match = read_export(text).match
    elif link.is_in(text):
        match = Bookmark.read(trimato.load(link.unpack(text))).match
    else:
        raise RecordError(N_("There is no Trimato link in this text."))
    match = disclosed(match)
    words = lesson.read(match)
    return Draft(match.record.without_changes(), words, secret=lesson.may_be_in_play(match, words))


def looks_live(draft: Draft) -> bool:
    """Whether a draft that was stored without saying so may come from a game in play."""
    match = tried(draft.record).match
    return bool(match and lesson.may_be_in_play(match, draft.lesson))


def written(draft: Draft) -> dict[str, object]:
    return record.to_document(lesson.into_record(draft.record, draft.lesson))


def read(document: object) -> Draft:
    """A stored draft. Unlike in a record, only the shape of its deals is checked. Raises RecordError."""
    found = checks.fields(document, "draft", record.KEYS)
    bare = record.from_document(found | {"deals": []})
    keys, sketch = bare.game.deal_keys, ui_for(bare.game.name).editing().sketch
    listed = checks.items(found.get("deals") or [{}], "deals")
    deals = [checks.fields(deal, "deals", keys) for deal in listed]
    drafted = bare._replace(
        deals=tuple(sketch(bare.rules, len(bare.players), deal) for deal in deals),
        deal_extras=tuple({key: deal[key] for key in deal if key not in keys} for deal in deals),
    )
    return Draft(drafted, lesson.of_record(drafted))
