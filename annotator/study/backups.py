"""Backing up a local study, and going back to a backup."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from annotator.core.errors import Refusal
from annotator.store import backups, restoring
from annotator.store.backups import AUTOMATIC, DAMAGED
from annotator.store.backups import Backup as Backup
from annotator.store.database import Database
from annotator.study import people
from annotator.study.actor import Actor, Role
from annotator.study.study import DATABASE_FILE, Study

EVERY_SECONDS = 600
SERVERS_JOB = (
    "This study is on a server, and backing it up is the server's job. This computer keeps no copy. "
    "Ask whoever runs the server whether it is backed up, and to restore it if need be."
)
_OCCASIONS = {
    AUTOMATIC: "Automatic",
    "release": "At a release",
    "before-sharing": "Before moving to a server",
    restoring.BEFORE_RESTORING: "Before a restore",
}


@dataclass(frozen=True, slots=True)
class Offer:
    """A backup that can be restored."""

    backup: Backup
    edits: int
    submissions: int

    @property
    def occasion(self) -> str:
        why = self.backup.why
        return "Before an update" if why.startswith("format-") else _OCCASIONS.get(why, why)


def is_read_only(study: Study) -> bool:
    return not all(os.access(path, os.W_OK) for path in (study.folder, study.folder / DATABASE_FILE))


def back_up_changes(study: Study, why: str = AUTOMATIC) -> Backup | None:
    """None where the latest backup has it all. It has its own connection, so the study may be closed."""
    if study.address or is_read_only(study):
        return None
    return backups.take_if_changed(study.folder / DATABASE_FILE, study.folder / "backups", why)


@contextmanager
def backed_up(study: Study, warn: Callable[[str], object]) -> Iterator[None]:
    """Back up now and then while the block runs, and once more when it ends."""
    ended = threading.Event()

    def back_up() -> None:
        try:
            back_up_changes(study)
        except Refusal as refusal:
            warn(str(refusal))

    def repeat() -> None:
        while not ended.wait(EVERY_SECONDS):
            back_up()

    thread = threading.Thread(target=repeat, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        back_up()


def offers(folder: Path) -> list[Offer]:
    """Newest first. It takes no actor, since a damaged study cannot say who anyone is."""
    whole = (backup for backup in backups.backups_in(folder / "backups") if backup.why != DAMAGED)
    return [Offer(backup, *work) for backup in whole if (work := backups.work_in(backup))]


def is_damaged(folder: Path) -> bool:
    return backups.is_damaged(folder / DATABASE_FILE)


def restore(actor: Actor, backup: Backup) -> None:
    """Go back to a backup. Everyone who has the study open, the actor too, must then open it again."""
    if actor.study.address:
        raise Refusal(SERVERS_JOB)
    with actor.visit(Role.COORDINATOR) as visit:
        by = visit.person.pseudonym
    _restore(actor.study.folder, backup, lambda restored: by)


def rescue(folder: Path, backup: Backup, name: str, password: str = "") -> None:
    """Restore a damaged study, as someone who is a coordinator in that backup."""
    if not is_damaged(folder):
        raise Refusal("This study is not damaged. Sign in as its coordinator to restore a backup.")

    def admit(restored: Study) -> str:
        with people.sign_in(restored, name, password).visit(Role.COORDINATOR) as visit:
            return visit.person.pseudonym

    _restore(folder, backup, admit)


def _restore(folder: Path, backup: Backup, admit: Callable[[Study], str]) -> None:
    with restoring.candidate(backup, folder / "backups") as file:
        with closing(Study(folder, Database.sqlite(file))) as restored:
            by = admit(restored)
            # Whoever restores may have joined after the backup was made.
            team = [p for p in people.roster(restored) if p.active and Role.COORDINATOR in p.roles]
            signer = next((person for person in team if person.pseudonym == by), team[0])
            with restored.database.transaction() as db:
                signer_id = people.person_named(db, signer.name).id
            with Actor(restored, signer_id).visit(write=True) as visit:
                visit.log("restore", backup=backup.file.name, by=by)
        restoring.install(file, folder / DATABASE_FILE, folder / "backups")
