"""A game by link, from set-up to its result, on devices that share nothing but links."""

from copy import copy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trimato
from support.by_link import (
    ID,
    NAMES,
    after_a_turn,
    by_link,
    opening,
    play_own_turns,
    saves_of,
    seated,
    sent,
    turn_route,
)
from support.host import FakeHost, name_of
from support.matches import play_randomly, randoms, seeded
from trimato import link
from trimato.game import GAMES
from trimato_ui.session.table import Phase


def set_up(game):
    host = FakeHost(f"new/{game}").enter("By link", True)
    return host.enter("Name of player 1", "Ada").enter("Name of player 2", "Bo")


def played_through(match, random):
    """Each person plays on a device of their own. Gives the devices, every link, and what each was shown."""
    people = [player.name for player in match.players if not player.bot]
    devices = {name: seated(match, name) for name in people}
    shown, links, route = {name: [] for name in people}, [], turn_route(match)
    name = people[0]
    while True:
        host = devices[name] = opening(route, devices[name])
        shown[name] += play_own_turns(host, random)
        links.append(route := sent(host))
        match = host.table.match
        if match.over:
            break
        name = match.players[match.to_move].name
    for name in people:
        devices[name] = opening(route, devices[name])
        shown[name] += play_own_turns(devices[name], random)
    return devices, links, shown


def test_set_up_says_whom_to_trust_and_ends_in_send_to_bo():
    host = set_up("tomatomat")
    assert "people you trust" in host.text and "Open hands" not in host.text
    play_own_turns(host.click("Start the game"), Random(1))
    assert [name_of(button) for button in host.buttons("Send")] == ["Send to Bo"]
    route, words = sent(host), "Your turn in Tomatomat, Bo!\n" + host.screen.log[-1].text
    assert host.copied == [f"{words}\n{host.address}#{route}"]
    assert "Waiting for Bo" in host.text and "Copied" in host.text and host.buttons("Remind Bo")
    (save,) = saves_of(host).values()
    assert save["summary"]["turn"] == {"to": 1, "link": route[5:], "words": words, "owed": False}


def test_set_up_may_end_directly_in_send():
    games = (set_up("triominos").click("Start the game") for _ in range(60))
    host = next(host for host in games if host.table.match.to_move == 1)
    assert host.buttons("Send to Bo") and not host.table.match.moves


def test_one_person_and_a_bot_is_no_game_by_link():
    host = set_up("triominos").enter("Who plays seat 2", "Club bot")
    assert "at least two people" in host.text
    assert "disabled" in host.buttons("Start the game")[0].attrs


def test_bo_says_once_who_he_is_and_is_told_what_happened():
    match = after_a_turn(by_link("tomatomat"))
    host = opening(turn_route(match))
    assert "people you trust" in host.text and host.screen.view.seat is None
    assert "data-secret" in host.buttons("I am Bo")[-1].attrs
    host.click("I am Bo")
    assert not host.buttons("I am") and "Ada laid" in host.text
    play_own_turns(host, Random(1))
    host = opening(turn_route(after_a_turn(host.table.match)), host)
    assert "Who is here?" not in host.text and "Your turn, Bo" in host.text
    assert trimato.load(f"#{host.route}").moves == host.table.match.moves


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("tomatomat", [None, None, None], {}),
        ("tomatomat", ["club", None, "easy", None], {"rounds": 3}),
        ("triominos", [None, "club", None], {"preset": "standard", "rounds": 2}),
    ],
)
def test_every_player_is_shown_every_rounds_end_once(game, players, options):
    devices, _links, shown = played_through(by_link(game, players, **options), Random(2))
    rounds = list(range(1, options.get("rounds", 4) + 1))
    assert shown == dict.fromkeys(devices, rounds)
    assert all(host.buttons("Send the result") and len(saves_of(host)) == 1 for host in devices.values())


def test_with_empty_storage_a_seat_is_shown_the_showdown_since_its_last_turn():
    match = by_link("tomatomat")
    while match.view(None).round == 1:
        last, match = match.to_move, after_a_turn(match)
    assert seated(match, NAMES[1 - last]).table.phase is Phase.REVEAL
    assert seated(match, NAMES[last]).table.phase is not Phase.REVEAL


@pytest.fixture(scope="module", params=GAMES)
def every_link(request):
    return played_through(by_link(request.param, [None, "easy", None]), Random(3))[1]


@seeded(6)
@given(
    random=randoms, repeats=st.integers(0, 5), claim=st.sampled_from(["I am Ada", "I am Cy", "Just watching"])
)
def test_links_in_any_order_and_with_repeats_give_the_same_game(every_link, random, repeats, claim):
    routes = every_link + random.choices(every_link, k=repeats)
    random.shuffle(routes)
    host, furthest = opening(routes[0]).click(claim), 0
    for route in routes:
        host = opening(route, host)
        furthest = max(furthest, len(trimato.load(link.unpack(route)).moves))
        assert len(host.table.match.moves) == furthest and not host.screen.dialog
    (save,) = saves_of(host).values()
    assert save["record"] == trimato.load(link.unpack(every_link[-1])).dumps()


def test_an_old_link_undoes_nothing_and_says_so():
    match = after_a_turn(by_link("tomatomat"))
    host = seated(match, "Bo")
    play_own_turns(host, Random(1))
    host = opening(turn_route(match), host)
    assert "older one" in host.text and host.buttons("Send to Ada")
    assert "older one" not in host.click("OK").text


def test_cards_arranged_for_a_turn_outlast_its_link_being_opened_again():
    match = after_a_turn(by_link("tomatomat"))
    host = seated(match, "Bo").click("Take my turn")
    host.tap("slot", host.hits("slot")[0].intent.what)
    assert "lay 3 more" in host.text
    assert "lay 3 more" in opening(turn_route(match), host).click("Take my turn").text


def test_a_move_can_be_taken_back_until_it_is_sent():
    match = after_a_turn(by_link("triominos", post_id="1" * 16))
    host = seated(match, NAMES[match.to_move])
    play_own_turns(host, Random(1))
    played = host.table.match.moves
    assert host.click("take back").table.match.moves == played[:-1]
    play_own_turns(host, Random(1))
    assert not host.reloaded().buttons("take back")
    sent(host)
    assert not host.buttons("take back")


@pytest.mark.parametrize("level", ["easy", "club", "expert"])
@pytest.mark.parametrize("game", GAMES)
def test_the_same_move_on_two_devices_is_no_disagreement(game, level):
    match = by_link(game, [None, level, None])
    while match.to_move != 0:
        match = after_a_turn(match)
    phone, tablet = seated(match, "Ada"), seated(match, "Ada")
    for host in phone, tablet:
        play_own_turns(host, Random(1))
    assert phone.table.match.to_move == 2 and sent(phone) == (same := sent(tablet))
    assert not opening(same, phone).screen.dialog


def test_a_version_in_which_a_bot_took_over_says_so():
    first = after_a_turn(by_link("tomatomat"))
    taken = copy(first)
    taken.set_player(1, "Bo", "club")
    host = opening(turn_route(after_a_turn(first, 1)), seated(after_a_turn(taken, 2), "Ada"))
    here, other = host.text.partition("The game here")[2].split("The other version")
    assert "A bot took over for Bo" in here and "A bot took over" not in other.split("Go on with")[0]


def two_versions():
    first = after_a_turn(by_link("tomatomat"))
    one, other = after_a_turn(first, 1), after_a_turn(first, 2)
    return opening(turn_route(other), seated(one, "Ada")), one, other


def test_links_that_disagree_are_reported_and_neither_is_lost():
    host, one, other = two_versions()
    assert "Two links disagree" in host.text and "Two links disagree" in host.reloaded().text
    host = host.reloaded().click("Go on with this one").reloaded()
    assert host.table.match.moves == other.moves and not host.screen.dialog
    host.click("Menu").click("Other versions").click("Go on with this one")
    assert host.table.match.moves == one.moves and len(saves_of(host)) == 1


def test_versions_that_differ_only_face_down_are_said_to():
    one, other = by_link("tomatomat"), by_link("tomatomat")
    hand = sorted(one.view(0).hand)
    for match, cards in (one, hand), (other, hand[::-1]):
        for slot, card in enumerate(cards, 1):
            match.play(f"{card}@{slot}")
    assert "face down" in opening(turn_route(other), seated(one, "Bo")).text
    assert "face down" not in two_versions()[0].text


def test_a_version_that_was_set_aside_asks_again_only_when_it_has_gone_on():
    host, one, other = two_versions()
    host = opening(turn_route(other), host.click("Keep this one"))
    assert "set aside" in host.text and not host.screen.dialog
    host = opening(turn_route(after_a_turn(other)), host)
    assert "Two links disagree" in host.text and len(host.table.addition.lines) == 1
    assert host.table.match.moves == one.moves


def test_a_claim_can_be_changed_and_a_device_may_hold_two_seats():
    host = seated(by_link("tomatomat", 3), "Cy").click("Menu").click("Who is here?").click("I am Ada")
    host.click("Menu").click("Who is here?").click("Several of us").enter("Bo", True).click("We are here")
    assert "Pass the device to Ada" in host.text
    play_own_turns(host, Random(1))
    assert host.buttons("Send to Cy") and host.screen.view.seat is None


def test_an_export_joins_the_games_one_save():
    match = after_a_turn(by_link("tomatomat"))
    ada, bo = seated(match, "Ada"), seated(match, "Bo")
    play_own_turns(bo, Random(1))
    ada.imported = bo.click("Menu").click("Export").downloads[0][1].encode()
    ada.go("import")
    assert ada.table.here == [0] and ada.table.match.moves == bo.table.match.moves
    assert len(saves_of(ada)) == 1


def test_a_second_save_of_the_game_is_joined_to_the_first():
    match = after_a_turn(by_link("tomatomat"))
    host, later = seated(match, "Ada"), seated(after_a_turn(match), "Ada")
    host.storage.set(f"game:{ID}-2", later.storage.get(f"game:{ID}"))
    host = opening(f"game/{ID}-2", host)
    assert list(saves_of(host)) == [f"game:{ID}"] and len(host.table.match.moves) == 8


def test_a_turn_can_be_played_and_sent_where_nothing_can_be_saved():
    host = FakeHost(turn_route(after_a_turn(by_link("tomatomat"))))
    host.storage.full = True
    play_own_turns(host.wait().click("I am Bo"), Random(1))
    assert "not saved" in host.text and len(trimato.load(link.unpack(sent(host))).moves) == 8


def test_a_rematch_is_a_new_game_by_link_for_the_same_seat():
    host = seated(play_randomly(by_link("triominos"), Random(1)), "Bo")
    play_own_turns(host, Random(1))
    table = host.click("Rematch").table
    assert table.here == [1] and table.match.record.post_id not in (None, ID) and len(saves_of(host)) == 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda route: route[:-9], "cut off"),
        (lambda route: route[:40] + route[41:], "cut off"),
        (lambda route: "turn=", "cut off"),
        (lambda route: route.replace("=1.", "=2."), "newer Trimato"),
        (lambda route: f"turn={link.pack(' ' * 2**21)}", "larger than"),
        (lambda route: turn_route(trimato.new("tomatomat", players=2)), "no turn link"),
        (lambda route: turn_route(by_link("tomatomat", 3)), "other players"),
    ],
)
def test_a_bad_link_names_its_cause_and_changes_nothing(damage, cause):
    match = by_link("tomatomat")
    host = seated(match, "Bo")
    before = dict(host.storage.items)
    host = opening(damage(turn_route(after_a_turn(match))), host)
    assert cause in host.text and host.storage.items == before


@pytest.mark.parametrize("tail", [".", ">", "”", "?utm_source=news", "&fbclid=abc", "%20see%20you"])
def test_a_link_opens_as_a_messenger_leaves_it(tail):
    route = turn_route(by_link("triominos"))
    assert opening(route + tail).buttons("I am Bo") and opening(route.replace("=", "%3D") + tail).buttons(
        "I am Bo"
    )
