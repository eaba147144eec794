"""The few shapes of query that the study layer needs."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, cast
from uuid import UUID

import sqlalchemy as sa

from annotator.store.tables import METADATA, Table

T = TypeVar("T", bound=Table)
_MOST_PARAMETERS = 5000


class Transaction:
    """Keyword arguments filter by column: a list or set matches any of its members, at most one per call.

    Rows come back as read-only tuples with the table's attributes, which load several times faster than
    mapped objects and cannot be changed by accident.
    """

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection

    def rows(self, table: type[T], *, without: tuple[str, ...] = (), **where: object) -> list[T]:
        sql = _sql(table)
        query = sa.select(*(column for column in sql.c if column.name not in without))
        return [
            cast(T, row)
            for conditions in _conditions(sql, where)
            for row in self._connection.execute(query.where(*conditions)).all()
        ]

    def first(self, table: type[T], **where: Any) -> T | None:
        return next(iter(self.rows(table, **where)), None)

    def one(self, table: type[T], **where: Any) -> T:
        (row,) = self.rows(table, **where)
        return row

    def count(self, table: type[Table], **where: object) -> int:
        sql = _sql(table)
        query = sa.select(sa.func.count()).select_from(sql)
        return sum(self._connection.scalar(query.where(*c)) or 0 for c in _conditions(sql, where))

    def largest(self, table: type[Table], column: str, **where: object) -> int:
        """The column's largest value, or 0 where no row matches."""
        sql = _sql(table)
        query = sa.select(sa.func.max(sql.c[column]))
        return max(
            (self._connection.scalar(query.where(*c)) or 0 for c in _conditions(sql, where)), default=0
        )

    def add(self, *rows: Table) -> None:
        """Insert rows, all of one table."""
        if rows:
            sql = _sql(type(rows[0]))
            values = [{column.name: getattr(row, column.name) for column in sql.c} for row in rows]
            self._connection.execute(sql.insert(), values)

    def update(self, table: type[Table], row_id: UUID, **values: object) -> None:
        sql = _sql(table)
        self._connection.execute(sql.update().where(sql.c.id == row_id).values(**values))

    def delete(self, table: type[Table], row_id: UUID) -> None:
        sql = _sql(table)
        self._connection.execute(sql.delete().where(sql.c.id == row_id))


def _sql(table: type[Table]) -> sa.Table:
    return METADATA.tables[str(table.__tablename__)]


def _conditions(sql: sa.Table, where: Mapping[str, object]) -> Iterator[list[sa.ColumnElement[bool]]]:
    """The filter, in as many parts as it takes to stay under the databases' limits on parameters."""
    several = {name: list(value) for name, value in where.items() if isinstance(value, list | set)}
    equal = [sql.c[name] == value for name, value in where.items() if name not in several]
    if not several:
        yield equal
        return
    ((name, members),) = several.items()
    for start in range(0, len(members), _MOST_PARAMETERS):
        yield [*equal, sql.c[name].in_(members[start : start + _MOST_PARAMETERS])]
