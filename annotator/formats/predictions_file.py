"""A model's predictions as CSV, JSON Lines or a JSON list. docs/formats.md gives the fields."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from annotator.core.errors import Refusal, listed
from annotator.core.kinds.order import FrameRationale, OrderAnswer
from annotator.core.kinds.score import ScoreAnswer
from annotator.core.kinds.segments import Segment, SegmentsAnswer
from annotator.core.prediction import Prediction
from annotator.core.rows import NoLevel
from annotator.formats.cells import read_name, read_score, read_span
from annotator.formats.files import read_text
from annotator.formats.table import Line, Table, column_name, read_table

_FIGURE = re.compile(r"^\s*Figure ([A-H]):", re.MULTILINE)
_BETWEEN_LETTERS = re.compile(r"""\.JPG|[\s,;>→\[\]"'-]""")


def read_predictions(path: Path) -> list[Prediction]:
    """Every prediction in the file, or a refusal that lists the rows that cannot be read."""
    predictions: list[Prediction] = []
    marked: dict[tuple[str, str, str], int] = {}
    faults = []
    for where, entry in _entries(path):
        try:
            found = list(_predictions(entry if isinstance(entry, Line) else _line(where, entry), path.stem))
        except Refusal as refusal:
            faults.append(f"{path.name}, {where}: {refusal}")
            continue
        for prediction in found:
            at = len(predictions)
            if isinstance(prediction.answer, SegmentsAnswer):
                names = prediction.run.casefold(), prediction.video.casefold(), prediction.key.casefold()
                at = marked.setdefault(names, at)
            if at == len(predictions):
                predictions.append(prediction)
            else:
                predictions[at] = _with_segments(predictions[at], prediction)
    if faults:
        raise Refusal(listed(faults))
    if not predictions:
        raise Refusal(f"{path.name} holds no predictions.")
    spellings: dict[str, str] = {}
    return [replace(each, run=spellings.setdefault(each.run.casefold(), each.run)) for each in predictions]


def _with_segments(first: Prediction, more: Prediction) -> Prediction:
    assert isinstance(first.answer, SegmentsAnswer) and isinstance(more.answer, SegmentsAnswer)
    segments = tuple(sorted(first.answer.segments + more.answer.segments))
    unreadable = not segments and (first.answer.unreadable or more.answer.unreadable)
    return replace(first, answer=SegmentsAnswer(segments, unreadable))


def _entries(path: Path) -> list[tuple[str, object]]:
    """Each row's place and content: a table's `Line`, a JSON value, or the refusal of a line of JSON."""
    text = read_text(path)
    if not text.lstrip().startswith(("{", "[")) and path.suffix.lower() not in (".json", ".jsonl"):
        return [(line.where, line) for line in _table(path).lines]
    if not text.lstrip().startswith("["):
        numbered = ((number, row) for number, row in enumerate(text.split("\n"), 1) if row.strip())
        return [(f"line {number}", _parsed(row)) for number, row in numbered]
    documents = _parsed(text)
    if isinstance(documents, _NotJson):
        raise Refusal(f"{path.name}, line {documents.line}: {documents}")
    assert isinstance(documents, list)
    return [(f"entry {number}", entry) for number, entry in enumerate(documents, 1)]


def _table(path: Path) -> Table:
    try:
        return read_table(path, ("video", "step"))
    except Refusal:
        with suppress(Refusal):
            return read_table(path, ("id", "order"))
        raise


class _NotJson(Refusal):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def _parsed(text: str) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        return _NotJson(f"this is not valid JSON ({error.msg}).", error.lineno)
    except RecursionError:
        return _NotJson("the JSON is nested too deeply.", 1)


def _line(where: str, document: object) -> Line:
    """A JSON object as the row that a table would hold for it."""
    if isinstance(document, _NotJson):
        raise document
    if not isinstance(document, dict):
        raise Refusal('expected an object such as {"video": …, "step": …}.')
    cells = {}
    for key, value in document.items():
        text = "; ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        cells[column_name(key)] = text.strip().encode(errors="replace").decode()
    return Line(where, cells)


def _predictions(line: Line, default_run: str) -> Iterator[Prediction]:
    cells = line.cells
    run = read_name(cells.get("rater") or cells.get("model") or default_run, "run's name")
    if cells.get("order") or ("order" in cells and cells.get("id") and not cells.get("step")):
        key = read_name(cells.get("id") or cells.get("step", ""), "id")
        yield Prediction(line.where, run, cells.get("video", ""), "order", key, _order(cells))
        return
    video, step = (read_name(cells.get(column, ""), column) for column in ("video", "step"))
    marked = cells.get("start") or cells.get("end")
    if cells.get("score"):
        yield Prediction(line.where, run, video, "score", step, _score(cells))
    elif not marked:
        raise Refusal(
            "it has no score, no start and end, and no order. For a failed answer write unreadable."
        )
    if marked:
        yield Prediction(line.where, run, video, "segments", step, _segments(cells))


def _segments(cells: Mapping[str, str]) -> SegmentsAnswer:
    start, end = cells.get("start", ""), cells.get("end", "")
    if start.lower() == NoLevel.UNREADABLE:
        return SegmentsAnswer(unreadable=True)
    if start.lower() == NoLevel.NOT_PERFORMED:
        return SegmentsAnswer()
    return SegmentsAnswer((Segment(*read_span(start, end), cells.get("caption", "")),))


def _score(cells: Mapping[str, str]) -> ScoreAnswer:
    try:
        confidence = float(cells["confidence"].replace(",", ".")) if cells.get("confidence") else None
    except ValueError:
        raise Refusal(f"the confidence '{cells['confidence']}' is not a number from 0 to 1.") from None
    tags = tuple(tag.strip() for tag in cells.get("error_tags", "").split(";") if tag.strip())
    cause = cells.get("caused_by") or None
    return ScoreAnswer(read_score(cells["score"]), cells.get("rationale", ""), tags, cause, confidence)


def _order(cells: Mapping[str, str]) -> OrderAnswer:
    overview, *figures = _FIGURE.split(cells.get("rationale", ""))
    frames = tuple(
        FrameRationale(a, text.strip()) for a, text in zip(figures[::2], figures[1::2], strict=True)
    )
    order = tuple(_BETWEEN_LETTERS.sub("", cells["order"].upper()))
    if not order or cells["order"].lower() == NoLevel.UNREADABLE:
        return OrderAnswer(rationale=cells.get("rationale", ""), unreadable=True)
    return OrderAnswer(order, overview.strip(), frames)
