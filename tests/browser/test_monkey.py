"""A short run of the monkey. `make monkey` is the long one."""

import os

import pytest

from browser.harness.monkey import Monkey
from browser.harness.table import NO_PAUSES

DEEDS = int(os.environ.get("MONKEY_DEEDS", "300"))
SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", "1").split()]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_error_no_stuck_table_no_lost_move_no_secret(open_page, server, watch, seed):
    # The licences are a text file, which cannot name an icon.
    watch.expect_errors("favicon.ico")
    page = open_page(
        "#new/triominos", script=NO_PAUSES, reduced_motion=("reduce", "no-preference")[seed % 4 == 0]
    )
    monkey = Monkey(page, server.url, seed)
    tally = monkey.run(DEEDS)
    monkey.drum_on_a_cover()
    print(sorted(tally.items()))
    assert tally["covers compared"] and tally["taps withstood"]
