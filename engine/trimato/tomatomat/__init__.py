"""Tomatomat: face-down bidding with coins, thieves and police, for two to four players."""

from trimato.game import GameOf
from trimato.tomatomat import deal, events, lessons, notation, rules, state, view

GAME = GameOf(
    name="tomatomat",
    seats=range(2, 5),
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
    classes=(
        view.TomatomatView,
        events.RoundBegan,
        events.Drew,
        events.Laid,
        events.TurnEnded,
        events.Showdown,
        state.Refusal,
    ),
)
