"""What a server's administrator does: moving a study into a new database, and keeping its format current."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import zip_longest
from uuid import UUID

import sqlalchemy as sa

from annotator.core.address import Address
from annotator.core.bundled import bundled
from annotator.core.errors import Refusal
from annotator.core.progress import Progress
from annotator.core.words import tr
from annotator.store.erasing import sweeping
from annotator.store.migrating import known_formats, stored_format, upgrade
from annotator.store.postgres import SharedDatabase, set_login
from annotator.store.tables import METADATA

_NAME = re.compile(r"[a-z][a-z0-9_]{0,49}")
_BATCH = 500


@contextmanager
def empty_database(address: Address, password: str) -> Iterator[sa.Connection]:
    """One transaction in a database that holds nothing, made if it is not there."""
    if not _NAME.fullmatch(address.database):
        raise Refusal(tr("Name the database with at most 50 of a-z, digits and _, starting with a letter."))
    try:
        _create(address, password)
        with closing(SharedDatabase(address, password)) as database, database.connection(True) as connection:
            if sa.inspect(connection).get_table_names():
                raise Refusal(
                    tr(
                        "The database '{database}' is not empty. Choose another name.",
                        database=address.database,
                    )
                )
            yield connection
    except sa.exc.ProgrammingError as error:
        raise Refusal(tr("The server refused: {cause}.", cause=str(error.orig).splitlines()[0])) from error


def _create(address: Address, password: str) -> None:
    server = SharedDatabase(replace(address, database="postgres"), password)
    with (
        closing(server),
        server.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection,
    ):
        if not connection.scalar(
            sa.text("SELECT rolsuper OR rolcreaterole FROM pg_roles WHERE rolname = user")
        ):
            raise Refusal(
                tr("{login} may not make logins. Use one with CREATEDB and CREATEROLE.", login=address.login)
            )
        there = sa.text("SELECT count(*) FROM pg_database WHERE datname = :name")
        if not connection.scalar(there, {"name": address.database}):
            connection.exec_driver_sql(
                f'CREATE DATABASE "{address.database}" ENCODING UTF8 TEMPLATE template0'
            )


def move_in(
    source: sa.Connection, target: sa.Connection, passwords: Mapping[UUID, str], progress: Progress
) -> dict[UUID, str]:
    """Copy every row, read it all back, and guard it. Gives each person's login."""
    upgrade(target)
    tables = METADATA.sorted_tables
    for done, table in enumerate(tables):
        in_order = sa.select(table).order_by(table.c.id).execution_options(yield_per=_BATCH)
        for rows in source.execute(in_order).mappings().partitions():
            progress(done, len(tables), table.name.replace("_", " ").capitalize())
            target.execute(table.insert(), [dict(row) for row in rows])
        with source.execute(in_order) as sent, target.execute(in_order) as arrived:
            if any(one != other for one, other in zip_longest(sent, arrived)):
                raise Refusal(
                    tr("The server did not store the table '{table}' as it was sent.", table=table.name)
                )
    guard(target)
    target.exec_driver_sql("ANALYZE " + ", ".join(f'"{table.name}"' for table in tables))
    return {person: set_login(target, person, password) for person, password in passwords.items()}


def guard(connection: sa.Connection) -> None:
    """Put the policies in force, and close the database to all but the study's people."""
    name = str(connection.scalar(sa.text("SELECT current_database()")))
    if not _NAME.fullmatch(name):
        raise Refusal(tr("The database's name, '{name}', must be of a-z, digits and _.", name=name))
    people = f"{name}_people"
    # The first time, a role of this name would be someone else's, so making it must be able to fail.
    if connection.scalar(sa.text("SELECT to_regclass('logins.login') IS NULL")):
        connection.exec_driver_sql(f"CREATE ROLE {people}")
    script = bundled("db", "policies.sql").read_text(encoding="utf-8").replace("{people}", people)
    script = script.replace("{sweeping}", ";\n".join(sweeping()))
    script += f'REVOKE ALL ON DATABASE "{name}" FROM PUBLIC; GRANT CONNECT ON DATABASE "{name}" TO {people};'
    connection.exec_driver_sql(script.replace("%", "%%"))


def bring_up_to_date(address: Address, password: str) -> bool:
    """Migrate a shared study and renew its policies, all or nothing. Gives whether its format was older."""
    with closing(SharedDatabase(address, password)) as database:
        found = stored_format(database)
        if found not in known_formats():
            raise Refusal(
                tr(
                    "'{database}' holds no study that this version of the app knows.",
                    database=address.database,
                )
            )
        with database.connection(write=True) as connection:
            connection.exec_driver_sql("DROP SCHEMA IF EXISTS guard CASCADE")
            upgrade(connection)
            guard(connection)
    return found != known_formats()[-1]


def seal(source: sa.Connection, address: Address) -> None:
    """Make a local study refuse every write, so that a window left open on it cannot take in lost work."""
    source.exec_driver_sql("CREATE TABLE moved AS SELECT ? AS address", (str(address),))
    for table in METADATA.sorted_tables:
        for verb in ("INSERT", "UPDATE", "DELETE"):
            source.exec_driver_sql(
                f'CREATE TRIGGER "moved_{table.name}_{verb}" BEFORE {verb} ON "{table.name}" '
                "BEGIN SELECT RAISE(ABORT, 'this study has moved to a server'); END"
            )
