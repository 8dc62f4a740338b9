"""What Home costs with 1,000 saves, and what keeping the latest game's frame costs on the way there."""

import json
from statistics import median

from bench.phone import phone
from bench.report import Figure
from browser.harness.pages import PREFIX
from browser.harness.saves import played, save
from browser.harness.table import lay_table

SAVES, RUNS = 1_000, 7
# Each runs until the page is laid out again.
TIMED = """async () => {
  const start = performance.now();
  await (%s);
  document.body.offsetHeight;
  return performance.now() - start;
}"""
GO_HOME = (
    "new Promise((done) => { addEventListener('hashchange', done, { once: true }); location.hash = '' })"
)
DELETE = "document.querySelector('#others [data-do=delete]').click()"
OTHER_TAB = "dispatchEvent(new StorageEvent('storage'))"


def run():
    players = [{"name": "Ada"}, {"name": "Bo", "bot": "club"}]
    texts = [save(played("triominos", moves), players=players) for moves in (12, 1_000)]
    filling = (
        f"for (let n = 0; n < {SAVES}; n++) localStorage[`{PREFIX}game:${{n}}`] = {json.dumps(texts)}[n % 2]"
    )
    with phone("") as page:
        page.evaluate(filling)
        times = {"leaving a game for Home": [], "Delete": [], "another tab's move": []}
        for _ in range(RUNS):
            lay_table(page, played("triominos", 20))
            for waits, deed in zip(times.values(), (GO_HOME, DELETE, OTHER_TAB), strict=True):
                waits.append(page.evaluate(TIMED % deed))
                # Past the wait of a deliberate button.
                page.wait_for_timeout(400)
    first = Figure("the first time that a game is left", times["leaving a game for Home"][0], "ms")
    return [first, *(Figure(name, median(waits), "ms") for name, waits in times.items())]
