"""Tables of scores (`video,rater,step,score`) and of segments (`video,rater,step,start,end`)."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from annotator.core.errors import Refusal, listed
from annotator.core.rows import NoLevel, Observations, Row, ScoreRow, SegmentsRow
from annotator.core.spans import SECOND, Span
from annotator.formats.cells import read_name, read_score, read_span
from annotator.formats.table import read_table, table_text

_KEYS = ("video", "rater", "step")
_OVERALL = re.compile(r"(.*\.)?overall(-v[0-9]+)?", re.IGNORECASE)
_MOST_LEVELS = 101
_Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Skipped:
    where: str
    why: str


@dataclass(frozen=True, slots=True)
class RatingsTable:
    scores: tuple[ScoreRow, ...]
    segments: tuple[SegmentsRow, ...]
    skipped: tuple[Skipped, ...]


def read_ratings(path: Path, scale: tuple[int, int] | None = None) -> RatingsTable:
    table = read_table(path, _KEYS)
    timed = {"start", "end"} <= set(table.columns)
    if "score" not in table.columns and not timed:
        raise Refusal(f"{path.name} needs a score column, or start and end columns.")
    scores: dict[_Key, int | NoLevel] = {}
    spans: dict[_Key, list[Span]] = defaultdict(list)
    spellings: dict[tuple[str, str], str] = {}
    skipped, faults = [], []
    for line in table.lines:
        try:
            key = tuple(
                _spelt_once(spellings, column, read_name(line.cells[column], column)) for column in _KEYS
            )
            marked = timed and (line.cells["start"] or line.cells["end"])
            if marked:
                spans[key].append(Span(*read_span(line.cells["start"], line.cells["end"])))
            if line.cells.get("score"):
                if not _take_score(scores, key, read_score(line.cells["score"]), scale) and not marked:
                    skipped.append(Skipped(line.where, "it repeats an earlier row"))
            elif not marked:
                skipped.append(Skipped(line.where, "it holds no answer"))
        except Refusal as refusal:
            faults.append(f"{path.name}, {line.where}: {refusal}")
    if faults:
        raise Refusal(listed(faults, 5))
    return RatingsTable(
        tuple(ScoreRow(video, rater, step, score) for (video, rater, step), score in scores.items()),
        tuple(SegmentsRow(video, rater, step, tuple(sorted(s))) for (video, rater, step), s in spans.items()),
        tuple(skipped),
    )


def _spelt_once(spellings: dict[tuple[str, str], str], column: str, name: str) -> str:
    """Names that differ only in letter case are one name, spelt as it first was."""
    return spellings.setdefault((column, name.casefold()), name)


def _take_score(
    scores: dict[_Key, int | NoLevel], key: _Key, score: int | NoLevel, scale: tuple[int, int] | None
) -> bool:
    if scale and isinstance(score, int) and not scale[0] <= score <= scale[1]:
        raise Refusal(f"the score {score} is off the scale {scale[0]} to {scale[1]}.")
    if scores.get(key, score) != score:
        raise Refusal(f"{key[1]} already gave {scores[key]} for {key[2]} of {key[0]}. Keep one of the rows.")
    fresh = key not in scores
    scores[key] = score
    return fresh


def table_observations(table: RatingsTable, scale: tuple[int, int] | None) -> Observations:
    """Without a stated scale, each step's runs from its lowest score to its highest."""
    levels: dict[str, list[int]] = defaultdict(list)
    for row in table.scores:
        levels[row.step] += [row.score] if isinstance(row.score, int) else []
    scales = {step: scale or (min(seen, default=0), max(seen, default=0)) for step, seen in levels.items()}
    for step, (low, high) in scales.items():
        if high - low >= _MOST_LEVELS:
            raise Refusal(f"The scores of {step} run from {low} to {high}: too wide for an ordinal scale.")
    overall = frozenset(step for step in scales if _OVERALL.fullmatch(step))
    return Observations((*table.scores, *table.segments), scales, overall)


def scores_csv(rows: Iterable[Row]) -> str:
    lines = ((r.video, r.rater, r.step, r.score) for r in rows if isinstance(r, ScoreRow))
    return table_text((*_KEYS, "score"), lines)


def segments_csv(rows: Iterable[Row]) -> str:
    lines = (
        (row.video, row.rater, row.step, span.start / SECOND, span.end / SECOND)
        for row in rows
        if isinstance(row, SegmentsRow)
        for span in row.spans
    )
    return table_text((*_KEYS, "start", "end"), lines)
