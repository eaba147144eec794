"""Erasing a subject who has withdrawn consent."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from annotator.core.errors import Refusal
from annotator.core.words import counted
from annotator.study import withdrawal
from annotator.study.actor import Actor
from annotator.study.board import VideoLine
from annotator.study.withdrawal import Remains
from annotator.ui.jobs import Task
from annotator.ui.widgets.dialogs import Form
from annotator.ui.widgets.notes import reading_pane
from annotator.ui.widgets.parts import label, line_edit


def ask_to_withdraw(parent: QWidget, actor: Actor, line: VideoLine, prepare: Callable[[], object]) -> None:
    """`prepare` goes on to the release that replaces those that held the subject."""
    name, found = line.subject or line.code, withdrawal.withdraw(actor, line.code, preview=True)
    typed = line_edit("Confirmation", hint=f"Type {name} to confirm")
    note = label(
        f"This erases every frame, answer and model output of {counted(len(found.videos), 'video')} "
        f"({', '.join(found.videos)}) from the study and its cache. It cannot be undone, even from a backup.",
        wrap=True,
    )

    def check() -> None:
        if typed.text().strip().casefold() != name.casefold():
            raise Refusal(f"Type {name} to confirm.")

    def erased(remains: Remains) -> None:
        pane = reading_pane("\n".join(remains.lines()), "Copies that remain")
        pane.setMinimumHeight(260)
        note = label(
            "These copies remain, and are yours to remove. Copy this list: it is shown only now.", wrap=True
        )
        verb, act = ("Prepare the next release", prepare) if remains.releases else ("Close", lambda: None)
        form = Form(parent, f"{name} is erased from the study", verb, act, note, (pane, 1), width=820)
        form.cancel.setText("Close")
        form.cancel.setVisible(bool(remains.releases))
        form.open()

    form = Form(parent, f"{name} has withdrawn consent", "Erase for good", check, note, typed, width=520)
    form.accepted.connect(
        lambda: Task(parent, "Erasing", lambda _: withdrawal.withdraw(actor, line.code), erased)
    )
    form.open()
    typed.setFocus()
