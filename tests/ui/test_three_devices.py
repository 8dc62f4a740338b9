"""Three devices play, correct, back up and import in any order."""

import json
from random import Random

import pytest

import trimato
from support.backups import backup_of, kept, records
from support.by_link import ID, by_link, opening, play_own_turns, seated
from support.host import FakeHost
from support.puzzles import solve
from trimato.triominos.tiles import TILES
from trimato_ui.session.table import Phase

SEATS = [[0], [1], None]


class Family:
    def __init__(self, seed):
        self.random = Random(seed)
        match = by_link("tomatomat")
        self.devices = [seated(match, "Ada"), seated(match, "Bo"), FakeHost()]
        self.at(0, "pad").click("Start scoring").press("n", *"555")
        self.at(1, "").start(trimato.new("triominos", seed=seed))
        self.files = []
        # Each tile is entered once, so it names its entry.
        self.tiles = [tile for tile in TILES if tile != "555"]
        self.removed = set()

    def at(self, device, route):
        return FakeHost(route, self.devices[device].storage).wait()

    def any_of(self, device, kind):
        keys = [key for key in kept(self.devices[device], kind) if ID not in key]
        return keys and self.at(device, self.random.choice(keys).replace(":", "/"))

    def enter(self, device):
        if host := self.any_of(device, "pad"):
            host.press("n", *self.tiles.pop())

    def correct(self, device):
        if (host := self.any_of(device, "pad")) and (rows := host.having("pad-line")):
            self.random.choice(rows).attrs["on-click"]()
            pad = host.screen._scorer.pad
            before = {entry.tile for entry in pad.entries}
            host.click("Remove")
            self.removed |= before - {entry.tile for entry in pad.entries}

    def move(self, device):
        if (host := self.any_of(device, "game")) and host.table.phase is Phase.COVERED:
            host.click("I am").screen._play([self.random.choice(host.table.view.legal_moves)])

    def move_by_link(self, device):
        if SEATS[device]:
            host = opening(f"game/{ID}", self.devices[device])
            play_own_turns(host, self.random)

    def solve(self, device):
        solve(self.at(device, f"puzzles/tomatomat/2026-12-{self.random.randint(10, 20)}"))

    def back_up(self, device):
        self.files.append((backup_of(self.devices[device]), self.work_at(device)))

    def take_in(self, device):
        if not self.files:
            return
        (file, brought), had = self.random.choice(self.files), self.work_at(device)
        host = self.at(device, "").importing(file)
        assert (had | brought) - self.removed <= self.work_at(device)
        once = dict(host.storage.items)
        assert host.importing(file).storage.items == once
        if saved := kept(host, "game").get(f"game:{ID}"):
            assert saved["table"]["by_link"].get("seats") == SEATS[device]

    def tiles_at(self, device):
        return {entry["tile"] for pad in records(self.devices[device], "pad") for entry in pad["entries"]}

    def work_at(self, device):
        """Every entry, every position that a game went through, and every solved day."""
        host = self.devices[device]
        games = records(host, "game")
        lines = {
            json.dumps([game["game"], game["moves"][:count]])
            for game in games
            for count in range(len(game["moves"]) + 1)
        }
        days = {
            day
            for progress in records(host, "progress")
            for day, result in progress["days"].items()
            if result[2]
        }
        return self.tiles_at(device) | lines | days


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_lost_a_second_import_changes_nothing_and_no_seat_is_gained(seed):
    family = Family(seed)
    deeds = [family.enter, family.correct, family.move, family.move_by_link, family.solve]
    for deed in family.random.choices([*deeds, family.back_up, family.take_in], [3, 2, 3, 1, 1, 4, 6], k=70):
        deed(family.random.randrange(3))
    assert family.files and all(map(family.work_at, range(3)))
