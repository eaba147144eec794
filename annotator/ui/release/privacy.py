"""Looking through the keyframes that a release would publish, and signing them off."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from annotator.core.progress import Progress
from annotator.study import keyframes, releasing
from annotator.study.actor import Actor
from annotator.ui.jobs import Task
from annotator.ui.widgets.dialogs import Form, confirm
from annotator.ui.widgets.parts import STRETCH, button, column, label, row
from annotator.ui.widgets.picture import Picture

_THUMBNAIL = QSize(128, 84)
_Frame = tuple[str, str, QImage]
"""A set's code, a letter and a thumbnail."""


def review_keyframes(parent: QWidget, actor: Actor, sets: Sequence[str]) -> None:
    def load(progress: Progress) -> list[_Frame]:
        frames = []
        for done, code in enumerate(sets):
            progress(done, len(sets), code)
            for letter, jpeg in keyframes.pictures(actor, code).items():
                small = QImage.fromData(jpeg).scaled(
                    _THUMBNAIL, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
                )
                frames.append((code, letter, small))
        return frames

    Task(parent, "Loading the keyframes", load, lambda frames: PrivacyCheck(parent, actor, frames).open())


class PrivacyCheck(Form):
    def __init__(self, parent: QWidget, actor: Actor, frames: list[_Frame]) -> None:
        self._actor, self._frames = actor, frames
        self.sheet = QListWidget()
        self.sheet.setAccessibleName("Keyframes to be released")
        self.sheet.setViewMode(QListView.ViewMode.IconMode)
        self.sheet.setResizeMode(QListView.ResizeMode.Adjust)
        self.sheet.setMovement(QListView.Movement.Static)
        self.sheet.setIconSize(_THUMBNAIL)
        self._large = Picture(QImage(), "")
        note = label(
            "These pictures will be in the release, unmasked. Go through them with the arrow keys. Sign off "
            "only if none shows a face, a name or a date that may not be published.",
            wrap=True,
        )
        right = column((self._large, 1), row(STRETCH, button("Remove this set…", self._remove)))
        super().__init__(
            parent, "Privacy check", "Sign off", self._sign, note, (row((self.sheet, 1), (right, 1)), 1)
        )
        self.confirm.setDefault(False)
        self.resize(1240, 640)
        self.sheet.currentRowChanged.connect(self._enlarge)
        self._list()

    def _list(self) -> None:
        self.sheet.clear()
        for code, letter, image in self._frames:
            QListWidgetItem(QIcon(QPixmap.fromImage(image)), f"{code} {letter}", self.sheet)
        self.sheet.setCurrentRow(0)
        self.sheet.setFocus()

    def _enlarge(self, at: int) -> None:
        self._large.image, self._large.caption = QImage(), ""
        if 0 <= at < len(self._frames):
            code, letter, _ = self._frames[at]
            self._large.image = QImage.fromData(keyframes.pictures(self._actor, code)[letter])
            self._large.caption = f"{code} {letter}"
        self._large.update()

    def _remove(self) -> None:
        def remove(code: str) -> None:
            keyframes.remove_set(self._actor, code)
            self._frames = [frame for frame in self._frames if frame[0] != code]
            self._list()

        if self._frames:
            code = self._frames[self.sheet.currentRow()][0]
            note = "It leaves the figures and every later release."
            confirm(self, f"Remove the set {code}?", note, "Remove", lambda: remove(code))

    def _sign(self) -> None:
        releasing.sign_off(self._actor, sorted({code for code, _, _ in self._frames}))
