"""What a table's columns and sheets are named after, and the question to ask where that is not plain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from annotator.core.errors import Refusal


class Axis(StrEnum):
    STEPS = "step"
    RATERS = "rater"
    VIDEOS = "video"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Layout:
    """What a wide table's columns, and a workbook's sheets, are named after. None leaves it to the reader."""

    columns: Axis | None = None
    sheets: Axis | None = None
    score: str = ""
    """The heading of a long table's scores, where several columns could hold them."""


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    layout: Layout


class Ambiguous(Refusal):
    """Read again with one choice's layout. That may raise a second question."""

    def __init__(self, message: str, choices: Sequence[Choice]) -> None:
        super().__init__(message)
        self.choices = tuple(choices)


_NAMED = {
    Axis.RATERS: re.compile(
        r"(?:rater|reviewer|reader|examiner|assessor|observer|judge|annotator|coder|physician|surgeon|expert"
        r"|评分者|评分员|评委|考官|专家)[\s_#-]*(?:[0-9]+|[a-z]|[甲乙丙丁一二三四五])|(?:dr"
        r"|prof)[. _].+|.{1,3}(?:医生|医师|教授)",
        re.IGNORECASE,
    ),
    Axis.STEPS: re.compile(r"(?:step|item|步骤|项目)[\s_#-]*[0-9]+\b.*|overall.*|总体.*", re.IGNORECASE),
    Axis.VIDEOS: re.compile(r"(?:video|clip|视频)[\s_#-]*[0-9]+|.+\.(?:mp4|mov|avi|mkv)", re.IGNORECASE),
}


def named_after(names: Sequence[str], axes: Sequence[Axis]) -> Axis | None:
    return next((axis for axis in axes if all(map(_NAMED[axis].fullmatch, names))), None)
