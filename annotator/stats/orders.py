"""Agreement on keyframe orders: between raters, and with the true order."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from annotator.core.errors import Refusal
from annotator.stats import reference
from annotator.stats.arrays import distinct, ratio
from annotator.stats.bootstrap import Bootstrap, Figure
from annotator.stats.estimate import Estimate
from annotator.stats.results import OrderAgreement
from annotator.stats.roster import Roster

_NO_PAIRS = "No keyframe set has been ordered by two raters yet."
_NO_TRUTH = "No keyframe set with a known true order has been ordered yet."

Order = tuple[str, ...]


class _Comparison(NamedTuple):
    video: int
    keyframe_set: str
    places: tuple[int, ...]
    """Where the second order puts each frame of the first."""


def measure_orders(roster: Roster, true_orders: Mapping[str, Order], bootstrap: Bootstrap) -> OrderAgreement:
    between: list[_Comparison] = []
    by_rater: dict[str, list[_Comparison]] = defaultdict(list)
    for (video, name), orders in sorted(_by_set(roster).items()):
        raters = sorted(orders)
        for first, second in combinations(raters, 2):
            between.append(_Comparison(video, name, _places(orders[first], orders[second], name)))
        if name in true_orders:
            for rater in raters:
                by_rater[rater].append(
                    _Comparison(video, name, _places(true_orders[name], orders[rater], name))
                )
    by_rater = dict(sorted(by_rater.items()))
    with_truth = [each for own in by_rater.values() for each in own]
    taus = [(_tau(each.places, bootstrap.reported), 1) for each in between]
    all_pairs = [_concordant(each.places) for each in with_truth]
    return OrderAgreement(
        exact=_identical(between, _NO_PAIRS, bootstrap),
        kendall_tau=_pooled(between, taus, _NO_PAIRS, bootstrap),
        task_accuracy=_identical(with_truth, _NO_TRUTH, bootstrap),
        pairwise_accuracy=_neighbours(with_truth, bootstrap),
        all_pairs_accuracy=_pooled(with_truth, all_pairs, _NO_TRUTH, bootstrap),
        task_accuracy_by_rater={
            rater: _identical(own, _NO_TRUTH, bootstrap) for rater, own in by_rater.items()
        },
        pairwise_accuracy_by_rater={rater: _neighbours(own, bootstrap) for rater, own in by_rater.items()},
    )


def _by_set(roster: Roster) -> dict[tuple[int, str], dict[str, Order]]:
    sets: dict[tuple[int, str], dict[str, Order]] = defaultdict(dict)
    for row, video in zip(roster.orders.rows, roster.orders.video.tolist(), strict=True):
        orders = sets[video, row.keyframe_set]
        if row.rater in orders:
            raise Refusal(f"Keyframe set {row.keyframe_set} is ordered twice by {row.rater}. Keep one order.")
        orders[row.rater] = row.order
    return sets


def _places(first: Order, second: Order, keyframe_set: str) -> tuple[int, ...]:
    if len(first) < 2 or len(first) != len(second) or len(set(first) & set(second)) != len(first):
        raise Refusal(
            f"Each order of keyframe set {keyframe_set} must name the same two or more frames once."
        )
    return tuple(map(second.index, first))


def _identical(comparisons: Sequence[_Comparison], reason: str, bootstrap: Bootstrap) -> Estimate:
    """The share of orders that are the same throughout: against the true order, ClinSkill QA's task accuracy."""
    parts = [(list(each.places) == sorted(each.places), 1) for each in comparisons]
    return _pooled(comparisons, parts, reason, bootstrap)


def _neighbours(comparisons: Sequence[_Comparison], bootstrap: Bootstrap) -> Estimate:
    """Pairwise accuracy, after ClinSkill QA: the share of neighbouring true pairs kept in order, pooled."""
    parts = [(sum(a < b for a, b in pairwise(each.places)), len(each.places) - 1) for each in comparisons]
    return _pooled(comparisons, parts, _NO_TRUTH, bootstrap)


@lru_cache(maxsize=4096)
def _concordant(places: tuple[int, ...]) -> tuple[int, int]:
    """How many pairs of frames are in the same order, and how many pairs there are."""
    kept = [a < b for a, b in combinations(places, 2)]
    return sum(kept), len(kept)


@lru_cache(maxsize=4096)
def _tau(places: tuple[int, ...], reported: bool) -> float:
    """Kendall's tau (1938): concordant less discordant pairs of frames, over all pairs."""
    if reported:
        return reference.kendall_tau(places)
    kept, pairs = _concordant(places)
    return (2 * kept - pairs) / pairs


def _pooled(
    comparisons: Sequence[_Comparison], parts: Sequence[tuple[float, int]], reason: str, bootstrap: Bootstrap
) -> Estimate:
    """The sum of the parts' numerators over the sum of their denominators."""
    videos = np.array([each.video for each in comparisons], np.int64)
    numerator, denominator = bootstrap.sums(videos, *np.array(parts, np.float64).reshape(-1, 2).T)
    sets = len({(each.video, each.keyframe_set) for each in comparisons})
    return bootstrap.estimate(Figure(ratio(numerator, denominator), distinct(videos)[0], reason), sets)
