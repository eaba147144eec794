"""An answer's history."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtWidgets import QHeaderView, QWidget

from annotator.study.history import Happening
from annotator.ui.widgets.dialogs import Form, attempt
from annotator.ui.widgets.rows import Field, Rows


def _when(happening: Happening) -> str:
    return f"{datetime.fromisoformat(happening.at).astimezone():%Y-%m-%d %H:%M:%S}"


def show_history(parent: QWidget, title: str, read: Callable[[], list[Happening]]) -> None:
    table: Rows[Happening] = Rows(
        "History",
        [
            Field("When", _when, 19),
            Field("Who", lambda happening: happening.who, 13),
            Field("Did", lambda happening: happening.what, 16),
            Field("Item", lambda happening: happening.noun, 7),
            Field("Before", lambda happening: happening.before),
            Field("After", lambda happening: happening.after),
            Field("Rubric", lambda happening: f"v{happening.rubric_version}", 7),
        ],
        key=lambda happening: happening,
        when_empty="Nothing has been answered here yet.",
    )
    if attempt(parent, lambda: table.set_values(read())):
        table.setWordWrap(True)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.setMinimumHeight(380)
        form = Form(parent, f"History of “{title}”", "Close", lambda: None, (table, 1), width=1040)
        form.cancel.hide()
        form.open()
        form.confirm.setFocus()
