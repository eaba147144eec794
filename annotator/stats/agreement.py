"""All agreement figures of a set of observations."""

from collections import defaultdict

from annotator.core.rows import Observations
from annotator.stats.bootstrap import Bootstrap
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
from annotator.stats.scores import StepScores, tabulate_scores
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
]


def measure_agreement(observations: Observations, intervals: bool = True) -> Agreement:
    """Measures how far the raters agree. The order of the rows makes no difference.

    Without `intervals` it gives the same point estimates from NumPy alone, quickly enough for a live view.
    Raises `Refusal` for rows that contradict each other or their scale.
    """
    roster = Roster(observations)
    scores = tabulate_scores(roster, observations.scales)
    bootstrap = Bootstrap.seeded(roster.subject_of) if intervals else Bootstrap(roster.subject_of)

    measured = {name: measure_step(step, roster.raters, bootstrap) for name, step in scores.items()}
    names = [name for name in scores if name not in observations.overall]
    steps = [measured[name] for name in names]
    rubrics: dict[str, list[StepScores]] = defaultdict(list)
    for name in names:
        rubrics[name.partition(".")[0] if "." in name else ""].append(scores[name])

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
