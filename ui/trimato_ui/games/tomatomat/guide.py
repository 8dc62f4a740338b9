"""How to play Tomatomat under the options in force."""

from trimato.tomatomat.rules import Rules
from trimato_ui.base.text import _
from trimato_ui.games.guide import Line, Topic


def topics(rules: Rules) -> dict[str, Topic]:
    doubling = _("A coin counts double if the top machine shows its colour.")
    thieves = _("A thief takes all coins of its colour at its slot, yours too. Nobody scores them.")
    ties = _("After a tie the machine stays, and a new one goes on top. The next winner takes them all.")
    decks = _("After each round the four decks move on one seat. They keep their cards, so remember them.")
    return {
        "aim": Topic(_("The aim"), _aim(rules)),
        "turn": Topic(_("Your turn"), _turn(rules)),
        "doubling": Topic(_("Doubling"), [Line(doubling)]),
        "thieves": Topic(_("Thieves"), [Line(thieves)]),
        "police": Topic(_("Police"), _police(rules)),
        "ties": Topic(_("Ties"), [Line(ties)]),
        "decks": Topic(_("The travelling decks"), [Line(decks), *_pieces(rules)]),
    }


def _aim(rules: Rules) -> list[Line]:
    winner = _("Whoever has the most stars after %(rounds)s rounds wins.") % {"rounds": rules.rounds}
    return [Line(_("Bid in secret for tomato machines, and collect their stars.")), Line(winner, "rounds")]


def _turn(rules: Rules) -> list[Line]:
    laying = _("Take four cards and lay them face down at any of the four slots.")
    if rules.cards_per_turn == 1:
        laying = _("Take four cards, and lay one each turn face down at any of the four slots.")
    looking = _("You may look at them again.") if rules.peek else _("You may not look at them again.")
    return [
        Line(laying, "cards_per_turn"),
        Line(looking, "peek"),
        Line(_("When all twelve are down, the showdown begins: at each slot, the highest bid wins.")),
    ]


def _police(rules: Rules) -> list[Line]:
    if rules.police == "all":
        return [Line(_("A police card stops every thief of its colour at its slot."), "police")]
    return [Line(_("A police card stops one thief of its colour at its slot."), "police")]


def _pieces(rules: Rules) -> list[Line]:
    cards = _("In each colour: coins of 1, coins of 2, thieves, police")
    return [
        Line(cards, "cards", " / ".join(map(str, rules.cards))),
        Line(_("Machines in the game"), "machines", str(len(rules.machines))),
    ]
