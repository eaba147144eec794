"""Looking into a study's file, and harming it, without the app's help."""

import sqlite3
import sys
from contextlib import closing


def sql(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def overwrite_table(file, table):
    ((page,),) = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    ((size,),) = sql(file, "PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)
        opened.seek(24)  # the change counter, so that no open connection goes on from its cache
        opened.write(b"\x7f")


HARMS = {
    "overwritten": lambda file: file.write_bytes(b"no database" * 999),
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "deleted": lambda file: file.unlink(),
    "without its people": lambda file: overwrite_table(file, "person"),
    "without its edit log": lambda file: overwrite_table(file, "edit"),
}


def let_go(study):
    """Windows deletes and replaces no file that is open. Elsewhere the study stays open through it all."""
    if sys.platform == "win32":
        study.close()
