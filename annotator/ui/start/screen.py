"""The start screen."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Signal
from PySide6.QtWidgets import QWidget

from annotator.core.version import VERSION
from annotator.ui.widgets.parts import button, centred, column, label, panel, row
from annotator.ui.widgets.rows import Field, Rows

_RECENT = "recent studies"


def documents_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def recent_studies() -> list[Path]:
    stored = QSettings().value(_RECENT, [], list)
    return [Path(folder) for folder in stored] if isinstance(stored, list) else []


def remember_study(folder: Path) -> None:
    others = [other for other in recent_studies() if other != folder]
    QSettings().setValue(_RECENT, [str(path) for path in (folder, *others[:7])])


class StartScreen(QWidget):
    asked = Signal(str)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.new = button("New study…", lambda: self.asked.emit("new"), "primary")
        self.open = button("Open a study…", lambda: self.asked.emit("open"))
        self.demo = button("Try the demo", lambda: self.asked.emit("demo"))
        self.recent: Rows[Path] = Rows(
            "Recent studies",
            [
                Field("Recent study", lambda folder: folder.name, 24),
                Field("Folder", lambda folder: str(folder.parent)),
            ],
            key=lambda folder: folder,
        )
        self.recent.setFixedHeight(190)
        self.recent.opened.connect(lambda: self.chosen.emit(self.recent.current))
        about = label(
            "Two physicians rate each video without seeing each other's answers. An adjudicator "
            "settles their "
            "differences. The result is frozen as a benchmark.",
            wrap=True,
        )
        buttons = row((self.new, 1), (self.open, 1), (self.demo, 1))
        privacy = label(f"Version {VERSION}. Nothing leaves this computer unless you send it.", "quiet")
        card = column(
            label("Clinical Annotator", "title"), about, buttons, self.recent, privacy, spacing=16, margin=28
        )
        self.setLayout(centred(panel(card, "card"), 600))

    def refresh(self) -> None:
        studies = recent_studies()
        self.recent.set_values(studies)
        self.recent.setVisible(bool(studies))
        if studies:
            self.recent.choose(studies[0])
        (self.recent if studies else self.new).setFocus()
