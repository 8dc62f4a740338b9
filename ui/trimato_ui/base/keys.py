"""Which shortcut a key means, on any keyboard layout."""

from typing import NamedTuple

# With Control or Command, these stand for the keys that few keyboards have.
UNDOING = {"z": "Undo", "y": "Redo"}
# Where a layout in another script has letters in place of our signs.
SIGNS = {"BracketLeft": "[", "BracketRight": "]", "Comma": ",", "Period": "."}


class KeyPress(NamedTuple):
    """`key` and `code` are as in a `KeyboardEvent`."""

    key: str
    code: str = ""
    shift: bool = False
    alt: bool = False
    control: bool = False
    command: bool = False


def shortcut(press: KeyPress) -> str:
    """A lower-case letter, a sign, a named key such as "Escape", or "" for what is the browser's business."""
    key = press.key.lower() if len(press.key) == 1 else press.key
    if press.alt:
        # Option, or AltGr, which Windows reports as Control and Alt, is how many layouts type a sign.
        is_sign = len(key) == 1 and key.isascii() and not key.isalnum()
        return key if is_sign and not press.command else ""
    # Past the Latin alphabets, the key's place on the keyboard says which letter is meant.
    if len(key) == 1 and key.isalpha() and key >= "\u0370":
        key = SIGNS.get(press.code) or press.code.removeprefix("Key").lower()
    if press.control or press.command:
        return "Redo" if press.shift and key in UNDOING else UNDOING.get(key, "")
    return key
