"""Records packed for links."""

import base64
import json
import textwrap
import tracemalloc
import zlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import trimato
from fuzz.inputs import bomb
from support.matches import matches, seeded
from trimato import link
from trimato.lesson import Lesson, attach

RECORD = trimato.new("triominos", ["Zoë", "美咲"], seed=1).dumps()
PACKED = link.pack(RECORD)
SITE = "https://someone.github.io/a/folder/that/has/no/hyphen/trimato/"
MESSAGES = json.loads((Path(__file__).parents[1] / "cases" / "links.json").read_text("utf-8"))


def test_a_link_is_zlib_in_unpadded_base64url():
    version, body = PACKED.split(".")
    assert (version, set(body) & set("=+/")) == ("1", set())
    assert zlib.decompress(base64.urlsafe_b64decode(body + "==")).decode().lstrip() == RECORD


@pytest.mark.parametrize(
    "text",
    [
        PACKED,
        f"https://example.org/trimato/?lang=de#r={PACKED}",
        f" {PACKED}==\n",
        textwrap.fill(PACKED, 60),
        f"{PACKED}).%20",
    ],
    ids=["alone", "whole address", "padded", "wrapped", "ending a sentence"],
)
def test_a_link_unpacks_as_it_is_passed_around(text):
    assert link.unpack(text).decode().lstrip() == RECORD


@pytest.mark.parametrize("case", MESSAGES["cases"], ids=lambda case: case["name"])
def test_a_message_opens_as_its_link_or_says_why_not(case):
    if packed := MESSAGES["links"].get(case["finds"]):
        for source in (case["message"], case["message"].encode("utf-16")):
            assert trimato.load(source).dumps() == trimato.load(link.unpack(packed)).dumps()
    else:
        assert link.is_in(case["message"]) == (case["finds"] == "cut")
        with pytest.raises(trimato.RecordError, match="cut off" if "://" in case["message"] else "not valid"):
            trimato.load(case["message"])


def test_a_record_that_mentions_a_link_opens_as_itself():
    record = json.dumps(json.loads(trimato.new("tomatomat").dumps()) | {"from": f"{SITE}#r={PACKED}"})
    assert trimato.load(f"\ufeff {record}").game == "tomatomat"


def check_survives_messengers(address):
    assert max(map(len, address.split("-"))) <= 280
    assert "__" not in address and address[-1].isalnum()


@seeded(60)
@given(matches(), st.text(max_size=200), st.integers(1, 10))
def test_the_link_of_any_match_survives_messengers(match, words, times):
    match = attach(match, Lesson(text=words * times))
    address = match.link(SITE)
    assume(len(address) <= 2_000)
    check_survives_messengers(address)
    assert trimato.load(address).dumps() == match.dumps()


def test_links_at_the_limit_survive_messengers():
    for seed in range(300):
        text = json.dumps([Random(seed).randbytes(1_200).hex(), "x" * 50 * seed])
        packed = link.pack(text)
        assert 1_800 < len(packed) < 2_300 and link.unpack(packed).decode().lstrip() == text
        check_survives_messengers(f"{SITE}#turn={packed}")


def test_a_record_at_the_size_limit_still_unpacks():
    text = " " * 1_000_000
    assert link.unpack(link.pack(text)).decode() == text


@pytest.mark.parametrize("ending", ["", " see you"])
def test_a_link_cut_anywhere_says_so(ending):
    for length in range(len(PACKED)):
        with pytest.raises(trimato.RecordError, match=r"cut off.*Copy the whole link"):
            link.unpack(f"#r={PACKED[:length]}{ending}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "altered"),
        ("https://example.org/", "altered"),
        ("0" + PACKED[1:], "altered"),
        (PACKED[:40] + PACKED[40:].swapcase(), "altered"),
        ("2" + PACKED[1:], "newer Trimato"),
        ("1." + "A" * 2_100_000, "limit of 1 MB"),
        (link.pack(" " * 1_000_001), "limit of 1 MB"),
    ],
    ids=[
        "empty",
        "no record",
        "version 0",
        "changed",
        "version 2",
        "long",
        "one byte too many",
    ],
)
def test_a_bad_link_names_its_fault(text, said):
    with pytest.raises(trimato.RecordError, match=said):
        link.unpack(text)


def test_a_link_to_a_gigabyte_is_refused_without_unpacking_it():
    gigabyte = bomb(1_024)
    assert len(gigabyte) < 1_500_000, "it must get past the check of its length"
    tracemalloc.start()
    try:
        with pytest.raises(trimato.RecordError, match="limit of 1 MB"):
            link.unpack(gigabyte)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20_000_000
