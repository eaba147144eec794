"""Working a window with Tab: a ring shows where the focus is, and the control there gets its own keys."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton, QSplitterHandle, QWidget

from annotator.ui.theme import colours
from annotator.ui.widgets.controls import name_controls, open_to_tab

_Key = Qt.Key
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_ARROWS = {_Key.Key_Left: -1, _Key.Key_Up: -1, _Key.Key_Right: 1, _Key.Key_Down: 1}
_DIVIDER_STEP = 20


class FocusRing(QWidget):
    """In two tones, so that it shows on any colour."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(control.rect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, inset, width in ((colours().base, 2.5, 1), (colours().text, 1, 2)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(self.rect().toRectF().adjusted(inset, inset, -inset, -inset), 4, 4)


class Keyboard(QObject):
    """Serves a window and its dialogs. It watches only the widget in focus, so it slows nothing else.

    Space and the arrows stay with the video unless the person has gone to a control with Tab.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._tabbing = False
        self._ring: FocusRing | None = None
        self._naming = QTimer(self, singleShot=True, interval=0)
        self._naming.timeout.connect(self._name)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._moved)

    def name_soon(self) -> None:
        """Once what is new has been laid out, since a name may come from the label beside a control."""
        self._naming.start()

    def _name(self) -> None:
        if window := QApplication.activeWindow():
            name_controls(window)

    @Slot(QWidget, QWidget)
    def _moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
            for ring in old.findChildren(FocusRing, options=Qt.FindChildOption.FindDirectChildrenOnly):
                ring.hide()
                ring.deleteLater()
        self._ring = None
        if new:
            new.installEventFilter(self)
            self._ring = FocusRing(new) if self._tabbing else None
            if old is None or old.window() is not new.window():
                self.name_soon()
        self._tabbing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize and self._ring and isinstance(watched, QWidget):
            self._ring.resize(watched.size())
        if not isinstance(event, QKeyEvent) or not isinstance(watched, QWidget):
            return False
        if kind == QEvent.Type.ShortcutOverride:
            self._tabbing = False
            if self._ring and not event.modifiers() and _takes(watched, event.key()):
                event.accept()
                return True
        elif kind == QEvent.Type.KeyRelease:
            self._tabbing = False
        elif event.key() in (_Key.Key_Tab, _Key.Key_Backtab):
            self._tabbing = True
            name_controls(watched.window())
            open_to_tab(watched.window())
        elif self._ring:
            return _operate(watched, event)
        return False


def _takes(control: QWidget, key: int) -> bool:
    if isinstance(control, QAbstractButton):
        return key == _Key.Key_Space or key in _ENTER
    return key in _ARROWS


def _operate(control: QWidget, event: QKeyEvent) -> bool:
    """What Qt leaves to the mouse. In a dialog, Enter on a check box still confirms the dialog."""
    if isinstance(control, QSplitterHandle) and event.key() in _ARROWS:
        splitter = control.splitter()
        at, sizes = splitter.indexOf(control), splitter.sizes()
        by = _ARROWS[_Key(event.key())] * _DIVIDER_STEP
        sizes[at - 1 : at + 1] = max(sizes[at - 1] + by, 1), max(sizes[at] - by, 1)
        splitter.setSizes(sizes)
        splitter.splitterMoved.emit(sum(sizes[:at]), at)
        return True
    pressable = isinstance(control, QPushButton) or not control.window().isModal()
    if isinstance(control, QAbstractButton) and pressable and event.key() in _ENTER:
        if not event.isAutoRepeat():
            control.click()
        return True
    return False
