"""What the desktop sees of the app, and hands to it: its icon, and packets that are double-clicked."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from annotator.core.bundled import bundled

if TYPE_CHECKING:
    from annotator.ui.window import Window


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS hands a file over this way, where other systems put it on the command line."""

    def __init__(self, name: str) -> None:
        super().__init__([name])
        self.setWindowIcon(QIcon(str(bundled("resources", "icons", "app.svg"))))
        self.setDesktopFileName("clinical-annotator")  # by which Wayland finds the icon

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def open_packet(window: "Window", path: Path) -> None:
    from annotator.ui.team import packet_folder  # here, so that the start screen waits for Qt alone

    packet_folder.open_packet(window, path)
