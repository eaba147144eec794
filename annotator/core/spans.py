"""Time. A time is an integer count of microseconds from the first frame, and a span is half-open."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

SECOND = 1_000_000


@dataclass(frozen=True, slots=True, order=True)
class Span:
    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start

    def holds(self, time: int) -> bool:
        return self.start <= time < self.end


def union(spans: Iterable[Span]) -> list[Span]:
    """The same time as sorted spans that neither touch nor overlap. Points are dropped."""
    merged: list[Span] = []
    for span in sorted(span for span in spans if span.end > span.start):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def iou(first: Sequence[Span], second: Sequence[Span]) -> float | None:
    """Time that both cover over time that either covers; None when neither covers any."""
    either = _covered([*first, *second])
    return (_covered(first) + _covered(second) - either) / either if either else None


def _covered(spans: Iterable[Span]) -> int:
    return sum(span.length for span in union(spans))


def clock(time: int, decimals: int = 1) -> str:
    """A time as `m:ss.d`, or `h:mm:ss.d` from an hour on."""
    seconds, fraction = divmod(max(time, 0), SECOND)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    whole = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{whole}.{f'{fraction:06}'[:decimals]}" if decimals else whole
