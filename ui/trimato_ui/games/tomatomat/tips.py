"""What a first game of Tomatomat explains, each when it first matters."""

from collections.abc import Mapping

from trimato.tomatomat.cards import POLICE, THIEF
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.text import _


def for_turn(view: TomatomatView) -> Mapping[str, str]:
    kinds = {card[1] for card in view.hand}
    tips = {"coins": _("The most coins win a machine's stars. Coins in its tomatoes' colours count double.")}
    if THIEF in kinds:
        tips["thief"] = _("A thief takes all coins of its colour at its machine, even yours.")
    if POLICE in kinds:
        tips["police"] = _(
            "Police stop thieves of their own colour. Lay them with your coins of that colour."
        )
    return tips
