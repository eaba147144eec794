"""Tables of scores (`video,rater,step,score`) and of segments (`video,rater,step,start,end`)."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from annotator.core.errors import Refusal
from annotator.core.found import FoundScore, Skipped
from annotator.core.rows import NoLevel, Observations, Row, ScoreRow, SegmentsRow
from annotator.core.rubric import Rubric
from annotator.core.spans import SECOND, Span
from annotator.core.words import tr
from annotator.formats.answer_lines import read_parts
from annotator.formats.found_table import found_entries
from annotator.formats.grid import Source
from annotator.formats.layout import Axis, Layout
from annotator.formats.level_labels import LevelLabels
from annotator.formats.table import Faults, no_header, table_text
from annotator.formats.table_kinds import KEYS

_OVERALL = re.compile(r"(.*\.)?overall(-v[0-9]+)?", re.IGNORECASE)
_MOST_LEVELS = 101


@dataclass(frozen=True, slots=True)
class RatingsTable:
    scores: tuple[ScoreRow, ...]
    segments: tuple[SegmentsRow, ...]
    skipped: tuple[Skipped, ...]


def read_ratings(
    path: Source,
    scale: tuple[int, int] | None = None,
    layout: Layout | None = None,
    rubrics: Iterable[Rubric] = (),
) -> RatingsTable:
    """Every answer needs a video, a rater and a step. Raters' columns with no step are the step `score`."""
    parts, skipped = read_parts(path, layout)
    for part in parts:
        if not {*KEYS} <= part.fields | ({"step"} if part.axis is Axis.RATERS else set()):
            raise no_header(path.name, KEYS)
    scores, faults, labels = [], Faults(path.name), LevelLabels(rubrics)
    spans: dict[tuple[str, str, str], list[Span]] = defaultdict(list)
    for entry in found_entries(parts, skipped, faults):
        step = entry.step or "score"
        if not isinstance(entry, FoundScore):
            spans[entry.video, entry.rater, step].append(Span(entry.start, entry.end))
            continue
        try:
            score = _on_scale(labels.score(step, entry.score), scale)
            scores.append(ScoreRow(entry.video, entry.rater, step, score))
        except Refusal as refusal:
            faults.add(entry.where, refusal)
    faults.refuse_any()
    segments = (SegmentsRow(*key, tuple(sorted(own))) for key, own in spans.items())
    return RatingsTable(tuple(scores), tuple(segments), tuple(skipped))


def _on_scale(score: int | NoLevel, scale: tuple[int, int] | None) -> int | NoLevel:
    if scale and isinstance(score, int) and not scale[0] <= score <= scale[1]:
        raise Refusal(
            tr(
                "the score {score} is off the scale {low} to {high}.",
                score=score,
                low=scale[0],
                high=scale[1],
            )
        )
    return score


def table_observations(table: RatingsTable, scale: tuple[int, int] | None) -> Observations:
    """Without a stated scale, each step's runs from its lowest score to its highest."""
    levels: dict[str, list[int]] = defaultdict(list)
    for row in table.scores:
        levels[row.step] += [row.score] if isinstance(row.score, int) else []
    scales = {step: scale or (min(seen, default=0), max(seen, default=0)) for step, seen in levels.items()}
    for step, (low, high) in scales.items():
        if high - low >= _MOST_LEVELS:
            raise Refusal(
                tr(
                    "The scores of {step} run from {low} to {high}: too wide for an ordinal scale.",
                    step=step,
                    low=low,
                    high=high,
                )
            )
    overall = frozenset(step for step in scales if _OVERALL.fullmatch(step))
    return Observations((*table.scores, *table.segments), scales, overall)


def scores_csv(rows: Iterable[Row]) -> str:
    lines = ((r.video, r.rater, r.step, r.score) for r in rows if isinstance(r, ScoreRow))
    return table_text((*KEYS, "score"), lines)


def segments_csv(rows: Iterable[Row]) -> str:
    lines = (
        (row.video, row.rater, row.step, span.start / SECOND, span.end / SECOND)
        for row in rows
        if isinstance(row, SegmentsRow)
        for span in row.spans
    )
    return table_text((*KEYS, "start", "end"), lines)
