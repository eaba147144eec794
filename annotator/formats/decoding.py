"""Bytes to text. GB18030 and Windows-1252 carry no mark, so each is taken only where its words look real."""

import codecs
import re
from itertools import islice

from annotator.core.errors import Refusal
from annotator.core.words import tr

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (b"\x84\x31\x95\x33", "gb18030"),
)
_ENOUGH_WORDS = 5000
_HIGH = re.compile(rb"[\x80-\xff](?:[0-9][\x81-\xfe][0-9]|[@-~])?(?:[\x80-\xff][@-~]?|[A-Za-z]){0,400}")
_LETTERS_BEFORE = re.compile(rb"[A-Za-z]*\Z")
_MARKS_IN_PROSE = "\xa0‘’‚“”„«»–—…•·°±×µ²³½¼¾€£§©®™¿¡ºª´"
_WESTERN_WORD = re.compile(r"(?:[A-Z]?[a-z]+)+[A-Z]?|[A-Z]+")
_RARE_LETTERS = re.compile("[ÐÞðþÝýÿŸƒ]|[^\0-\x7f]{3}")
_AMID_LATIN = re.compile("[A-Za-z][\u3400-\u9fff][a-z]")


def decode_text(data: bytes, name: str) -> str:
    """UTF-8, UTF-16, GB18030 or Windows-1252, with `\\n` for every line end. `name` is for messages."""
    stated = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), _unmarked_utf16(data))
    try:
        text = data.decode(stated or "utf-8")
    except UnicodeDecodeError as error:
        start = error.start
        if stated or b"\0" in data:
            raise _unknown(data, start, name) from None
        text = ""
    else:
        start = -1
    if start >= 0:
        text = _older_text(data, start, name)
    if "\0" in text:
        raise Refusal(tr("{file} is not UTF-8 text. Save it as UTF-8.", file=name))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _unmarked_utf16(data: bytes) -> str:
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) <= max(4 * min(even, odd), len(data[:2000]) // 20):
        return ""
    return "utf-16-be" if even > odd else "utf-16-le"


def _older_text(data: bytes, start: int, name: str) -> str:
    words = list(dict.fromkeys(_word(data, match) for match in islice(_HIGH.finditer(data), _ENOUGH_WORDS)))
    utf8 = sum(bool(_decoded(word, "utf-8")) for word in words) / len(words)
    chinese_text = _decoded(data, "gb18030")
    chinese = sum(map(_looks_chinese, words)) / len(words) if chinese_text else 0
    western = sum(map(_looks_western, words)) / len(words)
    # Some GB18030 words are valid UTF-8 by chance. Many such words mean a damaged or mixed file.
    if chinese >= 0.75 and western <= 0.4 and utf8 < 0.6:
        return chinese_text
    if western >= 0.75 and chinese <= 0.4 and not utf8 and (western_text := _decoded(data, "cp1252")):
        return western_text
    if min(chinese, western) > 0.4 and not utf8:
        raise Refusal(
            tr(
                "{file}, line {line}: this could be '{western}' in Windows-1252 or '{chinese}' in GB18030. "
                "Save the file as UTF-8.",
                file=name,
                line=data.count(b"\n", 0, start) + 1,
                western=words[0].decode("cp1252", "replace")[:30],
                chinese=words[0].decode("gb18030", "replace")[:30],
            )
        )
    raise _unknown(data, start, name)


def _unknown(data: bytes, start: int, name: str) -> Refusal:
    return Refusal(
        tr(
            "{file}, line {line}: this is not UTF-8 text, nor clearly UTF-16, GB18030 or Windows-1252. "
            "Save the file as UTF-8.",
            file=name,
            line=data.count(b"\n", 0, start) + 1,
        )
    )


def _word(data: bytes, match: re.Match[bytes]) -> bytes:
    before = _LETTERS_BEFORE.search(data[max(match.start() - 12, 0) : match.start()])
    return (before[0] if before else b"") + match[0]


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _looks_chinese(word: bytes) -> bool:
    """Western accents pair up with the next letter as rare characters, in the middle of Latin ones."""
    text = word.decode("gb18030", "ignore")
    codes = [char.encode("gb18030") for char in text if not char.isascii()]
    if not codes or (
        len(codes) == 1 and len(codes[0]) == 2 and _AMID_LATIN.search(text) and codes[0] > b"\xd8"
    ):
        return False
    # GB2312's punctuation and first level hold nearly all running text. Only GB18030 has four-byte codes.
    usual = sum(len(code) == 4 or (code[1] > 0xA0 and 0xA1 <= code[0] <= 0xD7) for code in codes)
    return usual * 3 >= len(codes)


def _looks_western(word: bytes) -> bool:
    text = word.decode("cp1252", "replace")
    if text.isascii() or re.search("[^\0-\x7f]{4}", text):
        return False
    if len(text) == 2 and not any(char.isascii() or char == "\xa0" for char in text):
        return text in ("µ²", "çà", "Çà")
    for part in re.split(f"[{_MARKS_IN_PROSE}@\\[-`{{-~]", text):
        shape = "".join("A" if char.isupper() else "a" if char.islower() else "?" for char in part)
        if part.isascii():
            continue
        if _RARE_LETTERS.search(part) or not _WESTERN_WORD.fullmatch(shape):
            return False
        if len(part) > 1 and not re.search("[A-Za-z]", part):
            return False
        if re.search("[a-zß-ÿ][À-Þ]|[ß-ÿ][A-Z]", part) and "ß" not in part:
            return False
    return True
