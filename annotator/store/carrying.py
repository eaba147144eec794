"""What a restore does not turn back, because it happened outside the study's file.

To carry something more over, write a function like these and list it in `_CARRIED`.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from annotator.store.erasing import sweeping

_Sources = Sequence[sqlite3.Connection]


def carry_over(sources: _Sources, restored: sqlite3.Connection) -> None:
    """`sources` are the present database and every backup, since any of them may be partly unreadable."""
    study = _readable(restored, "SELECT id FROM study")
    ours = [source for source in sources if _readable(source, "SELECT id FROM study") in (study, [])]
    restored.execute("BEGIN")
    for carry in _CARRIED:
        carry(ours, restored)
    restored.commit()
    restored.execute("VACUUM")  # free pages can hold what a tombstone has just erased


def _readable(source: sqlite3.Connection, query: str) -> list[Any]:
    rows = []
    with suppress(sqlite3.DatabaseError):
        for row in source.execute(query):
            rows.append(row)
    return rows


def _releases(sources: _Sources, restored: sqlite3.Connection) -> None:
    """Rule 8: a version that has gone out names its content for good."""
    columns = "id, version, public, digest, basis, date, videos, codes, folder"
    for source in sources:
        restored.executemany(
            f"INSERT OR IGNORE INTO release ({columns}, person_id) "
            "SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, id FROM person ORDER BY id = ? DESC, coordinator DESC LIMIT 1",
            _readable(source, f"SELECT {columns}, person_id FROM release"),
        )


def _tombstones(sources: _Sources, restored: sqlite3.Connection) -> None:
    """Rule 3: who has withdrawn consent stays erased, even in a backup from before they were added."""
    names = [column[1] for column in restored.execute("PRAGMA table_info(video)")]
    query = f"SELECT {', '.join(names)} FROM video WHERE erased_at <> ''"
    rows = [row for source in sources for row in _readable(source, query)]
    if rows:
        restored.execute("PRAGMA secure_delete = ON")
        marks, columns = ", ".join("?" * len(names)), ", ".join(f"{name} = excluded.{name}" for name in names)
        restored.executemany(
            f"INSERT INTO video ({', '.join(names)}) VALUES ({marks}) ON CONFLICT (id) DO UPDATE SET "
            f"{columns}",
            rows,
        )
        for statement in sweeping():
            restored.execute(statement)


def _exposures(sources: _Sources, restored: sqlite3.Connection) -> None:
    """Rules 1 and 2: nobody forgets a video, or others' answers, because the study has."""
    query = "SELECT id, what, at, person_id, video_id FROM exposure"
    restored.executemany(
        "INSERT OR IGNORE INTO exposure (id, what, at, person_id, video_id) "
        "SELECT ?, ?, ?, person.id, video.id FROM person, video WHERE person.id = ? AND video.id = ?",
        dict.fromkeys(row for source in sources for row in _readable(source, query)),
    )


def _packets(sources: _Sources, restored: sqlite3.Connection) -> None:
    """They are on people's laptops, and their numbers must go on rising.

    Receipts are left behind with the work that they are for, so that it can be imported again.
    """
    for source in sources:
        restored.executemany(
            "INSERT OR IGNORE INTO packet (id, number, encrypted, at, person_id, written_by) "
            "SELECT ?, ?, ?, ?, reader.id, writer.id FROM person reader, person writer WHERE reader.id = ? "
            "ORDER BY writer.id = ? DESC, writer.coordinator DESC LIMIT 1",
            _readable(source, "SELECT id, number, encrypted, at, person_id, written_by FROM packet"),
        )
        restored.executemany(
            "INSERT OR IGNORE INTO packet_video (id, with_file, to_adjudicate, packet_id, video_id) "
            "SELECT ?, ?, ?, packet.id, video.id FROM packet, video WHERE packet.id = ? AND video.id = ?",
            _readable(source, "SELECT id, with_file, to_adjudicate, packet_id, video_id FROM packet_video"),
        )


_CARRIED = (_releases, _exposures, _tombstones, _packets)
