"""A rater's own work: their queue, and one assessment from opening it to submitting it."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from uuid import UUID

from annotator.core.assessment import (
    OPEN_STATES,
    AssessmentState,
    check_answer,
    completed,
    form_items,
    gaps,
)
from annotator.core.errors import NotAllowed, Refusal
from annotator.core.form import Form, KeyframeSet
from annotator.core.kinds import kind_of
from annotator.core.kinds.base import Answer, Answers
from annotator.core.kinds.order import LABELS, order_id, order_of
from annotator.store.tables import AssessmentRow, KeyframeSetRow, SubmissionRow, VideoRow
from annotator.study import edits
from annotator.study.actor import Actor, Role, Seen, Visit
from annotator.study.assigning import recused_videos
from annotator.study.edits import EditAction
from annotator.study.media_folders import Footage, footage


@dataclass(frozen=True, slots=True)
class Assignment:
    id: UUID
    video: str
    rubric_title: str
    duration: int
    state: AssessmentState
    notice: str
    flag: str


@dataclass(frozen=True, slots=True)
class Sheet:
    """A rater's view of one assessment. It holds nothing of anyone else's."""

    assignment: Assignment
    form: Form
    answers: Answers
    playhead: int
    watched: bool
    """Once true, keyframe orders are locked."""


def queue(actor: Actor) -> list[Assignment]:
    """The rater's videos, in an order shuffled for them alone, so that tiredness does not line up."""
    with actor.visit() as visit:
        shown = [*OPEN_STATES, AssessmentState.SUBMITTED]
        rows = visit.db.rows(AssessmentRow, person_id=actor.person_id, state=shown)
        videos = {video.id: video for video in visit.db.rows(VideoRow, id=[row.video_id for row in rows])}
        rows.sort(key=lambda row: visit.scrambled("queue", actor.person_id, row.video_id, row.round))
        return [
            _assignment(visit, r, videos[r.video_id]) for r in rows if not videos[r.video_id].excluded_reason
        ]


def open_sheet(actor: Actor, assessment_id: UUID) -> Sheet:
    with actor.visit() as visit:
        return _Own(visit, assessment_id).sheet()


def watch(actor: Actor, assessment_id: UUID) -> Footage:
    """Open the video. Its keyframe sets must be in order first, and those orders then lock."""
    with actor.visit(write=True) as visit:
        own = _Own(visit, assessment_id)
        sheet = own.sheet()
        early = (gap for gap in gaps(sheet.form, sheet.answers) if kind_of(gap.item.id).before_watching)
        if any(gap.required for gap in early):
            raise NotAllowed("Put the keyframes in order before you watch this video.")
        found = footage(visit, own.video)
        visit.note_seen(Seen.VIDEO, [own.video.id])
        own.begin()
        return found


def upcoming(actor: Actor, assessment_id: UUID) -> list[Footage]:
    """This video and the one that submitting will open, to prepare. That does not count as seeing them."""
    waiting = (other for other in queue(actor) if other.state in OPEN_STATES and other.id != assessment_id)
    found = []
    with actor.visit() as visit:
        for wanted in (assessment_id, *(other.id for other in islice(waiting, 1))):
            with suppress(Refusal):
                found.append(footage(visit, _Own(visit, wanted).video))
    return found


def answer(actor: Actor, assessment_id: UUID, item_id: str, given: Answer) -> None:
    with actor.visit(Role.RATER, write=True) as visit:
        own = _Own(visit, assessment_id, editing=True)
        form = own.form()
        item = check_answer(form, item_id, given)
        kind = kind_of(item_id)
        if not kind.written_by_person(given):
            raise Refusal(f"Only a model's answer to “{item.title}” can be unreadable.")
        locked = kind.before_watching and own.watched
        if locked and kind.locked_part(given) != kind.locked_part(own.answers([item_id]).get(item_id)):
            raise NotAllowed("The order locked when you opened the video. You can still edit its rationale.")
        edits.write(visit, assessment_id, item_id, edits.answer_text(item_id, given), form.rubric.version)
        own.begin()


def undo(actor: Actor, assessment_id: UUID) -> str | None:
    """Take back the latest edit, and give its item. None when there is nothing to undo."""
    return _retrace(actor, assessment_id, EditAction.UNDO)


def redo(actor: Actor, assessment_id: UUID) -> str | None:
    return _retrace(actor, assessment_id, EditAction.REDO)


def _retrace(actor: Actor, assessment_id: UUID, action: EditAction) -> str | None:
    with actor.visit(Role.RATER, write=True) as visit:
        own = _Own(visit, assessment_id, editing=True)
        form = own.form()
        # Undo must not reach behind the lock on an order.
        items = {i.id for i in form_items(form) if not (own.watched and kind_of(i.id).before_watching)}
        return edits.retrace(visit, assessment_id, action, items, form.rubric.version)


def keep_playhead(actor: Actor, assessment_id: UUID, time: int) -> None:
    with actor.visit(write=True) as visit:
        visit.db.update(AssessmentRow, _Own(visit, assessment_id).row.id, playhead=time)


def submit(actor: Actor, assessment_id: UUID) -> None:
    """Freeze the draft as a snapshot. Refuses, with the list, while a required answer is missing."""
    with actor.visit(Role.RATER, write=True) as visit:
        own = _Own(visit, assessment_id, editing=True)
        sheet = own.sheet()
        if missing := [gap for gap in gaps(sheet.form, sheet.answers) if gap.required]:
            raise Refusal("Still to do: " + "; ".join(f"{g.item.title}: {g.message}" for g in missing) + ".")
        visit.db.add(
            SubmissionRow(
                assessment_id=assessment_id,
                number=visit.db.largest(SubmissionRow, "number", assessment_id=assessment_id) + 1,
                rubric_version=sheet.form.rubric.version,
                independent=Seen.ANSWERS not in visit.seen(own.video.id),
                answers=edits.snapshot_text(completed(sheet.form, sheet.answers)),
            )
        )
        visit.note_seen(Seen.VIDEO, [own.video.id])
        visit.db.update(AssessmentRow, assessment_id, state=AssessmentState.SUBMITTED, notice="")
        visit.log("submit", assessment=assessment_id)


def flag(actor: Actor, assessment_id: UUID, note: str) -> None:
    """Tell the coordinator that something is wrong with a video. An empty note takes the flag down."""
    with actor.visit(Role.RATER, write=True) as visit:
        visit.db.update(AssessmentRow, _Own(visit, assessment_id).row.id, flag=note.strip())
        visit.log("flag", assessment=assessment_id, note=note.strip())


def recuse(actor: Actor, assessment_id: UUID, reason: str) -> int:
    """Step back from this video and all open ones of its subject. Gives how many that is."""
    if not reason.strip():
        raise Refusal("Give the reason for recusing yourself. The coordinator will see it.")
    with actor.visit(Role.RATER, write=True) as visit:
        recused = {"state": AssessmentState.RECUSED, "notice": reason.strip()}
        visit.db.update(AssessmentRow, _Own(visit, assessment_id, editing=True).row.id, **recused)
        barred = recused_videos(visit, actor.person_id)
        waiting = visit.db.rows(AssessmentRow, person_id=actor.person_id, state=list(OPEN_STATES))
        others = [row for row in waiting if row.video_id in barred]
        for row in others:
            visit.db.update(AssessmentRow, row.id, **recused)
        visit.log("recuse", assessment=assessment_id, reason=reason.strip())
        return 1 + len(others)


class _Own:
    """An assessment, checked to be the visitor's own."""

    def __init__(self, visit: Visit, assessment_id: UUID, editing: bool = False) -> None:
        row = visit.db.first(AssessmentRow, id=assessment_id, person_id=visit.person.id)
        if row is None or row.state not in (*OPEN_STATES, AssessmentState.SUBMITTED):
            raise NotAllowed("This video is not assigned to you.")
        if editing and row.state not in OPEN_STATES:
            raise NotAllowed("You have submitted this video. The coordinator can reopen it.")
        self.visit = visit
        self.row = row
        self.video = visit.db.one(VideoRow, id=row.video_id)
        self.watched = bool(visit.seen(row.video_id))

    def answers(self, items: list[str]) -> dict[str, Answer]:
        return edits.current_answers(self.visit, self.row.id, items)

    def form(self) -> Form:
        """A set is asked only of someone who has not seen the video, or who ordered it before they did."""
        sets = self.visit.db.rows(KeyframeSetRow, video_id=self.video.id, removed=False)
        if self.watched:
            orders = self.answers([order_id(row.code) for row in sets])
            sets = [row for row in sets if order_of(orders, row.code).order]
        asked = tuple(
            KeyframeSet(r.code, tuple(LABELS[: r.size])) for r in sorted(sets, key=lambda r: r.code)
        )
        rubric = self.visit.rubric(self.video.rubric_key)
        return Form(rubric, self.video.duration, asked, self.visit.settings.mark_segments)

    def sheet(self) -> Sheet:
        form = self.form()
        answers = self.answers([item.id for item in form_items(form)])
        return Sheet(
            _assignment(self.visit, self.row, self.video), form, answers, self.row.playhead, self.watched
        )

    def begin(self) -> None:
        if self.row.state == AssessmentState.ASSIGNED:
            self.visit.db.update(AssessmentRow, self.row.id, state=AssessmentState.DRAFT)
            self.visit.log("begin", assessment=self.row.id)


def _assignment(visit: Visit, row: AssessmentRow, video: VideoRow) -> Assignment:
    title = visit.rubric(video.rubric_key).title
    return Assignment(
        row.id, video.code, title, video.duration, AssessmentState(row.state), row.notice, row.flag
    )
