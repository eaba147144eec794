"""The releases that were made, and checking or comparing any release."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from annotator.core.errors import listed
from annotator.release.diff import diff
from annotator.release.verify import Verdict, verify
from annotator.study.versions import PastRelease
from annotator.ui.jobs import Task
from annotator.ui.theme import colours
from annotator.ui.widgets.dialogs import pick_folder, report, tell
from annotator.ui.widgets.parts import STRETCH, button, column, label, row, say
from annotator.ui.widgets.rows import Field, Rows


class PastReleases(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table: Rows[PastRelease] = Rows(
            "Releases",
            [
                Field(
                    "Version",
                    lambda r: r.version + " ⚠" * r.recalled,
                    10,
                    lambda r: colours().bad if r.recalled else None,
                ),
                Field("Variant", lambda release: "Public" if release.public else "Private", 9),
                Field("Date", lambda release: release.date, 12),
                Field("Videos", lambda release: str(release.videos), 8),
                Field("Digest", lambda release: release.digest, tip=lambda r: f"{r.digest}\n{r.folder}"),
            ],
            key=lambda release: release.digest,
            when_empty="Nothing has been released yet.",
        )
        self._recalled = label(look="bad", wrap=True)
        check = button("Verify a release…", lambda: pick_folder(self, "Choose a release", self._verify))
        compare = button("Compare two…", lambda: pick_folder(self, "Choose the older release", self._compare))
        self.setLayout(
            column(row(label("Releases", "heading"), STRETCH, check, compare), self.table, self._recalled)
        )

    def show_releases(self, past: Sequence[PastRelease]) -> None:
        self.table.set_values(past)
        words = "⚠ holds a subject who has withdrawn consent. Take it down, and publish a new version."
        say(self._recalled, words if any(release.recalled for release in past) else "")

    def _verify(self, folder: Path) -> None:
        def done(verdict: Verdict) -> None:
            if verdict.faults:
                tell(self, f"This release is not as it was frozen.\n\n{listed(list(verdict.faults))}")
                return
            known = next((release for release in self.table.values if release.digest == verdict.digest), None)
            which = (
                f"It is version {known.version} of this study." if known else "This study did not make it."
            )
            tell(self, f"The release is intact. {which}", good=True)

        Task(self, "Verifying the release", partial(verify, folder), done)

    def _compare(self, old: Path) -> None:
        def compare(new: Path) -> None:
            Task(self, "Comparing", lambda _: diff(old, new).lines(), partial(report, self, "What changed"))

        pick_folder(self, "Choose the newer release", compare)
