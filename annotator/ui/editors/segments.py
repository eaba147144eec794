"""The adjudicator's segments. They are marked on the timeline, so this only says how."""

from annotator.core.form import Form, Item
from annotator.core.kinds.base import Answer
from annotator.core.kinds.segments import SegmentsAnswer
from annotator.study.actor import Actor
from annotator.ui.editors.base import Editor
from annotator.ui.widgets.parts import STRETCH, button, column, label, row


class GoldSegmentsEditor(Editor):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self._item = ""
        how = label(
            "For a timing of your own, press I and O, or drag in the Gold lane. "
            "You can take A or B first, then nudge it with the comma and full stop keys.",
            "quiet",
            wrap=True,
        )
        none = button("No segment", lambda: self.edited.emit(self._item, SegmentsAnswer()))
        self.setLayout(column(how, row(none, STRETCH), STRETCH))

    def show_answer(self, form: Form, item: Item, answer: Answer | None) -> None:
        self._item = item.id
