"""Climb in sentences."""

from third_game.rules import Laid
from trimato_ui.games.guide import Line, Topic
from trimato_ui.widgets.log import Entry


def log(events, rules, seating):
    laid = (event for event in events if isinstance(event, Laid))
    return [
        Entry(each.seat, f"{seating[each.seat].name} laid {each.card}.", "", each.points) for each in laid
    ]


def topics(rules):
    return {"aim": Topic("The aim", [Line(f"Beat the last card with each of your {rules.cards}.", "cards")])}


def _nothing(*arguments):
    return ""


stage_of_game = holding = supply = alert = sound = _nothing
