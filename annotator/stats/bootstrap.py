"""The cluster bootstrap over subjects, and the rules for withholding an interval.

Every figure is a function of sums over videos. A resample only changes how often each subject counts, so
the sums of all resamples are one product: per-subject sums times a matrix of those counts. Sample 0 is the
study itself, and any others are the resamples.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import NDArray

from annotator.core.worded import worded
from annotator.core.words import later
from annotator.stats.arrays import Floats, Ints, among, distinct, ratio
from annotator.stats.estimate import Estimate

RESAMPLES = 2000
SEED = 1960
FEWEST_SUBJECTS = 10
MOST_UNDEFINED = 0.05
NO_WIDTH = 1e-9
NOT_COMPUTED = later("The interval has not been computed yet.")

# Weights come in blocks of about this many. Several blocks are kept as bytes and widened one at a time:
# 40 MB at 20,000 subjects instead of 320 MB.
_BLOCK = 2_000_000

Weights = NDArray[np.uint8] | Floats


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
    width = min(max(_BLOCK // subjects, 1), RESAMPLES)
    for done in range(0, RESAMPLES, width):
        resamples = min(width, RESAMPLES - done)
        drawn = (
            random.randint(subjects, size=(resamples, subjects)) + subjects * np.arange(resamples)[:, None]
        )
        block = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        kind = np.float64 if width == RESAMPLES else np.uint8
        yield cast(Weights, block.T.astype(kind, order="C"))


class Bootstrap:
    """Percentile intervals from resampling whole subjects (Davison and Hinkley 1997, section 3.8)."""

    def __init__(self, subject_of: Ints, intervals: bool, libraries: bool) -> None:
        subjects = int(subject_of.max(initial=-1)) + 1
        self._subject_of = subject_of
        self._weights = list(draw(subjects)) if intervals and subjects >= FEWEST_SUBJECTS else []
        self.samples = 1 + sum(block.shape[1] for block in self._weights)
        self.intervals = intervals
        self.libraries = libraries
        """Whether point estimates come from the reference libraries, which take as long as all the rest."""

    def subjects(self, videos: Ints) -> int:
        return int(np.count_nonzero(np.bincount(self._subject_of[videos])))

    def counts(self, videos: Ints, cells: Ints, size: int, amounts: Floats | None = None) -> Floats:
        """Samples by cells. Entry i adds `amounts[i]`, or 1, to `cells[i]` on behalf of `videos[i]`."""
        result = np.empty((size, self.samples))
        result[:, 0] = np.bincount(cells, amounts, size)
        if self._weights:
            # Sparse, because a subject fills few cells, and because a dense product runs on BLAS threads,
            # which take many times longer while the player or another program has a core.
            from scipy.sparse import csr_array

            entries = np.ones(len(videos)) if amounts is None else amounts
            subjects, place = distinct(self._subject_of[videos])
            by_subject = csr_array((entries, (cells, place)), (size, len(subjects)))
            done = 1
            for block in self._weights:
                weights = block if len(subjects) == len(block) else block[subjects]
                result[:, done : done + block.shape[1]] = by_subject @ weights.astype(np.float64, copy=False)
                done += block.shape[1]
        return result.T

    def sums(self, videos: Ints, *columns: Floats | Ints) -> Floats:
        """For each column, its total in each sample."""
        if not self._weights:
            return np.array([[column.sum()] for column in columns], np.float64)
        cells = np.arange(len(columns)).repeat(len(videos))
        amounts = np.concatenate(columns, dtype=np.float64)
        return self.counts(np.tile(videos, len(columns)), cells, len(columns), amounts).T

    def mean(self, videos: Ints, values: Floats, reason: str) -> Figure:
        """The mean of `values`, leaving out the undefined ones."""
        known = ~np.isnan(values)
        videos, values = videos[known], values[known]
        total, count = self.sums(videos, values, np.ones(len(values)))
        return Figure(ratio(total, count), among(videos), reason)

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
            among(np.concatenate([figure.videos for figure in behind])),
            max(figures, key=lambda figure: len(figure.videos)).reason,
        )

    def estimate(self, figure: Figure, n: int | None = None) -> Estimate:
        n = len(figure.videos) if n is None else n
        value = float(figure.values[0])
        if math.isnan(value):
            return Estimate(None, None, n, figure.reason)
        if not self.intervals:
            return Estimate(value, None, n, NOT_COMPUTED)
        ci, reason = self._interval(figure)
        return Estimate(value, ci, n, reason)

    def _interval(self, figure: Figure) -> tuple[tuple[float, float] | None, str]:
        subjects = self.subjects(figure.videos)
        if subjects < FEWEST_SUBJECTS:
            return None, worded(
                later("An interval needs at least {fewest_subjects} subjects; this figure has {subjects}."),
                fewest_subjects=FEWEST_SUBJECTS,
                subjects=subjects,
            )
        resamples = figure.values[1:]
        known = np.sort(resamples[~np.isnan(resamples)])
        if len(resamples) - len(known) > MOST_UNDEFINED * len(resamples):
            return None, worded(
                later(
                    "No interval: the figure rests on so few videos that it is undefined in over "
                    "{most_undefined:.0%} of the resamples."
                ),
                most_undefined=MOST_UNDEFINED,
            )
        low, high = _percentile(known, 0.025), _percentile(known, 0.975)
        if high - low < NO_WIDTH:
            return (
                None,
                later("No interval: resampling gives the same figure each time, which overstates certainty."),
            )
        return (low, high), ""


def _percentile(ordered: Floats, share: float) -> float:
    """What `np.quantile` gives, without its overhead, which adds up over hundreds of figures."""
    below, part = divmod(share * (len(ordered) - 1), 1)
    low, high = ordered[int(below)], ordered[min(int(below) + 1, len(ordered) - 1)]
    return float(low + part * (high - low))
