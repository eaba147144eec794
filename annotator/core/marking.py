"""Editing one step's segments. Each function takes them sorted, and gives them sorted."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from enum import Enum

from annotator.core.kinds.base import joined
from annotator.core.kinds.segments import Segment
from annotator.core.spans import Span

Segments = tuple[Segment, ...]


class Edge(Enum):
    START = "start"
    END = "end"


@dataclass(frozen=True, slots=True)
class Marked:
    segments: Segments
    at: int
    """The place of the segment that was made or changed."""


def place(segments: Segments, span: Span, instead_of: int | None = None) -> Marked:
    """Add a span, or move a segment to it. Segments of one step that come to overlap become one."""
    others = [segment for at, segment in enumerate(segments) if at != instead_of]
    swallowed = [other for other in others if other.start < span.end and span.start < other.end]
    captions = [segment.caption for segment in swallowed]
    placed = Segment(
        min([span.start, *(other.start for other in swallowed)]),
        max([span.end, *(other.end for other in swallowed)]),
        joined(captions if instead_of is None else [*captions, segments[instead_of].caption]),
    )
    kept = [other for other in others if other.end <= span.start or span.end <= other.start]
    at = bisect_right(kept, placed.start, key=lambda segment: segment.start)
    return Marked((*kept[:at], placed, *kept[at:]), at)


def last_begun(segments: Segments, time: int) -> int | None:
    """The place of the last segment that starts at or before a time."""
    at = bisect_right(segments, time, key=lambda segment: segment.start) - 1
    return at if at >= 0 else None


def mark_start(segments: Segments, frame: Span) -> Marked:
    """Inside a segment, that segment now starts at this frame. Elsewhere, a new one does."""
    at = last_begun(segments, frame.start)
    if at is not None and frame.start < segments[at].end:
        return place(segments, replace(segments[at].span, start=frame.start), at)
    return place(segments, frame)


def mark_end(segments: Segments, frame: Span, at: int | None = None) -> Marked | None:
    """The segment at `at`, or else the last begun, now ends with this frame. None if it starts later."""
    at = last_begun(segments, frame.start) if at is None else at
    if at is None or frame.start < segments[at].start:
        return None
    return place(segments, replace(segments[at].span, end=frame.end), at)


def move_edge(segments: Segments, at: int, edge: Edge, time: int) -> Marked | None:
    """None where the move would leave the segment no length."""
    span = replace(segments[at].span, **{edge.value: time})
    return place(segments, span, at) if span.length > 0 else None
