"""Coefficients between two sets of levels, in every resample.

A run has one pairing, with the gold. The physicians have one for each pair of them, and their coefficient
is the mean over those, weighted by size, as in the agreement figures.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from annotator.core.worded import worded
from annotator.core.words import later
from annotator.stats import reference
from annotator.stats.arrays import Flags, Floats, Ints, among, ratio
from annotator.stats.bootstrap import Bootstrap, Figure
from annotator.stats.crosstable import CrossTable
from annotator.stats.totals import FEWEST_FOR_CORRELATION

NOTHING = later("No score can be compared.")
_FEW_FOR_KAPPA = later("Kappa needs at least 2 scores.")
_ONE_LEVEL = later("Both sides have one and the same level throughout, so kappa is undefined.")
_FEW_FOR_CORRELATION = worded(
    later("A correlation needs at least {n} overall scores."), n=FEWEST_FOR_CORRELATION
)
_CONSTANT = later("One side has the same overall score throughout, so there is no correlation to measure.")
_ONE_CLASS = later("One side calls every step fully correct, or none, so MCC is undefined.")
_NO_POSITIVE = later("Neither side calls any step fully correct, so F1 is undefined.")


@dataclass(frozen=True, slots=True)
class Pairing:
    """Levels are counted from the scale's lowest."""

    videos: Ints
    truth: Ints
    given: Ints
    top: Ints

    def __getitem__(self, which: Ints | Flags) -> "Pairing":
        return Pairing(self.videos[which], self.truth[which], self.given[which], self.top[which])

    def __len__(self) -> int:
        return len(self.videos)


Coefficient = Callable[[Pairing, Bootstrap], tuple[Figure, Floats]]
"""Gives the figure, and the number of scores behind it in each sample."""


def over(pairings: Sequence[Pairing], coefficient: Coefficient, bootstrap: Bootstrap) -> Figure:
    found = [coefficient(pairing, bootstrap) for pairing in pairings if len(pairing)]
    return bootstrap.average([figure for figure, _ in found], NOTHING, [size for _, size in found])


def quadratic_kappa(pairing: Pairing, bootstrap: Bootstrap) -> tuple[Figure, Floats]:
    """1 - observed / expected squared distance between the levels (Cohen 1968)."""
    table = CrossTable(bootstrap, pairing.videos, pairing.truth, pairing.given, int(pairing.top.max()) + 1)
    if len(pairing) < 2:
        return bootstrap.undefined(among(pairing.videos), _FEW_FOR_KAPPA), table.total
    values = np.where(table.total < 2, np.nan, table.kappa("quadratic"))
    return Figure(values, among(pairing.videos), _ONE_LEVEL), table.total


def mcc(pairing: Pairing, bootstrap: Bootstrap) -> tuple[Figure, Floats]:
    """(TP TN - FP FN) / the root of the four margins' product, where positive is the top level."""
    tn, fp, fn, tp = _binary(pairing, bootstrap)
    values = ratio(tp * tn - fp * fn, np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))
    return Figure(values, among(pairing.videos), _ONE_CLASS), tn + fp + fn + tp


def f1(pairing: Pairing, bootstrap: Bootstrap) -> tuple[Figure, Floats]:
    """2 TP / (2 TP + FP + FN), where positive is the top level."""
    tn, fp, fn, tp = _binary(pairing, bootstrap)
    return Figure(ratio(2 * tp, 2 * tp + fp + fn), among(pairing.videos), _NO_POSITIVE), tn + fp + fn + tp


def _binary(pairing: Pairing, bootstrap: Bootstrap) -> Floats:
    cells = 2 * (pairing.truth == pairing.top) + (pairing.given == pairing.top)
    return bootstrap.counts(pairing.videos, cells, 4).T


def plcc(pairing: Pairing, bootstrap: Bootstrap) -> tuple[Figure, Floats]:
    """Pearson's r. Each score is first made a share of its scale, so that rubrics can be taken together."""
    return _correlation(pairing, bootstrap, ranked=False)


def srcc(pairing: Pairing, bootstrap: Bootstrap) -> tuple[Figure, Floats]:
    """Spearman's rho: Pearson's r of the mid-ranks of those shares."""
    return _correlation(pairing, bootstrap, ranked=True)


def _correlation(pairing: Pairing, bootstrap: Bootstrap, ranked: bool) -> tuple[Figure, Floats]:
    # Whole numbers on a common scale, so that a constant side has a spread of exactly 0.
    top = np.maximum(pairing.top, 1)
    stretch = np.lcm.reduce(top) // top
    truth, given = pairing.truth * stretch, pairing.given * stretch
    levels, place = np.unique(np.concatenate([truth, given]), return_inverse=True)
    table = CrossTable(bootstrap, pairing.videos, place[: len(truth)], place[len(truth) :], len(levels))
    row = levels[None, :].astype(np.float64)
    values = table.rank_correlation() if ranked else table.correlation(row, row)
    values[table.total < FEWEST_FOR_CORRELATION] = np.nan
    if bootstrap.libraries and not np.isnan(values[0]):
        values[0] = (reference.spearman if ranked else reference.pearson)(truth, given)
    reason = _FEW_FOR_CORRELATION if len(pairing) < FEWEST_FOR_CORRELATION else _CONSTANT
    return Figure(values, among(pairing.videos), reason), table.total
