"""Bytes to text. GB18030 and Windows-1252 carry no mark, so each is taken only where its words look real."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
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
_MARKS_IN_PROSE = "\xa0‘’‚“”„«»–—…•¿¡´"
_SIGNS = "·°±×µ²³½¼¾€£§©®™ºª"
_WESTERN_WORD = re.compile("(?:A?a+)+|A+")
"""Over a word's shape, with A for each capital and a for each small letter."""
_NOT_WESTERN = re.compile(
    f"[ÐÞðþÝýÿŸƒ]|[À-ÿ]{{3}}|[^\0-\x7f]{{4}}|[a-zà-ÿ][À-ÖØ-Þ]|[à-öø-ÿ][A-Z]|[{_SIGNS}][À-ÿ]|[À-ÿ][{_SIGNS}]"
    "|[a-z][±³¹¿][a-z]"
)
_CYRILLIC = re.compile(rb"[\xc0-\xff][\xe0-\xff]{3,}")
_GB2312_ROWS = frozenset((0xA1, 0xA2, 0xA3, 0xA6, 0xA8, *range(0xB0, 0xF8)))
_AMID_LATIN = re.compile("[A-Za-z][\u3400-\u9fff][a-z]")


def decode_text(data: bytes, name: str) -> str:
    """UTF-8, UTF-16, GB18030 or Windows-1252, with `\\n` for every line end. `name` is for messages."""
    return decoded(data, name)[0]


def decoded(data: bytes, name: str) -> tuple[str, str]:
    """The text, and the encoding's name if it had to be told from the words."""
    guess = ""
    stated = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), _unmarked_utf16(data))
    try:
        text = data.decode(stated or "utf-8")
    except UnicodeDecodeError as error:
        if stated or b"\0" in data:
            raise _unknown(data, error.start, name) from None
        text, guess = _older_text(data, error.start, name)
    else:
        if not stated and not text.isascii() and all(map(_utf8_by_chance, _words(data))):
            text, guess = (chinese, "GB18030") if (chinese := _attempt(data, "gb18030")) else (text, "")
    if "\0" in text:
        raise Refusal(tr("{file} is not UTF-8 text. Save it as UTF-8.", file=name))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), guess


def _unmarked_utf16(data: bytes) -> str:
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) <= max(4 * min(even, odd), len(data[:2000]) // 20):
        return ""
    return "utf-16-be" if even > odd else "utf-16-le"


def _older_text(data: bytes, start: int, name: str) -> tuple[str, str]:
    words = list(dict.fromkeys(_words(data)))
    utf8 = sum(bool(_attempt(word, "utf-8")) for word in words) / len(words)
    chinese_text = _attempt(data, "gb18030")
    chinese = sum(map(_looks_chinese, words)) / len(words) if chinese_text else 0
    if (
        len(leads := [char.encode("gb18030")[0] for char in set(chinese_text[:50_000]) if char >= "\u3400"])
        > 7
    ):
        # Korean fills only the rows up to C8, where Chinese has about half of its characters.
        chinese *= max(leads) > 0xC8
    western = sum(map(_looks_western, words)) / len(words)
    # Some GB18030 words are valid UTF-8 by chance. Many such words mean a damaged or mixed file.
    if chinese >= 0.75 and western <= 0.4 and utf8 < 0.6:
        return chinese_text, "GB18030"
    if western >= 0.75 and chinese <= 0.4 and not utf8 and (western_text := _attempt(data, "cp1252")):
        return western_text, "Windows-1252"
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


def _words(data: bytes) -> Iterator[bytes]:
    """The first words that have a byte outside ASCII."""
    for match in islice(_HIGH.finditer(data), _ENOUGH_WORDS):
        before = _LETTERS_BEFORE.search(data[max(match.start() - 12, 0) : match.start()])
        yield (before[0] if before else b"") + match[0]


def _utf8_by_chance(word: bytes) -> bool:
    """A short Chinese name can be valid UTF-8, and is then a jumble of alphabets or of rare letters."""
    text = _attempt(word, "utf-8")
    if not re.fullmatch("[\xa1-\u07ff]+", text) or min(word) <= 0xA0 or not _looks_chinese(word):
        return False
    alphabets = {unicodedata.name(char, "?").split()[0] for char in text}
    jumbled = any(map(str.isalpha, text)) and len(text) > 1 and (len(alphabets) > 1 or alphabets == {"LATIN"})
    return jumbled or bool(re.search("[\u0180-\u036f\u0460-\u048f\u04f6-\u052f\u0700-\u077f]", text))


def _attempt(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _looks_chinese(word: bytes) -> bool:
    """Western accents pair up with the next letter as rare characters, in the middle of Latin ones."""
    text = word.decode("gb18030", "ignore")
    codes = [char.encode("gb18030") for char in text if not char.isascii()]
    if not codes or _CYRILLIC.fullmatch(word):
        return False
    if len(codes) == 1 and codes[0] > b"\xd8" and _AMID_LATIN.search(text):
        return False
    # GB2312 holds nearly all running text, but its rows of kana and Cyrillic are other encodings' letters.
    usual = sum(len(code) == 4 or (code[1] > 0xA0 and code[0] in _GB2312_ROWS) for code in codes)
    return usual * 2 >= len(codes)


def _looks_western(word: bytes) -> bool:
    text = word.decode("cp1252", "replace")
    if _NOT_WESTERN.search(text) or (len(text) == 2 and not re.search("[\0-\x7f\xa0]", text)):
        return False
    for part in re.split(f"[{_MARKS_IN_PROSE}{_SIGNS}@\\[-`{{-~]", text):
        shape = "".join("A" if char.isupper() else "a" if char.islower() else "?" for char in part)
        if not part.isascii() and not _WESTERN_WORD.fullmatch(shape):
            return False
        if len(part) > 1 and not re.search("[A-Za-z]", part):
            return False
    return True
