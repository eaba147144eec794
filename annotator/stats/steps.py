"""Agreement on the levels of one step, and kappa pooled over steps."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from annotator.core.worded import worded
from annotator.core.words import later
from annotator.stats import reference
from annotator.stats.arrays import Floats, Ints, among, ratio
from annotator.stats.bootstrap import Bootstrap, Figure
from annotator.stats.crosstable import CrossTable
from annotator.stats.estimate import Estimate
from annotator.stats.icc import icc_a1, icc_of_complete_videos
from annotator.stats.reference import Weighting
from annotator.stats.results import PairAgreement, StepAgreement
from annotator.stats.roster import rater_pairs
from annotator.stats.scores import NOT_VISIBLE, StepScores

HIGH_AGREEMENT = 0.8
LOW_KAPPA = 0.4

NO_PAIRS = later("No video has a level from two raters on this step yet.")
_ONE_VIDEO = later("This needs at least two videos scored by the same raters.")
_ONE_LEVEL = later("The raters gave every video the same level, so agreement cannot be told from chance.")
_ONE_VISIBILITY = later("The raters never varied on whether the step was visible, so kappa is undefined.")
# The krippendorff package holds videos x levels x levels numbers several times over.
_MOST_LIBRARY_CELLS = 10_000_000


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two raters' levels on the videos that they share."""

    raters: tuple[int, int]
    videos: Ints
    first: Ints
    second: Ints


@dataclass(frozen=True, slots=True)
class MeasuredStep:
    """A step's results, with what the figures across steps are made from."""

    agreement: StepAgreement
    pairings: Sequence[Pairing]
    kappa_quadratic: Figure
    exact: Figure
    alpha: Figure


def measure_step(scores: StepScores, raters: Sequence[str], bootstrap: Bootstrap) -> MeasuredStep:
    pairings = _pairings(scores.levels)
    tables = [CrossTable(bootstrap, pair.videos, pair.first, pair.second, scores.size) for pair in pairings]
    figures = [
        _pair_figures(table, pair.videos, bootstrap) for table, pair in zip(tables, pairings, strict=True)
    ]
    estimates = [[bootstrap.estimate(figure) for figure in own] for own in figures]
    sizes = [table.total for table in tables]
    means = [bootstrap.average([own[place] for own in figures], NO_PAIRS, sizes) for place in range(5)]
    if len(pairings) == 1:
        # The usual study: the step's figures are its only pair's, and need not be worked out again.
        exact, within_one, kappa, linear, quadratic = estimates[0]
        iccs = [_pair_icc(pairings[0], bootstrap)]
        icc = iccs[0]
    else:
        exact, within_one, kappa, linear, quadratic = map(bootstrap.estimate, means)
        iccs = [_pair_icc(pair, bootstrap) for pair in pairings]
        icc = icc_of_complete_videos(scores.levels, bootstrap.intervals)

    by_video, alpha, ac1, ac2 = _group_figures(scores, pairings, tables, bootstrap)
    visibility_exact, visibility_kappa = _visibility(scores.levels, bootstrap)
    agreement = StepAgreement(
        scale=scores.scale,
        n=exact.n,
        kappa=kappa,
        kappa_linear=linear,
        kappa_quadratic=quadratic,
        exact=exact,
        within_one=within_one,
        exact_by_video=bootstrap.estimate(by_video),
        alpha_ordinal=bootstrap.estimate(alpha),
        gwet_ac1=bootstrap.estimate(ac1),
        gwet_ac2=bootstrap.estimate(ac2),
        icc_a1=icc,
        visibility_exact=bootstrap.estimate(visibility_exact),
        visibility_kappa=bootstrap.estimate(visibility_kappa),
        missing=scores.missing,
        note=_note(exact, kappa, quadratic),
        pairs=tuple(
            _pair_agreement(pair, raters, own, own_icc, table)
            for pair, own, own_icc, table in zip(pairings, estimates, iccs, tables, strict=True)
            if len(pair.videos) >= 2
        ),
    )
    return MeasuredStep(agreement, pairings, means[4], means[0], alpha)


def pooled_kappa(steps: Sequence[MeasuredStep], bootstrap: Bootstrap) -> Figure:
    """Quadratic kappa with every step's levels in one table for each pair of raters."""
    by_raters: dict[tuple[int, int], list[Pairing]] = defaultdict(list)
    for step in steps:
        for pair in step.pairings:
            by_raters[pair.raters].append(pair)
    scales = {step.agreement.scale for step in steps if step.pairings}
    if len(scales) > 1:
        videos = among(np.concatenate([step.exact.videos for step in steps]))
        return bootstrap.undefined(
            videos, later("The steps have different scales, so they cannot be pooled.")
        )
    size = max((high - low + 1 for low, high in scales), default=0)
    figures, sizes = [], []
    for pairings in by_raters.values():
        videos, first, second = _joined(pairings)
        table = CrossTable(bootstrap, videos, first, second, size)
        figures.append(_kappa(table, among(videos), "quadratic", _ONE_LEVEL, bootstrap))
        sizes.append(table.total)
    return bootstrap.average(figures, NO_PAIRS, sizes)


def _pairings(levels: Ints) -> list[Pairing]:
    return [
        Pairing((first, second), videos, levels[videos, first], levels[videos, second])
        for first, second, videos in rater_pairs(levels >= 0)
    ]


def _joined(pairings: Sequence[Pairing]) -> tuple[Ints, Ints, Ints]:
    return (
        np.concatenate([pair.videos for pair in pairings]),
        np.concatenate([pair.first for pair in pairings]),
        np.concatenate([pair.second for pair in pairings]),
    )


def _kappa(
    table: CrossTable, videos: Ints, weighting: Weighting, reason: str, bootstrap: Bootstrap
) -> Figure:
    if len(videos) < 2:
        return bootstrap.undefined(videos, _ONE_VIDEO)
    return Figure(np.where(table.total >= 2, table.kappa(weighting), np.nan), videos, reason)


def _pair_figures(table: CrossTable, videos: Ints, bootstrap: Bootstrap) -> list[Figure]:
    return [
        Figure(table.share_within(0), videos, NO_PAIRS),
        Figure(table.share_within(1), videos, NO_PAIRS),
        _kappa(table, videos, None, _ONE_LEVEL, bootstrap),
        _kappa(table, videos, "linear", _ONE_LEVEL, bootstrap),
        _kappa(table, videos, "quadratic", _ONE_LEVEL, bootstrap),
    ]


def _pair_icc(pair: Pairing, bootstrap: Bootstrap) -> Estimate:
    return icc_a1(np.array([pair.first, pair.second]).T, bootstrap.intervals)


def _pair_agreement(
    pair: Pairing, raters: Sequence[str], estimates: Sequence[Estimate], icc: Estimate, table: CrossTable
) -> PairAgreement:
    names = raters[pair.raters[0]], raters[pair.raters[1]]
    exact, within_one, kappa, linear, quadratic = estimates
    return PairAgreement(names, exact.n, exact, within_one, kappa, linear, quadratic, icc, table.observed())


def _group_figures(
    scores: StepScores, pairings: Sequence[Pairing], tables: Sequence[CrossTable], bootstrap: Bootstrap
) -> tuple[Figure, Figure, Figure, Figure]:
    """Exact agreement by video, alpha, AC1 and AC2, which take any number of raters at once."""
    video, rater = (scores.levels >= 0).nonzero()
    level, size = scores.levels[video, rater], scores.size
    raters_on = np.bincount(video)
    shared = (raters_on >= 2).nonzero()[0]
    if not pairings:
        nothing = bootstrap.undefined(shared, NO_PAIRS)
        return nothing, nothing, nothing, nothing
    if len(pairings) == 1:
        coincidences = by_video = tables[0]
    else:
        videos, first, second = _joined(pairings)
        m = raters_on[videos]
        coincidences = CrossTable(bootstrap, videos, first, second, size, 1 / (m - 1))
        by_video = CrossTable(bootstrap, videos, first, second, size, 2 / (m * (m - 1)))
    exact = Figure(by_video.share_within(0), shared, NO_PAIRS)
    if len(shared) < 2 or size < 2:
        reason = later("This needs at least two videos with two scores.") if len(shared) < 2 else _ONE_LEVEL
        nothing = bootstrap.undefined(shared, reason)
        return exact, nothing, nothing, nothing

    alpha = Figure(coincidences.ordinal_alpha(), shared, _ONE_LEVEL)
    if bootstrap.libraries and alpha.defined and len(shared) * size**2 <= _MOST_LIBRARY_CELLS:
        level_counts = np.bincount(video * size + level, minlength=len(raters_on) * size).reshape(-1, size)
        alpha.values[0] = reference.ordinal_alpha(level_counts[shared])
    prevalence = bootstrap.counts(video, level, size, 1 / raters_on[video])
    ac1, ac2 = _gwet(exact.values, by_video.mean_square_difference(), prevalence)
    return exact, alpha, Figure(ac1, shared, _ONE_LEVEL), Figure(ac2, shared, _ONE_LEVEL)


def _gwet(exact: Floats, mean_square_difference: Floats, prevalence: Floats) -> tuple[Floats, Floats]:
    """Gwet's AC1, and AC2 with quadratic weights: (pa - pe) / (1 - pe) (Gwet 2008, 2014).

    On q levels, pe = T / (q (q - 1)) x the sum of p (1 - p), where T is the sum of all q x q agreement
    weights and p is a level's mean share of a video's scores. Videos with one score count towards p.
    """
    q = prevalence.shape[1]
    spread = (1 - ratio((prevalence**2).sum(axis=1), prevalence.sum(axis=1) ** 2)) / (q * (q - 1))
    quadratic_weights = q**2 * (1 - (q + 1) / (6 * (q - 1)))
    ac1 = 1 - (1 - exact) / (1 - q * spread)
    ac2 = 1 - mean_square_difference / (q - 1) ** 2 / (1 - quadratic_weights * spread)
    return ac1, ac2


def _visibility(levels: Ints, bootstrap: Bootstrap) -> tuple[Figure, Figure]:
    """Exact agreement and Cohen's kappa on 'a counted level' against 'not visible'."""
    exacts, kappas, sizes = [], [], []
    for pair in _pairings(np.minimum(levels, 0) - NOT_VISIBLE):
        table = CrossTable(bootstrap, pair.videos, pair.first, pair.second, 2)
        exacts.append(Figure(table.share_within(0), pair.videos, NO_PAIRS))
        kappas.append(_kappa(table, pair.videos, None, _ONE_VISIBILITY, bootstrap))
        sizes.append(table.total)
    return bootstrap.average(exacts, NO_PAIRS, sizes), bootstrap.average(kappas, NO_PAIRS, sizes)


def _note(exact: Estimate, kappa: Estimate, quadratic: Estimate) -> str:
    """Explains the first paradox of Feinstein and Cicchetti (1990), and its counterpart under weights."""
    # Rounded, so that the live and the reported figure fall on the same side of a threshold.
    if exact.value is None or round(exact.value, 10) < HIGH_AGREEMENT:
        return ""
    if kappa.value is not None and round(kappa.value, 10) < LOW_KAPPA:
        return worded(
            later(
                "The raters agree on {exact:.0%} of videos, yet kappa is low, because most videos get the "
                "same "
                "level and so much agreement is expected by chance; Gwet's AC1 is less affected."
            ),
            exact=exact.value,
        )
    if quadratic.value is not None and round(quadratic.value, 10) < LOW_KAPPA:
        return worded(
            later(
                "The raters agree on {exact:.0%} of videos, yet weighted kappa is low, because their few "
                "disagreements are large compared with how much the videos differ."
            ),
            exact=exact.value,
        )
    return ""
