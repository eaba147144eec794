"""The sheet of keys that F1 opens."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from annotator.ui.commands import MENUS
from annotator.ui.widgets.dialogs import Form
from annotator.ui.widgets.parts import STRETCH, column, label, row

_NOT_IN_MENUS = {
    "Score": [("0–9", "Score, and move on")],
    "Decide": [("0–9", "A score of your own")],
}


def show_key_sheet(parent: QWidget) -> None:
    columns = (
        column(_group("Play"), _group("View"), STRETCH, spacing=14),
        column(_group("Mark"), _group("Decide"), STRETCH, spacing=14),
        column(_group("Score"), STRETCH),
    )
    note = label(
        "To order keyframes, type their letters (such as DBAC) or drag them. "
        "These keys rest while you type in a field: Esc leaves it.",
        "quiet",
        wrap=True,
    )
    sheet = Form(parent, "Keys", "Close", lambda: None, row(*columns, spacing=28), note, width=860)
    sheet.cancel.hide()
    sheet.open()


def _group(menu: str) -> QGridLayout:
    lines = _NOT_IN_MENUS.get(menu, []) + [
        (QKeySequence(command.keys[0]).toString(QKeySequence.SequenceFormat.NativeText), command.title)
        for command in MENUS[menu]
        if command.keys and command.listed
    ]
    grid = QGridLayout()
    grid.setSpacing(5)
    grid.setColumnStretch(1, 1)
    grid.addWidget(label(menu, "strong"), 0, 0, 1, 2)
    for at, (key, title) in enumerate(lines, 1):
        grid.addWidget(label(key.replace("Return", "Enter"), "key"), at, 0, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(label(title.rstrip("…")), at, 1)
    return grid
