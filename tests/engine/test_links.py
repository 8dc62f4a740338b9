"""Records packed for links."""

import base64
import textwrap
import tracemalloc
import zlib

import pytest

import trimato
from fuzz.inputs import bomb
from trimato import link

RECORD = trimato.new("triominos", ["Zoë", "美咲"], seed=1).dumps()
PACKED = link.pack(RECORD)


def test_a_link_is_zlib_in_unpadded_base64url():
    version, body = PACKED.split(".")
    assert (version, set(body) & set("=+/")) == ("1", set())
    assert zlib.decompress(base64.urlsafe_b64decode(body + "==")).decode() == RECORD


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
    assert link.unpack(text).decode() == RECORD


@pytest.mark.parametrize(
    "message",
    [
        *(
            f"{{link}}{ending}"
            for ending in (">", '"', "”", "…", "?utm_source=news", "&fbclid=abc", " see you")
        ),
        "Look: <{link}>\nSent from my phone",
        "[{short}…]({link})",
        "{encoded}",
        "{quoted}",
        "{short}\u200b{rest}",
    ],
)
def test_a_link_opens_as_messengers_leave_it(message):
    whole = f"https://example.org/#r={PACKED}"
    forms = {
        "link": whole,
        "short": whole[:60],
        "rest": whole[60:],
        "encoded": whole.replace("#r=", "%23r%3D"),
        "quoted": textwrap.indent(textwrap.fill(whole, 60, break_on_hyphens=False), "> "),
    }
    assert link.unpack(message.format(**forms)).decode() == RECORD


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
