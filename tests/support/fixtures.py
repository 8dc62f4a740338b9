"""What people have stored with format version 1. The files are never edited."""

import json
from pathlib import Path

V1 = Path(__file__).parents[1] / "fixtures" / "v1"
# The site that its links and snippets were made on.
ADDRESS = "https://example.org/trimato/"


def text(name):
    return (V1 / name).read_text("utf-8")


OUTCOMES, LINKS, STORAGE = (json.loads(text(f"{name}.json")) for name in ("outcomes", "links", "storage"))
SAVES = {key.removeprefix("game:"): json.loads(STORAGE[key]) for key in STORAGE if key.startswith("game:")}
TURN_LINKS, TURN_STORAGE = (json.loads(text(f"../turn-v1/{name}.json")) for name in ("links", "storage"))
DEALT_FROM_ID = json.loads(text("../deals-from-id/games.json"))
VERSION_2 = json.loads(text("../v2/records.json"))
DRAFTS = json.loads(text("../drafts-v1/storage.json"))


def changed_saves():
    """Each case of cases/saves.json, made from a two-player save: its name, its text, and if it is sound."""
    sound = next(save for save in SAVES.values() if len(save["summary"]["players"]) == 2)
    for case in json.loads((V1.parents[1] / "cases" / "saves.json").read_text("utf-8")):
        envelope = sound | {"summary": sound["summary"] | case["summary"]} | case["envelope"]
        yield case["name"], json.dumps(envelope), case["sound"]
