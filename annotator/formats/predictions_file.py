"""A model's predictions as CSV, JSON Lines or a JSON list. docs/formats.md gives the fields."""

import json
import re
from collections.abc import Iterator, Mapping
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
from annotator.formats.table import Line, column_name, read_table

_FIGURE = re.compile(r"^\s*Figure ([A-H]):", re.MULTILINE)


def read_predictions(path: Path) -> list[Prediction]:
    """Every prediction in the file, or a refusal that lists the rows that cannot be read."""
    predictions: list[Prediction] = []
    marked: dict[tuple[str, str, str], int] = {}
    faults = []
    for line in _lines(path):
        try:
            found = list(_predictions(line, path.stem))
        except Refusal as refusal:
            faults.append(f"{path.name}, {line.where}: {refusal}")
            continue
        for prediction in found:
            at = len(predictions)
            if isinstance(prediction.answer, SegmentsAnswer):
                at = marked.setdefault((prediction.run, prediction.video, prediction.key), at)
            if at == len(predictions):
                predictions.append(prediction)
            else:
                predictions[at] = _with_segments(predictions[at], prediction)
    if faults:
        raise Refusal(listed(faults))
    if not predictions:
        raise Refusal(f"{path.name} holds no predictions.")
    return predictions


def _with_segments(first: Prediction, more: Prediction) -> Prediction:
    assert isinstance(first.answer, SegmentsAnswer) and isinstance(more.answer, SegmentsAnswer)
    return replace(first, answer=SegmentsAnswer(tuple(sorted(first.answer.segments + more.answer.segments))))


def _lines(path: Path) -> list[Line]:
    text = read_text(path)
    if not text.lstrip().startswith(("{", "[")):
        return list(read_table(path, ("video", "step")).lines)
    if text.lstrip().startswith("["):
        documents = _parsed(path, text, 1)
        assert isinstance(documents, list)
        return [_line(path, f"entry {number}", entry) for number, entry in enumerate(documents, 1)]
    numbered = ((number, row) for number, row in enumerate(text.split("\n"), 1) if row.strip())
    return [_line(path, f"line {number}", _parsed(path, row, number)) for number, row in numbered]


def _parsed(path: Path, text: str, first_line: int) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise Refusal(f"{path.name}, line {line}: this is not valid JSON ({error.msg}).") from error
    except RecursionError as error:
        raise Refusal(f"{path.name}, line {first_line}: the JSON is nested too deeply.") from error


def _line(path: Path, where: str, document: object) -> Line:
    """A JSON object as the row that a table would hold for it."""
    if not isinstance(document, dict):
        raise Refusal(f'{path.name}, {where}: expected an object such as {{"video": …, "step": …}}.')
    cells = {}
    for key, value in document.items():
        text = "; ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        cells[column_name(key)] = text.strip().encode(errors="replace").decode()
    return Line(where, cells)


def _predictions(line: Line, default_run: str) -> Iterator[Prediction]:
    cells = line.cells
    run = cells.get("rater") or cells.get("model") or default_run
    if cells.get("order"):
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
        segment = Segment(*read_span(cells.get("start", ""), cells.get("end", "")), cells.get("caption", ""))
        yield Prediction(line.where, run, video, "segments", step, SegmentsAnswer((segment,)))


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
    if cells["order"].lower() == NoLevel.UNREADABLE:
        return OrderAnswer(rationale=cells.get("rationale", ""), unreadable=True)
    order = tuple(re.sub(r"[\s,;>→-]", "", cells["order"].upper()))
    return OrderAnswer(order, overview.strip(), frames)
