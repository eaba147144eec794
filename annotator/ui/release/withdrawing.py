"""Erasing a subject who has withdrawn consent."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from annotator.core.errors import Refusal
from annotator.core.words import commas, counted, tr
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
    typed = line_edit(tr("Confirmation"), hint=tr("Type {name} to confirm", name=name))
    note = label(
        tr(
            "This erases every frame, answer and model output of {videos} ({codes}) from the study and "
            "its cache. It cannot be undone, even from a backup.",
            videos=counted(len(found.videos), "video"),
            codes=commas(found.videos),
        ),
        wrap=True,
    )

    def check() -> None:
        if typed.text().strip().casefold() != name.casefold():
            raise Refusal(tr("Type {name} to confirm.", name=name))

    def erased(remains: Remains) -> None:
        pane = reading_pane("\n".join(remains.lines()), tr("Copies that remain"))
        pane.setMinimumHeight(260)
        note = label(
            tr("These copies remain, and are yours to remove. Copy this list: it is shown only now."),
            wrap=True,
        )
        verb, act = (
            (tr("Prepare the next release"), prepare) if remains.releases else (tr("Close"), lambda: None)
        )
        form = Form(
            parent, tr("{name} is erased from the study", name=name), verb, act, note, (pane, 1), width=820
        )
        form.cancel.setText(tr("Close"))
        form.cancel.setVisible(bool(remains.releases))
        form.open()

    form = Form(
        parent,
        tr("{name} has withdrawn consent", name=name),
        tr("Erase for good"),
        check,
        note,
        typed,
        width=520,
    )
    form.accepted.connect(
        lambda: Task(parent, tr("Erasing"), lambda _: withdrawal.withdraw(actor, line.code), erased)
    )
    form.open()
    typed.setFocus()
