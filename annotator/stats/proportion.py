"""A share of independently drawn cases."""

import math
from statistics import NormalDist

from annotator.stats.estimate import Estimate


def proportion(hits: int, n: int, reason: str) -> Estimate:
    """With Wilson's (1927) score interval, which keeps its width at 0% and 100%. `reason` is for no cases."""
    if not n:
        return Estimate(None, None, 0, reason)
    z = NormalDist().inv_cdf(0.975)
    centre = (hits + z * z / 2) / (n + z * z)
    reach = z * math.sqrt(hits * (n - hits) / n + z * z / 4) / (n + z * z)
    return Estimate(hits / n, (max(centre - reach, 0.0), min(centre + reach, 1.0)), n)
