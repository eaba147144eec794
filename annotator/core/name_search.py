"""Finding the names of a study's people and subjects in what was written."""

import re
import unicodedata
from collections.abc import Iterable

HIDDEN = "[name]"
_TITLES = frozenset({"doctor", "prof", "professor", "mrs", "miss", "nurse", "rater", "student", "patient"})


def _unspaced(text: str) -> bool:
    """Chinese, Japanese and Korean names stand in a sentence with no space around them."""
    return any(unicodedata.east_asian_width(letter) == "W" for letter in text)


class NameSearch:
    """Each whole name, and each word of it with three letters or more, in any letter case."""

    def __init__(self, names: Iterable[str], but: Iterable[str] = ()) -> None:
        words = set()
        for name in filter(None, (unicodedata.normalize("NFC", name).strip() for name in names)):
            parts = re.findall(r"[^\W\d_]+", name)
            words |= {part for part in parts if len(part) >= (2 if _unspaced(part) else 3)}
            # A number of one or two digits is far more often a count than a subject.
            words |= {name} if len(name) >= (3 if name.isdecimal() else 2) else set()
        wanted = {word.lower() for word in words} - _TITLES - {word.lower() for word in but}
        self._spaced = {word for word in wanted if re.fullmatch(r"[^\W_]+", word) and not _unspaced(word)}
        # One-word names are looked up, not listed in the pattern, since a study can have thousands.
        others = sorted(wanted - self._spaced, key=lambda word: (-len(word), word))
        letter = r"[^\W_\u2e80-\ud7af]"
        patterns = [
            re.escape(w) if _unspaced(w) else rf"(?<!{letter}){re.escape(w)}(?!{letter})" for w in others
        ]
        self._pattern = re.compile("|".join([*patterns, f"({letter}+)"]), re.IGNORECASE)

    def _is_name(self, match: re.Match[str]) -> bool:
        return match[1] is None or match[1].lower() in self._spaced

    def found_in(self, text: str) -> list[str]:
        matches = self._pattern.finditer(unicodedata.normalize("NFC", text))
        return [match[0] for match in matches if self._is_name(match)]

    def hidden(self, text: str) -> str:
        if not self.found_in(text):
            return text
        return self._pattern.sub(
            lambda m: HIDDEN if self._is_name(m) else m[0], unicodedata.normalize("NFC", text)
        )
