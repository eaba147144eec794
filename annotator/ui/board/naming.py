"""Choosing a folder of videos, and where in their paths the subject and site are."""

from itertools import islice
from pathlib import Path, PurePath

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from annotator.core.errors import Refusal
from annotator.core.naming import NamePart, name_part
from annotator.media.index import VIDEO_SUFFIXES
from annotator.ui.jobs import Worker
from annotator.ui.widgets.dialogs import path_field
from annotator.ui.widgets.parts import column, counted, label, line_edit
from annotator.ui.widgets.rows import Field, Rows

_PARTS = {
    NamePart.FILE: "The whole file name",
    NamePart.FIRST_WORD: "The first word of the file name",
    NamePart.SECOND_WORD: "The second word of the file name",
    NamePart.LAST_WORD: "The last word of the file name",
    NamePart.FOLDER: "The file's folder",
    NamePart.OUTER_FOLDER: "The folder above that",
}
_MOST_PREVIEWED = 5000


class PartBox(QComboBox):
    def __init__(self, name: str, neither: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        for part, words in {NamePart.NOTHING: neither, **_PARTS}.items():
            self.addItem(words, part.value)

    @property
    def part(self) -> NamePart:
        return NamePart(self.currentData())


class VideoSource(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lister = Worker(self)
        self.folder = line_edit("Folder of videos", hint="Its subfolders are searched too")
        self.subject = PartBox("Subject", "I will type it later")
        self.site = PartBox("Site", "I will type it later")
        self.found = label(look="quiet")
        self.preview: Rows[PurePath] = Rows(
            "Videos found",
            [
                Field("File", lambda path: path.name),
                Field("Subject", lambda path: name_part(path, self.subject.part), 18),
                Field("Site", lambda path: name_part(path, self.site.part), 18),
            ],
            key=lambda path: path,
            when_empty="Choose the folder of videos. They stay where they are, and are never changed.",
        )
        self.preview.pad_rows(5)
        self.folder.textChanged.connect(self._look)
        for box in (self.subject, self.site):
            box.currentIndexChanged.connect(lambda: self.preview.viewport().update())
        self.fields = QFormLayout()
        self.fields.addRow("Videos", path_field(self, self.folder, "Choose the folder of videos"))
        self.fields.addRow("Subject from", self.subject)
        self.fields.addRow("Site from", self.site)
        self.setLayout(column(self.fields, (self.preview, 1), self.found))

    def path(self) -> Path | None:
        if not self.folder.text().strip():
            return None
        path = Path(self.folder.text().strip()).expanduser()
        if not path.exists():
            raise Refusal(f"{path} does not exist.")
        return path

    def _look(self, text: str) -> None:
        def videos() -> list[PurePath]:
            folder = Path(text.strip()).expanduser()
            # Bounded, since a path that is half typed can be the whole disk.
            files = islice(folder.rglob("*") if folder.is_dir() else [folder], _MOST_PREVIEWED)
            return sorted(file for file in files if file.suffix.lower() in VIDEO_SUFFIXES and file.is_file())

        def guarded() -> list[PurePath]:
            try:
                return videos() if text.strip() else []
            except (OSError, RuntimeError):
                return []

        self._lister.run_latest(guarded, self._show, lambda refusal: None)

    def _show(self, files: list[PurePath]) -> None:
        self.preview.set_values(files)
        self.preview.viewport().update()  # the same files may now be read differently
        self.found.setText(f"{counted(len(files), 'video file')} found." if self.folder.text() else "")
