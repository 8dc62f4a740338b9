"""A record packed for a link or an embed: "1." and the zlib-compressed text in unpadded base64url."""

import base64
import re
import zlib
from itertools import islice
from urllib.parse import unquote

from trimato import jsontext
from trimato.errors import N_, RecordError

# On its own, in a link or an iframe's address, or as the attribute of an embed.
START = re.compile(
    r"""(?:(?:^|[#/&;])(?:r|turn)=|record=["']|^(?=[0-9]+\.))([0-9]{0,4})\.?([A-Za-z0-9_-]*)"""
)
# What mail programs and messengers put into a long link to wrap it, with a reply's quoting marks.
WRAPPING = re.compile(r"(?:\n[> ]*|[\s\xad\u200b\u2060])+")
# A message may hold a link twice, once shortened for show.
MOST_TRIED = 4


def pack(record: str) -> str:
    return "1." + base64.urlsafe_b64encode(zlib.compress(record.encode(), 9)).decode().rstrip("=")


def site_address(site: str) -> str:
    """The app's folder with its slash, from its address as people copy it. Raises RecordError."""
    found = re.match(r"(https?://[^/?#\s]+[^?#\s]*?)(/[^/?#]*\.html)?/*([?#]|$)", site.strip(), re.IGNORECASE)
    if not found:
        raise RecordError(N_("A site's address starts with https://, as in https://you.github.io/trimato/."))
    return f"{found[1]}/"


def is_in(text: str) -> bool:
    return bool(_candidates(text))


def unpack(text: str) -> bytes:
    """The record of the first whole link in a text. zlib knows where it ends, so anything may follow it."""
    faults = []
    for version, body in _candidates(text):
        try:
            return _inflated(int(version or 0), body)
        except RecordError as fault:
            faults.append(fault)
    raise faults[0] if faults else _damaged()


def _candidates(text: str) -> list[tuple[str, str]]:
    # Packing a record that does not compress makes it a third longer.
    jsontext.check_size(len(text) // 2)
    found = START.finditer(WRAPPING.sub("", unquote(text)))
    return [(each[1], each[2]) for each in islice(found, MOST_TRIED)]


def _inflated(version: int, body: str) -> bytes:
    if version > 1:
        raise RecordError(N_("This link needs a newer Trimato. Update and try again."))
    if len(body) % 4 == 1:
        # A lone last character holds no whole byte.
        body = body[:-1]
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(base64.urlsafe_b64decode(body + "=="), jsontext.MAX_BYTES + 1)
    except zlib.error:
        raise _damaged() from None
    jsontext.check_size(len(record))
    if version != 1 or not unpacker.eof:
        raise _damaged()
    return record


def _damaged() -> RecordError:
    return RecordError(N_("This link is cut off or altered. Copy the whole link and try again."))
