"""What `pyscript.web` would cost in the two loops that hold raw handles."""

from bench.phone import phone
from bench.report import Figure
from browser.harness.pages import ask_python

# Each function does one step of its loop: mounting an element, or placing one piece on a canvas.
LOOPS = """
from time import perf_counter
from pyscript import document, web

create, canvas = document.createElement, web.canvas()
place = canvas.getContext("2d").setTransform

def mount_raw():
    create("li").setAttribute("class", "seat")

def mount_web():
    web.li(classes="seat")

def paint_raw():
    place(1, 0, 0, 1, 0, 0)

def paint_web():
    canvas.getContext("2d").setTransform(1, 0, 0, 1, 0, 0)

def microseconds(step):
    start = perf_counter()
    for _ in range(1000):
        step()
    return (perf_counter() - start) * 1000

steps = mount_raw, mount_web, paint_raw, paint_web
rounds = [[microseconds(step) for step in steps] for _ in range(9)]
"""


def run():
    with phone("") as page:
        best = ask_python(
            page, "' '.join(str(min(each)) for each in zip(*rounds))", f"exec({LOOPS!r}, globals())"
        )
    mount_raw, mount_web, paint_raw, paint_web = map(float, best.split())
    return [
        Figure("mounting an element, raw", mount_raw, "µs"),
        Figure("through pyscript.web", mount_web / mount_raw, "×"),
        Figure("a canvas call, raw and bound", paint_raw, "µs"),
        Figure("through pyscript.web", paint_web / paint_raw, "×"),
    ]
