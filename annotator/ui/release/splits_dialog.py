"""Making the splits."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QWidget

from annotator.core.splitting import SPLITS
from annotator.core.words import shown, tr
from annotator.study import splits
from annotator.study.actor import Actor
from annotator.ui.jobs import Task
from annotator.ui.widgets.dialogs import Form
from annotator.ui.widgets.parts import label


def ask_for_splits(parent: QWidget, actor: Actor, made: Callable[[], object]) -> None:
    fields, boxes = QFormLayout(), {}
    for name, share in zip(SPLITS, (60, 10, 30), strict=True):
        boxes[name] = QSpinBox(maximum=100, value=share, suffix=" %")
        fields.addRow(shown(name).capitalize(), boxes[name])
    seed = QSpinBox(maximum=10**9, value=splits.USUAL_SEED)
    fields.addRow(tr("Seed"), seed)
    afresh = QCheckBox(tr("Start afresh: also move subjects that were placed or released"))
    note = label(
        tr(
            "All of a subject's videos go to one split, and each split gets its share of every skill, site "
            "and overall score. Starting afresh after a release can publish answers that were held back."
        ),
        "quiet",
        wrap=True,
    )

    def make() -> None:
        shares, number, anew = (
            {name: box.value() for name, box in boxes.items()},
            seed.value(),
            afresh.isChecked(),
        )
        Task(
            parent,
            tr("Making the splits"),
            lambda _: splits.make_splits(actor, shares, number, anew),
            lambda _: made(),
        )

    form = Form(parent, tr("Splits"), tr("Make the splits"), lambda: None, fields, afresh, note, width=520)
    form.accepted.connect(make)
    form.open()
