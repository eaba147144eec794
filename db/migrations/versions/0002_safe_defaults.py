"""Packets' keys, returns that can be undone, what public releases showed, and copies left to remove."""

import json
from pathlib import Path

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, column in (
        ("packet", "key"),
        ("packet", "passphrase"),
        ("release", "shown"),
        ("sign_off", "flags"),
    ):
        op.add_column(table, sa.Column(column, sa.String(), nullable=False, server_default=""))
    op.add_column("sign_off", sa.Column("sound", sa.Boolean(), nullable=False, server_default=sa.false()))
    for table in ("edit", "submission", "questions", "audit", "keyframe_set", "receipt"):
        op.add_column(table, sa.Column("intake_id", sa.Uuid(), nullable=True))
    op.create_table(
        "outside_copy",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("videos", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("place", sa.String(), nullable=False),
        sa.Column("at", sa.String(), nullable=False),
        sa.Column("removed_at", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_outside_copy"),
    )
    _note_what_was_shown(op.get_bind())


def _note_what_was_shown(connection: sa.Connection) -> None:
    """From each public release itself.

    Where that is not at hand: today's splits, with keyframes and no videos.
    """
    splits = {row.code: row.split for row in connection.execute(sa.text("SELECT code, split FROM video"))}
    sets = connection.execute(
        sa.text("SELECT s.code, v.code FROM keyframe_set s JOIN video v ON v.id = s.video_id")
    ).all()
    for key, codes, folder in connection.execute(
        sa.text("SELECT id, codes, folder FROM release WHERE public")
    ).all():
        data = Path(folder, "data")
        try:
            videos = [json.loads(line) for line in (data / "videos.jsonl").read_bytes().splitlines()]
            own = {video["video"]: video["split"] for video in videos}
            filmed = [v["video"] for v in videos if v["file"] or (data / "clips" / v["video"]).is_dir()]
            pictured = {code: video for code, video in sets if (data / "keyframes" / code).is_dir()}
        except (OSError, ValueError, KeyError, TypeError):
            own = {}
        if own.keys() != set(codes.split()):
            own, filmed = {code: splits.get(code) or "test" for code in codes.split()}, []
            pictured = {code: video for code, video in sets if video in own}
        shown = {
            "answered": [code for code in own if own[code] != "test"],
            "held": [code for code in own if own[code] == "test"],
            "filmed": filmed,
            "sets": pictured,
        }
        change = sa.text("UPDATE release SET shown = :shown WHERE id = :key")
        connection.execute(change, {"shown": json.dumps(shown), "key": key})
