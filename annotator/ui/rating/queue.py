"""A rater's queue."""

from PySide6.QtWidgets import QProgressBar

from annotator.core.assessment import AssessmentState
from annotator.core.spans import clock
from annotator.study import rating
from annotator.study.actor import Actor
from annotator.study.own import Assignment, Purpose
from annotator.ui.commands import Handlers
from annotator.ui.screen import Screen
from annotator.ui.theme import colours
from annotator.ui.widgets.parts import STRETCH, button, column, counted, label, row
from annotator.ui.widgets.rows import Field, Rows

_STANDING = {
    AssessmentState.DRAFT: "◐ In progress",
    AssessmentState.ASSIGNED: "○ To do",
    AssessmentState.SUBMITTED: "✓ Submitted",
}


PURPOSES = {
    Purpose.STUDY: "",
    Purpose.PRACTICE: "Practice: once you submit, you see the reference answers.",
    Purpose.REFERENCE: "Your answers are the reference that the raters practise against.",
    Purpose.REPEAT: "This was a blind repeat.",
}


def _note(assignment: Assignment) -> str:
    flag = assignment.flag and f"You flagged it: {assignment.flag}"
    return assignment.notice or flag or PURPOSES[assignment.purpose]


def _has_feedback(assignment: Assignment) -> bool:
    return assignment.purpose is Purpose.PRACTICE and assignment.state is AssessmentState.SUBMITTED


def in_working_order(assignments: list[Assignment]) -> list[Assignment]:
    return sorted(assignments, key=lambda assignment: list(_STANDING).index(assignment.state))


def _colour(assignment: Assignment) -> str | None:
    c = colours()
    return {AssessmentState.DRAFT: c.accent, AssessmentState.SUBMITTED: c.good}.get(assignment.state)


class QueueScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.summary = label(look="quiet")
        self._bar = QProgressBar(textVisible=False)
        self.table: Rows[Assignment] = Rows(
            "Your videos",
            [
                Field("Video", lambda a: a.video, 12),
                Field("Skill", lambda a: a.rubric_title, 34),
                Field("Length", lambda a: clock(a.duration, 0), 9),
                Field("State", lambda a: _STANDING[a.state], 17, _colour),
                Field("Note", _note),
            ],
            key=lambda assignment: assignment.id,
            when_empty="No videos are assigned to you yet. The coordinator assigns them on the board.",
        )
        self.table.opened.connect(self._open)
        self.table.picked.connect(self._name_button)
        self.start = button("Start", self._open, "primary")
        how = label(
            "For each step, press I where it starts, O where it ends, and a digit to score it. "
            "Everything is saved as you go. F1 shows all the keys.",
            "quiet",
            wrap=True,
        )
        heading = row(column(label("Your videos", "title"), self.summary, spacing=2), STRETCH, self.start)
        self.setLayout(column(heading, self._bar, (self.table, 1), how, spacing=12, margin=20))

    def enter(self, subject: object = None) -> None:
        self.table.clearSelection()
        self.table.setFocus()
        self.refresh()

    def refresh(self) -> None:
        self.read(lambda: rating.queue(self.actor), self._show)

    def handlers(self) -> Handlers:
        return {"submit": self._open}

    def _show(self, assignments: list[Assignment]) -> None:
        ordered = in_working_order(assignments)
        done = sum(assignment.state is AssessmentState.SUBMITTED for assignment in ordered)
        self.table.set_values(ordered)
        if done < len(ordered) and self.table.current is None:
            self.table.choose(ordered[0].id)
        self._bar.setRange(0, max(len(ordered), 1))
        self._bar.setValue(done)
        finished = " That is all of them. Thank you." if ordered and done == len(ordered) else ""
        self.summary.setText(f"{done} of {counted(len(ordered), 'video')} submitted.{finished}")
        self._name_button()

    def _name_button(self) -> None:
        chosen = self.table.current
        self.start.setVisible(chosen is not None)
        if chosen:
            verbs = {AssessmentState.DRAFT: "Continue", AssessmentState.SUBMITTED: "Look at"}
            self.start.setText(f"{verbs.get(chosen.state, 'Start')} {chosen.video}  (Enter)")

    def _open(self) -> None:
        if chosen := self.table.current:
            self.go.emit("feedback" if _has_feedback(chosen) else "rating", chosen.id)
