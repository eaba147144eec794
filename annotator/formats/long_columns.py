"""Which of a long table's columns are read, and listing the columns of any table that are not."""

from collections.abc import Collection
from dataclasses import replace

from annotator.core.found import Skipped
from annotator.core.matching import folded
from annotator.core.words import commas, tr
from annotator.formats.cells import looks_like_score
from annotator.formats.derived_names import could_be_the_score
from annotator.formats.grid import MOST_ROWS
from annotator.formats.layout import Ambiguous, Axis, Choice, Layout
from annotator.formats.table import Table
from annotator.formats.table_kinds import sample, timed


def long_columns(table: Table, layout: Layout, skipped: list[Skipped]) -> dict[str, int]:
    shared, left = dict(table.fields), list(table.others)
    if "score" in shared:
        if (chosen := _score_column(table, layout)) != shared["score"]:
            left[left.index(chosen)], shared["score"] = shared["score"], chosen
        if not timed(shared):
            left += [shared.pop(field) for field in ("start", "end") if field in shared]
    if "end" in shared or "start" not in shared:
        shared.pop("duration", None)
    if "order" in shared:  # there, an id is a keyframe set's code
        left = [at for at in left if folded(table.titles[at]) != "id"]
    skipped += unread(table, sorted(left))
    return shared


def _score_column(table: Table, layout: Layout) -> int:
    usual = table.fields["score"]
    for at in (usual, *table.others):
        if folded(table.titles[at]) == folded(layout.score):
            return at
    rivals = [
        at
        for at, title in table.others.items()
        if could_be_the_score(title) and any(map(looks_like_score, sample(table, [at], MOST_ROWS)))
    ]
    if not rivals or layout.columns is Axis.NOTHING:
        return usual
    titles = [table.titles[at] for at in (usual, *rivals)]
    cause = tr("each of the columns {names} could be the score. Keep one.", names=commas(titles))
    if layout.score:  # chosen for another sheet: asking again would go round in circles
        raise table.refusal(table.header_row, None, cause)
    choices = [Choice(tr("“{name}” is the score", name=t), replace(layout, score=t)) for t in titles]
    raise Ambiguous(str(table.refusal(table.header_row, None, cause)), choices)


def unread(table: Table, columns: Collection[int]) -> list[Skipped]:
    why = tr("this column is not read as answers. If it holds some, give it another heading")
    empty = set(columns)
    for _, row in table.rows(()) if empty else ():
        if not (empty := {at for at in empty if not row[at]}):
            break
    return [Skipped(table.where(table.header_row, at), why) for at in columns if at not in empty]
