"""A view as plain text, for programmers: the arena's reports and the environments' `render`."""

from dataclasses import fields

from trimato.game import View

LEFT_OUT = ("game", "rules", "events", "fits", "legal_moves", "secrets")


def describe(view: View) -> str:
    """One line for each field, under the name that a bot reads it by."""
    names = [field.name for field in fields(view) if field.name not in LEFT_OUT]
    return "\n".join(f"  {name:<11}{_plain(getattr(view, name))}" for name in names)


def _plain(value: object) -> str:
    # A named tuple, such as a placement, knows how it is written.
    return f"[{' '.join(map(_plain, value))}]" if type(value) is tuple else str(value)
