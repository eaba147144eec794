"""What a release may hold, and what blocks one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

from annotator.core.assessment import OPEN_STATES, VideoState
from annotator.core.errors import Refusal
from annotator.core.kinds.order import OrderAnswer
from annotator.core.name_search import NameSearch
from annotator.core.redaction import Redaction
from annotator.core.rubric import Rubric
from annotator.core.settings import Settings
from annotator.core.splitting import TEST
from annotator.core.words import commas, tr, trn
from annotator.store.tables import ReleaseRow, VideoRow
from annotator.study import privacy
from annotator.study.actor import Actor, Role, Seen, Visit
from annotator.study.agreement import WHOLE_STUDY, Sample
from annotator.study.media_folders import Footage, footage
from annotator.study.mentions import mentions_in, name_search
from annotator.study.records import Record, load_records
from annotator.study.splits import split_of, straddling, subject_key
from annotator.study.versions import PastRelease, past_releases, withdrawn_since_release
from annotator.study.work import Work


@dataclass(frozen=True, slots=True)
class Contents:
    """What goes into a release."""

    final_only: bool = False
    public: bool = False
    videos: bool = False
    clips: bool = False

    @property
    def footage(self) -> bool:
        return self.videos or self.clips


class Fix(StrEnum):
    """Where a blocker is put right."""

    RATING = "rating"
    ADJUDICATION = "adjudication"
    DETAILS = "details"
    SPLITS = "splits"
    FILES = "files"
    PRIVACY = "privacy"


@dataclass(frozen=True, slots=True)
class Blocker:
    message: str
    fix: Fix


@dataclass(frozen=True, slots=True)
class SplitSize:
    videos: int
    subjects: int
    skills: Mapping[str, int]
    sites: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Readiness:
    blockers: tuple[Blocker, ...]
    states: Mapping[VideoState, int]
    unsigned: tuple[str, ...]
    """Videos whose pictures would be released, and that nobody has checked for privacy as they now are."""
    flagged: tuple[str, ...]
    """Final videos that a rater flagged. They do not block a release, but deserve a look."""
    past: tuple[PastRelease, ...]
    splits: Mapping[str, SplitSize]
    keyframe_sets: int
    mentions: int
    """How often a name turns up in the text. That is for review, and does not block."""
    footage_bytes: int


@dataclass(frozen=True, slots=True)
class FinalVideo:
    record: Record
    work: Work
    subject: str
    """A pseudonym, since subjects taken from file names can be real names. Empty where none is known."""
    split: str
    redaction: Redaction
    source: Footage | None
    """None unless videos or clips are released."""

    @property
    def in_test(self) -> bool:
        return self.split == TEST


@dataclass(frozen=True, slots=True)
class Material:
    """All that a release is made from, read in one transaction."""

    contents: Contents
    settings: Settings
    rubrics: Mapping[str, Sequence[Rubric]]
    videos: tuple[FinalVideo, ...]
    simulated: frozenset[str]
    """The pseudonyms of simulated people."""
    sample: Sample
    names: NameSearch | None
    """What to replace in the text, if anything."""
    date: str
    """Today, or when this version was first frozen."""
    withdrawn: tuple[str, ...]
    """Videos of earlier releases whose subjects have since withdrawn consent."""
    secret: str
    """For shuffles that nobody outside the study can undo."""


def readiness(actor: Actor, contents: Contents) -> Readiness:
    with actor.visit(Role.COORDINATOR) as visit:
        records = load_records(visit)
        final = _final(records)
        blockers, unsigned = _blockers(visit, records, contents)
        past = past_releases(visit)
        search = name_search(visit)
    by_split: dict[str, list[Record]] = {}
    for record, _ in final:
        by_split.setdefault(split_of(record.video), []).append(record)
    return Readiness(
        tuple(blockers),
        Counter(record.state for record in records),
        unsigned,
        tuple(r.video.code for r, _ in final if any(rating.assessment.flag for rating in r.ratings)),
        tuple(past),
        {name: _size(group) for name, group in by_split.items()},
        sum(len(kept_orders(work)) for _, work in final),
        len(mentions_in(search, records)),
        sum(record.video.size for record, _ in final),
    )


def _size(records: Sequence[Record]) -> SplitSize:
    videos = [record.video for record in records]
    skills = Counter(record.work.form.rubric.title for record in records if record.work)
    return SplitSize(len(videos), len(set(map(subject_key, videos))), skills, Counter(v.site for v in videos))


def _final(records: Sequence[Record]) -> list[tuple[Record, Work]]:
    return [(record, record.work) for record in records if record.work and record.state is VideoState.FINAL]


def _some(names: Sequence[str]) -> str:
    return tr("({names})", names=commas([*names[:4], "…"] if len(names) > 4 else names))


def _open_work(records: Sequence[Record]) -> Iterator[Blocker]:
    if codes := [record.video.code for record in records if record.state is VideoState.RATING]:
        words = trn(
            "{n} video is still being rated {which}.",
            "{n} videos are still being rated {which}.",
            len(codes),
            which=_some(codes),
        )
        yield Blocker(words, Fix.RATING)
    if codes := [record.video.code for record in records if record.state is VideoState.TO_ADJUDICATE]:
        words = trn(
            "{n} video is waiting for the adjudicator {which}.",
            "{n} videos are waiting for the adjudicator {which}.",
            len(codes),
            which=_some(codes),
        )
        yield Blocker(words, Fix.ADJUDICATION)


def _blockers(
    visit: Visit, records: Sequence[Record], contents: Contents
) -> tuple[list[Blocker], tuple[str, ...]]:
    final, settings = _final(records), visit.settings
    found = [] if contents.final_only else list(_open_work(records))
    hidden = (record for record in records if record.counts and record.work is None)
    if contents.final_only and any(
        not any(r.assessment.state in OPEN_STATES for r in each.ratings) for each in hidden
    ):
        words = tr(
            "Some finished videos are hidden from you until your own queue is done. Another coordinator "
            "can release."
        )
        found.append(Blocker(words, Fix.RATING))
    if not final and not found:
        found.append(Blocker(tr("No video is final yet."), Fix.RATING))
    details = {
        tr("The licence is not filled in."): settings.licence,
        tr("The ethics statement is not filled in."): settings.ethics,
        tr("The consent statement is not filled in."): settings.consent,
    }
    found += [Blocker(words, Fix.DETAILS) for words, text in details.items() if not text.strip()]
    if subjects := straddling(record.video for record, _ in final):
        words = trn(
            "{n} subject is in more than one split {which}.",
            "{n} subjects are in more than one split {which}.",
            len(subjects),
            which=_some(subjects),
        )
        found.append(Blocker(words, Fix.SPLITS))
    if contents.footage and (missing := [r.video.code for r, _ in final if not _source(visit, r.video)]):
        words = trn(
            "{n} video is not on this computer {which}.",
            "{n} videos are not on this computer {which}.",
            len(missing),
            which=_some(missing),
        )
        found.append(Blocker(words, Fix.FILES))
    unsigned = privacy.unsigned(
        visit, {r.video.code: list(kept_orders(w)) for r, w in final}, contents.footage
    )
    if unsigned:
        words = trn(
            "{n} video has pictures without a privacy sign-off.",
            "{n} videos have pictures without a privacy sign-off.",
            len(unsigned),
        )
        found.append(Blocker(words, Fix.PRIVACY))
    return found, unsigned


def _source(visit: Visit, video: VideoRow) -> Footage | None:
    try:
        return footage(visit, video)
    except Refusal:
        return None


def kept_orders(work: Work) -> dict[str, OrderAnswer]:
    """The gold of each keyframe set that was not dropped as ambiguous."""
    golds = ((resolution.item.about, resolution.gold) for resolution in work.resolutions)
    return {code: gold for code, gold in golds if isinstance(gold, OrderAnswer) and not gold.ambiguous}


def gather(actor: Actor, contents: Contents, version: str) -> Material:
    """The final videos, or a refusal that lists every blocker."""
    with actor.visit(Role.COORDINATOR) as visit:
        records = load_records(visit)
        if blockers := _blockers(visit, records, contents)[0]:
            raise Refusal(
                "\n".join([tr("The study cannot be released yet:"), *(f"- {b.message}" for b in blockers)])
            )
        redactions = privacy.redactions(visit)
        videos = tuple(
            FinalVideo(
                record,
                work,
                record.video.subject and f"s{visit.scrambled('subject', subject_key(record.video))[:10]}",
                split_of(record.video),
                redactions.get(record.video.code, Redaction()),
                footage(visit, record.video) if contents.footage else None,
            )
            for record, work in _final(records)
        )
        sample = Sample(visit, WHOLE_STUDY, pseudonymous=True)
        sample.keep({video.record.video.code for video in videos})
        earlier = visit.db.first(ReleaseRow, version=version)
        material = Material(
            contents,
            visit.settings,
            {rubric.id: visit.rubric_history[rubric.id] for rubric in sample.rubrics},
            videos,
            frozenset(person.pseudonym for person in visit.people.values() if person.simulated),
            sample,
            name_search(visit) if visit.settings.hide_names else None,
            earlier.date if earlier else datetime.now(UTC).date().isoformat(),
            withdrawn_since_release(visit),
            visit.scrambled("release"),
        )
    with actor.visit(Role.COORDINATOR, write=True) as visit:
        visit.note_seen(Seen.ANSWERS, [video.record.video.id for video in videos])
    return material
