"""Made-up translations of the real messages."""

from functools import cache
from itertools import cycle

from sitebuilder.messages import (
    forms,
    read_catalogue,
    translated_languages,
    update_catalogues,
    write_catalogue,
)
from sitebuilder.project import LOCALES

LANGUAGES = translated_languages(LOCALES)


@cache
def catalogue_of(language):
    return read_catalogue(LOCALES, language)


def said(language, english, /, **values):
    return catalogue_of(language)[english].string % values


def shared_out(*cases):
    """Every case and every language at least once. A browser is too slow for every pair of them."""
    count = max(len(cases), len(LANGUAGES))
    return [(*case, language) for _, case, language in zip(range(count), cycle(cases), cycle(LANGUAGES))]


def translate(locales, language):
    """Writes a complete catalogue in which each message is the English one behind its language's code."""
    update_catalogues([language], locales)
    catalogue = read_catalogue(locales, language)
    for message in catalogue:
        if message.id:
            marked = tuple(f"[{language}] {form}" for form in forms(message.id))
            message.string = marked if message.pluralizable else marked[0]
    write_catalogue(locales, language, catalogue)
    return catalogue
