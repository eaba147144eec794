from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from annotator.core import marking
from annotator.core.kinds.segments import Segment, out_of_order
from annotator.core.marking import Edge
from annotator.core.spans import Span, iou, union
from tests.world import RUBRIC, spans

TWO = (Segment(10, 20, "first"), Segment(40, 50, "second"))


def test_a_start_between_segments_begins_a_new_one():
    assert marking.mark_start(TWO, Span(30, 31)) == marking.Marked((TWO[0], Segment(30, 31), TWO[1]), 1)


def test_a_start_inside_a_segment_moves_its_start():
    assert marking.mark_start(TWO, Span(15, 16)).segments == (Segment(15, 20, "first"), TWO[1])


def test_an_end_includes_the_frame_it_is_marked_on():
    assert marking.mark_end(TWO, Span(24, 25)).segments[0] == Segment(10, 25, "first")


def test_an_end_before_every_start_marks_nothing():
    assert marking.mark_end(TWO, Span(5, 6)) is None


def test_segments_that_come_to_overlap_merge_and_keep_both_captions():
    assert marking.move_edge(TWO, 0, Edge.END, 45).segments == (Segment(10, 50, "first\nsecond"),)


def test_an_edge_cannot_pass_the_other():
    assert marking.move_edge(TWO, 0, Edge.START, 20) is None


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 60), st.integers(1, 15)), min_size=1, max_size=12))
def test_placing_keeps_segments_sorted_apart_and_covering_what_was_placed(pieces):
    segments, wanted = (), [Span(start, start + length) for start, length in pieces]
    for span in wanted:
        marked = marking.place(segments, span)
        segments = marked.segments
        assert segments[marked.at].span.holds(span.start)
    assert all(first.end <= second.start for first, second in pairwise(segments))
    assert union(segment.span for segment in segments) == union(wanted)


def test_iou_is_shared_time_over_covered_time():
    assert iou([Span(10, 20)], [Span(15, 25)]) == 1 / 3
    assert iou([Span(5, 5)], []) is None


def test_a_step_that_starts_before_its_prerequisite_is_pointed_out():
    answers = {"segments:clean": spans((1, 2)), "segments:stitch": spans((0.5, 3))}
    assert out_of_order(RUBRIC, answers) == {"stitch": RUBRIC.steps[0]}
    assert out_of_order(RUBRIC, {**answers, "segments:stitch": spans((1, 3))}) == {}
