"""The place of a picture in a screen's markup."""

from trimato_ui.base.markup import Node, el
from trimato_ui.scenes.shapes import Picture


def stage(picture: Picture, look: str = "") -> Node:
    return el(f"div.stage.{look}", picture=picture._replace(is_hand=look == "rack"), role="group")
