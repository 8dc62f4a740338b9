"""A first game's tips."""

from support.host import FakeHost
from support.records import tomatomat, triominos


def tip(host):
    return "".join(node.text for node in host.having("tip"))


def test_each_tip_comes_when_it_first_matters_and_once_on_a_device():
    def game(storage=None):
        host = FakeHost(storage=storage).start(triominos("555 001|455 002", "155 003"), open_hands=True)
        told = [tip(host), tip(host.tap("place", (0, 0)))]
        return host, [*told, tip(host.tap("tile", "455").tap("place", (1, 0))), tip(host.click("Draw"))]

    host, (opening, matching, draw, after) = game()
    assert "dashed place" in opening and "same number" in matching and "Drawing costs" in draw and not after
    assert game(host.storage)[1] == [""] * 4


def test_a_bonus_within_reach_is_pointed_out_only_with_help():
    match = triominos("115 222|333 011", "000", "514@0,1 111@1,0")
    host = FakeHost().start(match, open_hands=True).click("Got it")
    assert not tip(host)
    assert not tip(host.start(match, open_hands=True, notes=[{"help": False}, {}]))
    assert "bonus of +50" in tip(host.start(match, open_hands=True))


def test_the_thiefs_tip_waits_for_a_thief_and_is_not_spoken_to_the_table():
    host = FakeHost().start(tomatomat("R1|G1")).click("I am").click("Got it")
    assert not tip(host.start(tomatomat("R1|GT")).click("I am"))
    assert not tip(host.start(tomatomat("RT|G1")))
    assert "A thief takes" in tip(host.click("I am").click("Hide").click("I am"))
    assert host.having("tip")[0].children[0].attrs["aria-hidden"] == "true"
    assert "thief" not in next(node.text for node in host.nodes if node.attrs.get("role") == "status")


def test_tips_can_be_switched_off():
    host = FakeHost().start(tomatomat("RT|G1")).click("I am")
    assert tip(host) and not tip(host.click("Menu").enter("Tips", False))
    assert not tip(host.reloaded().click("I am"))
