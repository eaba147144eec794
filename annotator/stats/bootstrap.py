"""The cluster bootstrap over subjects, and the rules for withholding an interval.

Every figure is a function of sums over videos. A resample only changes how often each subject counts, so
the sums of all resamples are one product: per-subject sums times a matrix of those counts. Arrays that
come out have a row per sample: row 0 is the study itself, and any others are the resamples.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from annotator.stats.arrays import Floats, Ints, distinct, ratio, totals_by
from annotator.stats.estimate import Estimate

RESAMPLES = 2000
SEED = 1960
FEWEST_SUBJECTS = 10
MOST_UNDEFINED = 0.05
NO_WIDTH = 1e-9
NOT_COMPUTED = "The interval has not been computed yet."

# Counts are kept as bytes and widened a block at a time: 40 MB at 20,000 subjects instead of 320 MB.
_BLOCK = 125

Weights = NDArray[np.uint8]


@dataclass(frozen=True, slots=True)
class Figure:
    """A statistic in every sample, NaN where it is undefined."""

    values: Floats
    videos: Ints
    """The distinct videos behind it."""
    reason: str
    """What to say if it is undefined in the study itself."""

    @property
    def defined(self) -> bool:
        return not math.isnan(self.values[0])


def draw(subjects: int) -> Iterator[Weights]:
    """How often each subject (row) is drawn in each resample (column), a block of resamples at a time."""
    # NumPy promises that RandomState's stream never changes, and makes no such promise for Generator.
    random = np.random.RandomState(SEED)
    for done in range(0, RESAMPLES, _BLOCK):
        block = np.empty((min(_BLOCK, RESAMPLES - done), subjects), np.uint8)
        for resample in block:
            resample[:] = np.bincount(random.randint(subjects, size=subjects), minlength=subjects)
        yield np.ascontiguousarray(block.T)


class Bootstrap:
    """Percentile intervals from resampling whole subjects (Davison and Hinkley 1997, section 3.8)."""

    def __init__(self, subject_of: Ints, weights: Sequence[Weights] = (), *, reported: bool = False) -> None:
        self._subject_of = subject_of
        self._weights = weights
        self.samples = 1 + sum(block.shape[1] for block in weights)
        self.reported = reported
        """Whether intervals, and point estimates from the reference libraries, are wanted."""

    @classmethod
    def seeded(cls, subject_of: Ints) -> "Bootstrap":
        subjects = int(subject_of.max(initial=-1)) + 1
        return cls(subject_of, list(draw(subjects)) if subjects >= FEWEST_SUBJECTS else (), reported=True)

    def subjects(self, videos: Ints) -> int:
        return int(np.count_nonzero(np.bincount(self._subject_of[videos])))

    def counts(self, videos: Ints, cells: Ints, size: int, amounts: Floats | None = None) -> Floats:
        """Each cell's total in each sample. Entry i adds `amounts[i]`, or 1, to `cells[i]` on `videos[i]`."""
        result = np.zeros((self.samples, size))
        result[0] = np.bincount(cells, amounts, size)
        if self._weights and len(videos):
            from scipy.sparse import csr_array

            subjects, place = distinct(self._subject_of[videos])
            entries = np.ones(len(videos)) if amounts is None else amounts
            self._resample(csr_array((entries, (cells, place)), (size, len(subjects))), subjects, result)
        return result

    def sums(self, videos: Ints, *columns: Floats | Ints) -> Floats:
        """For each column, its total in each sample."""
        result = np.zeros((self.samples, len(columns)))
        result[0] = [column.sum() for column in columns]
        if self._weights and len(videos):
            subjects, place = distinct(self._subject_of[videos])
            by_subject = np.array([totals_by(place, column, len(subjects)) for column in columns])
            self._resample(by_subject, subjects, result)
        return result.T

    def _resample(self, by_subject: Any, subjects: Ints, result: Floats) -> None:
        row = 1
        for block in self._weights:
            result[row : row + block.shape[1]] = (by_subject @ block[subjects].astype(np.float64)).T
            row += block.shape[1]

    def mean(self, videos: Ints, values: Floats, reason: str) -> Figure:
        """The mean of `values`, leaving out the undefined ones."""
        known = ~np.isnan(values)
        total, count = self.sums(videos[known], values[known], np.ones(np.count_nonzero(known)))
        return Figure(ratio(total, count), distinct(videos[known])[0], reason)

    def undefined(self, videos: Ints, reason: str) -> Figure:
        return Figure(np.full(self.samples, np.nan), videos, reason)

    def average(self, figures: Sequence[Figure], reason: str, sizes: Sequence[Floats] = ()) -> Figure:
        """In each sample, the mean of the figures defined there, weighted by `sizes` if they are given.

        `reason` is for when there are no figures; figures that are all undefined speak for themselves.
        """
        if not figures:
            return self.undefined(np.empty(0, np.int64), reason)
        if len(figures) == 1:
            return figures[0]
        values = np.array([figure.values for figure in figures])
        weights = np.where(np.isnan(values), 0.0, np.array(sizes) if sizes else 1.0)
        behind = [figure for figure in figures if figure.defined] or figures
        return Figure(
            ratio(np.nansum(values * weights, axis=0), weights.sum(axis=0)),
            distinct(np.concatenate([figure.videos for figure in behind]))[0],
            max(figures, key=lambda figure: len(figure.videos)).reason,
        )

    def estimate(self, figure: Figure, n: int | None = None) -> Estimate:
        n = len(figure.videos) if n is None else n
        value = float(figure.values[0])
        if math.isnan(value):
            return Estimate(None, None, n, figure.reason)
        if not self.reported:
            return Estimate(value, None, n, NOT_COMPUTED)
        ci, reason = self._interval(figure)
        return Estimate(value, ci, n, reason)

    def _interval(self, figure: Figure) -> tuple[tuple[float, float] | None, str]:
        subjects = self.subjects(figure.videos)
        if subjects < FEWEST_SUBJECTS:
            return None, f"An interval needs at least {FEWEST_SUBJECTS} subjects; this figure has {subjects}."
        resamples = figure.values[1:]
        known = resamples[~np.isnan(resamples)]
        if len(resamples) - len(known) > MOST_UNDEFINED * len(resamples):
            return None, (
                "No interval: the figure rests on so few videos that it is undefined "
                f"in over {MOST_UNDEFINED:.0%} of the resamples."
            )
        low, high = np.quantile(known, (0.025, 0.975)).tolist()
        if high - low < NO_WIDTH:
            return (
                None,
                "No interval: resampling gives the same figure each time, which overstates certainty.",
            )
        return (low, high), ""
