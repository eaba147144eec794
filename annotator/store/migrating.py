"""Bringing a database to the current format, and refusing one from a newer version."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from annotator.core.bundled import bundled
from annotator.core.errors import Refusal
from annotator.store.database import Database


def known_formats() -> list[str]:
    """Oldest first. Read from the migrations' file names, so that opening a study need not load Alembic."""
    return sorted(path.name[:4] for path in bundled("db", "migrations", "versions").glob("[0-9]*.py"))


def stored_format(database: Database) -> str | None:
    with database.connection() as connection:
        if not sa.inspect(connection).has_table("alembic_version"):
            return None
        version: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
        return version


def migrate(database: Database) -> None:
    """Apply every missing migration in one transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(bundled("db", "migrations")).replace("%", "%%"))
    with database.engine.connect() as connection:
        local = connection.dialect.name == "sqlite"
        if local:
            # Batch mode rebuilds a table, which must not touch the rows that point at it.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()
    database.close()  # so that no connection with its foreign keys off is used again


def open_sqlite(path: Path, backups: Path) -> Database:
    """Open an existing database. An older format is backed up, then migrated."""
    database = Database.sqlite(path)
    try:
        found = stored_format(database)
        if found is None:
            raise Refusal("This is not a Clinical Annotator study.")
        if found not in known_formats():
            raise Refusal(
                f"This study was saved by a newer version of Clinical Annotator (format {found}). "
                "Update the app to open it. Nothing was changed."
            )
        if found != known_formats()[-1]:
            _back_up(path, backups / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-format-{found}.sqlite")
            migrate(database)
    except Refusal as error:
        database.close()
        raise Refusal(f"{path}: {error}") from error
    return database


def _back_up(path: Path, copy: Path) -> None:
    copy.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
