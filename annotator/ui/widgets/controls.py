"""Finding a window's controls, and giving each a name and a place in the Tab order."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QKeySequenceEdit,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QScrollBar,
    QSplitterHandle,
    QTabBar,
    QTextEdit,
    QWidget,
)

from annotator.core.words import tr

_FIELDS = QLineEdit | QPlainTextEdit | QTextEdit | QAbstractSpinBox | QComboBox | QKeySequenceEdit
_CONTROLS = _FIELDS | QAbstractButton | QAbstractItemView | QAbstractSlider | QSplitterHandle | QTabBar


def is_pressable(widget: QWidget) -> bool:
    """A button, or anything else that shows a pointing hand and has a `clicked` signal."""
    if isinstance(widget, QAbstractButton):
        return True
    return widget.cursor().shape() == Qt.CursorShape.PointingHandCursor and hasattr(widget, "clicked")


def _children(parent: QWidget) -> list[QWidget]:
    found = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return [child for child in found if child.isVisible() and not child.isWindow()]


def _bands(widgets: list[QWidget], down: bool) -> list[list[QWidget]]:
    """The groups between which a straight line can be drawn."""

    def reach(widget: QWidget) -> tuple[int, int]:
        place = widget.geometry()
        return (place.top(), place.bottom()) if down else (place.left(), place.right())

    bands: list[list[QWidget]] = []
    edge = 0
    for widget in sorted(widgets, key=reach):
        start, end = reach(widget)
        if not bands or start > edge:
            bands.append([])
            edge = end
        bands[-1].append(widget)
        edge = max(edge, end)
    return bands


def _as_read(widgets: list[QWidget]) -> list[QWidget]:
    for down in (True, False):
        if len(bands := _bands(widgets, down)) > 1:
            return [widget for band in bands for widget in _as_read(band)]
    return sorted(widgets, key=lambda widget: (widget.y(), widget.x()))


def controls(parent: QWidget) -> Iterator[QWidget]:
    """All that can be operated on show, in reading order. The parts of a control are not listed."""
    for child in _as_read(_children(parent)):
        if isinstance(child, QScrollBar | QMenuBar):
            continue
        if isinstance(child, _CONTROLS) or is_pressable(child):
            yield child
        elif inner := list(controls(child)):
            yield from inner
        elif child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy():
            yield child


def name_of(control: QWidget) -> str:
    """What a screen reader calls it."""
    return control.accessibleName() or (control.text() if isinstance(control, QAbstractButton) else "")


def _label_beside(control: QWidget) -> str:
    parent, place = control.parentWidget(), control.geometry()
    left, above = QRect(0, place.top(), place.left(), place.height()), place.translated(0, -16)
    for zone in (left, above):
        near = [
            w
            for w in (_children(parent) if parent else ())
            if w is not control and zone.intersects(w.geometry())
        ]
        if near and isinstance(nearest := max(near, key=lambda widget: widget.x()), QLabel):
            return nearest.text().rstrip(":：")
    return ""


def _borrowed_name(control: QWidget) -> str:
    if isinstance(control, QSplitterHandle):
        return tr("Divider")
    if isinstance(control, QTabBar):
        return tr("Pages")
    hint = control.property("placeholderText") or ""
    return _label_beside(control) or hint or QTextDocumentFragment.fromHtml(control.toolTip()).toPlainText()


def name_controls(window: QWidget) -> None:
    """A control with no name takes its label's, else its placeholder's, else its tooltip's."""
    for control in controls(window):
        if not name_of(control):
            control.setAccessibleName(_borrowed_name(control))


def open_to_tab(window: QWidget) -> None:
    """Let Tab reach every control, in reading order. A click still does not move the focus to it.

    Fields keep their place, since a form may order them as they are filled in.
    """
    found = list(controls(window))
    for control in found:
        if control.focusPolicy() == Qt.FocusPolicy.NoFocus:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for before, control in pairwise(found):
        if not isinstance(control, _FIELDS):
            QWidget.setTabOrder(before, control)
