"""Agreement on overall scores and on step totals, which are read as measurements."""

from collections.abc import Sequence

import numpy as np

from annotator.core.worded import worded
from annotator.core.words import later
from annotator.stats import reference
from annotator.stats.arrays import Floats, Ints, distinct, ratio
from annotator.stats.bootstrap import Bootstrap, Figure
from annotator.stats.crosstable import CrossTable
from annotator.stats.icc import icc_a1, icc_of_complete_videos
from annotator.stats.results import TotalAgreement, TotalPairAgreement
from annotator.stats.roster import Roster, rater_pairs
from annotator.stats.scores import NO_SCORE, UNANSWERED, StepScores

FEWEST_FOR_CORRELATION = 3
LIMIT_DEVIATIONS = 1.96

_TOO_FEW = worded(
    later("A correlation needs at least {n} videos fully scored by the same two raters."),
    n=FEWEST_FOR_CORRELATION,
)
_CONSTANT = later("A rater gave every video the same score, so there is no correlation to measure.")


def summed(steps: Sequence[StepScores]) -> tuple[Ints, int]:
    """Videos by raters: each total less the lowest possible, or a negative code. Then that lowest total.

    A rater has a total on a video only with a counted level for every step in use, which is every step
    that has one anywhere. Summing whichever steps were visible would lower both raters' totals on the
    same videos, and that would pass for agreement.
    """
    in_use = [step for step in steps if (step.levels >= 0).any()] or steps
    complete = np.logical_and.reduce([step.levels >= 0 for step in in_use])
    totals = np.where(complete, sum(step.levels for step in in_use), NO_SCORE)
    return totals, sum(step.scale[0] for step in in_use)


def measure_total(steps: Sequence[StepScores], roster: Roster, bootstrap: Bootstrap) -> TotalAgreement:
    """Agreement on the sum of `steps`; an overall score is the sum of one."""
    totals, lowest = summed(steps)
    complete = totals >= 0
    answered = np.logical_or.reduce([step.levels != UNANSWERED for step in steps])

    pairs, pearsons, spearmans, sizes = [], [], [], []
    for first, second, videos in rater_pairs(complete):
        if len(videos) < 2:
            continue
        a, b = totals[videos, first] + lowest, totals[videos, second] + lowest
        pearson, spearman, size = _correlations(videos, a, b, bootstrap)
        bias, lower, upper = (
            bootstrap.estimate(Figure(values, videos, ""))
            for values in _bland_altman(videos, a - b, bootstrap)
        )
        names = [roster.videos[video] for video in videos.tolist()]
        pairs.append(
            TotalPairAgreement(
                raters=(roster.raters[first], roster.raters[second]),
                n=len(videos),
                icc_a1=icc_a1(np.array([a, b]).T, bootstrap.intervals),
                plcc=bootstrap.estimate(pearson),
                srcc=bootstrap.estimate(spearman),
                bias=bias,
                lower_limit=lower,
                upper_limit=upper,
                points=tuple(zip(names, a.tolist(), b.tolist(), strict=True)),
            )
        )
        pearsons.append(pearson)
        spearmans.append(spearman)
        sizes.append(size)
    n = int((complete.sum(axis=1) >= 2).sum())
    return TotalAgreement(
        n=n,
        left_out=int((answered.sum(axis=1) >= 2).sum()) - n,
        icc_a1=icc_of_complete_videos(totals, bootstrap.intervals),
        plcc=bootstrap.estimate(bootstrap.average(pearsons, _TOO_FEW, sizes)),
        srcc=bootstrap.estimate(bootstrap.average(spearmans, _TOO_FEW, sizes)),
        pairs=tuple(pairs),
    )


def _correlations(videos: Ints, a: Ints, b: Ints, bootstrap: Bootstrap) -> tuple[Figure, Figure, Floats]:
    """Pearson's and Spearman's correlation, and the number of videos in each sample."""
    values, place = distinct(np.concatenate([a, b]) - min(a.min(), b.min()))
    table = CrossTable(bootstrap, videos, place[: len(a)], place[len(a) :], len(values))
    if len(videos) < FEWEST_FOR_CORRELATION:
        nothing = bootstrap.undefined(videos, _TOO_FEW)
        return nothing, nothing, table.total
    row = values[None, :].astype(np.float64)
    pearson = Figure(table.correlation(row, row), videos, _CONSTANT)
    spearman = Figure(table.rank_correlation(), videos, _CONSTANT)
    too_few = table.total < FEWEST_FOR_CORRELATION
    pearson.values[too_few] = spearman.values[too_few] = np.nan
    if bootstrap.libraries and pearson.defined:
        pearson.values[0], spearman.values[0] = reference.pearson(a, b), reference.spearman(a, b)
    return pearson, spearman, table.total


def _bland_altman(videos: Ints, differences: Ints, bootstrap: Bootstrap) -> tuple[Floats, Floats, Floats]:
    """The mean difference, and the limits 1.96 standard deviations either side (Bland and Altman 1986)."""
    count, total, squares = bootstrap.sums(videos, np.ones(len(videos)), differences, differences**2)
    bias = ratio(total, count)
    reach = LIMIT_DEVIATIONS * np.sqrt(ratio(np.maximum(count * squares - total**2, 0), count * (count - 1)))
    return bias, bias - reach, bias + reach
