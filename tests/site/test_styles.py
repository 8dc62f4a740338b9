"""The style sheets keep to their layers, scales and named conditions."""

import re

import pytest

from sitebuilder.bundles import LAYERS
from sitebuilder.project import WEB

CSS = WEB / "css"
SHEETS = {path.relative_to(CSS).as_posix(): path.read_text("utf-8") for path in CSS.rglob("*.css")}
EVERYTHING = re.sub(r"/\*.*?\*/", "", "\n".join(SHEETS.values()), flags=re.DOTALL)


@pytest.mark.parametrize(
    "pattern",
    [r"@(?:media|container) ([^{]+) \{", r"[\s{;]font(?:-size)?: (?!inherit)([^;]+);"],
    ids=["media conditions", "font sizes"],
)
def test_there_are_at_most_twelve(pattern):
    found = set(re.findall(pattern, EVERYTHING))
    assert 0 < len(found) <= 12, sorted(found)


def test_every_condition_has_a_name_and_every_name_a_use():
    named = re.findall(r"@custom-media (--[\w-]+)", SHEETS["conditions.css"])
    assert set(re.findall(r"@media ([^{]+) \{", EVERYTHING)) == {"print", *(f"({name})" for name in named)}


def test_every_step_of_a_scale_that_is_used_exists():
    used = set(re.findall(r"var\((--(?:text|space|radius)-[\w-]+)", EVERYTHING))
    assert used == set(re.findall(r"(--(?:text|space|radius)-[\w-]+):", SHEETS["tokens/scales.css"]))


def test_no_sheet_lies_where_the_build_would_miss_it():
    outside = {name for name in SHEETS if name.rpartition("/")[0] not in LAYERS}
    assert outside == {"conditions.css", "shadow/embed.css", "shadow/story.css"}
