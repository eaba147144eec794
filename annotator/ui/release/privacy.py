"""Looking through the keyframes that a release would publish, and signing them off."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from annotator.core.progress import Progress
from annotator.study import keyframes, releasing
from annotator.study.actor import Actor
from annotator.ui.jobs import Task
from annotator.ui.widgets.dialogs import Form
from annotator.ui.widgets.parts import label

_THUMBNAIL = QSize(248, 160)


def review_keyframes(parent: QWidget, actor: Actor, sets: Sequence[str]) -> None:
    def load(progress: Progress) -> list[tuple[str, QImage]]:
        frames = []
        for done, code in enumerate(sets):
            progress(done, len(sets), code)
            for letter, jpeg in keyframes.pictures(actor, code).items():
                small = QImage.fromData(jpeg).scaled(
                    _THUMBNAIL, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
                )
                frames.append((f"{code} {letter}", small))
        return frames

    def show(frames: list[tuple[str, QImage]]) -> None:
        sheet = QListWidget()
        sheet.setAccessibleName("Keyframes to be released")
        sheet.setViewMode(QListView.ViewMode.IconMode)
        sheet.setResizeMode(QListView.ResizeMode.Adjust)
        sheet.setMovement(QListView.Movement.Static)
        sheet.setIconSize(_THUMBNAIL)
        for name, image in frames:
            QListWidgetItem(QIcon(QPixmap.fromImage(image)), name, sheet)
        note = label(
            "These pictures will be in the release, at full size and unmasked. Sign off only if none "
            "shows a face, "
            "a name or a date that may not be published. Remove a set that does, from the board.",
            wrap=True,
        )
        form = Form(
            parent, "Privacy check", "Sign off", lambda: releasing.sign_off(actor, sets), note, (sheet, 1)
        )
        form.confirm.setDefault(False)
        form.resize(1090, 640)
        form.open()

    Task(parent, "Loading the keyframes", load, show)
