"""A new study from files alone. Its videos get their files later."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.core.matching import folded
from annotator.core.progress import Progress, silent
from annotator.core.rubric import Rubric
from annotator.core.settings import Settings
from annotator.study import founding, people
from annotator.study.actor import Actor, Role
from annotator.study.importing.applying import apply_import
from annotator.study.importing.inferring import infer_rubrics, with_labels
from annotator.study.importing.matcher import entries_of
from annotator.study.importing.plan import Choices, Plan, Source, Topic
from annotator.study.importing.planning import preview_import
from annotator.study.study import DATABASE_FILE


@dataclass(frozen=True, slots=True)
class Outset:
    name: str
    coordinator: str
    rubrics: tuple[Rubric, ...] = ()
    """Empty takes those in the files, or makes one from their steps."""


def is_inferred(outset: Outset, sources: Sequence[Source]) -> bool:
    return not outset.rubrics and not any(source.rubrics for source in sources)


def rubrics_for(outset: Outset, sources: Sequence[Source]) -> list[Rubric]:
    brought = [rubric for source in sources for rubric in source.rubrics]
    return list(outset.rubrics) or brought or infer_rubrics(sources, outset.name)


def preview_study(outset: Outset, sources: Sequence[Source], choices: Choices) -> Plan:
    with _trial(outset, sources, choices) as actor:
        return preview_import(actor, _without_rubrics(sources), choices)


def study_from_files(
    folder: Path, outset: Outset, sources: Sequence[Source], choices: Choices, progress: Progress = silent
) -> tuple[Actor, Plan]:
    """It is made elsewhere and then moved in, so a refusal leaves nothing behind."""
    founding.check_free(folder)
    if is_inferred(outset, sources):
        labelled = []
        for rubric in rubrics_for(outset, sources):
            rubric, choices = with_labels(rubric, choices)
            labelled.append(rubric)
        outset = replace(outset, rubrics=tuple(labelled))
    with _trial(outset, sources, choices) as actor:
        plan = apply_import(actor, _without_rubrics(sources), choices, progress=progress)
        study = founding.settle(actor.study.folder / DATABASE_FILE, folder)
    return Actor(study, actor.person_id), plan


def _without_rubrics(sources: Sequence[Source]) -> list[Source]:
    return [replace(source, rubrics=()) for source in sources]


@contextmanager
def _trial(outset: Outset, sources: Sequence[Source], choices: Choices) -> Iterator[Actor]:
    scored, marked = (any(getattr(s.found, part) for s in sources) for part in ("scores", "segments"))
    # It asks only what the files hold, so that their videos can become final.
    settings = replace(
        Settings.new(outset.name), mark_segments=marked or not scored, give_scores=scored or not marked
    )
    own, roles = folded(outset.coordinator), {Role.COORDINATOR}
    picked = (target for name, target in choices.picks.items() if name.topic is Topic.RATER)
    if own in map(folded, {*picked, *(entry.rater for source in sources for entry in entries_of(source))}):
        roles.add(Role.RATER)
    roles.update(role for s in sources for p in s.people if folded(p.name) == own for role in p.roles)
    coordinator = people.Person(outset.coordinator, frozenset(roles))
    with (
        TemporaryDirectory() as scratch,
        founding.create_study(scratch, settings, rubrics_for(outset, sources), [coordinator]) as study,
    ):
        yield people.sign_in(study, coordinator.name)
