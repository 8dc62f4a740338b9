"""Small pictures for buttons, and the seats' emblems."""

from functools import cache, lru_cache

from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seat

# Strokes within 24 by 24.
ICONS = {
    "bot": "M4.5 9H19.5V20H4.5ZM12 9V4M9 14V15M15 14V15",
    "camera": "M3.5 8H8L9.5 5.5H14.5L16 8H20.5V19H3.5ZM12 10A3.2 3.2 0 1 0 12 16.4A3.2 3.2 0 1 0 12 10Z",
    "close": "M6 6L18 18M18 6L6 18",
    "erase": "M8.5 5.5H21V18.5H8.5L2.5 12ZM12 9.5L17 14.5M17 9.5L12 14.5",
    "eye": "M2.5 12Q12 0.5 21.5 12Q12 23.5 2.5 12ZM12 9.6A2.4 2.4 0 1 0 12 14.4A2.4 2.4 0 1 0 12 9.6Z",
    "fit": "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
    "hands": "M2.5 18L8 8L13.5 18ZM12 9.5L14.5 5L21.5 18H17",
    "hide": "M3 10Q12 19 21 10M6.5 13L4.5 16M12 14.5V18M17.5 13L19.5 16",
    "hint": "M9.5 17C9.5 14 6.5 13 6.5 9A5.5 5.5 0 0 1 17.5 9C17.5 13 14.5 14 14.5 17ZM10 20.5H14",
    "left": "M14.5 5.5L8 12L14.5 18.5",
    "list": "M9 6H19M9 12H19M9 18H19M5 6H5.1M5 12H5.1M5 18H5.1",
    "minus": "M6 12H18",
    "pause": "M9 6V18M15 6V18",
    "plus": "M6 12H18M12 6V18",
    "redo": "M15 5L19.5 9.5L15 14M19.5 9.5H9.5A5 5 0 0 0 9.5 19.5H13",
    "right": "M9.5 5.5L16 12L9.5 18.5",
    "run": "M8.5 5.5L18.5 12L8.5 18.5Z",
    "send": "M20.5 3.5L3.5 10.5L10.5 13.5L13.5 20.5ZM10.5 13.5L20.5 3.5",
    "sort": "M5 6H11M5 12H15M5 18H19",
    "sound": "M4 9.5H7.5L12 5.5V18.5L7.5 14.5H4ZM15.5 9Q17.5 12 15.5 15M18.5 6.5Q22 12 18.5 17.5",
    "switch": "M4 8.5H19M15.5 4.5L19.5 8.5L15.5 12.5M20 15.5H5M8.5 11.5L4.5 15.5L8.5 19.5",
    "turn": "M19 12A7 7 0 1 1 16.5 6.6M17.5 3V7.5H13",
    "undo": "M9 5L4.5 9.5L9 14M4.5 9.5H14.5A5 5 0 0 1 14.5 19.5H11",
}


@cache
def icon(name: str) -> Node:
    return el("svg.icon", el("path", d=ICONS[name]), key=name, viewBox="0 0 24 24", aria_hidden=True)


@lru_cache(12)
def emblem(seat: Seat) -> Node:
    disc = el("circle", cx=12, cy=12, r=15, fill=seat.colour)
    mark = el("path", d=seat.emblem, fill="#fff")
    return el("svg.emblem", disc, mark, key=seat.colour, viewBox="-3 -3 30 30", aria_hidden=True)
