"""A workbook's number as the text that its author meant."""

import math
import re
from collections.abc import Callable
from functools import partial

from openpyxl.styles.numbers import BUILTIN_FORMATS

from annotator.core.spans import SECOND, clock
from annotator.core.words import tr
from annotator.formats.grid import unread

_DAY = 86_400 * SECOND
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[(?![hms]+\])[^\]]*\]', re.IGNORECASE)
_PIECE = re.compile(r'"([^"]*)"|\\(.)|(.)')
# Chinese, Japanese and Korean Excel use these built-in formats without writing them into the file.
_EAST_ASIAN = (
    dict.fromkeys((*range(27, 32), 36, *range(50, 55), 57, 58), "yyyy-mm-dd")
    | dict.fromkeys((32, 34, 55), "h:mm")
    | dict.fromkeys((33, 35, 56), "h:mm:ss")
)


def number_reader(format_id: int, code: str | None) -> Callable[[float], str]:
    code = (code or BUILTIN_FORMATS.get(format_id) or _EAST_ASIAN.get(format_id, "")).split(";")[0]
    bare = _LITERAL.sub("", code).lower().replace("general", "")
    if re.search("[dy]|mmm", bare):
        return _date
    if re.search("[hms]", bare):
        return partial(_time, "s" in bare)
    if re.fullmatch(r"0\.0{1,9}", bare.strip()):
        return partial(_decimals, len(bare.strip()) - 2)
    if re.fullmatch("[0 -]*0[0 -]*", bare) and (bare.count("0") > 1 or code.startswith(('"', "\\"))):
        return partial(_padded, re.sub(r"[_*].|\[[^\]]*\]", "", code) if '"' not in code else code)
    return _general


def _general(value: float) -> str:
    text = f"{value:.15g}"
    if not abs(value) < 1e15:
        return unread(
            text, tr("Excel keeps only 15 digits of a number. Store the cell as text, and type it again.")
        )
    return text


def _decimals(places: int, value: float) -> str:
    """Step 1.10 is not step 1.1. Digits that the format hides are kept."""
    shown = f"{value:.{places}f}"
    return shown if abs(value) < 1e15 and float(shown) == value else _general(value)


def _padded(code: str, value: float) -> str:
    """7 under the format `000` is 007, and under `"S"00` is S07."""
    if not (0 <= value < 1e15 and value.is_integer()):
        return _general(value)
    pieces = _PIECE.findall(code)
    places = [at for at, piece in enumerate(pieces) if piece[2] == "0"]
    if not places:
        return _general(value)
    shown, digits = ["".join(piece) for piece in pieces], f"{int(value):0{len(places)}}"
    for at in reversed(places):
        shown[at], digits = (digits, "") if at == places[0] else (digits[-1], digits[:-1])
    return "".join(shown).strip()


def _date(value: float) -> str:
    why = tr("Excel holds this cell as a date. Store it as text, and type it again.")
    return unread(f"{value:.15g}", why)


def _time(shows_seconds: bool, value: float) -> str:
    if not (math.isfinite(value) and 0 <= value < 40):
        return _date(value)
    time = round(value * _DAY)
    text = clock(time, 6).rstrip("0").rstrip(".")
    if shows_seconds or time % (60 * SECOND) or not time:
        return text
    why = tr(
        "Excel holds {shown} as hours and minutes, but it may mean minutes and seconds. "
        "Type it with the hours, such as 0:01:23.",
        shown=clock(time // 60, 0),
    )
    return unread(text, why)
