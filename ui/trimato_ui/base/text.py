"""Wording in the page's language."""

import gettext
import pkgutil
from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any, TypeVar, cast

from trimato.errors import N_, Fault

__all__ = [
    "N_",
    "_",
    "explain",
    "listing",
    "ngettext",
    "number",
    "pgettext",
    "remembered",
    "signed",
    "speak",
    "use",
]

Wording = TypeVar("Wording", bound=Callable[..., object])

_catalogue = gettext.NullTranslations()
_remembered: list[Any] = []


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue
    for wording in _remembered:
        wording.cache_clear()


def remembered(wording: Wording) -> Wording:
    """For what is worded again on every tap. It keeps about a round's worth, until the language changes."""
    _remembered.append(lru_cache(128)(wording))
    return cast(Wording, _remembered[-1])


def speak(language: str) -> None:
    """Through the loader, because the package may be inside its wheel."""
    try:
        compiled = pkgutil.get_data("trimato_ui", f"locales/{language}/LC_MESSAGES/trimato.mo")
    except OSError:
        compiled = None
    use(gettext.GNUTranslations(BytesIO(compiled)) if compiled else gettext.NullTranslations())


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def explain(fault: Fault) -> str:
    return fault.worded(_catalogue.gettext)


def number(value: int) -> str:
    return str(value).replace("-", "\N{MINUS SIGN}")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def listing(words: Sequence[str]) -> str:
    """Such as "Ada, Bo and Cleo"."""
    if len(words) < 2:
        return "".join(words)
    return _("%(first)s and %(last)s") % {"first": ", ".join(words[:-1]), "last": words[-1]}
