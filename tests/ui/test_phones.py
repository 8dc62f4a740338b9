"""A game with a phone each: playing it, and all that can come between."""

from random import Random

import pytest

import trimato
from support.matches import play_randomly
from support.phones import Party, take_turn
from support.records import tomatomat, triominos
from trimato_ui.session.table_view import Phase

NAMES = ["Ada", "Bo", "Cleo", "Dan"]


def small_game():
    return triominos("344 001 135|244 005 022", "011 012", "444@0,0")


def place(host, tile="344", cell=(1, 0)):
    return host.tap("tile", tile).tap("place", cell)


def rack(host):
    return [hit.intent.what for hit in host.hits("tile")]


@pytest.mark.parametrize(("game", "options"), [("triominos", {"rounds": 2}), ("tomatomat", {"rounds": 3})])
def test_a_whole_game_of_two_phones_the_middle_and_a_bot_and_its_rematch(game, options):
    match, random = trimato.new(game, NAMES, seed=2, **options), Random(1)
    match.set_player(3, bot="easy")
    party = Party(match, 0, 2)
    while party.middle.table.phase is not Phase.RESULT:
        party.play(random)
        assert party.middle.screen.view.seat in (None, 1)
        for seat, phone in party.phones.items():
            assert phone.screen.play.view == party.match.view(seat)
            assert not phone.screen.stand_in.refusal
    assert party.middle.reloaded().table.match.moves == party.match.moves
    for phone in party.phones.values():
        for part in ("podium", "ranking", "feats", "score-sheet"):
            assert [node.text for node in phone.having(part)] == [
                node.text for node in party.middle.having(part)
            ]
        assert phone.awake and party.middle.awake and phone.vibrations
        assert not any(phone.buttons(name) for name in ("Export", "Replay", "Review", "Share"))
        assert not any(key.startswith("game:") for key in phone.storage.items)

    for phone in party.phones.values():
        phone.click("Rematch")
    party.settle()
    assert not party.match.moves and sum(key.startswith("game:") for key in party.middle.storage.items) == 2
    for seat, phone in party.phones.items():
        assert phone.screen.play.view == party.match.view(seat) and not phone.having("notice")


def test_a_long_game_arrives_in_several_messages():
    match = play_randomly(trimato.new("triominos", 4, seed=1, rounds=20), Random(1), 700)
    party = Party(match, 1)
    assert len(party.end(1).received) > 5
    assert party.phones[1].screen.play.view == match.view(1)


def test_a_phone_sorts_and_turns_its_tiles_while_another_moves_and_the_middle_saves_their_order():
    party = Party(small_game(), 0, 1)
    bo = party.phones[1]
    bo.drag(("tile", "244"), ("tile", "005")).tap("tile", "022").click("Turn")
    order, labels = rack(bo), [hit.secret_label for hit in bo.hits("tile")]
    assert order != rack(Party(small_game(), 1).phones[1])
    assert not bo.hits("place") and "no place" not in bo.text and not bo.vibrations
    # Ada's move crosses Bo's new order on the way.
    party.end(1).other.is_cut = True
    place(party.phones[0])
    party.settle()
    assert [hit.secret_label.rpartition(",")[0] for hit in bo.hits("tile")] == labels
    assert bo.vibrations == 1 and bo.awake
    party.end(1).mend()
    assert rack(party.middle.reloaded().click("I am")) == order


def test_a_card_is_laid_ready_while_another_moves():
    party = Party(trimato.new("tomatomat", seed=1, cards_per_turn=1), 0, 1)
    first = party.match.to_move
    waiting = party.phones[1 - first].tap("slot", 2).press("c")
    party.play(Random(1))
    assert len(party.match.moves) == 1
    waiting.click("Turn face down")
    party.settle()
    assert party.match.moves[1].endswith("@3")


def test_a_wrong_place_is_explained_as_on_one_device():
    party, alone = Party(small_game(), 0, notes=[{"help": False}, {}]), Party(small_game())
    alone.middle.click("I am").screen.set_help(0, False)
    for host in (party.phones[0], alone.middle):
        place(host, "135")
    party.settle()
    assert "The numbers in the ring do not match." in party.phones[0].text and not party.match.moves
    assert party.phones[0].scenes() == alone.middle.scenes()


def test_a_double_tap_moves_once_and_only_its_player_takes_the_move_back():
    party = Party(small_game(), 0, 1)
    place(party.phones[0]).tap("place", (1, 0))
    party.settle()
    assert len(party.match.moves) == 1 and not party.phones[0].having("notice")
    assert not party.middle.buttons("take back") and not party.phones[1].buttons("take back")
    party.phones[0].click("take back")
    party.settle()
    assert not party.match.moves and party.phones[1].screen.play.view == party.match.view(1)


def test_two_who_go_on_at_once_skip_nothing():
    party = Party(tomatomat("R1 G1|", "R1@1 G1@3"), 0, 1, rounds_shown=0)
    for phone in party.phones.values():
        phone.click("Start the showdown")
    party.settle(0)
    assert party.middle.table.step == 1


def test_the_seat_of_a_phone_that_is_cut_off_is_played_in_the_middle_until_it_is_back():
    party = Party(small_game(), 0, 1)
    ada = party.phones[0]
    assert not party.middle.buttons("I am")
    party.end(0).cut()
    assert "No connection" in ada.text and rack(ada) and not ada.tap("tile", "344").hits("place")
    assert "P1's phone is away" in party.middle.text and not rack(party.middle)
    assert rack(party.middle.click("I am"))
    party.end(0).mend()
    assert not rack(party.middle) and not party.middle.buttons("I am")
    party.end(0).cut()
    place(party.middle.click("I am"))
    party.end(0).mend()
    assert ada.screen.play.view == party.match.view(0) and not ada.having("notice")


@pytest.mark.parametrize("meanwhile", [0, 1])
def test_a_move_that_was_on_its_way_is_made_once_or_not_at_all(meanwhile):
    party = Party(triominos("001 135|244 005", "011 012 013", "444@0,0"), 0)
    party.phones[0].click("Draw")
    party.end(0).cut()
    if meanwhile:
        party.middle.click("I am").click("Draw")
    party.end(0).mend()
    assert party.match.moves == ["draw"]
    assert ("was not made" in party.phones[0].text) == bool(meanwhile)
    party.phones[0].click("Draw")
    party.settle()
    assert party.match.moves == ["draw", "draw"]


def test_a_phone_that_sleeps_or_looks_at_home_is_away_and_comes_back_without_a_scan():
    party = Party(small_game(), 0)
    ada = party.phones[0]
    for leave, back in [(ada.screen.hidden, ada.screen.shown), (lambda: ada.go(""), lambda: ada.go("join"))]:
        leave()
        assert not ada.wait().awake
        party.settle()
        assert party.middle.buttons("I am")
        back()
        assert rack(ada.wait()) and ada.awake
        party.settle()
        assert not party.middle.buttons("I am")


def test_a_phone_whose_connection_has_ended_joins_again_with_new_codes():
    party = Party(small_game(), 0, 1)
    party.end(1).close()
    party.settle()
    reloaded = party.phones[1].reloaded()
    assert reloaded.buttons("Scan the code") and "The connection has ended" in reloaded.text
    place(party.phones[0])
    party.settle()
    assert "P2's phone needs a new code" in party.middle.text
    party.middle.click("Menu").click("Use your own phones")
    assert "P2, scan this" in party.middle.text
    assert rack(party.pair(1)) and not party.middle.having("invited")


def test_the_middle_may_look_at_home_and_meanwhile_nothing_moves():
    match = small_game()
    match.set_player(1, bot="easy")
    party = Party(match, 0)
    place(party.phones[0])
    party.settle()
    route = party.middle.route
    party.middle.go("")
    party.settle(60)
    assert "needs a new code" in party.phones[0].text and len(party.phones[0].screen.play.view.board) == 2
    party.middle.go(route)
    assert not rack(party.middle.wait())
    # The bot does not wait for a middle whose screen is off.
    party.middle.screen.hidden()
    party.settle(10)
    assert len(party.match.moves) > 1 and not party.phones[0].having("notice")


def test_after_a_reload_the_middle_is_covered_even_for_a_lone_player_and_offers_to_join_again():
    match = small_game()
    match.set_player(1, bot="easy")
    middle = Party(match, 0).middle.reloaded()
    assert middle.screen.view.seat is None and "The phones were cut off" in middle.text
    assert not middle.click("Pass the device").having("notice") and rack(middle.click("I am"))


@pytest.mark.parametrize("by_phone", [True, False])
def test_a_seat_returns_to_the_middle_for_good(by_phone):
    party = Party(small_game(), 0, 1)
    if by_phone:
        party.phones[0].click("Menu").click("Leave the table")
    else:
        party.middle.click("Menu").click("Use your own phones").click("Play without this phone")
    party.settle()
    assert not rack(party.phones[0]) and "phone is away" not in party.middle.text
    assert rack(party.middle.click("I am"))


def test_a_game_that_a_phone_has_just_finished_is_not_ended_early():
    party = Party(triominos("344|244 005", "011", "444@0,0"), 0)
    party.middle.click("Menu").click("End the game")
    take_turn(party.phones[0], Random(1))
    party.settle()
    assert party.middle.click("End the game").table.match.winners == [0]


def test_the_first_cover_offers_the_phones_and_no_later_one():
    middle = Party(trimato.new("tomatomat", seed=1)).middle
    assert middle.buttons("Use your own phones")
    take_turn(middle.click("I am"), Random(1))
    assert middle.wait().buttons("I am") and not middle.buttons("Use your own phones")


def test_a_hidden_hand_does_not_claim_a_table_that_has_gone():
    party = Party(small_game(), 0)
    ada = party.phones[0].click("Hide")
    assert "Your turn" in ada.text
    party.middle.go("")
    party.settle()
    assert "Waiting for the other device" in ada.text
