"""The intraclass correlation for absolute agreement of single raters."""

import math

import numpy as np

from annotator.core.worded import worded
from annotator.core.words import later
from annotator.stats.arrays import Ints
from annotator.stats.bootstrap import NO_WIDTH, NOT_COMPUTED
from annotator.stats.estimate import Estimate

FEWEST_VIDEOS = 5


def icc_of_complete_videos(levels: Ints, interval: bool) -> Estimate:
    """ICC(A,1) from a table of videos by raters that is negative where there is no level.

    A rater who shares no video with anyone is no part of the comparison, and is left out.
    """
    shared = levels[(levels >= 0).sum(axis=1) >= 2]
    shared = shared[:, (shared >= 0).any(axis=0)]
    return icc_a1(shared[(shared >= 0).all(axis=1)], interval)


def icc_a1(table: Ints, interval: bool) -> Estimate:
    """ICC(A,1) of McGraw and Wong (1996), which is ICC(2,1) of Shrout and Fleiss (1979).

    With n videos and k raters it is (MSR - MSE) / (MSR + (k - 1) MSE + k (MSC - MSE) / n), where MSR, MSC
    and MSE are the mean squares of videos, raters and residual in a two-way analysis of variance.
    """
    n, k = table.shape
    if n < FEWEST_VIDEOS:
        reason: str = worded(
            later("The ICC needs at least {fewest_videos} videos that all of its raters scored; it has {n}."),
            fewest_videos=FEWEST_VIDEOS,
            n=n,
        )
        return Estimate(None, None, n, reason)
    # Sums of squares, times n k, in whole numbers: no variation must come out as exactly zero.
    by_video, by_rater = table.sum(axis=1), table.sum(axis=0).tolist()
    correction = sum(by_rater) ** 2
    videos = n * int(by_video @ by_video) - correction
    raters = k * sum(total**2 for total in by_rater) - correction
    residual = n * k * int(np.vdot(table, table)) - correction - videos - raters
    if videos == residual == raters == 0:
        return Estimate(None, None, n, later("The ICC is undefined because every score is the same."))
    msr, msc, mse = videos / (n - 1), raters / (k - 1), residual / ((n - 1) * (k - 1))
    value = (msr - mse) / (msr + (k - 1) * mse + k * (msc - mse) / n)
    if not interval:
        return Estimate(value, None, n, NOT_COMPUTED)
    if residual == raters == 0:
        return Estimate(
            value, None, n, later("No interval: the raters agree exactly, so it would have no width.")
        )
    ci = _f_interval(value, n, k, msr, msc, mse)
    reason = "" if ci else later("No interval: the scores vary too little between videos.")
    return Estimate(value, ci, n, reason)


def _f_interval(icc: float, n: int, k: int, msr: float, msc: float, mse: float) -> tuple[float, float] | None:
    """McGraw and Wong's 95% interval, with Satterthwaite's degrees of freedom."""
    from scipy.special import fdtri

    if msr == 0:
        return None
    of_raters = k * icc * msc
    of_residual = (n * (1 - icc) + k * icc * (n - 1)) * mse
    freedom = (of_raters + of_residual) ** 2 / (of_raters**2 / (k - 1) + of_residual**2 / ((n - 1) * (k - 1)))
    below, above = float(fdtri(n - 1, freedom, 0.975)), float(fdtri(freedom, n - 1, 0.975))
    rest = k * msc + (k * n - k - n) * mse
    low = n * (msr - below * mse) / (below * rest + n * msr)
    high = n * (above * msr - mse) / (rest + n * above * msr)
    # With almost no degrees of freedom the approximation fails, and its limits miss the estimate itself.
    sound = math.isfinite(low + high) and low <= icc <= high and high - low >= NO_WIDTH
    return (low, high) if sound else None
