"""An answer that was changed in two places, and the choice between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from annotator.core.errors import Refusal, listed
from annotator.core.words import counted

HIDDEN = "Hidden until you have submitted this video"


class Side(StrEnum):
    STUDY = "study"
    FILE = "file"


@dataclass(frozen=True, slots=True)
class Version:
    words: str
    at: str
    """By the clock of the computer that made it, so only a hint. Empty where there is no answer."""


@dataclass(frozen=True, slots=True)
class Fork:
    key: str
    """It names these two versions, so that a choice cannot fall on one that came later."""
    video: str
    item: str
    in_study: Version
    in_file: Version
    shown: bool


class Diverged(Refusal):
    def __init__(self, file: str, person: str, forks: Sequence[Fork]) -> None:
        lines = [
            f"  {fork.key}  {fork.video}, {fork.item}: the study has {_line(fork.in_study)}; "
            f"the file has {_line(fork.in_file)}"
            for fork in forks
        ]
        super().__init__(
            f"In {file}, {person} changed {counted(len(forks), 'answer')} that also changed on another "
            f"computer. Nothing was taken in: choose which to keep.\n{listed(lines, 50)}"
        )
        self.person, self.forks = person, tuple(forks)


def _line(version: Version) -> str:
    return f"“{' / '.join(version.words.splitlines())}”"
