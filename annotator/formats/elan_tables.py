"""ELAN's tab-delimited exports: a row for each annotation, or a column for each tier.

The first has no header. Its row is a tier, a participant, times in each of the formats that were ticked, the
value, and, in an export of many files, the file's name.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from annotator.core.errors import Refusal
from annotator.core.found import Found
from annotator.core.words import tr
from annotator.formats.elan import media_name, shared_labels
from annotator.formats.findings import (
    MILLISECOND,
    Findings,
    Unusable,
    caption_of,
    file_name,
    not_a_time,
    plain,
    row_place,
    sheet_top,
    short,
    time_of,
    time_or_none,
    whole_or_none,
)
from annotator.formats.grid import Grid, RawRow, check_size

_TIME_HEADING = re.compile(r"(begin time|end time|duration) ?[-–] ?(.+)")
_UNITS = ("msec", "ss.msec", "hh:mm:ss.ms")  # the one that best survives a spreadsheet is first
_TIMECODE = re.compile(r"[0-9]{2}(?:[:;][0-9]{2}){3}")
_MEDIA_LINE = re.compile(r'"?#(.{1,2000}?) -- offset: ([0-9]+)')
_VALUE_HEADINGS = ("annotation", "annotation value", "value")
_OTHER_HEADINGS = ("file", "file name", "filename", "file path", "annotator", "participant")


@dataclass(frozen=True, slots=True)
class _Layout:
    """Places in a row. Of begin, end and duration, any two will do."""

    times: dict[str, tuple[int, str]]
    values: dict[int, str]
    """With the name of each one's tier, where it has a column of its own."""
    tier: int | None = None
    others: dict[str, int] = field(default_factory=dict)
    header: list[str] = field(default_factory=list)


def tab_rows(text: str, name: str) -> Iterator[RawRow]:
    """ELAN writes a quotation mark as it was typed, so none may carry a cell on to the next line."""
    check_size(name, rows=text.count("\n") - 1)
    for number, line in enumerate(re.finditer(r"^.*", text, re.MULTILINE), 1):
        check_size(name, columns=line[0].count("\t"))
        cells = [cell.strip() for cell in line[0].split("\t")]
        if any(cells):
            yield number, [_unquoted(cell) if cell[:1] == '"' else cell for cell in cells]


def _unquoted(cell: str) -> str:
    inner = cell[1:-1]
    return (
        inner.replace('""', '"').strip()
        if cell[1:].endswith('"') and '"' not in inner.replace('""', "")
        else cell
    )


def is_elan_table(top: Sequence[RawRow]) -> bool:
    return _layout(top) is not None


def read_elan_table(found: Findings, sheets: Sequence[Grid]) -> Found:
    for sheet in sheets:
        if layout := _layout(sheet_top(sheet)):
            _read(found, sheet, layout)
    return found.found("elan-tab")


def _read(found: Findings, sheet: Grid, layout: _Layout) -> None:
    if len(layout.times) < 2:
        raise Refusal(
            tr(
                "{file} needs begin and end times in msec. Tick those in ELAN and export again.",
                file=found.file,
            )
        )
    if not layout.header and layout.times["begin time"][1] == "msec":
        found.note(tr("The times are whole numbers, and were read as milliseconds."))
    video, begun = "", False
    first_tier: dict[tuple[str, str, str], str] = {}
    for number, cells in sheet.rows():
        if not begun and (media := _MEDIA_LINE.match(cells[0])):
            if not video and media[2] != "0":
                found.note(tr("The video has an offset in ELAN. The times were taken to include it already."))
            video = video or media_name(media[1])
            continue
        if layout.header and (not begun or cells == layout.header):
            begun = begun or cells == layout.header
            continue
        if not (begun := begun or sum(map(bool, cells)) > 1):
            continue
        row, place = dict(enumerate(cells)), row_place(sheet.sheet, number)
        others = {name: row.get(at, "") for name, at in layout.others.items()}
        source = next(filter(None, map(others.get, _OTHER_HEADINGS[:4])), "")
        named, rater = re.sub(r"(?i)\.eaf$", "", file_name(source)) or video, others.get("annotator", "")
        filled = {at: tier for at, tier in layout.values.items() if row.get(at) or not tier}
        if not filled:
            found.skip(place, tr("It has no label."))
        for at, column in filled.items():
            tier, value = column or row.get(-1 if layout.tier is None else layout.tier, ""), row.get(at, "")
            where = tr("{row}, tier {tier}", row=place, tier=short(tier)) if tier else place
            with found.entry(where):
                start, end = _span(layout, row)
                if end < start and not layout.header and "duration" not in layout.times:
                    raise Refusal(
                        tr(
                            "{file}, {row}: the second time is before the first, so it may be a duration. "
                            "Export again from ELAN with Begin Time and End Time ticked.",
                            file=found.file,
                            row=place,
                        )
                    )
                rest = [] if layout.header else [c for c in cells[at + 1 :] if not c.lower().endswith(".eaf")]
                found.take(where, named, rater, value or tier, start, end, caption_of(*rest))
                if value and (other := first_tier.setdefault((named, rater, value), tier)) != tier:
                    found.note(shared_labels(other, tier))
        if stray := [at for at in range(len(layout.header), len(cells)) if layout.header and cells[at]]:
            found.skip(place, tr("'{text}' is in a column with no heading.", text=short(cells[stray[0]])))


def _span(layout: _Layout, row: dict[int, str]) -> tuple[int, int]:
    def time(name: str) -> int:
        at, unit = layout.times[name]
        if unit != "msec" or not row.get(at):
            return time_of(row.get(at))
        if (whole := whole_or_none(row[at])) is None:
            raise not_a_time(row[at])
        return whole * MILLISECOND

    if "begin time" not in layout.times:
        return time("end time") - time("duration"), time("end time")
    start = time("begin time")
    return start, time("end time") if "end time" in layout.times else start + time("duration")


def _layout(top: Sequence[RawRow]) -> _Layout | None:
    for _, cells in top:
        if sum(bool(_TIME_HEADING.fullmatch(plain(cell))) for cell in cells) > 1:
            return _headed(cells)
    rows = [cells for _, cells in top if sum(map(bool, cells)) > 1 and not _MEDIA_LINE.match(cells[0])]
    shapes = product((3, 2), (4, 3, 2, 1), (2, 1, 0)) if rows else ()
    return next(filter(None, (_headless(rows, *shape) for shape in shapes)), None)


def _headed(cells: list[str]) -> _Layout:
    names = [plain(cell) for cell in cells]
    headings = {at: match for at, name in enumerate(names) if (match := _TIME_HEADING.fullmatch(name))}
    times = {m[1]: (at, unit) for unit in reversed(_UNITS) for at, m in headings.items() if m[2] == unit}
    others = {name: at for at, name in enumerate(names) if name in _OTHER_HEADINGS}
    value = next((at for at, name in enumerate(names) if name in _VALUE_HEADINGS), None)
    tier = next((at for at, name in enumerate(names) if name in ("tier", "tier name")), None)
    if tier is not None and value is not None:
        return _Layout(times, {value: ""}, tier, others, cells)
    others.pop("participant", None)  # in this layout it can only be a tier
    tiers = {
        at: cell or "?" for at, cell in enumerate(cells) if at not in headings and at not in others.values()
    }
    return _Layout(times, tiers, None, others, cells)


def _headless(rows: list[list[str]], parts: int, formats: int, first: int) -> _Layout | None:
    """The layout with begin, end and perhaps duration, each in so many formats, if the rows fit it."""
    value = first + parts * formats
    timely = [row for row in rows if len(row) >= value and all(map(_is_time, row[first:value]))]
    if not timely or timely[0] is not rows[0] or 2 * len(timely) <= len(rows):
        return None
    if parts == 2 and all(len(row) == value for row in timely):
        return None
    units = [
        _unit([row[first + at + part * formats] for row in timely for part in range(parts)])
        for at in range(formats)
    ]
    if len(set(units)) < formats or "mixed" in units:
        return None
    eaf = next((at for at, cell in enumerate(rows[0]) if at > value and cell.lower().endswith(".eaf")), None)
    names = ("begin time", "end time", "duration")[:parts]
    layouts = [
        _Layout(
            {name: (first + part * formats + units.index(unit), unit) for part, name in enumerate(names)},
            {value: ""},
            0 if first else None,
            {"file": eaf} if eaf else {},
        )
        for unit in _UNITS
        if unit in units
    ]
    if not layouts:
        return _Layout({}, {})
    return layouts[0] if 2 * sum(_adds_up(layouts, row) for row in timely) > len(timely) else None


def _is_time(cell: str) -> bool:
    return time_or_none(cell) is not None or bool(_TIMECODE.fullmatch(cell))


def _unit(cells: list[str]) -> str:
    if any(map(_TIMECODE.fullmatch, cells)):
        return "timecode" if all(map(_TIMECODE.fullmatch, cells)) else "mixed"
    if clocks := sum(":" in plain(cell) for cell in cells):
        return "hh:mm:ss.ms" if clocks == len(cells) else "mixed"
    return "msec" if all(cell.isdecimal() for cell in cells) else "ss.msec"


def _adds_up(layouts: list[_Layout], cells: list[str]) -> bool:
    """Whether each format gives one span, as long as the duration says. Small whole numbers are scores."""
    row, (at, unit) = dict(enumerate(cells)), layouts[0].times.get("duration", (0, ""))
    try:
        spans = [_span(layout, row) for layout in layouts]
        lasts = time_of(row[at], MILLISECOND) if unit == "msec" else time_of(row[at]) if unit else None
    except Unusable:
        return False
    (start, end), slack = spans[0], 100 * MILLISECOND
    alike = all(abs(first - start) <= slack and abs(last - end) <= slack for first, last in spans)
    return alike and end > slack and (lasts is None or abs(end - start - lasts) <= 2 * MILLISECOND)
