"""Using the page with the keyboard alone."""

from playwright.sync_api import expect

MOST_PRESSES = 80


def reach(control, way="Tab"):
    """Fails if the keyboard cannot get there, or if the focus does not show."""
    expect(control).to_be_enabled()
    for _ in range(MOST_PRESSES):
        if control.evaluate("control => control === document.activeElement"):
            assert control.evaluate("control => getComputedStyle(control).outlineStyle") != "none"
            return
        # Tab stops once in a hand, and the arrows lead through it.
        in_hand = control.evaluate(
            """control => control.matches(".rack .hit:is(:focus ~ *, :has(~ :focus))")"""
        )
        control.page.keyboard.press("ArrowRight" if in_hand else way)
    raise AssertionError(f"the keyboard does not reach {control}")


def activate(control, way="Tab"):
    reach(control, way)
    control.page.keyboard.press("Enter")
