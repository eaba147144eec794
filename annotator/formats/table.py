"""Delimited tables, as spreadsheets save them."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from annotator.core.errors import Refusal
from annotator.formats.files import read_text

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True, slots=True)
class Line:
    where: str
    cells: Mapping[str, str]
    """By column name in lower case, without surrounding spaces."""


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[str, ...]
    lines: tuple[Line, ...]


def read_table(path: Path, needed: Sequence[str]) -> Table:
    """The table whose header is the first row that has all the needed columns."""
    text = read_text(path)
    try:
        for delimiter in _DELIMITERS:
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
            for row in islice(reader, _ROWS_ABOVE_HEADER):
                header = [column_name(cell) for cell in row]
                if set(needed) <= set(header):
                    lines = _lines(path, header, ((reader.line_num, row) for row in reader))
                    return Table(tuple(filter(None, header)), lines)
    except csv.Error as error:
        raise Refusal(f"{path.name} is not a readable table: {error}.") from error
    raise Refusal(f"{path.name} has no header row with the columns {', '.join(needed)}.")


def column_name(cell: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", cell).lower().split())


def _lines(path: Path, header: list[str], rows: Iterable[tuple[int, list[str]]]) -> tuple[Line, ...]:
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise Refusal(f"{path.name} has two columns called '{twice}'. Remove one.")
    lines = []
    for number, row in rows:
        cells = [_unguarded(cell.strip()) for cell in row]
        if any(cells[len(header) :]):
            raise Refusal(
                f"{path.name}, row {number} has more cells than the header. "
                "Put quotes around text or numbers that hold the separator."
            )
        if any(cells) and [column_name(cell) for cell in cells] != header:
            cells += [""] * (len(header) - len(cells))
            lines.append(Line(f"row {number}", dict(zip(header, cells, strict=False))))
    return tuple(lines)


def table_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no text can become a spreadsheet formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue()


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_STARTS) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS) else cell
