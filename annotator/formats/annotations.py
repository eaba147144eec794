"""The one way in and out for other tools' annotation files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from annotator.core.errors import Refusal
from annotator.core.found import Found, FoundSegment
from annotator.formats.files import write_whole


class NeedsFps(Refusal):
    """The file counts frames, and does not say how many make a second."""


@dataclass(frozen=True, slots=True)
class Writable:
    title: str
    suffix: str
    one_video: bool
    """Whether a file holds the segments of one video only."""
    write: Callable[[Sequence[FoundSegment], Mapping[str, int]], bytes]


WRITABLE: Mapping[str, Writable] = {}


def read_annotations(path: Path, fps: float | None = None) -> Found:
    from annotator.formats.found_table import read_found

    return read_found(path)


def write_segments(
    path: Path, format: str, segments: Sequence[FoundSegment], durations: Mapping[str, int]
) -> None:
    write_whole(path, WRITABLE[format].write(segments, durations))
