"""Working a window with Tab: a ring shows where the focus is, and the control there gets its own keys."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSplitterHandle,
    QWidget,
)
from shiboken6 import isValid

from annotator.ui.theme import colours
from annotator.ui.widgets.controls import is_pressable, name_controls, open_to_tab

_Key = Qt.Key
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_ARROWS = {_Key.Key_Left: -1, _Key.Key_Up: -1, _Key.Key_Right: 1, _Key.Key_Down: 1}
_HELD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_DIVIDER_STEP = 20


def _canvas(control: QWidget) -> QWidget:
    """The largest widget that moves with it."""
    areas = control.window().findChildren(QScrollArea)
    scrolled = (inner for area in areas if (inner := area.widget()) and inner.isAncestorOf(control))
    return next(scrolled, control.window())


class FocusRing(QWidget):
    """In two tones, so that it shows on any colour."""

    def __init__(self, control: QWidget) -> None:
        # A check box has no margin of its own to draw in.
        self._around = isinstance(control, QCheckBox | QRadioButton)
        super().__init__(_canvas(control) if self._around else control)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.fit(control)
        self.show()

    def fit(self, control: QWidget) -> None:
        place = control.rect()
        if self._around and (canvas := self.parentWidget()):
            place.setWidth(min(place.width(), control.sizeHint().width()))
            place = place.translated(control.mapTo(canvas, place.topLeft())).adjusted(-5, -4, 5, 4)
        self.setGeometry(place)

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
        self._ordered = False
        """Whether only Tab has been pressed since the controls were put in order."""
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
        if self._ring and isValid(self._ring):
            self._ring.hide()
            self._ring.deleteLater()
        self._ring, self._ordered = None, self._ordered and self._tabbing
        if new:
            new.installEventFilter(self)
            self._ring = FocusRing(new) if self._tabbing else None
            if old is None or old.window() is not new.window():
                self.name_soon()
        self._tabbing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Resize, QEvent.Type.Move) and self._ring and isinstance(watched, QWidget):
            self._ring.fit(watched)
        if not isinstance(event, QKeyEvent) or not isinstance(watched, QWidget):
            return False
        if kind == QEvent.Type.ShortcutOverride:
            self._tabbing = False
            self._ordered &= event.key() in (_Key.Key_Tab, _Key.Key_Backtab)
            if self._ring and not event.modifiers() & _HELD and _takes(watched, event.key()):
                event.accept()
                return True
        elif kind == QEvent.Type.KeyRelease:
            self._tabbing = False
        elif event.key() in (_Key.Key_Tab, _Key.Key_Backtab):
            self._tabbing = True
            if not self._ordered:
                self._ordered = True
                name_controls(watched.window())
                open_to_tab(watched.window())
        else:
            return self._ring is not None and _operate(watched, event)
        return False


def _takes(control: QWidget, key: int) -> bool:
    if is_pressable(control):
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
    if not is_pressable(control) or not _takes(control, event.key()) or event.modifiers() & _HELD:
        return False
    if not isinstance(control, QAbstractButton):
        control.clicked.emit()  # type: ignore[attr-defined]
    elif event.key() not in _ENTER or (control.window().isModal() and not isinstance(control, QPushButton)):
        return False
    elif not event.isAutoRepeat():
        control.click()
    return True
