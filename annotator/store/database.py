"""Opening a study's database, and its transactions."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from uuid import UUID

import sqlalchemy as sa

from annotator.core.errors import Refusal
from annotator.store.tables import EventRow
from annotator.store.transaction import Transaction

_BUSY_SECONDS = 30


@lru_cache(maxsize=2**17)
def _uuid(text: str | None) -> UUID | None:
    return None if text is None else UUID(text)


class _RememberedUuid(sa.Uuid[UUID]):
    """SQLite holds keys as text, and parsing them afresh is a third of the time of reading a study."""

    def result_processor(self, dialect: sa.Dialect, coltype: object) -> Callable[[str | None], UUID | None]:
        return _uuid


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    @classmethod
    def sqlite(cls, path: Path, create: bool = False) -> "Database":
        """SQLite keeps its default rollback journal: the versions that Pythons link can corrupt a WAL."""
        address = f"{path.resolve().as_uri()}?mode={'rwc' if create else 'rw'}"

        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(
                address, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            connection.execute("PRAGMA foreign_keys = ON")
            return connection

        engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.QueuePool, hide_parameters=True)
        engine.dialect.colspecs = {**engine.dialect.colspecs, sa.Uuid: _RememberedUuid}
        return cls(engine)

    @contextmanager
    def transaction(self, write: bool = False, person: UUID | None = None) -> Iterator[Transaction]:
        """Commits when the block ends, and rolls everything back if it raises.

        A write that names a `person` touches only their own draft, so others' may go on beside it.
        """
        with self.connection(write, person) as connection:
            yield Transaction(connection)

    @contextmanager
    def connection(self, write: bool = False, person: UUID | None = None) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                self._begin(connection, write, person)
                yield connection
        except sa.exc.DatabaseError as error:
            sealed = getattr(error.orig, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_TRIGGER"
            if isinstance(error, sa.exc.IntegrityError | sa.exc.ProgrammingError) and not sealed:
                raise
            doing = "written, so the change was not saved" if write else "read"
            cause = str(error.orig).splitlines()[0]
            raise Refusal(f"The study's database could not be {doing}: {cause}.") from error

    def _begin(self, connection: sa.Connection, write: bool, person: UUID | None) -> None:
        # Taking the write lock first makes a second writer wait, where it would otherwise fail.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")

    def revision(self) -> int:
        with self.transaction() as transaction:
            return transaction.count(EventRow)

    def close(self) -> None:
        self.engine.dispose()
