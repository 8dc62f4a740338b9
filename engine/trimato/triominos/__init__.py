"""Tri-Ominos: triangular dominoes for two to six players."""

from trimato.game import GameOf
from trimato.triominos import deal, events, lessons, notation, refusals, rules, state, view

GAME = GameOf(
    name="triominos",
    seats=range(2, 7),
    rule_book=rules.RULE_BOOK,
    deal_keys=deal.KEYS,
    shuffle=deal.shuffle,
    read_deal=deal.read,
    write_deal=deal.write,
    begin=state.begin,
    read_move=notation.read_move,
    play=state.play,
    legal_moves=state.legal_moves,
    may_take_back=state.may_take_back,
    view=view.for_seat,
    open_view=view.opened,
    goals=lessons.GOALS,
    marks=lessons.MARKS,
    version_2_keys=deal.VERSION_2_KEYS,
    classes=(
        view.TriominosView,
        events.RoundBegan,
        events.Received,
        events.Placed,
        events.Drew,
        events.Passed,
        events.HandsShown,
        refusals.Refusal,
    ),
)
