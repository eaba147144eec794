"""All agreement figures of a set of observations."""

from collections.abc import Mapping

from annotator.core.progress import Progress, silent
from annotator.core.rows import Observations
from annotator.stats.bootstrap import Bootstrap
from annotator.stats.insights import Insights, find_insights
from annotator.stats.orders import measure_orders
from annotator.stats.results import (
    Agreement,
    OrderAgreement,
    PairAgreement,
    SegmentAgreement,
    SegmentPairAgreement,
    StepAgreement,
    TotalAgreement,
    TotalPairAgreement,
)
from annotator.stats.roster import Roster
from annotator.stats.scores import StepScores, by_rubric, tabulate_scores
from annotator.stats.segments import measure_segments
from annotator.stats.steps import NO_PAIRS, measure_step, pooled_kappa
from annotator.stats.totals import measure_total

__all__ = [
    "Agreement",
    "OrderAgreement",
    "PairAgreement",
    "SegmentAgreement",
    "SegmentPairAgreement",
    "StepAgreement",
    "TotalAgreement",
    "TotalPairAgreement",
    "measure_agreement",
    "measure_with_insights",
]


def measure_agreement(observations: Observations, intervals: bool = True) -> Agreement:
    """Measures how far the raters agree. The order of the rows makes no difference.

    Without `intervals` it gives the same point estimates from NumPy alone, quickly enough for a live view.
    Raises `Refusal` for rows that contradict each other or their scale.
    """
    roster = Roster(observations)
    scores = tabulate_scores(roster, observations.scales)
    bootstrap = Bootstrap(roster.subject_of, intervals, libraries=intervals)
    return _agreement(observations, roster, scores, bootstrap, silent)


def measure_with_insights(
    observations: Observations,
    rated_at: Mapping[str, str],
    intervals: bool,
    libraries: bool,
    progress: Progress = silent,
) -> tuple[Agreement, Insights]:
    """The figures, and what they say of steps and raters. `rated_at` is when each video became doubly rated.

    Without `libraries`, the point estimates stay with NumPy. The intervals are the same either way.
    """
    roster = Roster(observations)
    scores = tabulate_scores(roster, observations.scales)
    bootstrap = Bootstrap(roster.subject_of, intervals, libraries)
    agreement = _agreement(observations, roster, scores, bootstrap, progress)
    steps = {name: step for name, step in scores.items() if name not in observations.overall}
    progress(len(scores), len(scores), "Raters")
    return agreement, find_insights(agreement, steps, roster, rated_at, bootstrap)


def _agreement(
    observations: Observations,
    roster: Roster,
    scores: Mapping[str, StepScores],
    bootstrap: Bootstrap,
    progress: Progress,
) -> Agreement:
    measured = {}
    for done, (name, step) in enumerate(scores.items()):
        progress(done, len(scores), "Steps")
        measured[name] = measure_step(step, roster.raters, bootstrap)
    steps = [step for name, step in measured.items() if name not in observations.overall]
    rubrics = by_rubric(scores, observations.overall)
    return Agreement(
        videos=len(roster.shared_videos),
        subjects=bootstrap.subjects(roster.shared_videos),
        raters=roster.raters,
        steps={name: step.agreement for name, step in measured.items()},
        mean_kappa=bootstrap.estimate(bootstrap.average([step.kappa_quadratic for step in steps], NO_PAIRS)),
        mean_kappa_steps=sum(step.kappa_quadratic.defined for step in steps),
        mean_exact=bootstrap.estimate(bootstrap.average([step.exact for step in steps], NO_PAIRS)),
        mean_alpha=bootstrap.estimate(bootstrap.average([step.alpha for step in steps], NO_PAIRS)),
        pooled_kappa=bootstrap.estimate(pooled_kappa(steps, bootstrap)),
        overall={
            name: measure_total([step], roster, bootstrap)
            for name, step in scores.items()
            if name in observations.overall
        },
        totals={rubric: measure_total(own, roster, bootstrap) for rubric, own in rubrics.items()},
        segments=measure_segments(roster, observations, bootstrap),
        orders=measure_orders(roster, observations.true_orders, bootstrap),
    )
