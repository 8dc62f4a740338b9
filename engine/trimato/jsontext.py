"""JSON as people save it, read within limits and written so that it reads well."""

import json
import math
import re
from typing import Any

from trimato import checks
from trimato.errors import N_, RecordError

MAX_BYTES = 1_000_000
MAX_DEPTH = 40

STRING_OR_BRACKET = re.compile(r'"[^"]*"?|[\[\]{}]')


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise RecordError(N_("The record is larger than the limit of 1 MB."))


def read(source: str | bytes, limit: int = MAX_BYTES) -> Any:
    text = decoded(source, limit).lstrip("\ufeff").rstrip()
    if not text:
        raise RecordError(N_("The record is empty."))
    _check_depth(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=checks.unique,
            parse_int=_integer,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text) or error.msg.startswith("Unterminated")
        raise RecordError(
            N_("The record stops too soon, at line %(line)s, column %(column)s. It may be cut off.")
            if cut_off
            else N_("The record is not valid JSON at line %(line)s, column %(column)s, near %(near)s."),
            line=error.lineno,
            column=error.colno,
            near=checks.quoted(text[error.pos : error.pos + 12]),
        ) from None


def write(document: dict[str, object]) -> str:
    """One key a line, so that records can be read and compared."""
    lines = (f"{_compact(key)}:{_compact(value)}" for key, value in document.items())
    return checks.printable("{" + ",\n ".join(lines) + "}\n")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def decoded(source: object, limit: int = MAX_BYTES) -> str:
    if isinstance(source, str):
        check_size(len(source), limit)
        check_size(len(source.encode("utf-8", "replace")), limit)
        return source
    if not isinstance(source, bytes | bytearray | memoryview):
        raise RecordError(N_("A record is text or bytes, not %(kind)s."), kind=type(source).__name__)
    check_size(len(source), limit)
    data = bytes(source)
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise RecordError(
            N_("Line %(line)s is not readable as %(encoding)s. Save the file as UTF-8."),
            line=data.count(b"\n", 0, error.start) + 1,
            encoding=encoding.upper().removesuffix("-SIG"),
        ) from None


def _check_depth(text: str) -> None:
    """Before parsing, because the browser's Python does not survive a stack overflow."""
    depth = 0
    # With its escaped backslashes and quotes gone, a string ends at the next quote.
    text = text.replace("\\\\", "").replace('\\"', "")
    for token in STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise RecordError(
                N_("Line %(line)s is nested more than %(limit)s levels deep."),
                line=text.count("\n", 0, token.start()) + 1,
                limit=MAX_DEPTH,
            )


def _integer(digits: str) -> int:
    _finite(digits)
    return int(digits)


def _finite(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number):
        raise RecordError(N_("The number %(number)s is out of range."), number=checks.quoted(digits))
    return number
