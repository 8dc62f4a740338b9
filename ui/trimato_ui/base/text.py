"""Wording in the page's language."""

import gettext
import pkgutil
from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import TypeVar, cast

from trimato.errors import N_, Fault

__all__ = [
    "N_",
    "_",
    "explain",
    "language",
    "listing",
    "ngettext",
    "number",
    "pgettext",
    "remembered",
    "set_language",
    "signed",
    "use",
]

Wording = TypeVar("Wording", bound=Callable[..., object])

_catalogue = gettext.NullTranslations()
_forgetting: list[Callable[[], None]] = []


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue
    for forget in _forgetting:
        forget()


def remembered(wording: Wording) -> Wording:
    """A cache for what is worded again on every tap: about a round's worth, until the language changes."""
    cached = lru_cache(128)(wording)
    _forgetting.append(cached.cache_clear)
    return cast(Wording, cached)


def set_language(language: str, package: str = "trimato_ui") -> None:
    """The catalogue is read through the loader, because the package may be inside its wheel."""
    try:
        compiled = pkgutil.get_data(package, f"locales/{language}/LC_MESSAGES/trimato.mo")
    except OSError:
        compiled = None
    use(gettext.GNUTranslations(BytesIO(compiled)) if compiled else gettext.NullTranslations())


def language() -> str:
    return _catalogue.info().get("language", "en")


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
    """Words in a row, such as "Ada, Bo and Cleo"."""
    if len(words) < 2:
        return "".join(words)
    return _("%(first)s and %(last)s") % {"first": ", ".join(words[:-1]), "last": words[-1]}
