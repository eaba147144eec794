"""Counts and lists in a sentence."""

import re
from collections.abc import Sequence


def tr(text: str, /, **values: object) -> str:
    """Words for the person at the window. `text` is a literal, whose `{names}` take the values."""
    return text.format(**values) if values else text


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def in_turn(parts: Sequence[str]) -> str:
    """`a`, `a and b`, or `a, b and c`."""
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def file_stem(words: str) -> str:
    """The words as a file's name that every system allows."""
    return " ".join(re.sub(r"[^\w-]+", " ", words).split())[-80:].strip()
