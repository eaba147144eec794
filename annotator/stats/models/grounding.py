"""How well predicted spans and boxes fit the gold's."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np
from scipy.optimize import linear_sum_assignment

from annotator.core.spans import Span

Box = tuple[float, float, float, float]


def span_iou(one: Span, other: Span) -> float:
    """Two moments that have no length fit only if they are the same."""
    if min(one.length, other.length) < 0:
        return 0.0
    shared = max(min(one.end, other.end) - max(one.start, other.start), 0)
    either = one.length + other.length - shared
    return shared / either if either else float(one == other)


def matched_ious(ious: Sequence[Sequence[float]], least: float) -> list[float]:
    """From gold by predicted: the best fitting of the largest one-to-one matchings at an IoU of `least`."""
    table = np.array(ious, np.float64)
    if not table.size:
        return []
    close = table >= least - 1e-12
    rows, columns = linear_sum_assignment(close * (len(table) + table), maximize=True)
    return [float(table[r, c]) for r, c in zip(rows, columns, strict=True) if close[r, c]]


def grounding_figures(gold: Sequence[Span], given: Sequence[Span]) -> dict[str, float]:
    ious, figures = [[span_iou(one, other) for other in given] for one in gold], {}
    for percent in (30, 50):
        matched = matched_ious(ious, percent / 100)
        figures[f"miou_at_{percent}"] = fmean(matched) if matched else 0.0
        figures[f"recall_at_{percent}"] = len(matched) / len(gold)
        figures[f"precision_at_{percent}"] = len(matched) / max(len(given), 1)
    return figures


def box_iou(one: Box, other: Box) -> float:
    def area(box: Box) -> float:
        return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)

    shared = area(
        (max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3]))
    )
    either = area(one) + area(other) - shared
    return shared / either if either else 0.0
