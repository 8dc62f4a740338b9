"""The worked cases that come with the rules."""

import json
from pathlib import Path

import pytest

import trimato
from trimato.tomatomat.showdown import settle

CASES = Path(__file__).parents[1] / "cases"


def cases(*files):
    found = [case for file in files for case in json.loads((CASES / file).read_text())]
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


@cases("triominos.json", "games.json", "house-rules.json")
def test_record_ends_as_expected(case):
    match = trimato.load(json.dumps(case["record"]))
    expect = dict(case["expect"])
    for move in expect.pop("illegal", []):
        with pytest.raises(trimato.IllegalMove):
            match.play(move)
    legal = sorted(match.legal_moves())
    assert {"scores": match.scores, "over": match.over, "to_move": match.to_move, "legal": legal} == expect


@cases("house-rules.json")
def test_house_rules_are_written_as_they_were_read(case):
    assert json.loads(trimato.load(json.dumps(case["record"])).dumps())["rules"] == case["record"]["rules"]


@cases("triominos.json", "games.json")
def test_record_is_written_as_it_was_read(case):
    assert json.loads(trimato.load(json.dumps(case["record"])).dumps()) == case["record"]


@cases("showdowns.json")
def test_slot_is_settled_as_expected(case):
    settlement = settle(case["machine"], case["cards"], **case.get("rules", {}))
    assert {"totals": list(settlement.totals), "winner": settlement.winner} == case["expect"]
