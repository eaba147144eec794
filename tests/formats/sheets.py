"""Tables saved as people save them."""

import csv
import io
import zipfile

from openpyxl import Workbook


def text_of(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def book(path, change=None, **sheets):
    """A cell given as `(value, format)` gets that number format. `change` takes the first sheet."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name.replace("_", " "))
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column, value[0] if isinstance(value, tuple) else value)
                if isinstance(value, tuple):
                    cell.number_format = value[1]
    if change:
        change(workbook.worksheets[0])
    workbook.save(path)
    return path


def edited(path, change, part="xl/worksheets/sheet1.xml"):
    """The workbook with one part's bytes changed."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    before, parts[part] = parts[part], change(parts[part])
    assert parts[part] != before
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return path


def scores(found):
    return [(s.video, s.rater, s.step, s.score) for s in found.scores]


def times(found):
    return [(s.start / 1e6, s.end / 1e6) for s in found.segments]
