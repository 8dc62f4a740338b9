"""The score pad itself: a list of entries that can be changed anywhere, and all that follows from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from trimato import checks, jsontext, record
from trimato.errors import N_, RecordError
from trimato.game import replaced
from trimato.record import Player
from trimato.triominos import GAME
from trimato.triominos.pad import entries, file, tally
from trimato.triominos.pad.entries import Adjust, Draw, Entry, Pass, Place
from trimato.triominos.pad.file import SetUp
from trimato.triominos.pad.tally import Line, PadWarning, Standing
from trimato.triominos.rules import RULE_BOOK, Rules

# An entry, or the object that a pad's file has for it.
Given = Entry | Mapping[str, object]


class PadRound(NamedTuple):
    number: int
    lines: Sequence[Line]
    gains: tuple[int, ...]
    counted: bool


class Change(NamedTuple):
    at: int
    old: tuple[Entry, ...]
    new: tuple[Entry, ...]
    # Before and after, if it changes the players, the rules or the box.
    set_ups: tuple[SetUp, ...] = ()

    @property
    def opposite(self) -> "Change":
        return Change(self.at, self.new, self.old, self.set_ups[::-1])


class ScorePad:
    """Keeps the score of Tri-Ominos at a real table. `players` and the options are as for `trimato.new`.

    Whatever cannot be read raises RecordError, a ValueError, and then nothing has changed. What is only
    against the rules is counted, and listed in `warnings`.
    """

    def __init__(
        self,
        players: int | Sequence[str] = 2,
        preset: str = "classic",
        *,
        tiles: int = 56,
        under_way: bool = False,
        **options: object,
    ) -> None:
        if isinstance(players, int):
            players = [""] * checks.whole(players, "players", GAME.seats[0], GAME.seats[-1])
        seated = file.read_players([{"name": name} for name in checks.items(players, "players")])
        rules = RULE_BOOK.read({"preset": preset, **options})
        self._set_up = SetUp(rules, seated, file.read_box(tiles), checks.flag(under_way, "under_way"))
        # Keys of the file that the engine does not know, kept to be written back.
        self.extra: dict[str, object] = {}
        self._lines: tuple[Line, ...] = ()
        self._done: tuple[Change, ...] = ()
        self._undone: tuple[Change, ...] = ()

    def __repr__(self) -> str:
        return f"<ScorePad after {len(self._lines)} entries, scores {self.scores}>"

    @classmethod
    def loads(cls, source: str | bytes) -> Self:
        found, pad = file.read(source), cls()
        pad._set_up, pad.extra = found.set_up, dict(found.extra)
        pad._apply(Change(0, (), tuple(found.entries)))
        # What opens must open again once saved, and writing can lengthen it.
        jsontext.check_size(len(pad.dumps().encode()))
        return pad

    def dumps(self) -> str:
        return file.write(file.PadFile(self._set_up, self.entries, self.extra))

    def blank(self) -> Self:
        """A new pad for the same players and rules."""
        pad = type(self)()
        pad._set_up = self._set_up._replace(under_way=False)
        return pad

    @property
    def players(self) -> tuple[Player, ...]:
        return self._set_up.players

    @property
    def rules(self) -> Rules:
        return self._set_up.rules

    @property
    def tiles(self) -> int:
        return self._set_up.tiles

    @property
    def under_way(self) -> bool:
        """Whether the pad took over in the middle of a round, so that its first tile is no opening."""
        return self._set_up.under_way

    def set_player(self, seat: int, name: str) -> None:
        checks.whole(seat, "seat", 0, len(self.players) - 1)
        renamed = self.players[seat]._replace(name=record.read_player({"name": name}, seat).name)
        self.set_up(self._set_up._replace(players=replaced(self.players, seat, renamed)))

    def set_rules(self, preset: str = "classic", *, tiles: int | None = None, **options: object) -> None:
        """Count every entry again by another edition. The box stays, unless `tiles` is given."""
        rules = RULE_BOOK.read({"preset": preset, **options})
        box = self.tiles if tiles is None else file.read_box(tiles)
        self.set_up(self._set_up._replace(rules=rules, tiles=box))

    def set_up(self, set_up: SetUp) -> None:
        """Other names, rules and box, as one change."""
        if set_up != self._set_up:
            file.read_entries(self.entries, set_up)
            self._do(Change(0, (), (), (self._set_up, set_up)))

    def adjust(self, seat: int, points: int) -> None:
        """Plain points, also negative: a score from paper, say, or a fine."""
        self._append(Adjust(seat, points))

    def place(self, seat: int, tile: str, bonus: str | None = None) -> None:
        """The numbers may come in any order. A round's first tile is its opening."""
        self._append(Place(seat, tile, bonus))

    def draw(self, seat: int) -> None:
        self._append(Draw(seat))

    def pass_turn(self, seat: int) -> None:
        self._append(Pass(seat))

    def end_round(self, hands: Sequence[int | Sequence[str]], out: int | None = None) -> None:
        """Each hand is its sum or its tiles. With nobody `out`, the round was blocked."""
        self._append({"kind": "end_round", "hands": hands, "out": out})

    def insert(self, index: int, entry: Given) -> None:
        at = self._position(index, last=len(self._lines))
        file.check_length(len(self._lines) + 1)
        self._do(Change(at, (), (self._read(entry),)))

    def replace(self, index: int, entry: Given) -> None:
        at = self._position(index, last=len(self._lines) - 1)
        self._do(Change(at, (self._lines[at].entry,), (self._read(entry),)))

    def remove(self, index: int) -> None:
        at = self._position(index, last=len(self._lines) - 1)
        self._do(Change(at, (self._lines[at].entry,), ()))

    @property
    def can_undo(self) -> bool:
        return bool(self._done or self._lines)

    @property
    def knows_last_change(self) -> bool:
        """False when it has just been loaded, where `undo` can only take the last entry off."""
        return bool(self._done)

    def undo(self) -> None:
        """Reverse the last change. A file keeps no changes, so beyond them the last entry goes."""
        if not self.can_undo:
            raise RecordError(N_("There is nothing to undo."))
        change = self._done[-1] if self._done else Change(len(self._lines) - 1, (), (self._lines[-1].entry,))
        self._apply(change.opposite)
        self._done, self._undone = self._done[:-1], (*self._undone, change)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if not self.can_redo:
            raise RecordError(N_("There is nothing to redo."))
        change = self._undone[-1]
        self._apply(change)
        self._done, self._undone = (*self._done, change), self._undone[:-1]

    def preview(self, index: int, entry: Given) -> Line:
        """How an entry would be counted at this place. Nothing changes."""
        at = self._position(index, last=len(self._lines))
        return tally.count(self.rules, self.tiles, self.standing_before(at), at, self._read(entry))

    @property
    def entries(self) -> list[Entry]:
        return [line.entry for line in self._lines]

    @property
    def lines(self) -> Sequence[Line]:
        return self._lines

    @property
    def warnings(self) -> list[PadWarning]:
        return [warning for line in self._lines for warning in line.warnings]

    @property
    def rounds(self) -> list[PadRound]:
        """Every round that has an entry."""
        rounds, end = [], len(self._lines)
        while end:
            last = self._lines[end - 1]
            start = last.before.round_start
            rounds.append(PadRound(last.before.round, self._lines[start:end], last.round_gains, last.counted))
            end = start
        return rounds[::-1]

    def standing_before(self, index: int) -> Standing:
        if index:
            return self._lines[index - 1].after
        return tally.start(len(self.players))._replace(under_way=self.under_way)

    @property
    def standing(self) -> Standing:
        return self.standing_before(len(self._lines))

    @property
    def round(self) -> int:
        """The round in play, or the one that ended the game."""
        return self.standing.final_round or self.standing.round

    @property
    def to_move(self) -> int | None:
        """None until someone has opened the round, and after the game."""
        return None if self.over else self.standing.to_move

    @property
    def scores(self) -> list[int]:
        return list(self.standing.scores)

    @property
    def over(self) -> bool:
        return self.standing.final_round is not None

    @property
    def winners(self) -> list[int]:
        scores = self.scores
        return [seat for seat, score in enumerate(scores) if self.over and score == max(scores)]

    def _read(self, entry: Given) -> Entry:
        return entries.read(entry, len(self.players), self.tiles)

    def _position(self, index: int, last: int) -> int:
        """As in a list, a negative index counts from the end."""
        if last < 0:
            raise RecordError(N_("The score pad has no entries."))
        checks.whole(index, "index", -len(self._lines), last)
        return index + len(self._lines) if index < 0 else index

    def _append(self, entry: Given) -> None:
        self.insert(len(self._lines), entry)

    def _do(self, change: Change) -> None:
        self._apply(change)
        self._done, self._undone = (*self._done, change), ()

    def _apply(self, change: Change) -> None:
        """Only what follows the change is counted again."""
        if change.set_ups:
            self._set_up = change.set_ups[1]
        later = [line.entry for line in self._lines[change.at + len(change.old) :]]
        lines, standing = list(self._lines[: change.at]), self.standing_before(change.at)
        for entry in (*change.new, *later):
            lines.append(tally.count(self.rules, self.tiles, standing, len(lines), entry))
            standing = lines[-1].after
        self._lines = tuple(lines)
