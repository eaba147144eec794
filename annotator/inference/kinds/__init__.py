"""How each kind of item is put to a model. A new kind is one module here, and one entry in `PROMPTINGS`."""

from typing import Any

from annotator.inference.kinds.base import Prompting
from annotator.inference.kinds.boxes import BoxesPrompting
from annotator.inference.kinds.order import OrderPrompting
from annotator.inference.kinds.response import ChoicePrompting, NextPrompting, SummaryPrompting, TextPrompting
from annotator.inference.kinds.score import ScorePrompting
from annotator.inference.kinds.segments import SegmentsPrompting

_ALL: tuple[Prompting[Any], ...] = (
    OrderPrompting(),
    ScorePrompting(),
    SegmentsPrompting(),
    ChoicePrompting(),
    TextPrompting(),
    NextPrompting(),
    BoxesPrompting(),
    SummaryPrompting(),
)
PROMPTINGS = {prompting.name: prompting for prompting in _ALL}
