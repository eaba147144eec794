"""Captioning a segment."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from annotator.core.marking import Segments, last_begun
from annotator.core.spans import clock
from annotator.core.words import tr
from annotator.ui.player import Player
from annotator.ui.widgets.dialogs import ask_text


def ask_for_caption(
    parent: QWidget,
    player: Player,
    segments: Segments,
    take: Callable[[Segments], object],
    hint: Callable[[str], object],
) -> None:
    """For the segment that began last before the playhead."""
    if not segments:
        hint(tr("Mark a segment of this step first."))
        return
    at = last_begun(segments, player.time) or 0
    segment = segments[at]

    def store(text: str) -> None:
        take((*segments[:at], replace(segment, caption=text.strip()), *segments[at + 1 :]))

    player.pause()
    prompt = tr("What happens from {start} to {end}?", start=clock(segment.start), end=clock(segment.end))
    ask_text(parent, tr("Caption"), prompt, tr("Save"), store, segment.caption)
