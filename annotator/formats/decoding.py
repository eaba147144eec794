"""Bytes to text."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from annotator.core.errors import Refusal
from annotator.core.words import tr

_UNMARKED = {"gb18030": "GB18030", "cp1252": "Windows-1252", "cp1250": "Windows-1250"}
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", *_UNMARKED]
_FOREIGN, _SIGN = re.compile("[^\0-\x7f]{1,2}"), re.compile("[¡-¯±-¿×÷ˇ-˝\ue000-\uf8ff]")


def decode_text(data: bytes, name: str) -> str:
    """With `\\n` for every line end. `name` is for messages."""
    return decoded(data, name)[0]


def decoded(data: bytes, name: str) -> tuple[str, str]:
    """The text, and the encoding's name if it had to be told from the words."""
    # Names and codes are no prose, so neither their language nor their disorder may rule a reading out.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, language_threshold=1)
    best = min(readings, key=_oddness, default=None)
    if best is None or "\0" in (text := str(best)):
        raise Refusal(tr("{file} is not UTF-8 text. Save it as UTF-8.", file=name))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), _UNMARKED.get(best.encoding, "")


def _oddness(reading: CharsetMatch) -> tuple[bool, bool, int, float, int]:
    """A name or two leave the library with a tie, as between Wałęsa and Wa³êsa."""
    pieces = set() if str(reading).isascii() else set(_FOREIGN.findall(str(reading)))
    odd = sum(bool(_SIGN.search(piece)) or (len(piece) > 1 and piece[0].isupper()) for piece in pieces)
    lineless = "\n" not in str(reading) and "\r" not in str(reading)  # as any bytes are in UTF-16
    return reading.encoding != "utf_8", lineless, odd, reading.chaos, _ENCODINGS.index(reading.encoding)
