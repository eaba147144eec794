"""Where the videos are: named media folders, and finding files again by their content."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from annotator.core.errors import Refusal
from annotator.core.progress import Progress, silent
from annotator.media.fingerprint import sha256_of
from annotator.store.tables import MediaFolderRow, VideoRow
from annotator.study.actor import Actor, Role, Seen, Visit
from annotator.study.study import DATABASE_FILE

_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "dicomdir"}


@dataclass(frozen=True, slots=True)
class Footage:
    """What a player needs."""

    file: Path
    cache: Path


def files_under(paths: Sequence[Path], study_folder: Path | None = None) -> list[tuple[Path, Path]]:
    """Each file with the media folder it goes under. Hidden files and the study's own are passed over."""
    own = [study_folder / part for part in ("cache", "backups", DATABASE_FILE)] if study_folder else []
    found: dict[Path, Path] = {}
    for path in (path.absolute() for path in paths):
        if not path.exists():
            raise Refusal(f"{path} does not exist.")
        if not path.is_dir():
            found.setdefault(path.parent.resolve() / path.name, path.parent.resolve())
            continue
        root = path.resolve()
        for file in sorted(root.rglob("*")):
            hidden = any(part.startswith(".") for part in file.relative_to(root).parts)
            unwanted = hidden or file.name.lower() in _SYSTEM_FILES or any(map(file.is_relative_to, own))
            if file.is_file() and not unwanted:
                found.setdefault(file, root)
    return [(root, file) for file, root in found.items()]


def nested(progress: Progress, done: int, total: int, what: str) -> Progress:
    """Report one step of a longer job, and give its inner work a way to be cancelled."""
    progress(done, total, what)
    return lambda *_: progress(done, total, what)


def folder_row(visit: Visit, root: Path) -> MediaFolderRow:
    """The media folder at this place, added if it is new."""
    folders = visit.db.rows(MediaFolderRow)
    if known := next((folder for folder in folders if folder.path == str(root)), None):
        return known
    from_study = str(root)
    with suppress(ValueError):  # Windows has no relative path between drives
        from_study = Path(os.path.relpath(root, visit.study.folder)).as_posix()
    name = root.name or "media"
    while any(folder.name == name for folder in folders):
        name += "+"
    row = MediaFolderRow(name=name, path=str(root), path_from_study=from_study)
    visit.db.add(row)
    return row


def file_of(visit: Visit, video: VideoRow) -> Path:
    """Where the file is, whether the study moved with its videos or without them; else where it last was."""
    folder = visit.db.one(MediaFolderRow, id=video.folder_id)
    beside_study = Path(os.path.normpath(visit.study.folder / folder.path_from_study / video.path))
    return beside_study if _is_there(beside_study, video) else Path(folder.path) / video.path


def _is_there(file: Path, video: VideoRow) -> bool:
    try:
        return file.stat().st_size == video.size
    except OSError:
        return False


def footage(visit: Visit, video: VideoRow) -> Footage:
    file = file_of(visit, video)
    if not _is_there(file, video):
        trouble = "is not the file that was added" if file.exists() else "is no longer where it was added"
        raise Refusal(
            f"Video {video.code} {trouble}. The coordinator can use Find moved videos on the board."
        )
    return Footage(file, visit.study.cache)


def view_video(actor: Actor, code: str) -> Footage:
    """Open a video outside one's own rating. Whoever has done so is not asked to order its keyframes."""
    with actor.visit(Role.COORDINATOR, Role.ADJUDICATOR, write=True) as visit:
        video = visit.video(code)
        found = footage(visit, video)
        visit.note_seen(Seen.VIDEO, [video.id])
        return found


def find_moved_videos(actor: Actor, folder: Path, progress: Progress = silent) -> tuple[int, int]:
    """Link missing videos to files of the same content under a folder. Gives (found, still missing)."""
    with actor.visit(Role.COORDINATOR) as visit:
        missing = {v.sha256: v for v in visit.db.rows(VideoRow) if not _is_there(file_of(visit, v), v)}
    sizes = {video.size for video in missing.values()}
    likely = [pair for pair in files_under([folder], actor.study.folder) if pair[1].stat().st_size in sizes]
    places = {
        sha256_of(file, nested(progress, done, len(likely), file.name)): (root, file)
        for done, (root, file) in enumerate(likely)
    }
    matched = missing.keys() & places.keys()
    with actor.visit(Role.COORDINATOR, write=True) as visit:
        for sha256 in matched:
            root, file = places[sha256]
            path = file.relative_to(root).as_posix()
            visit.db.update(VideoRow, missing[sha256].id, folder_id=folder_row(visit, root).id, path=path)
        visit.log("find videos", found=len(matched))
    return len(matched), len(missing) - len(matched)
