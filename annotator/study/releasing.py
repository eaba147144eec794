"""What a release may hold, what blocks one, and the record of those made."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

from annotator.core.assessment import VideoState
from annotator.core.errors import Refusal
from annotator.core.kinds.order import OrderAnswer
from annotator.core.rubric import Rubric
from annotator.core.settings import Settings
from annotator.store.tables import EventRow, ReleaseRow
from annotator.study.actor import Actor, Role, Seen, Visit
from annotator.study.records import Record, Work, load_records

_SIGN_OFF = "privacy sign-off"


class Fix(StrEnum):
    """Where a blocker is put right."""

    RATING = "rating"
    ADJUDICATION = "adjudication"
    DETAILS = "details"
    PRIVACY = "privacy"


@dataclass(frozen=True, slots=True)
class Blocker:
    message: str
    fix: Fix


@dataclass(frozen=True, slots=True)
class PastRelease:
    version: str
    digest: str
    date: str
    videos: int


@dataclass(frozen=True, slots=True)
class Readiness:
    blockers: tuple[Blocker, ...]
    states: Mapping[VideoState, int]
    unsigned_sets: tuple[str, ...]
    """Keyframe sets that would be released, and that nobody has checked for privacy."""
    flagged: tuple[str, ...]
    """Final videos that a rater flagged. They do not block a release, but deserve a look."""
    past: tuple[PastRelease, ...]


@dataclass(frozen=True, slots=True)
class FinalVideo:
    record: Record
    work: Work
    subject: str
    """A pseudonym, since subjects taken from file names can be real names. Empty where none is known."""


@dataclass(frozen=True, slots=True)
class Material:
    """All that a release is made from, read in one transaction."""

    settings: Settings
    rubrics: Mapping[str, Sequence[Rubric]]
    videos: tuple[FinalVideo, ...]
    simulated: frozenset[str]
    """The pseudonyms of simulated people."""


def readiness(actor: Actor, final_only: bool) -> Readiness:
    with actor.visit(Role.COORDINATOR) as visit:
        return _readiness(visit, load_records(visit), final_only)


def _readiness(visit: Visit, records: list[Record], final_only: bool) -> Readiness:
    states = Counter(record.state for record in records)
    blockers = []
    for state, fix, standing in (
        (VideoState.RATING, Fix.RATING, "still being rated"),
        (VideoState.TO_ADJUDICATE, Fix.ADJUDICATION, "waiting for the adjudicator"),
    ):
        if not final_only and (codes := [r.video.code for r in records if r.state is state]):
            shown = ", ".join(codes[:4]) + (", …" if len(codes) > 4 else "")
            count = "1 video is" if len(codes) == 1 else f"{len(codes)} videos are"
            blockers.append(Blocker(f"{count} {standing} ({shown}).", fix))
    if not states[VideoState.FINAL] and not blockers:
        blockers.append(Blocker("No video is final yet.", Fix.RATING))
    if not visit.settings.licence.strip():
        blockers.append(Blocker("The licence is not filled in.", Fix.DETAILS))
    if not visit.settings.ethics.strip():
        blockers.append(Blocker("The ethics statement is not filled in.", Fix.DETAILS))
    signed = {
        code for row in visit.db.rows(EventRow, action=_SIGN_OFF) for code in json.loads(row.details)["sets"]
    }
    kept = (code for r in records if r.work and r.state is VideoState.FINAL for code in kept_orders(r.work))
    unsigned = tuple(code for code in kept if code not in signed)
    if unsigned:
        count = "1 keyframe set has" if len(unsigned) == 1 else f"{len(unsigned)} keyframe sets have"
        blockers.append(Blocker(f"{count} no privacy sign-off.", Fix.PRIVACY))
    past = sorted(map(_past, visit.db.rows(ReleaseRow)), key=lambda r: [int(n) for n in r.version.split(".")])
    final = (record for record in records if record.state is VideoState.FINAL)
    flagged = tuple(r.video.code for r in final if any(rating.assessment.flag for rating in r.ratings))
    return Readiness(tuple(blockers), states, unsigned, flagged, tuple(past))


def kept_orders(work: Work) -> dict[str, OrderAnswer]:
    """The gold of each keyframe set that was not dropped as ambiguous."""
    golds = ((resolution.item.about, resolution.gold) for resolution in work.resolutions)
    return {code: gold for code, gold in golds if isinstance(gold, OrderAnswer) and not gold.ambiguous}


def sign_off(actor: Actor, set_codes: Sequence[str]) -> None:
    """Record that the actor has looked at these keyframe sets, and that they may be published."""
    with actor.visit(Role.COORDINATOR, write=True) as visit:
        visit.log(_SIGN_OFF, sets=list(set_codes))


def gather(actor: Actor, final_only: bool) -> Material:
    """The final videos, or a refusal that lists every blocker."""
    with actor.visit(Role.COORDINATOR, write=True) as visit:
        records = load_records(visit)
        if blockers := _readiness(visit, records, final_only).blockers:
            raise Refusal(
                "\n".join(["The study cannot be released yet:", *(f"- {b.message}" for b in blockers)])
            )
        videos = tuple(
            FinalVideo(r, r.work, r.video.subject and f"s{visit.scrambled('subject', r.video.subject)[:10]}")
            for r in records
            if r.work and r.state is VideoState.FINAL
        )
        visit.note_seen(Seen.ANSWERS, [video.record.video.id for video in videos])
        used = {video.record.video.rubric_key for video in videos}
        return Material(
            visit.settings,
            {key: history for key, history in visit.rubric_history.items() if key in used},
            videos,
            frozenset(person.pseudonym for person in visit.people.values() if person.simulated),
        )


def claim_version(actor: Actor, version: str, digest: str, videos: int) -> PastRelease:
    """Bind a version to a content for good. Claiming the same pair again gives the first record."""
    with actor.visit(Role.COORDINATOR, write=True) as visit:
        row = visit.db.first(ReleaseRow, version=version)
        if row is None:
            date = datetime.now(UTC).date().isoformat()
            row = ReleaseRow(
                version=version, digest=digest, date=date, videos=videos, person_id=actor.person_id
            )
            visit.db.add(row)
            visit.log("release", version=version, digest=digest)
        elif row.digest != digest:
            raise Refusal(
                f"Version {version} was frozen on {row.date} with other content. Use a new version."
            )
        return _past(row)


def _past(row: ReleaseRow) -> PastRelease:
    return PastRelease(row.version, row.digest, row.date, row.videos)
