"""A record packed for a link or an embed: "1." and the zlib-compressed text in unpadded base64url."""

import base64
import re
import zlib
from itertools import islice, pairwise, product
from random import Random
from urllib.parse import unquote

from trimato import jsontext
from trimato.errors import N_, NeedsNewerTrimato, RecordError

# On its own, in a link or an iframe's address, or as the attribute of an embed.
START = re.compile(
    r"""(?:(?:^|[#/&;])(?:r|turn)=|record=["']|^(?=[0-9]+\.e))(?:([0-9]{1,4})\.)?([A-Za-z0-9_-]*)"""
)
# What mail programs and messengers put into a long link to wrap it, with a reply's quoting marks,
# and the backslashes of Markdown.
WRAPPING = re.compile(r"(?:\n[> ]*|[\s\\\xad\u200b\u2060])+")
# A message may hold a link twice, once shortened for show.
MOST_TRIED = 8

# Telegram takes `__` for markup, and WordPress's editor takes underscores at the edges of a word for italics.
MARKUP = re.compile(r"__|-_.*_-")
# iMessage and Signal end a link at a long run without a hyphen.
LONGEST_RUN = 280
# The first run starts in the site's address.
ROOM_FOR_ADDRESS = 140
# A longer link hardly ever escapes both, and is too long for a message anyway.
LONGEST_MENDED = 3_000
MOST_PACKINGS = 200
LEADING_SPACES = [bytes(each) for length in range(3) for each in product(b" \n\t\r", repeat=length)]


def pack(record: str) -> str:
    """Packed so that messengers leave it whole."""
    data = record.encode()
    packings = (_packing(data, attempt) for attempt in range(MOST_PACKINGS))
    return next(filter(_survives, packings), None) or _packing(data, 0)


def site_address(site: str) -> str:
    """The app's folder with its slash, from its address as people copy it. Raises RecordError."""
    found = re.match(r"(https?://[^/?#\s]+[^?#\s]*?)(/[^/?#]*\.html)?/*([?#]|$)", site.strip(), re.IGNORECASE)
    if not found:
        raise RecordError(N_("A site's address starts with https://, as in https://you.github.io/trimato/."))
    return f"{found[1]}/"


def is_in(text: str) -> bool:
    return bool(_candidates(text))


def is_message(text: str) -> bool:
    """Whether a text is a link, perhaps with words around it or cut short, rather than a record."""
    if text.lstrip("\ufeff").lstrip().startswith("{"):
        return False
    return is_in(text) or ("://" in text and "{" not in text)


def unpack(text: str) -> bytes:
    """The record of the first whole link in a text. zlib knows where it ends, so anything may follow it."""
    faults = {}
    for version, body in _candidates(text):
        try:
            return _inflated(int(version or 0), body)
        except RecordError as fault:
            faults[bool(version), len(body)] = fault
    # Other addresses in a message can look like the start of a link.
    raise faults[max(faults)] if faults else _damaged()


def _packing(data: bytes, attempt: int) -> str:
    """Other letters for the same JSON: leading white space shifts all bits, and each block has its codes."""
    cuts, spaces = divmod(attempt, len(LEADING_SPACES))
    if len(data) + len(LEADING_SPACES[spaces]) <= jsontext.MAX_BYTES:
        data = LEADING_SPACES[spaces] + data
    random = Random(attempt)
    places = [0, *sorted(random.randint(0, len(data)) for _ in range(cuts))]
    packer = zlib.compressobj(9)
    blocks = [
        packer.compress(data[start:stop]) + packer.flush(zlib.Z_BLOCK) for start, stop in pairwise(places)
    ]
    stream = b"".join([*blocks, packer.compress(data[places[-1] :]), packer.flush()])
    return "1." + base64.urlsafe_b64encode(stream).decode().rstrip("=")


def _survives(packed: str) -> bool:
    if not packed[-1].isalnum():
        # It would be taken for punctuation.
        return False
    runs = (" " * ROOM_FOR_ADDRESS + packed).split("-")
    return len(packed) > LONGEST_MENDED or (not MARKUP.search(packed) and max(map(len, runs)) <= LONGEST_RUN)


def _candidates(text: str) -> list[tuple[str, str]]:
    # Packing a record that does not compress makes it a third longer.
    jsontext.check_size(len(text) // 2)
    found = START.finditer(WRAPPING.sub("", unquote(text)))
    return [(each[1] or "", each[2]) for each in islice(found, MOST_TRIED)]


def _inflated(version: int, body: str) -> bytes:
    if version > 1:
        raise NeedsNewerTrimato(N_("This link needs a newer Trimato. Update and try again."))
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
    return RecordError(
        N_(
            "This link is cut off or altered. Copy the whole link and try again: a long message may have "
            "to be unfolded first. Or ask for the link again."
        )
    )
