"""What a coordinator does to the videos chosen on the board."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from annotator.core.assessment import OPEN_STATES, AssessmentState
from annotator.core.errors import Refusal
from annotator.core.kinds.order import FEWEST_FRAMES, LABELS
from annotator.core.naming import NamePart
from annotator.core.splitting import SPLITS
from annotator.study import assigning, keyframes, people, practice, splits, videos
from annotator.study.actor import Actor, Role
from annotator.study.board import VideoLine
from annotator.ui.board.naming import PartBox
from annotator.ui.jobs import Task
from annotator.ui.widgets.dialogs import Form, ask_text, report
from annotator.ui.widgets.parts import counted, label, line_edit, row


def set_size_box() -> QSpinBox:
    box = QSpinBox(minimum=FEWEST_FRAMES, maximum=len(LABELS), value=keyframes.USUAL_SIZE, suffix=" frames")
    box.setAccessibleName("Frames in a set")
    return box


class BoardActions:
    """Each method opens its dialog. Those that take lines act on the chosen videos."""

    def __init__(self, parent: QWidget, actor: Actor, say: Callable[[str], object]) -> None:
        self._parent, self._actor, self._say = parent, actor, say

    def assign_two(self) -> None:
        short = assigning.assign_two_raters(self._actor)
        if short:
            raise Refusal(
                f"{counted(short, 'video')} could not be given two raters. Add a rater under Set-up."
            )
        self._say("Every video has two raters.")

    def assign(self, lines: Sequence[VideoLine]) -> None:
        raters = [p.name for p in people.roster(self._actor.study) if Role.RATER in p.roles and p.active]
        box = _choice(raters, "This study has no raters yet. Add them under Set-up.")
        title = f"Add a rater to {counted(len(lines), 'video')}"
        self._ask(
            title, "Assign", lambda: assigning.assign(self._actor, _codes(lines), box.currentText()), box
        )

    def take_back(self, lines: Sequence[VideoLine]) -> None:
        names = sorted({name for line in lines for name, state in line.raters if state in OPEN_STATES})
        box = _choice(names, "Nobody is still rating these videos.")
        note = label("Their drafts are kept, and come back if you assign them again.", "quiet", wrap=True)

        def take_back() -> None:
            assigning.take_back(self._actor, _codes(lines), box.currentText())

        self._ask(f"Take back {counted(len(lines), 'video')} from", "Take back", take_back, box, note)

    def reopen(self, lines: Sequence[VideoLine]) -> None:
        if len(lines) != 1:
            raise Refusal("Choose one video to reopen.")
        (line,) = lines
        names = [name for name, state in line.raters if state is AssessmentState.SUBMITTED]
        box, reason = _choice(names, f"Nobody has submitted {line.code}."), line_edit("Reason", hint="Reason")
        note = label("The rater sees the reason. Agreement keeps their first answers.", "quiet", wrap=True)

        def reopen() -> None:
            assigning.reopen(self._actor, line.code, box.currentText(), reason.text())

        self._ask(f"Reopen {line.code} for", "Reopen", reopen, box, reason, note)

    def label(self, lines: Sequence[VideoLine]) -> None:
        fields, sources = QFormLayout(), []
        for name in ("Subject", "Site"):
            box, typed = (
                PartBox(name, "As typed here"),
                line_edit(f"{name}, typed", hint="Empty keeps it as it is"),
            )
            box.currentIndexChanged.connect(lambda at, field=typed: field.setEnabled(at == 0))
            fields.addRow(name, row(box, (typed, 1)))
            sources.append((box, typed))

        def chosen(box: PartBox, typed: QLineEdit) -> str | NamePart | None:
            return typed.text().strip() or None if box.part is NamePart.NOTHING else box.part

        def relabel() -> None:
            videos.label_videos(self._actor, _codes(lines), *(chosen(*source) for source in sources))

        Form(
            self._parent,
            f"Subject and site of {counted(len(lines), 'video')}",
            "Set",
            relabel,
            fields,
            width=600,
        ).open()

    def propose(self, lines: Sequence[VideoLine]) -> None:
        size = set_size_box()
        note = label(
            "Nobody sees them here, so even you can still be asked for their order.", "quiet", wrap=True
        )

        def done(problems: list[str]) -> None:
            if problems:
                report(self._parent, "Some videos got no keyframe set", problems)

        def propose() -> None:
            codes, frames = _codes(lines), size.value()
            Task(
                self._parent,
                "Proposing keyframes",
                lambda p: keyframes.propose_sets(self._actor, codes, frames, None, p),
                done,
            )

        self._ask(
            f"Propose a keyframe set for {counted(len(lines), 'video')}", "Propose", propose, size, note
        )

    def practise(self, lines: Sequence[VideoLine]) -> None:
        present = [person for person in people.roster(self._actor.study) if person.active]
        present.sort(key=lambda person: (Role.ADJUDICATOR not in person.roles, Role.RATER in person.roles))
        box = _choice([person.name for person in present], "")
        box.setAccessibleName("Who gives the reference answers")
        note = label(
            "They rate each video first, under My videos. It then leads every rater's queue, with feedback "
            "straight after. Practice videos stay out of the figures and releases.",
            "quiet",
            wrap=True,
        )

        def use() -> None:
            practice.use_for_practice(self._actor, _codes(lines), box.currentText())

        title = f"Use {counted(len(lines), 'video')} for practice"
        self._ask(title, "Use for practice", use, label("Who gives the reference answers?"), box, note)

    def end_practice(self, lines: Sequence[VideoLine]) -> None:
        practice.end_practice(self._actor, _codes(lines))

    def split(self, lines: Sequence[VideoLine]) -> None:
        box = _choice(list(SPLITS), "")
        box.setAccessibleName("Split")
        note = label("The other videos of the same subjects go with them.", "quiet", wrap=True)

        def move() -> None:
            count = splits.set_split(self._actor, _codes(lines), box.currentText())
            self._say(f"{counted(count, 'video')} moved to {box.currentText()}.")

        self._ask(f"Move {counted(len(lines), 'video')} to", "Move", move, box, note)

    def exclude(self, lines: Sequence[VideoLine]) -> None:
        prompt = "They leave the queues, the figures and releases. Their answers are kept. Why?"
        title = f"Exclude {counted(len(lines), 'video')}"
        ask_text(
            self._parent,
            title,
            prompt,
            "Exclude",
            lambda why: videos.exclude_videos(self._actor, _codes(lines), why),
        )

    def include(self, lines: Sequence[VideoLine]) -> None:
        videos.include_videos(self._actor, _codes(lines))

    def import_files(self) -> None:
        from annotator.ui.importing.window import ImportWindow

        ImportWindow(self._parent.window(), self._actor).open()

    def past_imports(self) -> None:
        from annotator.ui.importing.past import PastImports

        PastImports(self._parent, self._actor).open()

    def export(self) -> None:
        from annotator.ui.importing.exporting import ExportDialog

        ExportDialog(self._parent, self._actor).open()

    def _ask(self, title: str, verb: str, action: Callable[[], object], *parts: QWidget) -> None:
        Form(self._parent, title, verb, action, *parts).open()


def _codes(lines: Sequence[VideoLine]) -> list[str]:
    return [line.code for line in lines]


def _choice(names: list[str], when_none: str) -> QComboBox:
    if not names:
        raise Refusal(when_none)
    box = QComboBox()
    box.setAccessibleName("Rater")
    box.addItems(names)
    return box
