"""The changes that a rubric goes through while it is being edited."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from uuid import uuid4

from annotator.core.rubric import OVERALL, Level, Rubric, Step, check_rubric, new_id
from annotator.core.words import tr

_UNNAMED = "?"


def blank_step(like: Step | None = None) -> Step:
    """Its id is made from its title when the rubric is finished."""
    labels = (
        [(lvl.value, lvl.label) for lvl in like.levels]
        if like
        else enumerate((tr("Incorrect"), tr("Partly correct"), tr("Correct")))
    )
    return Step(f"{_UNNAMED}{uuid4().hex}", "", tuple(Level(value, text) for value, text in labels))


def blank_rubric() -> Rubric:
    labels = (tr("Poor"), tr("Weak"), tr("Fair"), tr("Good"), tr("Excellent"))
    overall = Step(
        OVERALL, tr("Overall score"), tuple(Level(value, text) for value, text in enumerate(labels, 1))
    )
    return Rubric(_UNNAMED, "", (blank_step(),), overall)


def rescaled(step: Step, low: int, high: int, written: Mapping[int, Level]) -> Step:
    """`written` holds the levels that have had text, so that narrowing a scale by mistake loses none."""
    return replace(step, levels=tuple(written.get(value, Level(value, "")) for value in range(low, high + 1)))


def with_steps(rubric: Rubric, steps: list[Step]) -> Rubric:
    """A step can depend only on earlier ones, so moving or removing a step drops the links that it breaks."""
    linked = []
    for at, step in enumerate(steps):
        earlier = {other.id for other in steps[:at]}
        linked.append(replace(step, depends_on=tuple(other for other in step.depends_on if other in earlier)))
    return replace(rubric, steps=tuple(linked))


def finished(rubric: Rubric, taken: Collection[str]) -> Rubric:
    """Give new things their ids, and check the whole.

    `taken` holds every rubric and step id that the study has ever used: a new step under a removed
    step's id would inherit its answers.
    """
    ids = {step.id: step.id for step in rubric.steps}
    for step in rubric.steps:
        if step.id.startswith(_UNNAMED):
            ids[step.id] = new_id(step.title, {*taken, *ids.values()}, "step")
    steps = (
        replace(s, id=ids[s.id], depends_on=tuple(ids[other] for other in s.depends_on)) for s in rubric.steps
    )
    rubric_id = new_id(rubric.title, taken, "rubric") if rubric.id == _UNNAMED else rubric.id
    result = replace(rubric, id=rubric_id, steps=tuple(steps))
    check_rubric(result)
    return result
