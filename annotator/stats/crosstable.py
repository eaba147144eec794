"""Two raters' answers counted against each other in every sample, and the coefficients that follow."""

from functools import lru_cache

import numpy as np

from annotator.stats import reference
from annotator.stats.arrays import Floats, Ints, distinct, midranks, ratio
from annotator.stats.bootstrap import Bootstrap
from annotator.stats.reference import Weighting


@lru_cache(maxsize=32)
def _disagreement(size: int, weighting: Weighting) -> Floats:
    levels = np.arange(size, dtype=np.float64)
    apart: Floats = np.abs(levels[:, None] - levels)
    if weighting is None:
        return np.minimum(apart, 1.0)
    return apart if weighting == "linear" else apart**2


def _product(by_sample: Floats, weights: Floats) -> Floats:
    """`by_sample @ weights` without BLAS, whose threads stall on small products when a core is busy.

    Each column's samples lie together in memory, which makes sums across columns far quicker.
    """
    alone = len(by_sample) == 1
    product: Floats = (
        by_sample @ weights if alone else np.einsum("sc,c...->s...", by_sample, weights, order="F")
    )
    return product


class CrossTable:
    """Levels are numbered from 0 to `size` - 1. Only occupied cells are kept, so wide scales stay small."""

    def __init__(
        self,
        bootstrap: Bootstrap,
        videos: Ints,
        first: Ints,
        second: Ints,
        size: int,
        amounts: Floats | None = None,
    ) -> None:
        cells, place = distinct(first * size + second)
        self._libraries = bootstrap.libraries
        self.size = size
        self.first, self.second = np.divmod(cells, size)
        self.counts = bootstrap.counts(videos, place, len(cells), amounts)
        self.total: Floats = self.counts.sum(axis=1)
        levels = np.eye(size)
        self.rows = _product(self.counts, levels[self.first])
        self.columns = _product(self.counts, levels[self.second])

    def observed(self) -> tuple[tuple[int, ...], ...]:
        table = np.zeros((self.size, self.size), np.int64)
        table[self.first, self.second] = self.counts[0]
        return tuple(map(tuple, table.tolist()))

    def share_within(self, levels: int) -> Floats:
        """The share of cases on which the two answers are at most `levels` apart."""
        close = np.abs(self.first - self.second) <= levels
        # Fractional amounts summed in another order can exceed the total by a last digit.
        return np.minimum(ratio(_product(self.counts, close.astype(np.float64)), self.total), 1.0)

    def mean_square_difference(self) -> Floats:
        return ratio(_product(self.counts, (self.first - self.second) ** 2.0), self.total)

    def kappa(self, weighting: Weighting = None) -> Floats:
        """Cohen's kappa: 1 - observed disagreement / that expected from the two raters' own margins.

        Disagreement is 0 or 1 (Cohen 1960), or the distance between the levels or its square (Cohen 1968).
        """
        weights = _disagreement(self.size, weighting)
        observed = _product(self.counts, weights[self.first, self.second])
        expected = (_product(self.rows, weights) * self.columns).sum(axis=1)
        values = 1 - ratio(observed * self.total, expected)
        if self._libraries and expected[0] > 0:
            values[0] = reference.kappa(self.first, self.second, self.counts[0], self.size, weighting)
        return values

    def ordinal_alpha(self) -> Floats:
        """Krippendorff's alpha, 1 - observed / expected disagreement, with the ordinal metric.

        The table must hold each pair of a video's m levels once, with the amount 1 / (m - 1). The ordinal
        distance of two levels is the squared difference of their mid-ranks (Hayes and Krippendorff 2007).
        """
        margins = self.rows + self.columns
        ranks = midranks(margins)
        observed = (self.counts * (ranks[:, self.first] - ranks[:, self.second]) ** 2).sum(axis=1)
        pairable = 2 * self.total
        return 1 - ratio(observed * (pairable - 1), pairable * (margins * ranks**2).sum(axis=1))

    def correlation(self, first_values: Floats, second_values: Floats) -> Floats:
        """Pearson's r, where each level stands for the value in its column."""
        first = first_values - ratio((self.rows * first_values).sum(axis=1), self.total)[:, None]
        second = second_values - ratio((self.columns * second_values).sum(axis=1), self.total)[:, None]
        together = (self.counts * first[:, self.first] * second[:, self.second]).sum(axis=1)
        spread = (self.rows * first**2).sum(axis=1) * (self.columns * second**2).sum(axis=1)
        return np.clip(ratio(together, np.sqrt(spread)), -1.0, 1.0)

    def rank_correlation(self) -> Floats:
        """Spearman's rho: Pearson's r of the mid-ranks, which are taken afresh in each sample."""
        return self.correlation(midranks(self.rows), midranks(self.columns))
