"""A figure as a table's cell shows it."""

from annotator.stats.estimate import Estimate


def figure_text(estimate: Estimate, percent: bool = False) -> str:
    if estimate.value is None:
        return "–"
    form = ".0%" if percent else ".2f"
    interval = f"  ({estimate.ci[0]:{form}} to {estimate.ci[1]:{form}})" if estimate.ci else ""
    return f"{estimate.value:{form}}{interval}"
