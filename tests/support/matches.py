"""Random matches of every game, and twins of them that one seat cannot tell apart."""

import json
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import trimato
from support.records import load
from trimato.game import GAMES, game_named
from trimato.tomatomat import events as tomatomat_events
from trimato.tomatomat.cards import KINDS, MACHINES

# Far more than the longest match, so that one that never ends fails its test and does not hang it.
MOVE_LIMIT = 20_000

points = st.sampled_from([0, 1, 1_000]) | st.integers(0, 60)
three_points = st.lists(points, min_size=3, max_size=3)
twelve_kinds = st.lists(st.sampled_from(KINDS), min_size=12, max_size=12)

OPTIONS = {
    "triominos": {
        "zero_opens": st.booleans(),
        "triple_bonus": points,
        "zero_bonus": points,
        "tile_points": st.sampled_from(["sum", "one"]),
        "hexagons": three_points,
        "two_sides": points,
        "bridge": points,
        "draw_costs": three_points,
        "draw_by_choice": st.booleans(),
        "pass_after_draws": points,
        "pass_on_empty": points,
        "going_out": points,
        "collect_hands": st.booleans(),
        "blocked": st.sampled_from(["differences", "totals", "none", "own"]),
        "target": st.none() | st.integers(1, 300),
        "max_draws": st.none() | st.integers(1, 10),
        "rounds": st.none() | st.integers(1, 3),
        "opening": st.sampled_from(["highest", "free"]),
    },
    "tomatomat": {
        "rounds": st.sampled_from([3, 4]),
        "cards_per_turn": st.sampled_from([1, 4]),
        "police": st.sampled_from(["all", "one"]),
        "peek": st.booleans(),
        "cards": twelve_kinds.map(lambda kinds: {kind: kinds.count(kind) for kind in KINDS}),
        "machines": st.lists(st.sampled_from(MACHINES), min_size=16, max_size=20),
    },
    "climb": {"cards": st.integers(2, 4)},
}

seeds = st.integers(0, 2**32)
# One number stands for all the choices of a playthrough: Hypothesis is slow to draw thousands.
randoms = seeds.map(Random)


def seeded(examples):
    """The same examples on every run, and no limit that depends on the machine's speed."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def new_matches(draw, game=None):
    """Before the first move: any player count, preset and house rules."""
    game = game or draw(st.sampled_from([*GAMES]))
    return trimato.new(
        game,
        players=draw(st.sampled_from(game_named(game).seats)),
        preset=draw(st.sampled_from(list(game_named(game).rule_book.presets))),
        seed=draw(seeds),
        **draw(st.just({}) | st.fixed_dictionaries({}, optional=OPTIONS[game])),
    )


@st.composite
def matches(draw, game=None):
    """After up to 250 random moves, which finishes some matches and leaves most in mid-round."""
    match, random = draw(new_matches(game)), draw(randoms)
    return play_randomly(match, random, random.randrange(random.choice([40, 100, 250])))


def play_randomly(match, random, moves=MOVE_LIMIT):
    """Play on for so many moves, or to the end."""
    for _ in range(moves):
        if match.over:
            break
        match.play(random.choice(match.legal_moves()))
    return match


def viewers(match):
    """The onlooker and every seat."""
    return [None, *range(len(match.players))]


def disguised(match, seat, random):
    """Another match, which differs only in what `seat` cannot know. Not for set-up positions."""
    document = json.loads(match.dumps())
    del document["deals"][match.view(None).round :]
    disguise = {
        "triominos": _disguised_triominos,
        "tomatomat": _disguised_tomatomat,
        "climb": _disguised_climb,
    }[match.game]
    return disguise(match, document, seat, random)


def _disguised_climb(match, document, seat, random):
    view, (deal,) = match.view(seat), document["deals"]
    unseen = [card for card in map(str, range(1, 13)) if card not in (*view.hand, *view.laid)]
    others = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    return load(
        document | {"deals": [{"hands": [[others.get(c, c) for c in hand] for hand in deal["hands"]]}]}
    )


def _disguised_triominos(match, document, seat, random):
    secrets, deal = match.open_view().secrets, document["deals"][-1]
    for hand in deal["hands"]:
        random.shuffle(hand)
    drawn = len(deal["pile"]) - len(secrets.pile)
    deal["pile"][drawn:] = random.sample(secrets.pile, len(secrets.pile))
    twin = load(document)
    if match.over:
        return twin
    held = [tile for other, hand in enumerate(secrets.hands) if other != seat for tile in hand]
    for _ in range(4):
        swapped = _with_tiles_swapped(deal, random.choice(held), random.choice([*held, *secrets.pile]))
        try:
            candidate = load({**document, "deals": [*document["deals"][:-1], swapped]})
        except trimato.RecordError:
            # The table saw someone open, draw or pass, which rules out this hand.
            continue
        if candidate.to_move == match.to_move:
            twin, deal = candidate, swapped
    return twin


def _with_tiles_swapped(deal, one, other):
    def swap(tiles):
        return [{one: other, other: one}.get(tile, tile) for tile in tiles]

    return {"hands": [swap(hand) for hand in deal["hands"]], "pile": swap(deal["pile"])}


def _disguised_tomatomat(match, document, seat, random):
    shown, face_down, unfinished = _turns(match)
    document["moves"] = [
        f"{laid.card}@{laid.slot + 1}"
        for turn in shown
        for laid in (turn if turn[0].seat == seat else random.sample(turn, len(turn)))
    ]
    if match.over:
        return load(document)
    _shuffle_unseen_cards(match, document["deals"], seat, random)
    twin = load(document)
    for turn in face_down:
        _lay_alike(twin, turn, seat, random)
    if match.to_move == seat:
        _lay_alike(twin, unfinished, seat, random)
    else:
        # Until a turn ends, the others do not even know how far it has got.
        play_randomly(twin, random, random.randrange(match.rules.cards_per_turn))
    return twin


def _turns(match):
    """The turns of the rounds that were shown, this round's finished turns, and the turn under way."""
    shown, face_down, turn = [], [], []
    for event in match.open_view().events:
        if isinstance(event, tomatomat_events.Laid):
            turn.append(event)
        elif isinstance(event, tomatomat_events.TurnEnded):
            face_down, turn = [*face_down, turn], []
        elif isinstance(event, tomatomat_events.Showdown):
            shown, face_down = shown + face_down, []
    return shown, face_down, turn


def _shuffle_unseen_cards(match, deals, seat, random):
    decks = deals[-1]["decks"]
    drawn = 0 if seat is None else 12 - len(match.open_view().secrets.decks[seat])
    unseen = [(place, at) for place in range(4) for at in range(drawn if place == seat else 0, 12)]
    # Decks keep their cards, so only in round one can a card be in another deck.
    groups = [[spot for spot in unseen if spot[0] == place] for place in range(4)]
    for group in [unseen] if len(deals) == 1 else groups:
        cards = random.sample([decks[place][at] for place, at in group], len(group))
        for (place, at), card in zip(group, cards, strict=True):
            decks[place][at] = card


def _lay_alike(twin, turn, seat, random):
    """The seat's own turn as it was; for another's, any cards at the same slots in any order."""
    own = twin.to_move == seat
    for laid in turn if own else random.sample(turn, len(turn)):
        card = laid.card if own else random.choice(twin.legal_moves())[:2]
        twin.play(f"{card}@{laid.slot + 1}")
