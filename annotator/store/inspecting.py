"""Looking for damage in a database. No answer leaves this module, only which videos are affected."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from annotator.core.words import tr
from annotator.store.tables import METADATA
from annotator.store.transaction import Transaction

_ANSWER, _EDIT, _SUBMISSION, _ASSESSMENT, _OUTPUT = (
    METADATA.tables[name] for name in ("answer", "edit", "submission", "assessment", "output")
)


def file_faults(db: Transaction) -> Iterator[str]:
    """SQLite's own checks. Its messages name pages, indexes and row numbers, never values."""
    found = db.connection.exec_driver_sql("PRAGMA integrity_check(10)").scalars().all()
    lines = (line for text in found if text != "ok" for line in text.splitlines())
    yield from (tr("The file is damaged: {line}.", line=line) for line in lines if not line.startswith("***"))
    orphans = Counter((row[0], row[2]) for row in db.connection.exec_driver_sql("PRAGMA foreign_key_check"))
    for table, parent in orphans:
        yield tr("Rows of the table '{table}' belong to a missing '{parent}'.", table=table, parent=parent)


def answers_unlike_their_edit(db: Transaction) -> set[UUID]:
    """This and the functions below give assessments' keys."""
    logged = sa.exists().where(
        _EDIT.c.id == _ANSWER.c.revision,
        *_same_item(_EDIT, _ANSWER),
        _EDIT.c.after.is_not_distinct_from(_ANSWER.c.value),
    )
    return _assessments(db, _ANSWER, ~logged)


def edits_without_their_parent(db: Transaction) -> set[UUID]:
    """Two edits may share a parent: that is a branch, which two laptops can make."""
    parent = _EDIT.alias("earlier")
    there = sa.exists().where(parent.c.id == _EDIT.c.parent, *_same_item(parent, _EDIT))
    return _assessments(db, _EDIT, _EDIT.c.parent.is_not(None) & ~there)


def edits_without_an_answer(db: Transaction) -> set[UUID]:
    return _assessments(db, _EDIT, ~sa.exists().where(*_same_item(_ANSWER, _EDIT)))


def submitted_without_a_submission(db: Transaction) -> set[UUID]:
    there = sa.exists().where(_SUBMISSION.c.assessment_id == _ASSESSMENT.c.id)
    submitted = _ASSESSMENT.c.author == "rater", _ASSESSMENT.c.state == "submitted"
    return set(db.connection.scalars(sa.select(_ASSESSMENT.c.id).where(*submitted, ~there)))


def unreadable_submissions(db: Transaction, read: Callable[[str], object]) -> set[UUID]:
    return _unreadable(db, sa.select(_SUBMISSION.c.assessment_id, _SUBMISSION.c.answers), read)


def unreadable_answers(db: Transaction, read: Callable[[str, str], object], gold: bool) -> set[UUID]:
    authors = sa.select(_ASSESSMENT.c.id).where(_ASSESSMENT.c.author == ("gold" if gold else "rater"))
    query = sa.select(_ANSWER.c.assessment_id, _ANSWER.c.item, _ANSWER.c.value)
    return _unreadable(
        db, query.where(_ANSWER.c.value.is_not(None), _ANSWER.c.assessment_id.in_(authors)), read
    )


def unreadable_outputs(db: Transaction, read: Callable[[str, str], object]) -> set[UUID]:
    return _unreadable(db, sa.select(_OUTPUT.c.assessment_id, _OUTPUT.c.item, _OUTPUT.c.value), read)


def _same_item(one: sa.FromClause, other: sa.FromClause) -> tuple[sa.ColumnElement[bool], ...]:
    return one.c.assessment_id == other.c.assessment_id, one.c.item == other.c.item


def _assessments(db: Transaction, table: sa.Table, faulty: sa.ColumnElement[bool]) -> set[UUID]:
    return set(db.connection.scalars(sa.select(table.c.assessment_id).where(faulty)))


def _unreadable(db: Transaction, query: sa.Executable, read: Callable[..., Any]) -> set[UUID]:
    found = set()
    for assessment, *stored in db.connection.execute(query):
        try:
            read(*stored)
        except Exception:  # damage can make a parser fail in any way, and its message would quote the answer
            found.add(assessment)
    return found
