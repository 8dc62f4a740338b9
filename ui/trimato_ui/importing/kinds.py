"""The kinds of thing that the library holds. One that is listed here is merged when a backup arrives."""

from typing import Any

from trimato_ui.editor.saves import DRAFTS
from trimato_ui.holder.by_link.saves import LinkSaves
from trimato_ui.library.kind import Kind
from trimato_ui.library.library import Library
from trimato_ui.pad.saves import PADS
from trimato_ui.puzzles.saves import PROGRESS
from trimato_ui.session.saves import Saves

Kinds = dict[str, Kind[Any]]


def all_kinds(saves: Saves, library: Library) -> Kinds:
    kinds: list[Kind[Any]] = [LinkSaves(library, saves.steps_for), PADS, DRAFTS, PROGRESS]
    return {kind.name: kind for kind in kinds}
