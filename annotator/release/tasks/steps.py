"""The tasks on a rubric's steps, and on keyframe sets."""

from annotator.core.form import Form, Item
from annotator.core.kinds.order import OrderAnswer
from annotator.core.kinds.score import ScoreAnswer
from annotator.core.kinds.segments import SegmentsAnswer
from annotator.core.rows import counted_level
from annotator.core.spans import SECOND, union
from annotator.release.tasks.table import Columns, Row, TaskTable

_OF_A_STEP: Columns = {
    "step": ("string", "The name under which to predict it"),
    "title": ("string", "The step"),
    "video_file": ("string", "From the data folder, or empty"),
}
_SPANS: Columns = {
    **_OF_A_STEP,
    "seconds": ("float64", "The video's length"),
    "starts": ("float64[]", "Seconds from the first frame"),
    "ends": ("float64[]", "Each is just after its segment"),
}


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


STEP_TASKS = (
    TaskTable(
        "score",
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
    TaskTable(
        "segments",
        "segments",
        "Mark when each step happens.",
        _SPANS,
        _segments,
    ),
    TaskTable(
        "order",
        "orders",
        "Put shuffled keyframes into time order.",
        {
            "frames": ("string[]", "From the data folder"),
            "order": ("string[]", "Their letters, earliest first"),
            "rationale": ("string", "Why"),
        },
        _order,
    ),
    TaskTable(
        "segments",
        "grounding",
        "Find the step in the video. Only steps that happen are asked.",
        _SPANS,
        _segments,
        lambda form, gold: form.derives and bool(union(gold.spans)),
        telling=True,
    ),
    TaskTable(
        "segments",
        "captions",
        "Mark when the step happens, and describe each segment.",
        {**_SPANS, "captions": ("string[]", "One for each segment")},
        lambda form, item, gold: (
            _segments(form, item, gold) | {"captions": [s.caption for s in gold.segments]}
        ),
        lambda form, gold: form.write_captions and bool(gold.explanation),
        telling=True,
    ),
)
