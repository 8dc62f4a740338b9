"""A line of Climb's bank: the theme, both hands and the answer."""

from trimato.daily.entry import Entry, Theme
from trimato.lesson import Goal

BANK = "daily.txt"
THEMES = {"top": Theme("The top card", "Nothing beats it.")}


def read(line):
    _theme, own, other, answer = line.split()
    deal = {"hands": [own.split(","), other.split(",")]}
    return Entry("classic", deal, [answer], Goal("card", answer), "Lay the card that cannot be beaten.")
