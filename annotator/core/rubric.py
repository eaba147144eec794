"""Rubrics: the steps of a skill and the ordinal scale of each."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from annotator.core.errors import Refusal, listed
from annotator.core.words import tr

OVERALL = "overall"
HIGHEST_LEVEL = 10
_ID = re.compile(r"[a-z][a-z0-9_]{0,63}")


@dataclass(frozen=True, slots=True)
class Level:
    value: int
    label: str
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    title: str
    levels: tuple[Level, ...]
    critical: bool = False
    depends_on: tuple[str, ...] = ()
    error_tags: tuple[str, ...] = ()
    scale_version: int = 1

    @property
    def score_key(self) -> str:
        """What scores are filed under. It changes with the scale, so two scales are never pooled."""
        return self.id if self.scale_version == 1 else f"{self.id}-v{self.scale_version}"

    @property
    def scale(self) -> tuple[int, int]:
        return self.levels[0].value, self.levels[-1].value

    def level(self, value: int) -> Level | None:
        return next((level for level in self.levels if level.value == value), None)


@dataclass(frozen=True, slots=True)
class Rubric:
    id: str
    title: str
    steps: tuple[Step, ...]
    overall: Step
    note: str = ""
    version: int = 1

    @property
    def scored(self) -> tuple[Step, ...]:
        """All that takes a score: the steps, then the overall score."""
        return (*self.steps, self.overall)

    def step(self, step_id: str) -> Step:
        return next(step for step in self.scored if step.id == step_id)


def check_rubric(rubric: Rubric) -> None:
    """Refuse a rubric that cannot be rated with, listing its faults."""
    faults = []
    if not rubric.title.strip():
        faults.append(tr("The rubric has no title."))
    if not _ID.fullmatch(rubric.id):
        faults.append(_bad_id(tr("The rubric"), rubric.id))
    if not rubric.steps:
        faults.append(tr("The rubric has no steps. Add at least one."))
    earlier: set[str] = set()
    for number, step in enumerate(rubric.steps, 1):
        name = (
            tr("Step {number} ({step})", number=number, step=step.title)
            if step.title.strip()
            else tr("Step {number}", number=number)
        )
        if not step.title.strip():
            faults.append(tr("{name} has no title.", name=name))
        if not _ID.fullmatch(step.id):
            faults.append(_bad_id(name, step.id))
        elif step.id in earlier or step.id == OVERALL:
            faults.append(
                tr("{name} has the id '{step}', which is taken. Give it another.", name=name, step=step.id)
            )
        faults += [
            tr("{name} depends on '{other}', which is not an earlier step.", name=name, other=other)
            for other in step.depends_on
            if other not in earlier
        ]
        faults += _scale_faults(name, step)
        earlier.add(step.id)
    if rubric.overall.id != OVERALL:
        faults.append(tr("The overall score must have the id '{overall}'.", overall=OVERALL))
    faults += _scale_faults(tr("The overall score"), rubric.overall)
    if faults:
        raise Refusal(listed([fault[:300] for fault in faults], 20))


def _bad_id(owner: str, identifier: str) -> str:
    return tr(
        "{owner} has the id '{identifier}'. Use a-z, digits and _, starting with a letter.",
        owner=owner,
        identifier=identifier,
    )


def _scale_faults(name: str, step: Step) -> list[str]:
    values = [level.value for level in step.levels]
    if len(values) < 2:
        return [tr("{name} needs at least two levels.", name=name)]
    if values != list(range(values[0], values[0] + len(values))):
        return [
            tr(
                "{name} has the levels {values}. They must rise one at a time, such as 0, 1, 2.",
                name=name,
                values=values,
            )
        ]
    if values[0] < 0 or values[-1] > HIGHEST_LEVEL:
        return [tr("{name} has levels outside 0 to {highest_level}.", name=name, highest_level=HIGHEST_LEVEL)]
    return [
        tr("{name} has no label for level {lvl}.", name=name, lvl=lvl.value)
        for lvl in step.levels
        if not lvl.label.strip()
    ]


def new_id(title: str, taken: Collection[str], fallback: str) -> str:
    """An unused id that recalls the title, or the fallback for a title with no Latin letters."""
    stem = re.sub(r"[^a-z0-9]+", "_", title.lower()).lstrip("_0123456789")[:40].strip("_") or fallback
    candidate, number = stem, 1
    while candidate in taken or candidate == OVERALL:
        number += 1
        candidate = f"{stem}_{number}"
    return candidate


def next_version(history: Sequence[Rubric], draft: Rubric) -> Rubric:
    """The draft as the successor of `history`. A step keeps its score key only while it keeps its scale."""

    def keyed(step: Step) -> Step:
        past = {old.scale: old.scale_version for r in history for old in r.scored if old.id == step.id}
        return replace(step, scale_version=past.get(step.scale, max(past.values(), default=0) + 1))

    return replace(
        draft,
        steps=tuple(keyed(step) for step in draft.steps),
        overall=keyed(draft.overall),
        version=len(history) + 1,
    )
