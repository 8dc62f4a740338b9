"""Shortcuts on keyboards that are not ours."""

import pytest

from trimato_ui.base.keys import KeyPress, shortcut


@pytest.mark.parametrize(
    ("press", "meant"),
    [
        (KeyPress("D", "KeyD"), "d"),
        (KeyPress("в", "KeyD"), "d"),
        (KeyPress("ъ", "BracketRight"), "]"),
        (KeyPress("я", "KeyZ", control=True), "Undo"),
        (KeyPress("a", "KeyQ"), "a"),
        (KeyPress("ü", "BracketLeft"), "ü"),
        (KeyPress("]", "Digit6", alt=True), "]"),
        (KeyPress("]", "Digit9", alt=True, control=True), "]"),
        (KeyPress("Z", "KeyZ", shift=True, command=True), "Redo"),
        (KeyPress("Escape", "Escape"), "Escape"),
    ],
)
def test_a_shortcut_works_however_its_key_is_typed(press, meant):
    assert shortcut(press) == meant


@pytest.mark.parametrize(
    "press",
    [
        KeyPress("d", "KeyD", alt=True),
        KeyPress("ArrowLeft", "ArrowLeft", alt=True),
        KeyPress("p", "KeyP", control=True),
        KeyPress("[", "BracketLeft", command=True),
        KeyPress("1", "Digit1", alt=True),
    ],
)
def test_the_browsers_own_shortcuts_are_left_to_it(press):
    assert shortcut(press) == ""
