"""Backups, as Home's script writes them. test_backups.py holds the two equal."""

import json


def backup_of(host):
    assert host.screen
    keys = [key for key in host.library.list_keys() if key not in ("recent", "resume")]
    saves = {key: host.library.get(key) for key in keys}
    return json.dumps({"format": "trimato-saves", "version": 2, "saves": saves})


def kept(host, kind):
    """The envelopes of one kind, by key."""
    return {key: json.loads(host.library.get(key)) for key in host.library.list_keys(f"{kind}:")}


def records(host, kind):
    return [json.loads(envelope["record"]) for envelope in kept(host, kind).values()]
