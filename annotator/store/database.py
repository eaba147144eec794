"""Opening a study's database, and its transactions."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote
from uuid import UUID

import sqlalchemy as sa

from annotator.core.errors import Refusal
from annotator.core.words import later, tr
from annotator.store.faults import Replaced, explained
from annotator.store.tables import EventRow
from annotator.store.transaction import Transaction

DATABASE_FILE = "study.sqlite"
BUSY_SECONDS = 30


@lru_cache(maxsize=2**17)
def _uuid(text: str | None) -> UUID | None:
    return None if text is None else UUID(text)


class _RememberedUuid(sa.Uuid[UUID]):
    """SQLite holds keys as text, and parsing them afresh is a third of the time of reading a study."""

    def result_processor(self, dialect: sa.Dialect, coltype: object) -> Callable[[str | None], UUID | None]:
        return _uuid


def open_file(path: Path, mode: str) -> sqlite3.Connection:
    # Slashes are escaped too, since SQLite would take the server of a Windows share for a host, and refuse.
    address = f"file:{quote(os.fsencode(path.resolve()), safe='')}?mode={mode}"
    return sqlite3.connect(
        address, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def _inode(file: Path) -> int | None:
    with suppress(OSError):
        return file.stat().st_ino
    return None


class Database:
    def __init__(self, engine: sa.Engine, file: Path | None = None) -> None:
        self.engine = engine
        self._file, self._inode = file, None if file is None else _inode(file)
        self.lineage: int | None = None
        """A number that each restore draws afresh, as the first transaction found it. 0 before any."""

    @classmethod
    def sqlite(cls, path: Path, create: bool = False) -> "Database":
        """SQLite keeps its default rollback journal: the versions that Pythons link can corrupt a WAL."""
        path = path.resolve()

        def connect() -> sqlite3.Connection:
            with ExitStack() as on_failure:  # a damaged file that is left open cannot be replaced on Windows
                connection = on_failure.enter_context(closing(open_file(path, "rwc" if create else "rw")))
                connection.execute("PRAGMA foreign_keys = ON")
                # Deleting the journal is the commit, and by default a power cut can undo a deletion.
                connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
                on_failure.pop_all()
            return connection

        engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.QueuePool, hide_parameters=True)
        engine.dialect.colspecs = {**engine.dialect.colspecs, sa.Uuid: _RememberedUuid}
        return cls(engine, path)

    @contextmanager
    def transaction(self, write: bool = False, person: UUID | None = None) -> Iterator[Transaction]:
        """Commits when the block ends, and rolls everything back if it raises.

        A write that names a `person` touches only their own draft, so others' may go on beside it.
        """
        with self.connection(write, person) as connection:
            yield Transaction(connection)

    @contextmanager
    def connection(self, write: bool = False, person: UUID | None = None) -> Iterator[sa.Connection]:
        # Before any read: a connection to the old file would take the new one's journal for its own.
        if self._file and self._inode and _inode(self._file) not in (None, self._inode):
            raise Replaced
        try:
            with self.engine.begin() as connection:
                self._begin(connection, write, person)
                yield connection
        except sa.exc.DatabaseError as error:
            sealed = getattr(error.orig, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_TRIGGER"
            if isinstance(error, sa.exc.IntegrityError | sa.exc.ProgrammingError) and not sealed:
                raise
            so = later("the change was not saved") if write else later("it cannot be read")
            if fault := explained(error.orig, so):
                raise fault from error
            cause = str(error.orig).splitlines()[0]
            raise Refusal(
                tr(
                    "The study's database could not be written, so the change was not saved: {cause}.",
                    cause=cause,
                )
                if write
                else tr("The study's database could not be read: {cause}.", cause=cause)
            ) from error

    def _begin(self, connection: sa.Connection, write: bool, person: UUID | None) -> None:
        # Taking the write lock first makes a second writer wait, where it would otherwise fail.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        lineage = connection.exec_driver_sql("PRAGMA user_version").scalar()
        if self.lineage not in (None, lineage):
            raise Replaced
        self.lineage = lineage

    def revision(self) -> int:
        with self.transaction() as transaction:
            return transaction.count(EventRow)

    def close(self) -> None:
        self.engine.dispose()
