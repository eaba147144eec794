"""Reading xlsx.

openpyxl's streaming reader cannot see merged cells, gives a formula that was never worked out as an empty
cell, and expands XML entities. So the few parts that hold cells are parsed here, with expat.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache
from xml.parsers import expat

from openpyxl.utils.cell import column_index_from_string, range_boundaries

from annotator.core.errors import Refusal
from annotator.core.words import tr
from annotator.formats import grid
from annotator.formats.grid import Grid, RawRow, Unread, check_size, too_long, unread
from annotator.formats.xlsx_cells import number_reader
from annotator.formats.xlsx_package import DEEPEST, MOST_PARTS, Attributes, Package, local_name

_ESCAPE = re.compile(r"_x(?![dD][89a-fA-F])([0-9A-Fa-f]{4})_")
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, LookupError, ValueError, TypeError, EOFError)


def workbook_grids(data: bytes, name: str) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _grids(Package(archive, name, len(data)))
    except (*_DAMAGE, RuntimeError, OSError, OverflowError) as error:
        raise Refusal(
            tr("{file} is damaged, or is not an xlsx workbook. Save it again as .xlsx or CSV.", file=name)
        ) from error


def _grids(book: Package) -> list[Grid]:
    main = next((path for kind, path in book.links("").values() if kind == "officeDocument"), "")
    links = book.links(main)
    parts = dict(links.values())
    if "sharedStrings" in parts:
        _Cells(book).read(parts["sharedStrings"])
    if "styles" in parts:
        styles = book.entries(parts["styles"], {"numFmts/numFmt", "cellXfs/xf"})
        codes = {
            int(entry["numFmtId"]): entry["formatCode"][:255] for entry in styles if "formatCode" in entry
        }
        ids = [int(entry.get("numFmtId", 0)) for entry in styles if "formatCode" not in entry]
        readers = {at: number_reader(at, codes.get(at)) for at in set(ids)}
        book.readers = [readers[at] for at in ids]
    book.stale = any(
        calc.get("fullCalcOnLoad") in ("1", "true") for calc in book.entries(main, {"workbook/calcPr"})
    )
    grids = []
    sheets = book.entries(main, {"sheets/sheet"})
    if len(sheets) > MOST_PARTS:
        raise ValueError("too many sheets")
    for sheet in sheets:
        kind, path = links[next(value for key, value in sheet.items() if key.endswith(":id"))]
        if kind == "worksheet":
            cells = _Cells(book)
            cells.read(path)
            hidden = sheet.get("state", "visible") != "visible"
            width = max(map(len, cells.rows.values()), default=0)
            grids.append(Grid(cells.filled, sheet["name"] or "?", hidden, cells.doubtful, width))
    return grids


@cache
def _column(letters: str) -> int:
    return column_index_from_string(letters) - 1


class _Cells:
    """Takes a sheet, or the shared strings, one XML event at a time."""

    def __init__(self, book: Package) -> None:
        self.book, self.doubtful = book, False
        self.rows: dict[int, list[str]] = {}
        self.row: list[str] = []
        self.cell: Attributes = {}
        self.number = self.depth = 0
        self.at = -1
        self.text: str | None = None
        self.taking = self.formula = self.phonetic = False
        self.merged: list[str] = []

    def read(self, part: str) -> None:
        self.book.parse(part, self._start, self._end, self._text)
        for area in self.merged:
            self._fill(area)

    def filled(self) -> Iterator[RawRow]:
        return ((number, self.rows[number][:]) for number in sorted(self.rows))

    def _start(self, tag: str, attributes: Attributes) -> None:
        self.depth += 1
        if ":" in tag:
            tag = local_name(tag)
        if tag == "c" or tag == "si":
            self.cell, self.text, self.formula = attributes, None, False
        elif tag == "v" or (tag == "t" and not self.phonetic):
            self.taking, self.text = True, self.text or ""
        elif tag == "row":
            self.number, self.at = int(attributes.get("r", self.number + 1)), -1
            self.row = self.rows.get(self.number, [])
        elif tag == "f":
            self.formula = True
        elif tag == "rPh":
            self.phonetic = True
        elif tag == "mergeCell":
            self.merged.append(attributes["ref"])
            check_size(self.book.name, rows=len(self.merged))
        if self.depth > DEEPEST:
            raise ValueError("too deep")

    def _text(self, text: str) -> None:
        if self.taking:
            self.text = text = (self.text or "") + text
            if len(text) > grid.LONGEST_CELL:
                raise too_long(self.book.name, self.number)

    def _end(self, tag: str) -> None:
        self.depth -= 1
        self.taking = False
        if ":" in tag:
            tag = local_name(tag)
        if tag == "c":
            place = self.cell.get("r")
            self.at = _column(place.rstrip("0123456789")) if place else self.at + 1
            if value := self._value():
                self._put(self.row, self.at, value)
        elif tag == "row" and self.row:
            self.rows[self.number] = self.row
            self.book.rows += 1
            check_size(self.book.name, self.book.rows - 1, cells=self.book.cells)
        elif tag == "si":
            self.book.strings.append(_unescaped(self.text or ""))
            check_size(self.book.name, cells=len(self.book.strings))
        elif tag == "rPh":
            self.phonetic = False

    def _value(self) -> str:
        kind, text = self.cell.get("t", "n"), self.text
        if not text or (self.formula and self.book.stale and text == "0"):
            if not self.formula or (kind == "str" and text == ""):
                return ""
            why = tr("this formula has no saved result. Open the workbook in Excel and save it again.")
            value: str = unread("=", why)
        elif kind == "s":
            return self.book.strings[abs(int(text))]
        elif kind == "n":
            style = int(self.cell.get("s", 0))
            value = (self.book.readers[style] if self.book.readers else number_reader(0, None))(float(text))
        elif kind == "b":
            return "TRUE" if text.strip() in ("1", "true") else "FALSE"
        elif kind == "e":
            value = unread(text, tr("the cell holds the error {error}. Correct its formula.", error=text))
        else:
            return _unescaped(text)
        self.doubtful |= isinstance(value, Unread)
        return value

    def _put(self, row: list[str], at: int, value: str) -> None:
        if at >= grid.MOST_COLUMNS:
            check_size(self.book.name, columns=at + 1)
        if at == len(row):
            row.append(value)
            self.book.cells += 1
            return
        self.book.cells += max(at + 1 - len(row), 1)
        row += [""] * (at + 1 - len(row))
        row[at] = value

    def _fill(self, area: str) -> None:
        """A merged cell's value stands in every cell that it covers, over whatever is hidden beneath."""
        left, top, right, bottom = (int(edge or 0) for edge in range_boundaries(area))
        first = self.rows.get(top, [])
        value = first[left - 1] if 0 < left <= len(first) else ""
        if left == 1 and top == bottom and not any(first[right:]):
            # A title or a section's heading, alone in its row.
            del first[1:]
            return
        right = min(right, grid.MOST_COLUMNS)
        self.book.cells += max(bottom - top + 1, 0) * max(right - left + 1, 1)
        check_size(self.book.name, cells=self.book.cells)
        for row in filter(None, map(self.rows.get, range(top, bottom + 1))):
            for at in range(max(left - 1, 0), right):
                self._put(row, at, value)


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text).replace("\0", "")
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()
