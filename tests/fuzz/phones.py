"""What the middle and a phone owe any code or message: it is used, or refused in words and changes nothing.

A message's first byte picks the table that it arrives at.
"""

import json
from functools import cache
from random import Random

import trimato
from support.matches import play_randomly
from support.phones import Party, code_on
from trimato.errors import Fault
from trimato_ui.browser import sdp
from trimato_ui.holder.phones import codes, messages

# The game, and how many moves have been made. The last two are at their round's end.
TABLES = [("triominos", 5), ("tomatomat", 8), ("triominos", 1000), ("tomatomat", 24)]


@cache
def _match(index):
    game, moves = TABLES[index]
    return play_randomly(trimato.new(game, seed=1), Random(1), moves)


def _party(index):
    match = _match(index)
    party = Party(match, match.to_move or 0, rounds_shown=0)
    return party, party.end(match.to_move or 0)


# Laying a table takes longer than reading a message, so each serves until a message has been used.
_laid = {}


def _table_for(data):
    index = sum(data[:1]) % len(TABLES)
    if index not in _laid:
        _laid[index] = _party(index)
    return index, *_laid[index]


def seeds(reader):
    if reader == "code":
        party = Party(_match(0))
        invitation = party.invite(0)
        return [invitation.encode(), code_on(party.answer(invitation)).encode()]
    found = []
    for index in range(len(TABLES)):
        party, end = _party(index)
        at, notes = json.loads(end.received[-1])["at"], {"order": ["123"], "round": 1}
        requests = [
            messages.Play(at, tuple(party.match.legal_moves()[:1]), notes),
            messages.Keep(notes),
            messages.Sight(False),
            *(kind(at) for kind in (messages.GoOn, messages.TakeBack, messages.Rematch)),
        ]
        refused = messages.Refused("NOT_A_MOVE", {"text": "x", "example": "y"})
        sent = {
            "from-phone": map(messages.write, requests),
            "from-middle": [*end.received, messages.write(refused)],
        }
        found += [bytes([index]) + text.encode() for text in sent[reader]]
    return found


def read_code(data):
    for kind in (codes.Invitation, codes.Answer):
        try:
            code = codes.read(kind, data.decode(errors="replace"))
        except Fault as fault:
            assert str(fault).isprintable()
        else:
            assert codes.read(kind, codes.write(code, "https://example.org/")) == code
            assert sdp.read(sdp.write("offer", code.address))[:3] == code.address[:3]
            return code
    return None


def read_from_phone(data):
    index, party, end = _table_for(data)
    saves, before, heard = dict(party.middle.storage.items), party.match, len(end.received)
    end.send(data[1:].decode(errors="replace"))
    party.wifi.deliver()
    if any(json.loads(text)["is"] == "Refused" for text in end.received[heard:]):
        assert party.middle.storage.items == saves and party.match is before
        return None
    del _laid[index]
    assert party.middle.reloaded().table.match.moves == party.match.moves
    for number in range(len(before.moves), len(party.match.moves)):
        assert party.match.after(number).to_move == before.to_move
    return party


def read_from_middle(data):
    index, party, end = _table_for(data)
    phone = end.host
    stand_in = phone.screen.stand_in
    before, stand_in.refusal = stand_in.table_view, None
    end.other.send(data[1:].decode(errors="replace"))
    party.wifi.deliver()
    if stand_in.refusal:
        assert stand_in.table_view == before and str(stand_in.refusal) in phone.text
        return None
    del _laid[index]
    phone.everything()
    return party


READERS = {"code": read_code, "from-phone": read_from_phone, "from-middle": read_from_middle}
