"""Freezing a release: what goes in, what blocks it, and a preview."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from annotator.core.assessment import VideoState
from annotator.core.settings import Settings
from annotator.core.splitting import SPLITS
from annotator.core.words import counted, in_turn
from annotator.release.freeze import freeze
from annotator.study import protocol, releasing
from annotator.study.actor import Actor
from annotator.study.releasing import Contents, Fix, Readiness, SplitSize
from annotator.study.versions import PastRelease, next_version
from annotator.ui.jobs import Task
from annotator.ui.release.details import Details
from annotator.ui.release.names_dialog import review_names
from annotator.ui.release.past import PastReleases
from annotator.ui.release.splits_dialog import ask_for_splits
from annotator.ui.screen import Screen
from annotator.ui.team.finding import find_videos
from annotator.ui.widgets.dialogs import path_field, tell
from annotator.ui.widgets.parts import STRETCH, button, column, empty, label, line_edit, panel, row, scrolling
from annotator.ui.widgets.rows import Field, Rows

_FIXES = {
    Fix.RATING: "See the board",
    Fix.ADJUDICATION: "See the board",
    Fix.DETAILS: "Fill it in",
    Fix.SPLITS: "Mend the splits…",
    Fix.FILES: "Find the videos…",
    Fix.PRIVACY: "Look, and sign off…",
}


def _tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name or 'none'} {count}" for name, count in sorted(counts.items()))


def _preview(found: Readiness, contents: Contents) -> str:
    held = ["gold with its pedigree", "the raters' own answers", "the rubrics"]
    held += [counted(found.keyframe_sets, "keyframe set")] * bool(found.keyframe_sets)
    held += [f"the videos (about {found.footage_bytes / 1e6:,.0f} MB)"] * contents.videos
    held += ["a clip of each step"] * contents.clips
    words = f"It holds {in_turn(held)}, with a data card, Croissant metadata and a citation."
    if not contents.public:
        return f"{words} It has every answer, and the agreement report."
    sets = ", and their keyframes, whose order the videos would show" * contents.videos
    return f"{words} Left out: the agreement report, and the test videos' answers and clips{sets}."


class ReleaseScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.readiness: Readiness | None = None
        self.version = line_edit("Version", hint="1.0.0")
        self.folder = line_edit(
            "Folder", str(actor.study.folder / "releases") if not actor.study.address else ""
        )
        self.variant = QComboBox()
        self.variant.setAccessibleName("Variant")
        self.variant.addItems(["Private: with every answer", "Public: without the test answers"])
        self.final_only = QCheckBox("Only the videos that are final")
        self.videos, self.clips = QCheckBox("The videos"), QCheckBox("A clip of each step")
        for signal in (
            self.variant.currentIndexChanged,
            *(b.toggled for b in (self.final_only, self.videos, self.clips)),
        ):
            signal.connect(self.refresh)
        self.details = Details(actor)
        self.details.changed.connect(self.changed)
        self._blockers = column(spacing=6)
        self.freeze = button("Freeze the release", self._freeze, "primary")
        self.splits: Rows[tuple[str, SplitSize]] = Rows(
            "Splits",
            [
                Field("Split", lambda split: split[0], 10),
                Field("Videos", lambda split: str(split[1].videos), 7),
                Field("Subjects", lambda split: str(split[1].subjects), 9),
                Field("Skills", lambda split: _tally(split[1].skills)),
                Field("Sites", lambda split: _tally(split[1].sites)),
            ],
            key=lambda split: split[0],
            when_empty="No video is final yet.",
        )
        self.splits.setFixedHeight(4 * self.splits.verticalHeader().defaultSectionSize() + 6)
        self.preview, self.past = label(wrap=True), PastReleases()

        fields = QFormLayout()
        fields.addRow("Version", row(self.version, (self.variant, 1)))
        fields.addRow("Put it in", path_field(self, self.folder, "Where should the release go?"))
        fields.addRow("Include", row(self.videos, self.clips, self.final_only, STRETCH))
        standing = QWidget()
        standing.setLayout(column(self._blockers, STRETCH))
        making = column(
            label("New release", "title"),
            fields,
            label("For the data card", "heading"),
            self.details,
            (scrolling(standing), 1),
            row(
                label("A version never changes: new content needs a new number.", "quiet"),
                STRETCH,
                self.freeze,
            ),
            spacing=12,
            margin=18,
        )
        tools = row(label("Preview", "heading"), STRETCH, button("Splits…", partial(self._fix, Fix.SPLITS)))
        beside = column(tools, self.splits, self.preview, (self.past, 1), spacing=12)
        self.setLayout(row((panel(making, "card"), 1), (beside, 1), spacing=18, margin=18))

    @property
    def contents(self) -> Contents:
        public = self.variant.currentIndex() == 1
        return Contents(self.final_only.isChecked(), public, self.videos.isChecked(), self.clips.isChecked())

    def refresh(self) -> None:
        actor, contents = self.actor, self.contents
        self.read(
            lambda: (releasing.readiness(actor, contents), protocol.settings(actor)),
            lambda found: self._show(*found),
        )

    def leave(self) -> None:
        self.details.store()

    def _show(self, found: Readiness, settings: Settings) -> None:
        self.readiness = found
        self.details.show_settings(settings)
        self.past.show_releases(found.past)
        self.splits.set_values([(name, found.splits[name]) for name in SPLITS if name in found.splits])
        self.preview.setText(_preview(found, self.contents))
        if not self.version.isModified():
            last = [past for past in found.past if past.version == found.past[-1].version]
            # The other variant of the version just made belongs under the same number.
            twin = len(last) == 1 and last[0].public != self.contents.public and not last[0].recalled
            self.version.setText(last[0].version if twin else next_version(found.past))
        empty(self._blockers)
        if found.blockers:
            self._blockers.addWidget(label("Before it can be frozen", "heading"))
        else:
            ready = counted(found.states.get(VideoState.FINAL, 0), "video")
            self._blockers.addWidget(label(f"✓ Ready: {ready} will be released.", "good"))
        for blocker in found.blockers:
            self._note(f"✕  {blocker.message}", "bad", _FIXES[blocker.fix], partial(self._fix, blocker.fix))
        if found.mentions:
            fate = "will be replaced" if settings.hide_names else "would be released"
            words = f"{counted(found.mentions, 'mention')} of a person or subject in the text {fate}."
            review = partial(review_names, self, self.actor, self.changed.emit)
            self._note(
                *((words, "quiet") if settings.hide_names else (f"⚠  {words}", "warning")), "Review…", review
            )
        if found.flagged:
            words = f"⚑  Flagged, but released unless you exclude them: {', '.join(found.flagged)}."
            self._note(words, "warning", _FIXES[Fix.RATING], partial(self._fix, Fix.RATING))

    def _note(self, words: str, look: str, verb: str, fix: Callable[[], object]) -> None:
        self._blockers.addLayout(row((label(words, look, wrap=True), 1), button(verb, fix, "tight")))

    def _fix(self, fix: Fix) -> None:
        if fix is Fix.PRIVACY and self.readiness:
            self.go.emit("privacy", (list(self.readiness.unsigned), self.contents.footage))
        elif fix is Fix.DETAILS:
            self.details.go_to_first_gap()
        elif fix is Fix.SPLITS:
            ask_for_splits(self, self.actor, self.refresh)
        elif fix is Fix.FILES:
            find_videos(self, self.actor)
        else:
            self.go.emit("board", None)

    def _freeze(self) -> None:
        self.details.store()
        version, contents, place = self.version.text().strip(), self.contents, self.folder.text().strip()
        if not place:
            self.hint.emit("Choose a folder to put it in.")
            return
        folder = Path(place).expanduser() / f"release-{version}{'-public' * contents.public}"

        def done(release: PastRelease) -> None:
            self.version.setModified(False)
            self.refresh()
            count = counted(release.videos, "video")
            tell(
                self,
                f"Version {version} is frozen, with {count}, in\n{folder}\n\nDigest: {release.digest}",
                good=True,
            )

        job = partial(freeze, public=contents.public, videos=contents.videos, clips=contents.clips)
        Task(
            self, "Freezing the release", partial(job, self.actor, folder, version, contents.final_only), done
        )
