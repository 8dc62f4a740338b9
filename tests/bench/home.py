"""What Home and a move cost with 1,000 things kept, beside 10."""

import json
from statistics import median

from bench.phone import phones
from bench.report import Figure
from browser.harness.pages import PREFIX, wait_until_ready
from browser.harness.saves import played, save
from browser.harness.table import lay_table
from sitebuilder.project import SITE

KEPT, RUNS = (10, 1_000), 11
# Each runs until the page is laid out again.
TIMED = """async () => {
  const start = performance.now();
  await (%s);
  document.body.offsetHeight;
  return performance.now() - start;
}"""
DEEDS = {
    "a move": "document.querySelector('.felt .hit').click()",
    "leaving a game for Home": (
        "new Promise((done) => { addEventListener('hashchange', done, { once: true }); location.hash = '' })"
    ),
    "another tab's move": f"dispatchEvent(new StorageEvent('storage', {{ key: '{PREFIX}game:0' }}))",
}
FIRST_VISIT = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"


def run():
    players = [{"name": "Ada"}, {"name": "Bo", "bot": "club"}]
    texts = json.dumps([save(played("triominos", moves), players=players) for moves in (12, 1_000)])
    match = played("triominos", 0)
    times = {name: ([], []) for name in (*DEEDS, "opening Home")}
    with phones("", [SITE, SITE]) as pages:
        for page, count in zip(pages, KEPT, strict=True):
            page.evaluate(
                f"for (let n = 0; n < {count}; n++) localStorage[`{PREFIX}game:${{n}}`] = {texts}[n % 2]"
            )
        for _ in range(RUNS):
            for index, page in enumerate(pages):
                lay_table(page, match, open_hands=True)
                page.wait_for_timeout(400)
                for name, deed in DEEDS.items():
                    times[name][index].append(page.evaluate(TIMED % deed))
                    page.wait_for_timeout(400)
                page.reload()
                wait_until_ready(page)
                times["opening Home"][index].append(page.evaluate(FIRST_VISIT))
    figures = []
    for name, waits in times.items():
        few, many = map(median, waits)
        figures += [Figure(f"{name}, with 1,000", many, "ms"), Figure("beside 10", many / few, "×")]
    return figures
