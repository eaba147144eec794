"""Scores, times and names as people type them."""

import re
import unicodedata
from decimal import Decimal

from annotator.core.errors import Refusal
from annotator.core.rows import NoLevel
from annotator.core.spans import SECOND

_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2}|\.0+)?")
_SECONDS = re.compile(r"\+?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?")
_CLOCK = re.compile(r"(?:([0-9]{1,3}):)?([0-9]{1,4}):([0-5][0-9](?:[.,][0-9]+)?)")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_LONGEST_SECONDS = 10**9


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip()


def read_name(text: str, column: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise Refusal(f"the {column} is empty.")
    return name


def read_score(text: str) -> int | NoLevel:
    if whole := _WHOLE.fullmatch(_plain(text)):
        return int(whole[1])
    try:
        return NoLevel(re.sub(r"[\s-]+", "_", _plain(text).lower()))
    except ValueError:
        raise Refusal(f"the score '{text}' is not a whole number, nor one of {', '.join(NoLevel)}.") from None


def read_time(text: str, column: str) -> int:
    """Microseconds, from seconds or from `h:mm:ss.d`."""
    plain = _plain(text)
    if clock := _CLOCK.fullmatch(plain):
        seconds = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + Decimal(clock[3].replace(",", "."))
        return round(seconds * SECOND)
    if _THOUSANDS_OR_DECIMALS.fullmatch(plain):
        readings = f"{plain.replace(',', '.')} or {plain.replace(',', '')}"
        raise Refusal(f"the {column} '{text}' could be {readings} seconds. Write it with a decimal point.")
    plain = plain.replace(",", ".")
    if not _SECONDS.fullmatch(plain) or Decimal(plain) > _LONGEST_SECONDS:
        raise Refusal(
            f"the {column} '{text}' is not a time. Write seconds from the first frame, such as 83.5."
        )
    return round(Decimal(plain) * SECOND)


def read_span(start: str, end: str) -> tuple[int, int]:
    first, last = read_time(start, "start"), read_time(end, "end")
    if last < first:
        raise Refusal(f"the end ({end}) is before the start ({start}).")
    return first, last
