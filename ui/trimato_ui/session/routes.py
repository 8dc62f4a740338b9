"""The app's addresses as values. `str(route)` is the fragment, without its #."""

import re
from typing import NamedTuple
from urllib.parse import unquote

# It matches only the start: messengers add tracking fields, or a sentence's punctuation.
FRAGMENT = re.compile(r"(?P<word>\w+)(?:(?:/r)?=(?P<link>.*)|/(?P<name>[\w-]*)(?P<page>[\w/-]*))?", re.DOTALL)


class Home:
    def __str__(self) -> str:
        return ""


class Import:
    """What was picked, dropped or pasted on Home."""

    def __str__(self) -> str:
        return "import"


class Results:
    def __str__(self) -> str:
        return "results"


class NewGame(NamedTuple):
    game: str

    def __str__(self) -> str:
        return f"new/{self.game}"


class SavedGame(NamedTuple):
    name: str

    def __str__(self) -> str:
        return f"game/{self.name}"


class SavedReplay(NamedTuple):
    name: str

    def __str__(self) -> str:
        return f"replay/{self.name}"


class SavedReview(NamedTuple):
    name: str
    retrying: bool = False

    def __str__(self) -> str:
        return f"{'retry' if self.retrying else 'review'}/{self.name}"


class Link(NamedTuple):
    packed: str

    def __str__(self) -> str:
        return f"r={self.packed}"


class TurnLink(NamedTuple):
    """A game by link, as its last player sent it."""

    packed: str

    def __str__(self) -> str:
        return f"turn={self.packed}"


class Join(NamedTuple):
    """A phone at a table: with the code that the middle shows, or without one where it stands."""

    packed: str = ""

    def __str__(self) -> str:
        return f"join/r={self.packed}" if self.packed else "join"


class Edit(NamedTuple):
    """An editor's `step`, for the current draft or a packed record whose readers start after `at` moves."""

    packed: str = ""
    at: int | None = None
    step: str = ""

    def __str__(self) -> str:
        start = "" if self.at is None else f"&at={self.at}"
        if self.packed:
            return f"edit/r={self.packed}{start}" + (self.step and f"&step={self.step}")
        return f"edit/{self.step}" if self.step else "edit"


class Pad(NamedTuple):
    """A saved score pad, or without a name a new one."""

    name: str = ""

    def __str__(self) -> str:
        return f"pad/{self.name}" if self.name else "pad"


class Puzzles(NamedTuple):
    """A `page` of one game's puzzles, or without one today's puzzle."""

    game: str
    page: str = ""

    def __str__(self) -> str:
        return f"puzzles/{self.game}" + (self.page and f"/{self.page}")


Route = (
    Home
    | Import
    | Results
    | NewGame
    | SavedGame
    | SavedReplay
    | SavedReview
    | Link
    | TurnLink
    | Join
    | Edit
    | Pad
    | Puzzles
)


def parse(fragment: str) -> Route | None:
    """The route of an address, or None if it leads nowhere."""
    if not fragment:
        return Home()
    found = FRAGMENT.match(unquote(fragment))
    if not found:
        return None
    name, link = found["name"] or "", found["link"] or ""
    routes: dict[str, Route] = {
        "import": Import(),
        "results": Results(),
        "new": NewGame(name),
        "game": SavedGame(name),
        "replay": SavedReplay(name),
        "review": SavedReview(name),
        "retry": SavedReview(name, retrying=True),
        "r": Link(link),
        "turn": TurnLink(link),
        "join": Join(link),
        "edit": _edit(link) if link else Edit(step=name),
        "pad": Pad(name),
        "puzzles": Puzzles(name, (found["page"] or "").strip("/")),
    }
    return routes.get(found["word"])


def _edit(link: str) -> Edit:
    packed, *found = re.split("&(?:amp;)?(at(?==[0-9])|step)=([0-9]{1,9}|[a-z]+)", link)
    fields = dict(zip(found[::3], found[1::3], strict=True))
    return Edit(packed, int(fields["at"]) if "at" in fields else None, fields.get("step", ""))
