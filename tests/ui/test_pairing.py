"""The two codes by which a phone joins."""

import json
import textwrap
from pathlib import Path
from random import Random

import pytest

import trimato
from support.matches import play_randomly
from support.phones import Party, code_on
from trimato import link
from trimato.game import GAMES
from trimato_ui.holder.phones import codes

FIXTURES = Path(__file__).parents[1] / "fixtures" / f"phones-v{codes.VERSION}"


@pytest.fixture
def party():
    return Party(trimato.new("triominos", ["Ada", "Bo", "Cleo"], seed=1))


def rewritten(code, change):
    content = json.loads(link.unpack(code))
    change(content)
    return f"{code.partition('r=')[0]}r={link.pack(json.dumps(content))}"


def newer(content):
    content[0] += 1


def older(content):
    content[0] -= 1


def test_one_player_after_another_is_invited_and_then_the_dialog_closes(party):
    party.pair(0)
    assert "Ada has joined." in party.middle.text and "Bo, scan this" in party.middle.text
    party.pair(1), party.pair(2)
    assert not party.middle.having("invited")


@pytest.mark.parametrize(
    "sent",
    [
        lambda code: f"Here you are: {code}. Have fun!",
        lambda code: "> " + "\n> ".join(textwrap.wrap(code, 60, break_on_hyphens=False)),
        lambda code: f"  {code}\r\n",
    ],
)
def test_codes_are_taken_as_messengers_deliver_them(party, sent):
    for seat, start in enumerate(["join", ""]):
        phone, invitation = party.device(), sent(party.invite(seat))
        phone.go(start)
        phone.enter("Paste the code", invitation) if start else phone.importing(invitation)
        party.wifi.deliver()
        party.paste(sent(code_on(phone)))
        assert "You are at the table" in phone.text and phone.route == "join"


def test_a_wrong_used_or_cut_off_code_is_refused_and_the_right_one_still_works(party):
    first = party.invite(0)
    ada, latecomer = party.answer(first), party.answer(first)
    used = code_on(ada)
    party.paste(used)
    stale = code_on(party.answer(party.invite(2)))
    invitation = party.invite(1)
    right = code_on(bo := party.answer(invitation))
    to_a_server = rewritten(right, lambda content: content[2][1][3].append(["example.org", 3478]))
    for code, words in [
        (used, "used already"),
        (code_on(latecomer), "used already"),
        (stale, "answers another one"),
        (invitation, "the code for a phone"),
        (right[:-9], "cut off or altered"),
        (to_a_server, "cut off or altered"),
        (rewritten(right, newer), "different versions"),
        ("hello", "no code for joining"),
        (party.match.link("https://example.org/"), "no code for joining"),
        (right * 1000, "no code for joining"),
    ]:
        party.paste(code)
        assert words in party.middle.text
        assert code_on(party.middle) == invitation and party.middle.table.phones == {0: True}
    # Pasted behind a wrong one, without emptying the field.
    party.paste(stale)
    party.paste(stale + right)
    assert bo.buttons("I am Bo")


def test_a_phone_refuses_a_wrong_code_and_keeps_its_seat(party):
    phone = party.pair(0)
    invitation = party.invite(1)
    for code, words in [
        (invitation[:-9], "cut off or altered"),
        (rewritten(invitation, older), "different versions"),
        (rewritten(invitation, newer), "needs a newer Trimato"),
    ]:
        assert words in party.answer(code, phone).text
    assert phone.buttons("Update")
    phone.go("join")
    assert phone.wait().hits("tile")


def test_a_scanned_code_of_a_newer_table_offers_the_update_and_outlasts_it(party):
    phone, invitation = party.device(), rewritten(party.invite(0), newer)
    phone.go("join")
    assert phone.enter("Paste the code", invitation).buttons("Update") and invitation.endswith(phone.route)


def test_both_say_within_15_seconds_what_to_try_and_the_game_goes_on(party):
    party.wifi.isolating = True
    phone = party.answer(party.invite(0))
    party.paste(code_on(phone))
    for host in (party.middle, phone):
        assert "same Wi-Fi" not in host.text and "same Wi-Fi: no guest network" in host.wait(13).text
    party.wifi.isolating = False
    party.middle.click("Try again")
    assert party.pair(0, phone).hits("tile")


def test_without_a_network_there_is_no_code_and_the_device_is_passed(party):
    party.wifi.places = ()
    party.middle.click("Menu").click("Use your own phones")
    party.wifi.deliver()
    assert "on no network" in party.middle.text
    assert party.middle.click("Pass the device").click("I am").hits("tile")


def test_the_code_outlasts_a_look_at_another_app_and_a_slip_of_the_finger(party):
    invitation = party.invite(1)
    assert party.middle.click("Copy the code").copied == [invitation]
    party.middle.screen.hidden()
    party.middle.screen.shown()
    assert code_on(party.middle) == invitation
    assert code_on(party.middle.click("Close").click("Menu").click("Use your own phones")) == invitation


def test_a_code_that_cannot_be_copied_is_shown_as_text(party):
    invitation, party.middle.copying = party.invite(0), False
    shown = [node for node in party.middle.click("Copy the code").nodes if node.tag == "textarea"]
    assert shown[0].attrs["value"] == invitation


def transcript(game):
    """Both codes, and all that is said from the middle of a first round until its end has been shown."""
    match, random = trimato.new(game, ["Ada", "Bo"], seed=1, rounds=3), Random(1)
    while match.view(None).round == 1:
        play_randomly(match, random, 1)
    party = Party(match.after(len(match.moves) - 8))
    invitation = party.invite(0)
    party.phones[0] = phone = party.answer(invitation)
    party.paste(answer := code_on(phone))
    phone.click("I am")
    party.middle.click("Back to the game")
    party.middle.screen.holder.set_players([match.players[0]._replace(name="Ann"), match.players[1]])
    for number in range(len(match.moves) - 8, len(match.moves)):
        party.middle.screen.holder.move([match.moves[number]])
    party.settle(0)
    phone.click(phone.having("onward")[0].text)
    party.settle(0)
    said = [link.unpack(invitation).decode(), link.unpack(answer).decode()]
    heard = party.end(0).received
    return "".join(
        f"{line.strip()}\n" for line in [*said, heard[0], heard[1], *heard[-2:], *party.end(0).other.received]
    )


@pytest.mark.parametrize("game", GAMES)
def test_what_travels_changes_only_with_the_version(game):
    """After a change to a view, an event or a message, raise `codes.VERSION` and add its fixtures."""
    assert transcript(game) == (FIXTURES / f"{game}.txt").read_text("utf-8")
