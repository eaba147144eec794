"""Finding a study's videos on this computer."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from annotator.core.words import counted
from annotator.study import media_folders
from annotator.study.actor import Actor
from annotator.ui.jobs import Task
from annotator.ui.widgets.dialogs import Form, pick_folder, tell
from annotator.ui.widgets.parts import label


def find_videos(parent: QWidget, actor: Actor) -> None:
    def done(counts: tuple[int, int]) -> None:
        found, missing = counts
        tell(parent, f"{counted(found, 'video')} found, and {missing} still missing.", not missing)

    def search(folder: Path) -> None:
        Task(
            parent,
            "Looking for the videos",
            lambda p: media_folders.find_moved_videos(actor, folder, p),
            done,
        )

    pick_folder(parent, "Which folder holds the videos?", search)


def offer_to_find_videos(parent: QWidget, actor: Actor, trouble: str) -> None:
    note = label(
        "Choose the folder that holds them. They are recognised by content, whatever their names.",
        "quiet",
        True,
    )
    form = Form(
        parent, "Where are the videos?", "Find the videos…", lambda: None, label(trouble, wrap=True), note
    )
    form.accepted.connect(lambda: find_videos(parent, actor))
    form.open()
