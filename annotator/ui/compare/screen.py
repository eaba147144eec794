"""One video's answers from each rater, the gold and each model run."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from annotator.core.assessment import VideoState
from annotator.core.errors import Refusal
from annotator.formats.predictions_file import read_predictions
from annotator.study import board, comparison, history, people, predictions
from annotator.study.actor import Actor, Role
from annotator.study.comparison import Comparison
from annotator.study.media_folders import Footage, view_video
from annotator.ui.commands import Handlers
from annotator.ui.compare.side_by_side import SideBySide
from annotator.ui.history_dialog import show_history
from annotator.ui.jobs import Task, Worker
from annotator.ui.screen import Screen
from annotator.ui.widgets.dialogs import pick_file
from annotator.ui.widgets.parts import button, column, counted, label, row

_LEGEND = "≠ differs from the gold. Click a row to go to that step."
_VEILED = "You adjudicate, so names and models' answers stay hidden until this video is final."


class CompareScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self._wanted = self._about = ""
        self._lister = Worker(self)
        self.videos = QComboBox()
        self.videos.setAccessibleName("Video")
        self.videos.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.videos.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.videos.setMinimumContentsLength(36)
        self.videos.activated.connect(self._read_video)
        self.load = button("Load predictions…", self._ask_for_file)
        self.load.setVisible(Role.COORDINATOR in people.whoami(actor).roles)
        self.view = SideBySide()
        self.stage, self.table = self.view.stage, self.view.table
        self.legend = label(_LEGEND, "quiet")
        tools = (button("History (H)", self._history), self.load)
        bar = row(label("Video"), self.videos, (self.legend, 1), *tools, margin=8)
        self.setLayout(column(bar, (self.view, 1), spacing=0))

    @property
    def shown(self) -> Comparison | None:
        return self.view.shown

    def enter(self, subject: object = None) -> None:
        """The subject is a video's id, or that and the step to go to."""
        self._wanted, self._about = subject if isinstance(subject, tuple) else (str(subject or ""), "")
        super().enter()

    def leave(self) -> None:
        self._lister.forget()
        self.view.blank("")

    def refresh(self) -> None:
        self._lister.run_latest(lambda: board.board(self.actor), self._list_videos, self.refused)

    def handlers(self) -> Handlers:
        return {**self.view.handlers(), "leave_field": self.setFocus, "history": self._history}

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
            self.view.blank(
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
        self.view.blank(str(refusal))

    def _show(self, found: Comparison, footage: Footage | str) -> None:
        about, self._about = self._about, ""
        self.legend.setText(_VEILED if found.veiled else _LEGEND)
        if found != self.shown:
            self.view.show_comparison(found, footage, about)

    def _history(self) -> None:
        if (found := self.shown) and (topic := self.table.current):
            show_history(self, topic.title, lambda: history.history(self.actor, found.video, topic.about))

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
