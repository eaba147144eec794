"""Starting the wizard, or adding to the open study, with the videos that were dropped on the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QWidget

from annotator.core.errors import Refusal
from annotator.core.progress import Progress
from annotator.core.words import tr, trn
from annotator.study import assigning, keyframes, protocol, videos
from annotator.study.actor import Actor
from annotator.ui.board.intake import IntakeOptions, Request, take_in
from annotator.ui.board.naming import VideoSource
from annotator.ui.jobs import Task
from annotator.ui.start.wizard import Wizard
from annotator.ui.widgets.dialogs import Form, report

if TYPE_CHECKING:
    from annotator.ui.window import Window


def start_wizard(window: "Window", dropped: Sequence[Path] = ()) -> None:
    def created(actor: Actor, request: Request | None) -> None:
        window.enter_shared(actor)
        if request and window.workspace:
            _add(window.workspace, actor, request, dropped)

    wizard = Wizard(window, created)
    _fill(wizard.videos, dropped)
    wizard.open()


def offer_to_add(parent: QWidget, actor: Actor, dropped: Sequence[Path]) -> None:
    source, options, rubrics = VideoSource(), IntakeOptions(), QComboBox()
    for rubric in protocol.rubrics(actor):
        rubrics.addItem(rubric.title, rubric.id)
    source.fields.addRow(tr("Rubric"), rubrics)
    _fill(source, dropped)

    def add() -> None:
        if (path := source.path()) is None:
            raise Refusal(tr("Choose the folder that holds the videos."))
        _add(parent, actor, Request.of(path, rubrics.currentData(), source, options), dropped)

    Form(parent, tr("Add videos"), tr("Add"), add, (source, 1), options, width=680).open()


def _fill(source: VideoSource, dropped: Sequence[Path]) -> None:
    """For several, the field shows their folder, and the list only what was dropped."""
    if len(dropped) == 1:
        source.folder.setText(str(dropped[0]))
    elif dropped:
        source.folder.blockSignals(True)
        source.folder.setText(str(dropped[0].parent))
        source.folder.blockSignals(False)
        source.preview.set_values(sorted(dropped))
        source.found.setText(tr("Only what you dropped is added."))


def _add(parent: QWidget, actor: Actor, request: Request, dropped: Sequence[Path]) -> None:
    if len(dropped) < 2 or request.path != dropped[0].parent:
        take_in(parent, actor, request)
        return

    def job(progress: Progress) -> tuple[int, list[str]]:
        intake = videos.add_videos(actor, dropped, request.rubric, request.subject, request.site, progress)
        codes, problems = list(intake.added.values()), list(intake.problems)
        if request.assign and assigning.assign_two_raters(actor, codes):
            problems.append(tr("Not every video could be given two raters. Add raters under Set-up."))
        if request.propose:
            problems += keyframes.propose_sets(actor, codes, progress=progress)
        return len(codes), problems

    def done(result: tuple[int, list[str]]) -> None:
        added, problems = result
        if problems:
            title = trn("{n} video added. Please note:", "{n} videos added. Please note:", added)
            report(parent, title, problems)

    Task(parent, tr("Adding the videos"), job, done)
