"""Long and wide tables of answers, as lines that each hold one video, rater and step."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from annotator.core.errors import Refusal
from annotator.core.found import Skipped
from annotator.core.words import tr
from annotator.formats.cells import ALONE, TimeStyle, looks_like_score, read_span, read_time
from annotator.formats.derived_names import is_figure, is_no_rater
from annotator.formats.grid import MOST_ROWS, Source
from annotator.formats.headings import is_aside, is_loose, is_total, owner_and_field, squeezed
from annotator.formats.layout import Ambiguous, Axis, Choice, Layout, named_after
from annotator.formats.long_columns import long_columns, unread
from annotator.formats.table import Line, Table, twice
from annotator.formats.table_kinds import KEYS, TableKind, sample, tables_of, timed
from annotator.formats.time_columns import time_style

_SECOND_SCORE = re.compile(
    r"(?:score|rating|分数|得分|评分)[\s_.-]*(?:[0-9]+|(?<=[\s_])[a-z])", re.IGNORECASE
)
_Group = tuple[str, dict[str, int]]
"""A wide table's step, rater or video, and its columns by field."""


@dataclass(frozen=True, slots=True)
class Part:
    """One sheet, with what each of its columns means."""

    table: Table
    shared: Mapping[str, int]
    axis: Axis = Axis.NOTHING
    groups: Sequence[_Group] = ()
    sheet_axis: Axis = Axis.NOTHING
    style: TimeStyle = ALONE

    @property
    def fields(self) -> set[str]:
        own = (field for _, columns in self.groups for field in columns)
        return {*self.shared, *own, self.axis, self.sheet_axis} - {Axis.NOTHING}

    def columns(self, *fields: str) -> list[int]:
        every = (self.shared, *(columns for _, columns in self.groups))
        return [columns[field] for columns in every for field in fields if field in columns]

    def lines(self, skipped: list[Skipped]) -> Iterator[Line]:
        table, shared = self.table, list(self.shared.items())
        sheet = {} if self.sheet_axis is Axis.NOTHING else {self.sheet_axis.value: table.grid.sheet}
        first = self.shared.get("video", self.shared.get("step") if self.groups else None)
        footer = False
        for number, row in table.rows(self.columns(*self.fields)):
            cells = {field: row[at] for field, at in shared}
            if sheet:
                cells |= sheet
            # Max and Min are also people, and N a letter, so these need more than their name.
            video = "" if "rater" in self.shared and cells["rater"] else cells.get("video", "")
            total = first is not None and is_total(row[first])
            footer = total or bool(video and (is_figure(video) or (footer and video in ("n", "N"))))
            if footer:
                why = tr("“{name}” names a statistic. If it is a video, rename it", name=video)
                skipped.append(Skipped(table.where(number), tr("it is a total") if total else why))
            elif not self.groups:
                yield Line(table.where(number), cells)
            else:
                for owner, columns in self.groups:
                    own = {field: row[at] for field, at in columns.items() if row[at] or field not in cells}
                    where = table.where(number, min(columns.values()))
                    yield Line(where, {**cells, **own, self.axis.value: owner})

    def span(self, cells: Mapping[str, str]) -> tuple[int, int]:
        if "end" in cells or "duration" not in cells:
            return read_span(cells.get("start", ""), cells.get("end", ""), self.style)
        start = read_time(cells.get("start", ""), "start", self.style)
        return start, start + read_time(cells["duration"], "duration", self.style)


def read_parts(
    source: Source, layout: Layout | None = None, needed: Sequence[str] = KEYS
) -> tuple[list[Part], list[Skipped]]:
    """Beside sheets that have the `needed` columns, one that lacks any is a summary, and is left out."""
    layout = layout or Layout()
    tables, skipped = tables_of(source, TableKind.SCORES, needed)
    whole = [table for table in tables if _whole(table, needed)]
    for table in tables if whole else ():
        if table not in whole:
            why = tr("it does not name all of: {columns}", columns=", ".join(needed))
            skipped.append(Skipped(tr("sheet {sheet}", sheet=table.grid.sheet), why))
    tables = whole or tables
    names = [table.grid.sheet for table in tables]
    by_sheet = layout.sheets if len(tables) > 1 else None
    if len(tables) > 1:
        own = [name for name in names if not is_no_rater(name, names)] or names
        by_sheet = by_sheet or named_after(own, _missing(tables[names.index(own[0])].fields))
        if by_sheet in (Axis.RATERS, Axis.VIDEOS):
            extra = [t for t in tables if t.grid.sheet not in own and by_sheet not in t.fields]
            skipped += [Skipped(tr("sheet {sheet}", sheet=t.grid.sheet), _not_their_own()) for t in extra]
            tables = [table for table in tables if table not in extra]
    parts = [_timed(_part(table, layout, by_sheet or Axis.NOTHING, skipped)) for table in tables]
    missing = [axis for axis in _missing(parts[0].fields) if not any(axis in part.fields for part in parts)]
    if len(parts) > 1 and missing and not by_sheet:
        question = tr(
            "{file}: the sheets {names} have no {column} column. Their names could stand for it, or for "
            "something else. Add that column.",
            file=source.name,
            names=", ".join(names[:4]),
            column=missing[0].value,
        )
        labels = {
            Axis.STEPS: tr("Each sheet is a step"),
            Axis.RATERS: tr("Each sheet is a rater"),
            Axis.VIDEOS: tr("Each sheet is a video"),
            Axis.NOTHING: tr("The sheets are parts of one table"),
        }
        raise Ambiguous(
            question, [Choice(labels[a], replace(layout, sheets=a)) for a in (*missing, Axis.NOTHING)]
        )
    return parts, skipped


def _not_their_own() -> str:
    return tr("by its name it is a consensus, a summary or a copy. If it is one rater's own work, rename it")


def _missing(fields: Mapping[str, int] | set[str]) -> list[Axis]:
    return [axis for axis in (Axis.STEPS, Axis.RATERS, Axis.VIDEOS) if axis not in fields]


def _whole(table: Table, needed: Sequence[str]) -> bool:
    wide = "score" not in table.fields and not timed(table.fields) and len(_missing(table.fields)) == 1
    return wide or all(key in table.fields for key in needed)


def _part(table: Table, layout: Layout, by_sheet: Axis, skipped: list[Skipped]) -> Part:
    shared, others = dict(table.fields), {at: t for at, t in table.others.items() if not is_aside(t)}
    by_sheet = Axis.NOTHING if by_sheet in shared else by_sheet
    missing = [axis for axis in _missing(shared) if axis is not by_sheet]
    long = "score" in shared or "order" in shared or timed(shared)
    if long:
        for at in (
            at for at, title in others.items() if "score" in shared and _SECOND_SCORE.fullmatch(title)
        ):
            raise twice(table, "score", shared["score"], at)
        scored = any(map(looks_like_score, sample(table, others)))
        if not (missing and scored) or layout.columns is Axis.NOTHING or layout.score:
            return Part(table, long_columns(table, layout, skipped), sheet_axis=by_sheet)
    if not missing or not others:
        raise Refusal(tr("{file} needs a score column, or start and end columns.", file=table.name))
    for key in (key for key in KEYS[1:] if key in shared and is_loose(key, table.titles[shared[key]])):
        if all(map(looks_like_score, sample(table, [shared[key]]))):
            cause = tr(
                "these numbers could be scores, or could name the {column}. Rename the column.", column=key
            )
            raise table.refusal(table.header_row, shared[key], cause)
    # In a wide table, Start, Order or Grade is one more step.
    for field in ("score", "order", *(() if timed(shared) else ("start", "end"))):
        if (place := shared.pop(field, None)) is not None:
            others[place] = table.titles[place]
    groups = _groups(table, dict(sorted(others.items())))
    names = [owner for owner, _ in groups]
    people = [name for name in names if not is_no_rater(name, names)] or names
    axis = layout.columns if layout.columns in missing else None
    if not axis and not long:
        axis = missing[0] if len(missing) == 1 else named_after(names, missing)
        axis = axis or named_after(people, [each for each in missing if each is Axis.RATERS])
    if not axis or timed(shared):
        raise _which_columns(
            table, names, layout, [*([] if timed(shared) else missing), *[Axis.NOTHING] * long]
        )
    if axis is Axis.RATERS:
        extra = (at for owner, columns in groups if owner not in people for at in columns.values())
        skipped += [Skipped(table.where(table.header_row, at), _not_their_own()) for at in extra]
        groups = [group for group in groups if group[0] in people]
    shared = {field: at for field, at in shared.items() if field in (*KEYS, "rationale")}
    if sum(len(groups) for _ in table.grid.rows()) > MOST_ROWS + len(groups):
        raise Refusal(tr("{file} has more than {most:,} answers. Split it.", file=table.name, most=MOST_ROWS))
    used = {*shared.values(), *others}
    skipped += unread(table, [at for at in range(len(table.titles)) if at not in used])
    return Part(table, shared, axis, groups, by_sheet)


def _groups(table: Table, titles: Mapping[int, str]) -> list[_Group]:
    """`Rate`, `Rate start`, `Rate end` and `Rate comment` are one step's columns."""
    split = {at: owner_and_field(title) for at, title in titles.items()}
    plain = {squeezed(title) for title in titles.values()}
    present = {(squeezed(owner), field) for owner, field in split.values()}
    groups: dict[str, _Group] = {}
    for at, (owner, field) in split.items():
        key = squeezed(owner)
        paired = (key, "start") in present and (key, "end") in present
        if not (paired or key in plain or ((key, "score") in present and field not in ("start", "end"))):
            owner, field = titles[at], "score"
        columns = groups.setdefault(" ".join(owner.casefold().split()), (owner, {}))[1]
        if columns.setdefault(field, at) != at:
            raise twice(table, owner, columns[field], at)
    return list(groups.values())


def _which_columns(table: Table, names: Sequence[str], layout: Layout, axes: Sequence[Axis]) -> Ambiguous:
    labels = {
        Axis.STEPS: tr("Each column is a step"),
        Axis.RATERS: tr("Each column is a rater"),
        Axis.VIDEOS: tr("Each column is a video"),
        Axis.NOTHING: tr("Leave those columns out"),
    }
    cause = tr(
        "the columns {names} could be steps, raters or something else. Add a rater or a step column, "
        "or head them like 'Rater 1' or 'Step 1'.",
        names=", ".join(names[:4]),
    )
    choices = [Choice(labels[axis], replace(layout, columns=axis)) for axis in axes]
    return Ambiguous(str(table.refusal(table.header_row, None, cause)), choices)


def _timed(part: Part) -> Part:
    columns = part.columns("start", "end" if "end" in part.fields else "duration")
    return replace(part, style=time_style(part.table, columns)) if columns else part
