"""Memory over 50 games in one page."""

import trimato
from bench.phone import phone
from bench.report import Figure
from browser.harness.pages import ask_python
from browser.harness.table import NO_PAUSES, lay_table

GAMES, WARM_UP = 50, 10

# Keeps hold of Pyodide's memory as it starts.
MEMORY = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    window.memory ??= made.instance.exports.memory ?? imports.env.memory;
    return made;
  };
}"""

# Presses whatever leads on, until the result.
PLAY_THROUGH = """async () => {
  const find = (selector) => document.querySelector(selector);
  for (let tile = 0; !find(".result"); await new Promise((later) => setTimeout(later))) {
    const tiles = document.querySelectorAll(".rack .hit");
    const button = find(".uncover, .onward, .command:enabled");
    (button ?? find(".felt .hit") ?? tiles[tile++ % tiles.length])?.click();
  }
}"""


def memory(page):
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    samples = []
    for game in range(1, GAMES + 1):
        lay_table(page, trimato.new(("tomatomat", "triominos")[game % 2], 2, seed=game))
        page.evaluate(PLAY_THROUGH)
        if game in (WARM_UP, GAMES):
            objects = ask_python(page, "len(gc.get_objects())", after="import gc; gc.collect()")
            tools.send("HeapProfiler.collectGarbage")
            metrics = {
                each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
            }
            samples.append(
                {
                    "Python objects": objects,
                    "JavaScript heap": metrics["JSHeapUsedSize"],
                    "listeners": metrics["JSEventListeners"],
                    "WebAssembly memory": page.evaluate("memory.buffer.byteLength"),
                }
            )
    early, late = samples
    return [
        Figure(f"{name}, game {GAMES} / game {WARM_UP}", late[name] / early[name], at_most=1.1)
        for name in early
    ]


def run():
    with phone(NO_PAUSES + MEMORY, reduced_motion="reduce") as page:
        return memory(page)
