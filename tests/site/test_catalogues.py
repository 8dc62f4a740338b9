"""The catalogues themselves."""

import gettext
import re

import pytest

from sitebuilder.messages import compile_catalogues, extract, faults, forms, translators
from sitebuilder.project import LOCALES
from support.catalogues import LANGUAGES, catalogue_of
from trimato.tomatomat.showdown import settle
from trimato_ui.base import text
from trimato_ui.games.tomatomat.words import star_count, thefts


@pytest.fixture(scope="module")
def spoken():
    return translators(compile_catalogues(LOCALES, app_only=True))


@pytest.fixture
def speak(spoken):
    yield lambda language: text.use(spoken[language])
    text.use(gettext.NullTranslations())


def pairs(language):
    """Each English text with its translation."""
    for message in catalogue_of(language):
        if message.id:
            yield from zip(forms(message.id), forms(message.string), strict=True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_missing(language):
    assert [(message.id, fault) for message, fault in faults(extract(), catalogue_of(language))] == []


@pytest.mark.parametrize(
    ("language", "stars", "one_thief", "two_thieves"),
    [
        (
            "de",
            ["0 Sterne", "1 Stern", "2 Sterne"],
            "Ein Dieb stiehlt alle roten Münzen.",
            "Diebe stehlen alle roten und blauen Münzen.",
        ),
        (
            "da",
            ["0 stjerner", "1 stjerne", "2 stjerner"],
            "En tyv stjæler alle røde mønter.",
            "Tyve stjæler alle røde og blå mønter.",
        ),
    ],
)
def test_plurals(speak, language, stars, one_thief, two_thieves):
    speak(language)
    assert [star_count(count) for count in range(3)] == stars
    robbed = [settle("Y1", [["R1", "B1"], thieves]) for thieves in (["RT"], ["RT", "BT"])]
    assert list(map(thefts, robbed)) == [one_thief, two_thieves]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_the_figures_of_the_rules(language):
    def figures(said):
        return set(re.findall(r"\d+", re.sub(r"(?<=\d)[.,\s](?=\d{3})", "", said)))

    assert [english for english, own in pairs(language) if not figures(english) <= figures(own)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_fills_in_without_error(language):
    for english, own in pairs(language):
        if names := re.findall(r"%\((\w+)\)", english):
            assert "%(" not in own % dict.fromkeys(names, 1)
