"""A subject withdraws consent: the one case in which the study loses something."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from annotator.core.errors import Refusal
from annotator.core.words import later, tr
from annotator.media import shelf
from annotator.store import erasing
from annotator.store.tables import PacketRow, PacketVideoRow, ReleaseRow, VideoRow, now
from annotator.study import backups
from annotator.study.actor import Actor, Role, Visit
from annotator.study.media_folders import file_of
from annotator.study.places import forget_places
from annotator.study.splits import subject_key

WITHDRAWN = later("Consent withdrawn")


@dataclass(frozen=True, slots=True)
class Remains:
    """What the study cannot erase, and someone must."""

    videos: tuple[str, ...]
    files: tuple[str, ...]
    releases: tuple[str, ...]
    packets: tuple[str, ...]
    backups: tuple[str, ...]
    elsewhere: tuple[str, ...]

    def lines(self) -> list[str]:
        groups = {
            tr("Source files"): self.files,
            tr("Releases"): self.releases,
            tr("Packets, and the folders made from them"): self.packets,
            tr("Backups"): self.backups,
            tr("Also"): self.elsewhere,
        }
        return [
            line
            for title, group in groups.items()
            if group
            for line in (f"{title}:", *(f"    {x}" for x in group))
        ]


def tombstone_of(visit: Visit, subject: str) -> str:
    """What stands in for the subject's name, so that the same name is recognised without being kept."""
    return f"withdrawn-{visit.scrambled('withdrawn', ' '.join(subject.casefold().split()))[:10]}"


def has_withdrawn(visit: Visit, subject: str) -> bool:
    return bool(subject.strip()) and visit.db.count(VideoRow, subject=tombstone_of(visit, subject)) > 0


def _videos_of(visit: Visit, named: str) -> list[VideoRow]:
    videos = [video for video in visit.db.rows(VideoRow) if not video.erased_at]
    key = next((subject_key(v) for v in videos if v.code == named), " ".join(named.casefold().split()))
    if found := sorted(
        (video for video in videos if subject_key(video) == key), key=lambda video: video.code
    ):
        return found
    raise Refusal(tr("This study has no subject, and no video, called '{named}'.", named=named))


def withdraw(actor: Actor, named: str, preview: bool = False) -> Remains:
    """Erase a subject, named as such or by any of their videos. It cannot be undone."""
    with actor.visit(Role.COORDINATOR, write=not preview) as visit:
        videos = _videos_of(visit, named)
        remains = _remains(visit, videos)
        if preview:
            return remains
        for video in videos:
            stand_in = video.subject and tombstone_of(visit, video.subject)
            blank = {"site": "", "path": "", "folder_id": None, "split": "", "reference_by": None}
            visit.db.update(
                VideoRow, video.id, erased_at=now(), excluded_reason=WITHDRAWN, subject=stand_in, **blank
            )
        erasing.sweep(visit.db)
        visit.log("erase", videos=remains.videos)
    actor.study.forget()
    shelf.clear(actor.study.cache)
    try:
        forget_places(actor.study.folder, [video.sha256 for video in videos])
        erasing.compact(actor.study.database)
        # So that a restore finds the tombstone, whatever becomes of the study.
        backups.back_up_changes(actor.study)
    except Refusal as refusal:
        # The list must still be shown: the paths in it are no longer in the study.
        return replace(
            remains,
            elsewhere=(
                *remains.elsewhere,
                tr("Perhaps traces in the study's folder. {refusal}", refusal=refusal),
            ),
        )
    return remains


def _remains(visit: Visit, videos: Sequence[VideoRow]) -> Remains:
    codes, study = {video.code for video in videos}, visit.study
    held = visit.db.rows(PacketVideoRow, video_id=[video.id for video in videos])
    packets = sorted(visit.db.rows(PacketRow, id={row.packet_id for row in held}), key=lambda row: row.at)
    releases = (row for row in visit.db.rows(ReleaseRow) if not codes.isdisjoint(row.codes.split()))
    server = (tr("The server's own backups, and each workstation's copy of the videos and its disk cache."),)
    return Remains(
        tuple(sorted(codes)),
        tuple(str(file_of(visit, video)) for video in videos if video.path),
        tuple(
            sorted(
                tr("{version} (public), first written to {folder}", version=r.version, folder=r.folder)
                if r.public
                else tr("{version}, first written to {folder}", version=r.version, folder=r.folder)
                for r in releases
            )
        ),
        tuple(
            tr(
                "Packet {number} for {person}, of {date}",
                number=row.number,
                person=visit.people[row.person_id].name,
                date=row.at[:10],
            )
            for row in packets
        ),
        tuple(str(file) for file in sorted((study.folder / "backups").glob("*.sqlite"))),
        (
            tr("Any tables, reports and run records that were exported."),
            tr(
                "Any frames that a model's server kept, and any edit that waits unsent on a rater's computer."
            ),
            *(server if study.address else ()),
        ),
    )
