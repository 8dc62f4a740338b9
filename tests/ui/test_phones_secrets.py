"""A phone is sent only what its seat may know, and the middle takes nothing on trust."""

import json
from random import Random

import pytest

import trimato
from support.matches import disguised, play_randomly
from support.phones import Party, code_on
from support.records import triominos
from trimato.game import GAMES
from trimato_ui.holder.phones import messages


def small_game():
    return triominos("001 135|244 005", "344 012 013", "444@0,0")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moves", [0, 4, 16, 40])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_bytes_stay_the_same_when_what_a_seat_cannot_know_changes(game, moves, seat):
    match = play_randomly(trimato.new(game, 3, seed=moves, rounds=3), Random(1), moves)
    other = disguised(match, seat, Random(2))
    assert other.open_view() != match.open_view()
    notes = [{} if each == seat else {"order": ["secret"], "help": False} for each in range(3)]
    one, two = Party(match, seat), Party(other, seat, notes=notes, open_hands=True)
    assert one.end(seat).received == two.end(seat).received != []
    assert one.middle.scenes() == two.middle.scenes()


def test_nor_do_they_tell_what_another_phone_holds_draws_or_arranges():
    heard = []
    for hand, pile, sorts in [("001 135", "011 012", 0), ("022 113", "023 011", 3)]:
        party = Party(triominos(f"{hand}|244 005", pile, "444@0,0"), 0, 1)
        for _ in range(sorts):
            party.phones[0].click("Sort").tap("tile", "022").tap("tile", "113")
        party.phones[0].click("Draw")
        party.settle()
        assert party.match.moves == ["draw"]
        heard.append((party.end(1).received, party.middle.everything()))
    assert heard[0] == heard[1]


def test_a_phone_joins_covered_and_can_hide_again():
    party = Party(small_game())
    phone = party.answer(party.invite(1))
    party.paste(code_on(phone))
    assert not phone.pictures and "data-secret" in phone.buttons("I am P2")[0].attrs
    assert phone.click("I am").hits("tile") and not phone.press("h").pictures


def test_a_lone_player_in_the_middle_is_covered_and_never_watches_with_their_hand_out():
    party = Party(triominos("344 001|244 005", "011", "444@0,0"), 1, open_hands=True)
    assert party.middle.screen.view.seat is None and not party.middle.screen.table.open_views
    party.middle.click("I am").tap("tile", "344").tap("place", (1, 0))
    assert party.middle.screen.view.seat is None and "Your turn, P2" in party.middle.text


def play(*moves, at=1, notes=None):
    return messages.write(messages.Play(at, moves, notes or {}))


@pytest.mark.parametrize(
    ("seat", "message", "words"),
    [
        (1, play("draw"), "not your turn"),
        (1, messages.write(messages.TakeBack(1)), "not your turn"),
        (0, messages.write(messages.Rematch(1)), "not your turn"),
        (0, messages.write(messages.GoOn(1)), "not your turn"),
        (0, play("draw", at=7), "was not made"),
        (0, play("pass", notes={"order": []}), "Passing is allowed only"),
        (0, play("fly"), "is not a move"),
        # One of these two names the tile on top of the pile.
        (0, play("draw", "434@1,0"), "not your turn"),
        (0, play("draw", "424@1,0"), "not your turn"),
        (0, play(), "could not be read"),
        (0, play("draw", notes={"deep": [[1]]}), "could not be read"),
        (0, play("draw")[:-3], "could not be read"),
        (0, "", "could not be read"),
        (0, "[" * 3000, "could not be read"),
        (0, messages.write(messages.Dismissed()), "could not be read"),
        (0, play(*["draw"] * 1000), "too long"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_message_from_a_phone_is_refused_in_words_and_changes_nothing(seat, message, words):
    party = Party(small_game(), 0, 1)
    before = dict(party.middle.storage.items), party.middle.table.dump(), party.end(1 - seat).received[:]
    party.end(seat).send(message)
    party.settle()
    assert words in party.phones[seat].text
    assert before == (party.middle.storage.items, party.middle.table.dump(), party.end(1 - seat).received)
    party.phones[0].click("Draw")
    party.settle()
    assert party.match.moves == ["draw"]


def test_a_phone_cannot_add_the_next_players_move_to_its_own():
    party = Party(triominos("344 001|244 005", "011", "444@0,0"), 0)
    trial = party.match.after(0)
    for _ in range(2):
        trial.play(trial.legal_moves()[0])
    party.end(0).send(play(*trial.moves))
    party.settle()
    assert not party.match.moves


@pytest.mark.parametrize(
    "spoil",
    [
        lambda shown: shown["view"].update(to_move=8),
        lambda shown: shown["view"].update(seat=1),
        lambda shown: shown["view"].update(hand=["999"]),
        lambda shown: shown["view"].update({"is": "TomatomatView"}),
        lambda shown: shown.update(phase="REVEAL"),
        lambda shown: shown.update(start=99),
        lambda shown: shown.update(scores="none"),
        lambda shown: shown.update(padding="x" * 200_000),
    ],
)
def test_a_bad_message_from_the_middle_is_refused_and_changes_nothing(spoil):
    party = Party(small_game(), 0)
    phone, shown = party.phones[0], json.loads(party.end(0).received[-1])
    before = phone.everything()
    spoil(shown)
    party.end(0).other.send(json.dumps(shown))
    party.settle()
    assert "Nothing has changed." in phone.text
    assert phone.click("OK").everything() == before
