"""Live agreement."""

from dataclasses import dataclass

from PySide6.QtWidgets import QFrame

from annotator.core.errors import Refusal
from annotator.stats.agreement import StepAgreement
from annotator.stats.estimate import Estimate
from annotator.study.actor import Actor
from annotator.study.agreement import StudyAgreement, study_agreement
from annotator.ui.screen import Screen
from annotator.ui.widgets.parts import STRETCH, column, counted, label, row, tooltip
from annotator.ui.widgets.rows import Field, Rows


@dataclass(frozen=True, slots=True)
class StepLine:
    key: str
    rubric: str
    title: str
    figures: StepAgreement
    overlap: Estimate | None


def number(estimate: Estimate | None, percent: bool = False) -> str:
    if estimate is None or estimate.value is None:
        return "–"
    return f"{estimate.value:.0%}" if percent else f"{estimate.value:.2f}"


class Tile(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.value, self.detail = label("–", "title"), label(look="quiet", wrap=True)
        self.setLayout(column(label(name, "strong"), self.value, self.detail, STRETCH, spacing=2, margin=10))

    def show_figure(self, value: str, detail: str) -> None:
        self.value.setText(value)
        self.detail.setText(detail)


class AgreementScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.scope = label(look="quiet", wrap=True)
        self.kappa, self.overall = Tile("Step scores"), Tile("Overall score")
        self.overlap, self.orders = Tile("Segments"), Tile("Keyframe orders")
        self.table: Rows[StepLine] = Rows(
            "Agreement by step",
            [
                Field("Skill", lambda line: line.rubric, 26),
                Field("Step", lambda line: line.title, 28),
                Field("n", lambda line: str(line.figures.n), 6),
                Field("Quadratic kappa", lambda line: number(line.figures.kappa_quadratic), 16),
                Field("Exact agreement", lambda line: number(line.figures.exact, True), 16),
                Field("Overlap (IoU)", lambda line: number(line.overlap), 14),
                Field(
                    "Note",
                    lambda line: (
                        line.figures.note
                        or (
                            ""
                            if line.figures.kappa_quadratic.value is not None
                            else line.figures.kappa_quadratic.reason
                        )
                    ),
                ),
            ],
            key=lambda line: line.key,
        )
        tiles = row(*((tile, 1) for tile in (self.kappa, self.overall, self.overlap, self.orders)))
        self.setLayout(column(tiles, self.scope, (self.table, 1), spacing=10, margin=14))

    def refresh(self) -> None:
        self.read(lambda: study_agreement(self.actor, intervals=False), self._show)

    def leave(self) -> None:
        self.refused(Refusal(""))

    def refused(self, refusal: Refusal) -> None:
        self.table.when_empty = str(refusal)
        self.table.set_values([])
        self.scope.clear()
        for tile in (self.kappa, self.overall, self.overlap, self.orders):
            tile.show_figure("–", "")

    def _show(self, found: StudyAgreement) -> None:
        figures = found.figures
        self.table.set_values(
            [
                StepLine(
                    key,
                    rubric.title,
                    step.title,
                    figures.steps[key],
                    figures.segments.iou_by_step.get(f"{rubric.id}.{step.id}"),
                )
                for rubric in found.rubrics
                for step in rubric.scored
                for key in [f"{rubric.id}.{step.score_key}"]
            ]
        )
        self.kappa.show_figure(
            number(figures.mean_kappa),
            f"Mean quadratic kappa over {counted(figures.mean_kappa_steps, 'step')}",
        )
        overall = [
            (rubric, figures.overall[f"{rubric.id}.{rubric.overall.score_key}"]) for rubric in found.rubrics
        ]
        rubric, most = max(overall, key=lambda pair: pair[1].n)
        self.overall.show_figure(
            number(most.plcc), f"Pearson correlation on {counted(most.n, 'video')} of {rubric.title}"
        )
        self.overall.setToolTip(tooltip("\n".join(f"{r.title}: {number(t.plcc)}" for r, t in overall)))
        iou = figures.segments.mean_iou
        self.overlap.show_figure(number(iou), f"Mean overlap (IoU) on {counted(iou.n, 'video')}")
        same = figures.orders.exact
        self.orders.show_figure(number(same, True), f"The same order, in {counted(same.n, 'set')}")
        scope = f"From first submissions, on {counted(figures.videos, 'video')} with two or more raters."
        if found.hidden:
            scope += " Videos that you have not submitted are left out."
        if found.not_independent:
            scope += f" Left out as not independent: {counted(found.not_independent, 'assessment')}."
        self.scope.setText(scope)
