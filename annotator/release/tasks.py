"""The tasks: a row for each item, flat enough for a table, with its gold answer where that is released.

No column is ever null, since `datasets` cannot type a column that is all null in one split.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from annotator.core.form import Form, Item
from annotator.core.kinds.order import OrderAnswer
from annotator.core.kinds.score import ScoreAnswer
from annotator.core.kinds.segments import SegmentsAnswer
from annotator.core.rows import counted_level
from annotator.core.spans import SECOND
from annotator.formats.table import table_text

Row = dict[str, Any]
Columns = Mapping[str, tuple[str, str]]
"""By name: the type, as `datasets` calls it and with [] for a list, and what it holds."""

_EVERY: Columns = {
    "id": ("string", "Unique in this table"),
    "video": ("string", "The video's neutral id"),
    "subject": ("string", "A pseudonym, or empty"),
    "site": ("string", "Where it was recorded, or empty"),
    "split": ("string", "train, validation or test"),
    "skill": ("string", "The rubric's title"),
    "answered": ("bool", "False where the answer is held back; its columns are then empty, or -1"),
}
_OF_A_STEP: Columns = {
    "step": ("string", "The name under which to predict it"),
    "title": ("string", "The step"),
    "video_file": ("string", "From the data folder, or empty"),
}


@dataclass(frozen=True, slots=True)
class TaskTable:
    name: str
    about: str
    own: Columns
    row: Callable[[Form, Item, Any], Row]
    """Takes the gold answer, or None where it is held back."""

    @property
    def columns(self) -> Columns:
        return {**_EVERY, **self.own}


def _step(form: Form, item: Item) -> Row:
    return {"step": f"{form.rubric.id}.{item.key}", "title": item.title}


def _score(form: Form, item: Item, gold: ScoreAnswer | None) -> Row:
    step = form.rubric.step(item.about)
    level = None if gold is None or gold.score is None else counted_level(gold.score, step.scale[0])
    return {
        **_step(form, item),
        "levels": [each.value for each in step.levels],
        "anchors": [f"{each.label}: {each.anchor}" if each.anchor else each.label for each in step.levels],
        "score": str(gold.score) if gold else "",
        "level": -1 if level is None else level,
        "rationale": gold.rationale if gold else "",
    }


def _segments(form: Form, item: Item, gold: SegmentsAnswer | None) -> Row:
    spans = gold.spans if gold else ()
    return {
        **_step(form, item),
        "seconds": form.duration / SECOND,
        "starts": [span.start / SECOND for span in spans],
        "ends": [span.end / SECOND for span in spans],
    }


def _order(form: Form, item: Item, gold: OrderAnswer | None) -> Row:
    return {
        "id": item.about,
        "frames": [f"keyframes/{item.about}/{label}.jpg" for label in form.keyframe_set(item.about).labels],
        "order": list(gold.order) if gold else [],
        "rationale": gold.explanation if gold else "",
    }


TASKS = {
    "score": TaskTable(
        "scores",
        "Score each step, and the whole performance, on its scale.",
        {
            **_OF_A_STEP,
            "clip_file": ("string", "The step's gold segments as one clip, or empty"),
            "levels": ("int64[]", "The scale"),
            "anchors": ("string[]", "What earns each level"),
            "score": ("string", "A level, not_performed, not_visible or not_applicable"),
            "level": ("int64", "The level that counts, or -1 where none does"),
            "rationale": ("string", "Why"),
        },
        _score,
    ),
    "segments": TaskTable(
        "segments",
        "Mark when each step happens.",
        {
            **_OF_A_STEP,
            "seconds": ("float64", "The video's length"),
            "starts": ("float64[]", "Seconds from the first frame"),
            "ends": ("float64[]", "Each is just after its segment"),
        },
        _segments,
    ),
    "order": TaskTable(
        "orders",
        "Put shuffled keyframes into time order.",
        {
            "frames": ("string[]", "From the data folder"),
            "order": ("string[]", "Their letters, earliest first"),
            "rationale": ("string", "Why"),
        },
        _order,
    ),
}
_JSON_TYPES = {"string": "string", "int64": "integer", "float64": "number", "bool": "boolean"}


def schema(table: TaskTable) -> dict[str, Any]:
    def described(kind: str, about: str) -> dict[str, Any]:
        one = {"type": _JSON_TYPES[kind.removesuffix("[]")]}
        return {**({"type": "array", "items": one} if kind.endswith("[]") else one), "description": about}

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A line of tasks/{table.name}/SPLIT.jsonl. In the CSV, lists and booleans are JSON.",
        "type": "object",
        "required": list(table.columns),
        "properties": {name: described(*column) for name, column in table.columns.items()},
    }


def csv_text(table: TaskTable, rows: Sequence[Row]) -> str:
    def cell(value: object) -> object:
        return json.dumps(value, ensure_ascii=False) if isinstance(value, list | bool) else value

    return table_text(list(table.columns), ([cell(row[name]) for name in table.columns] for row in rows))
