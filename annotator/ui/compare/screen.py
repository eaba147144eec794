"""One video's answers from each rater, the gold and each model run."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QSplitter

from annotator.core.assessment import Author, VideoState, form_items
from annotator.core.errors import Refusal
from annotator.core.form import Item
from annotator.core.kinds import kind_of
from annotator.core.kinds.base import Answers
from annotator.core.kinds.segments import SegmentsAnswer
from annotator.core.marking import Segments
from annotator.formats.predictions_file import read_predictions
from annotator.study import board, comparison, people, predictions
from annotator.study.actor import Actor, Role
from annotator.study.comparison import Column, Comparison
from annotator.study.media_folders import Footage, view_video
from annotator.ui.commands import Handlers
from annotator.ui.compare.cells import DIFFERS, WHY, AnswerCells
from annotator.ui.jobs import Task, Worker
from annotator.ui.screen import Screen
from annotator.ui.theme import GOLD, MODEL, person_colour
from annotator.ui.timeline.lanes import Lane
from annotator.ui.timeline.stage import Stage
from annotator.ui.widgets.dialogs import pick_file
from annotator.ui.widgets.parts import STRETCH, button, column, counted, label, panel, row
from annotator.ui.widgets.rows import Field, Rows


@dataclass(frozen=True, slots=True)
class Topic:
    """A step, or a keyframe set, with its items."""

    about: str
    title: str
    items: tuple[Item, ...]


def _name(author: Column) -> str:
    simulated = author.simulated and "simulated" not in author.name.lower()
    return author.name + (" (simulated)" if simulated else "")


def _colour(author: Column) -> str:
    return {Author.GOLD: GOLD, Author.MODEL: MODEL}.get(author.author) or person_colour(author.pseudonym)


def _segments(answers: Answers, topic: Topic) -> Segments:
    given = (answers.get(item.id) for item in topic.items)
    return tuple(
        segment for answer in given if isinstance(answer, SegmentsAnswer) for segment in answer.segments
    )


class CompareScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.shown: Comparison | None = None
        self._wanted = ""
        self._lister = Worker(self)
        self.videos = QComboBox()
        self.videos.setAccessibleName("Video")
        self.videos.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.videos.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.videos.setMinimumContentsLength(36)
        self.videos.activated.connect(self._read_video)
        self.load = button("Load predictions…", self._ask_for_file)
        self.load.setVisible(Role.COORDINATOR in people.whoami(actor).roles)
        self.stage = Stage(title_letters=19)
        self.table: Rows[Topic] = Rows("Answers", [], key=lambda topic: topic.about)
        self.table.setItemDelegate(AnswerCells(self.table))
        self.table.setShowGrid(True)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.picked.connect(self._cue)
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self.table.resizeRowsToContents)
        self.table.horizontalHeader().sectionResized.connect(lambda: self._fitting.start())
        halves = QSplitter()
        halves.addWidget(self.stage)
        halves.addWidget(panel(column(self.table)))
        halves.setChildrenCollapsible(False)
        halves.setSizes([500, 860])
        legend = label("≠ differs from the gold. Click a row to go to that step.", "quiet")
        self.setLayout(
            column(
                row(label("Video"), self.videos, legend, STRETCH, self.load, margin=8), (halves, 1), spacing=0
            )
        )

    def enter(self, subject: object = None) -> None:
        self._wanted = subject if isinstance(subject, str) else ""
        super().enter()

    def leave(self) -> None:
        self._lister.forget()
        self._blank("")

    def refresh(self) -> None:
        self._lister.run_latest(lambda: board.board(self.actor), self._list_videos, self.refused)

    def handlers(self) -> Handlers:
        return {
            **self.stage.handlers(),
            "leave_field": self.setFocus,
            "previous": lambda: self._move(-1),
            "next": lambda: self._move(1),
        }

    def _list_videos(self, found: board.Board) -> None:
        rank = [
            VideoState.FINAL,
            VideoState.TO_ADJUDICATE,
            VideoState.RATING,
            VideoState.PRACTICE,
            VideoState.EXCLUDED,
        ]
        lines = sorted((v for v in found.videos if not v.hidden), key=lambda v: (rank.index(v.state), v.file))
        wanted, self._wanted = self._wanted or self.videos.currentData(), ""
        self.videos.clear()
        for line in lines:
            self.videos.addItem(f"{line.code}  ·  {line.file}  ·  {line.state}", line.code)
        self.videos.setCurrentIndex(self.videos.findData(wanted))
        # Looking is recorded, and costs a future rater their independence: only a final video opens unasked.
        if self.videos.currentIndex() < 0 and lines and lines[0].state is VideoState.FINAL:
            self.videos.setCurrentIndex(0)
        if self.videos.currentIndex() >= 0:
            self._read_video()
        else:
            self._blank(
                "Choose a video above." if lines else "There is no video whose answers you may see yet."
            )

    def _read_video(self) -> None:
        code = self.videos.currentData()

        def read() -> tuple[Comparison, Footage | str]:
            found = comparison.compare(self.actor, code)
            try:
                return found, view_video(self.actor, code)
            except Refusal as refusal:
                return found, str(refusal)

        self.read(read, lambda result: self._show(*result))

    def refused(self, refusal: Refusal) -> None:
        self._blank(str(refusal))

    def _blank(self, message: str) -> None:
        self.shown = None
        self.stage.clear()
        self.table.when_empty = message
        self.table.set_fields([])

    def _show(self, found: Comparison, footage: Footage | str) -> None:
        if found == self.shown:
            return
        if isinstance(footage, str):
            self.stage.clear(footage)
        elif self.shown is None or self.shown.video != found.video:
            self.stage.open(footage, found.form.duration)
        self.shown = found
        items: dict[str, list[Item]] = {}
        for item in sorted(form_items(found.form), key=lambda item: kind_of(item.id).before_watching):
            items.setdefault(item.about, []).append(item)
        topics = [Topic(about, group[0].title, tuple(group)) for about, group in items.items()]
        self.table.when_empty = "Nobody has submitted this video, and no predictions are loaded for it."
        self.table.set_fields(
            [Field("Step", lambda topic: topic.title, 14), *(self._field(found, c) for c in found.columns)]
        )
        self.table.set_values(topics if found.columns else [])
        self._fitting.start()
        self.table.choose(topics[0].about)
        self.stage.give_timeline(self.stage.timeline.height_for(len(found.columns), 16))
        self._cue()

    def _field(self, found: Comparison, author: Column) -> Field[Topic]:
        gold = next((other.answers for other in found.columns if other.author is Author.GOLD), {})

        def differs(item: Item) -> bool:
            if author.author is Author.GOLD or item.id not in gold or item.id not in author.answers:
                return False
            pair = gold[item.id], author.answers[item.id]
            return kind_of(item.id).compare(found.form, item, *pair, found.tolerance) is not None

        def text(topic: Topic) -> str:
            given = [(item, author.answers[item.id]) for item in topic.items if item.id in author.answers]
            lines = [
                (DIFFERS if differs(i) else "") + kind_of(i.id).describe(found.form, i, a) for i, a in given
            ]
            if author.author is Author.GOLD and len(given) < len(topic.items):
                lines.append("Waits for the adjudicator")
            why = "\n".join(answer.explanation for _, answer in given if answer.explanation)
            return ("\n".join(lines) or "No answer") + (WHY + why if why else "")

        return Field(_name(author), text)

    def _move(self, by: int) -> None:
        if 0 <= (at := self.table.currentIndex().row() + by) < len(self.table.values):
            self.table.choose(self.table.values[at].about)
            self._cue()

    def _cue(self) -> None:
        topic = self.table.current
        if self.shown is None or topic is None:
            self.stage.timeline.set_lanes(())
            return
        lanes = [
            Lane(str(at), author.name, _segments(author.answers, topic), _colour(author))
            for at, author in enumerate(self.shown.columns)
        ]
        self.stage.timeline.set_lanes(lanes)
        if starts := next((lane.segments for lane in lanes if lane.segments), None):
            self.stage.player.seek(starts[0].start)

    def _ask_for_file(self) -> None:
        pick_file(self, "Load predictions", "Predictions (*.csv *.tsv *.jsonl *.json)", self._load)

    def _load(self, path: Path) -> None:
        def loaded(counts: dict[str, int]) -> None:
            self.hint.emit(
                " ".join(f"Loaded {counted(n, 'answer')} as “{run}”." for run, n in counts.items())
            )
            self.refresh()

        Task(
            self,
            "Loading predictions",
            lambda _: predictions.load_predictions(self.actor, read_predictions(path), path.name),
            loaded,
        )
