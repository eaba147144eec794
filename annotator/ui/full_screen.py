"""Giving the whole screen to a video and its timeline."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget


class FullScreen(QObject):
    """Hides all that is around a widget. That stays where it is, so the rating keys go on working."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.on = False
        self._widget = widget
        self._hidden: list[QWidget] = []
        self._state = Qt.WindowState.WindowNoState

    def toggle(self) -> None:
        if self.on:
            self.leave()
            return
        widget, window = self._widget, self._widget.window()
        while (parent := widget.parentWidget()) is not None:
            around = (
                child for child in parent.children() if isinstance(child, QWidget) and child is not widget
            )
            self._hidden += [child for child in around if child.isVisible() and not child.isWindow()]
            widget = parent
        self._hidden = [other for other in self._hidden if other.property("look") != "toast"]
        for other in self._hidden:
            other.hide()
        self.on, self._state = True, window.windowState()
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)

    def leave(self) -> None:
        if self.on:
            for other in self._hidden:
                other.show()
            self.on, self._hidden = False, []
            self._widget.window().setWindowState(self._state)
