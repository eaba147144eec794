"""Freezing and checking releases."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout

from annotator.core.assessment import VideoState
from annotator.core.errors import listed
from annotator.core.settings import Settings
from annotator.release.freeze import freeze
from annotator.release.verify import Verdict, verify
from annotator.study import protocol, releasing
from annotator.study.actor import Actor
from annotator.study.releasing import Fix, PastRelease, Readiness
from annotator.ui.jobs import Task
from annotator.ui.release.privacy import review_keyframes
from annotator.ui.screen import Screen
from annotator.ui.widgets.dialogs import attempt, path_field, pick_folder, tell
from annotator.ui.widgets.parts import STRETCH, button, column, counted, empty, label, line_edit, panel, row
from annotator.ui.widgets.rows import Field, Rows

_FIXES = {
    Fix.RATING: "See the board",
    Fix.ADJUDICATION: "See the board",
    Fix.DETAILS: "Fill it in",
    Fix.PRIVACY: "Look, and sign off…",
}


class ReleaseScreen(Screen):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.readiness: Readiness | None = None
        self.version = line_edit("Version", hint="1.0.0")
        self.folder = line_edit("Folder", str(actor.study.folder / "releases"))
        self.licence = line_edit("Licence", hint="Such as CC-BY-4.0")
        self.ethics = line_edit("Ethics", hint="The approving body and number, and the consent given")
        for field in (self.licence, self.ethics):
            field.editingFinished.connect(self._store_details)
        self.final_only = QCheckBox("Release only the videos that are final")
        self.final_only.toggled.connect(self.refresh)
        self._blockers = column(spacing=6)
        self.freeze = button("Freeze the release", self._freeze, "primary")
        self.past: Rows[PastRelease] = Rows(
            "Releases",
            [
                Field("Version", lambda release: release.version, 9),
                Field("Date", lambda release: release.date, 12),
                Field("Videos", lambda release: str(release.videos), 8),
                Field("Digest", lambda release: release.digest),
            ],
            key=lambda release: release.version,
            when_empty="Nothing has been released yet.",
        )
        self.check = button("Verify a release…", lambda: pick_folder(self, "Choose a release", self._verify))
        fields = QFormLayout()
        fields.setVerticalSpacing(10)
        fields.addRow("Version", self.version)
        fields.addRow("Put it in", path_field(self, self.folder, "Where should the release go?"))
        fields.addRow("Licence", self.licence)
        fields.addRow("Ethics", self.ethics)
        fields.addRow("", self.final_only)
        about = label(
            "A release holds the gold, each rater's independent answers, the rubrics, the shuffled "
            "keyframes and "
            "the agreement, under a SHA-256 manifest. People and subjects appear by pseudonym. It "
            "never changes: "
            "new content needs a new version.",
            "quiet",
            wrap=True,
        )
        making = column(
            label("New release", "title"),
            about,
            fields,
            self._blockers,
            row(STRETCH, self.freeze),
            STRETCH,
            spacing=14,
            margin=18,
        )
        made = column(row(label("Releases", "heading"), STRETCH, self.check), self.past)
        self.setLayout(row((panel(making, "card"), 3), (made, 2), spacing=18, margin=18))

    def refresh(self) -> None:
        actor, final_only = self.actor, self.final_only.isChecked()
        self.read(
            lambda: (releasing.readiness(actor, final_only), protocol.settings(actor)),
            lambda found: self._show(*found),
        )

    def leave(self) -> None:
        self._store_details()

    def _show(self, readiness: Readiness, settings: Settings) -> None:
        self.readiness = readiness
        for field, text in ((self.licence, settings.licence), (self.ethics, settings.ethics)):
            if not field.isModified():
                field.setText(text)
        self.past.set_values(readiness.past)
        if not self.version.isModified():
            major, minor, _ = readiness.past[-1].version.split(".") if readiness.past else ("1", "-1", "0")
            self.version.setText(f"{major}.{int(minor) + 1}.0")
        empty(self._blockers)
        if readiness.blockers:
            self._blockers.addWidget(label("Before it can be frozen", "heading"))
        else:
            ready = counted(readiness.states.get(VideoState.FINAL, 0), "video")
            self._blockers.addWidget(label(f"✓ Ready: {ready} will be released.", "good"))
        if readiness.flagged:
            note = f"⚑  Flagged, but released unless you exclude them: {', '.join(readiness.flagged)}."
            self._blockers.addWidget(label(note, "warning", wrap=True))
        for blocker in readiness.blockers:
            fix = button(_FIXES[blocker.fix], partial(self._fix, blocker.fix), "tight")
            self._blockers.addLayout(row((label(f"✕  {blocker.message}", "bad", wrap=True), 1), fix))

    def _fix(self, fix: Fix) -> None:
        if fix is Fix.PRIVACY and self.readiness:
            review_keyframes(self, self.actor, self.readiness.unsigned_sets)
        elif fix is Fix.DETAILS:
            (self.ethics if self.licence.text().strip() else self.licence).setFocus()
        else:
            self.go.emit("board", None)

    def _store_details(self) -> None:
        def store() -> None:
            licence, ethics = self.licence.text().strip(), self.ethics.text().strip()
            protocol.save_settings(
                self.actor, replace(protocol.settings(self.actor), licence=licence, ethics=ethics)
            )

        if self.licence.isModified() or self.ethics.isModified():
            self.licence.setModified(False)
            self.ethics.setModified(False)
            attempt(self, store)
            self.changed.emit()

    def _freeze(self) -> None:
        self._store_details()
        version = self.version.text().strip()
        folder = Path(self.folder.text().strip()).expanduser() / f"release-{version}"

        def done(release: PastRelease) -> None:
            self.version.setModified(False)
            self.changed.emit()
            tell(
                self,
                f"Version {version} is frozen, with {counted(release.videos, 'video')}, in\n{folder}",
                good=True,
            )

        Task(
            self,
            "Freezing the release",
            partial(freeze, self.actor, folder, version, self.final_only.isChecked()),
            done,
        )

    def _verify(self, folder: Path) -> None:
        def done(verdict: Verdict) -> None:
            if verdict.faults:
                tell(self, f"This release is not as it was frozen.\n\n{listed(list(verdict.faults))}")
                return
            known = next((release for release in self.past.values if release.digest == verdict.digest), None)
            which = (
                f"It is version {known.version} of this study." if known else "This study did not make it."
            )
            tell(self, f"The release is intact. {which}", good=True)

        Task(self, "Verifying the release", partial(verify, folder), done)
