"""Straight after a practice video: the rater's answers beside the reference."""

from uuid import UUID

from annotator.core.assessment import OPEN_STATES
from annotator.core.errors import Refusal
from annotator.core.kinds import KINDS
from annotator.study import practice, rating
from annotator.study.actor import Actor
from annotator.study.practice import Feedback
from annotator.ui.commands import Handlers
from annotator.ui.compare.side_by_side import SideBySide
from annotator.ui.screen import Screen
from annotator.ui.widgets.parts import button, column, label, row


def _summary(found: Feedback) -> str:
    parts = []
    for name, kind in KINDS.items():
        if asked := sum(item.kind == name for item in found.compared):
            matched = asked - sum(item.kind == name for item in found.differing)
            parts.append(f"{matched} of {asked} {kind.noun.lower()}{'s' if asked > 1 else ''}")
    advice = " What differs comes first, marked ≠." if found.differing else ""
    return f"You matched the reference on {', '.join(parts)}.{advice} Practice is not part of the study."


class FeedbackScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.view = SideBySide()
        self.view.setSizes([680, 680])
        self.title, self.summary = label(look="heading"), label(wrap=True)
        words = column(self.title, self.summary, spacing=2)
        go_on = button("Next video (Ctrl+Enter)", self._go_on, "primary")
        self.setLayout(column(row((words, 1), go_on, margin=10), (self.view, 1), spacing=0))

    def enter(self, subject: object = None) -> None:
        assert isinstance(subject, UUID)
        self.setFocus()
        self.read(lambda: practice.feedback(self.actor, subject), self._show)

    def leave(self) -> None:
        self.refused(Refusal(""))

    def refused(self, refusal: Refusal) -> None:
        self.title.clear()
        self.summary.clear()
        self.view.blank(str(refusal))

    def handlers(self) -> Handlers:
        return {**self.view.handlers(), "submit": self._go_on}

    def _show(self, found: Feedback) -> None:
        self.title.setText(f"Feedback on {found.comparison.video}")
        self.summary.setText(_summary(found))
        worst_first = sorted(found.differing, key=lambda item: item.kind != "score")
        self.view.show_comparison(found.comparison, found.footage, first=[item.about for item in worst_first])

    def _go_on(self) -> None:
        waiting = next((a for a in rating.queue(self.actor) if a.state in OPEN_STATES), None)
        self.go.emit(*(("rating", waiting.id) if waiting else ("queue", None)))
