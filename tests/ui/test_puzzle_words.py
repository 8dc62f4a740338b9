"""What a daily puzzle says after a try is true: each sentence is checked by playing on the plain engine."""

import re
from collections import Counter
from datetime import timedelta
from itertools import product
from random import Random

from support.host import plain
from trimato.daily import bank
from trimato.puzzle import Outcome, Puzzle, after
from trimato.tomatomat.cards import CARDS
from trimato.tomatomat.showdown import Fate, settle
from trimato.triominos.board import Board
from trimato.triominos.notation import read_placement
from trimato_ui.games.tomatomat.words import NUMERALS, card_name
from trimato_ui.puzzles.attempt import DailyAttempt

CARD_NAMED = {card_name(card): card for card in CARDS}
CARD = "|".join(CARD_NAMED)


def puzzles(game, step):
    for index in range(0, bank.FIRST_BANK, step):
        yield Puzzle(bank.of_day(game, bank.FIRST_DAY + timedelta(index)).match())


def tried(puzzle, choose):
    """The attempt at its end, and what it says, with tiles as a record writes them."""
    attempt = DailyAttempt(puzzle, lambda outcome: None, lambda: None)
    while attempt.turn:
        attempt.turn.play(choose(attempt.match))
        while attempt.watching:
            attempt.go_on()
    return attempt.match, re.sub(r"(\d)-(\d)-(\d)", r"\1\2\3", plain(attempt.verdict().remarks))


def with_and_without(puzzle, match, card, slot):
    """A slot's settlements, the card's fate, and the reader's gain by it: above 0 if the card helps."""
    result = puzzle.events(match)[-1].slots[slot]
    own, other = ([shown.card for shown in row] for row in result.settlement.cards)
    own.remove(card)
    both = result.settlement, settle(result.stack[-1], [own, other])
    fate = next(shown.fate for shown in both[0].cards[0] if shown.card == card)
    ends = [[1, None, 0].index(each.winner) for each in both]
    return both[0], fate, ends[0] - ends[1]


def test_a_wrong_tomatomat_try_names_cards_that_a_nearest_answer_lays_elsewhere():
    random, met = Random(1), Counter()
    for puzzle in puzzles("tomatomat", 61):
        hand = puzzle.begin().view(0).hand
        placings = [
            [f"{card}@{at}" for card, at in zip(hand, way, strict=True)] for way in product("1234", repeat=4)
        ]
        answers = [each for each in placings if puzzle.judge(puzzle.attempt(each)) is Outcome.SOLVED]
        for moves in random.sample([each for each in placings if each not in answers], 24):
            match, said = tried(puzzle, lambda match, moves=moves: moves)
            moved = [Counter(moves) - Counter(answer) for answer in answers]
            fewest = min(each.total() for each in moved)
            assert re.search(f"have to move {fewest} card", said)
            named = re.findall(rf"Your ({CARD}) ([a-z ]+) at ([IV]+)[:,] (.*)", said)
            wrong = {f"{CARD_NAMED[name]}@{NUMERALS.index(slot) + 1}" for name, _, slot, _ in named}
            assert wrong and any(each.total() == fewest and wrong <= set(each) for each in moved)
            for name, verb, slot, cause in named:
                settled, fate, gain = with_and_without(puzzle, match, CARD_NAMED[name], NUMERALS.index(slot))
                assert verb == ("helps" if gain > 0 else "does harm" if gain else "is wasted")
                assert (
                    gain
                    or {
                        "a thief takes it.": fate is Fate.STOLEN,
                        "the police stop it.": fate is Fate.STOPPED,
                        "you win there without it.": settled.winner == 0,
                        "it is a tie without it too.": settled.winner is None,
                        "Bo still wins, {1} to {0}.".format(*settled.totals): settled.winner == 1,
                    }[cause]
                )
                met[cause[:12]] += 1
    assert len(met) == 7 and met.total() > 300


def test_a_solved_tomatomat_puzzle_tells_the_idea_of_its_theme():
    fates = {"thief": Fate.STEALS, "police": Fate.ARRESTS, "doubling": Fate.DOUBLES}
    for puzzle in puzzles("tomatomat", 11):
        match, said = tried(puzzle, puzzle.advice)
        idea, theme = said.partition("The idea: ")[2], puzzle.lesson.extra["theme"]
        slot = NUMERALS.index(re.search(r"at ([IV]+)", idea)[1])
        if theme == "tie":
            assert idea.startswith("a tie") and puzzle.events(match)[-1].slots[slot].settlement.winner is None
        else:
            _, fate, gain = with_and_without(puzzle, match, CARD_NAMED[re.search(CARD, idea)[0]], slot)
            assert fate is fates[theme] and gain > 0


def test_a_wrong_triominos_try_names_what_sets_its_first_wrong_move_apart_from_an_answer():
    random, met = Random(1), Counter()
    for puzzle in puzzles("triominos", 8):
        for _ in range(4):
            match, said = tried(puzzle, lambda match: [random.choice(match.legal_moves())])
            if puzzle.judge(match) is Outcome.SOLVED:
                continue
            index = next(at for at in range(0, 9, 2) if not puzzle.holds(match.after(at + 1)))
            before, wrong = match.after(index), read_placement(match.moves[index])
            sure = [
                read_placement(move) for move in before.legal_moves() if puzzle.holds(after(before, move))
            ]
            tile, place = (
                any(getattr(each, key) == getattr(wrong, key) for each in sure) for key in ("tile", "cell")
            )
            told = {
                f"{wrong.tile} was the right tile, in the wrong place.": tile,
                f"{wrong.tile} was the wrong tile, in the right place.": place and not tile,
                f"Try another tile instead of {wrong.tile}.": not (place or tile),
                "Bo went out first.": getattr(next(iter(ends(puzzle, match)), None), "went_out", None) == 1,
            }
            assert {text: text in said for text in told} == told
            if spoiler := re.search(r"spoil it with (\d+)", said):
                assert read_placement(match.moves[index + 1]).tile == spoiler[1]
            met.update(number for number, true in enumerate(told.values()) if true)
    assert len(met) == 4 and met.total() > 300


def ends(puzzle, match):
    return [event for event in puzzle.events(match) if hasattr(event, "went_out")]


def test_a_solved_triominos_puzzle_tells_which_tile_made_the_place():
    met = Counter()
    for puzzle in puzzles("triominos", 5):
        match, said = tried(puzzle, puzzle.advice)
        idea, start = said.partition("The idea: ")[2], puzzle.begin().view(0).board
        laid = [*filter(None, map(read_placement, match.moves))]
        named = [next(each for each in laid if each.tile == tile) for tile in re.findall(r"\d{3}", idea)]

        def state(key, count, start=start, laid=laid):
            board = Board([*start, *laid[:count]])
            return key in board.fits([key.tile]) and board.contact(key.cell)

        if len(laid) == 1:
            contact = state(*named, 0)
            assert contact.hexagons if "five tiles" in idea else contact.sides == 1
        elif "keeps its place" in idea:
            assert state(named[0], 0) and named[1] == laid[0]
        elif "makes the place" in idea:
            maker, key = named
            assert state(key, laid.index(maker)) != state(key, laid.index(maker) + 1)
        else:
            assert named[0] == laid[0] and state(named[1], 0) != state(named[1], laid.index(named[1]))
        met[re.sub(r"\d", "", idea)] += 1
    assert len(met) == 5
