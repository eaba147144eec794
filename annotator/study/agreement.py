"""The study's agreement, over what the actor may see."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from annotator.core.errors import NotAllowed
from annotator.core.rows import Observations, Row
from annotator.core.rubric import Rubric
from annotator.stats.agreement import Agreement, measure_agreement
from annotator.store.tables import PersonRow
from annotator.study.actor import Actor, Role
from annotator.study.records import Record, load_records


@dataclass(frozen=True, slots=True)
class StudyAgreement:
    figures: Agreement
    rubrics: tuple[Rubric, ...]
    hidden: int
    """Videos left out because the actor has not submitted them."""
    not_independent: int
    """Assessments left out because their rater had seen others' answers."""


def study_agreement(actor: Actor, intervals: bool = True) -> StudyAgreement:
    with actor.visit() as visit:
        if visit.roles == {Role.RATER} and not visit.settings.raters_see_agreement:
            raise NotAllowed("In this study, raters do not see the agreement.")
        records = [record for record in load_records(visit) if record.counts]
        rubrics = tuple(history[-1] for history in visit.rubric_history.values())
    ratings = (rating for record in records for rating in record.ratings if rating.submissions)
    return StudyAgreement(
        measure_agreement(observations(records, rubrics, lambda person: person.name), intervals),
        rubrics,
        hidden=sum(record.work is None for record in records),
        not_independent=sum(not rating.submissions[0].independent for rating in ratings),
    )


def observations(
    records: Iterable[Record], rubrics: Iterable[Rubric], called: Callable[[PersonRow], str]
) -> Observations:
    """Each rater's first, independent answers, under the current version of each rubric."""
    rows: list[Row] = []
    true_orders: dict[str, tuple[str, ...]] = {}
    subjects, durations = {}, {}
    for record in records:
        if record.work is None:
            continue
        for rating in record.ratings:
            if rating.submissions:
                rows += record.work.independent_rows(rating.person.pseudonym, called(rating.person))
        durations[record.video.code] = record.video.duration
        if record.video.subject:
            subjects[record.video.code] = record.video.subject
        true_orders |= {keyframes.code: keyframes.time_order for keyframes in record.work.form.keyframe_sets}
    steps = {f"{rubric.id}.{step.score_key}": (rubric, step) for rubric in rubrics for step in rubric.scored}
    scales = {key: step.scale for key, (_, step) in steps.items()}
    overall = frozenset(key for key, (rubric, step) in steps.items() if step is rubric.overall)
    return Observations(rows, scales, overall, subjects, durations, true_orders)
