"""The form that every author fills in for a video, and its items."""

from dataclasses import dataclass

from annotator.core.rubric import Rubric


@dataclass(frozen=True, slots=True)
class KeyframeSet:
    code: str
    labels: tuple[str, ...]
    time_order: tuple[str, ...] = ()
    """The true order. It is gold, so a rater's form leaves it empty."""


@dataclass(frozen=True, slots=True)
class Form:
    rubric: Rubric
    duration: int
    keyframe_sets: tuple[KeyframeSet, ...] = ()
    mark_segments: bool = True

    def keyframe_set(self, code: str) -> KeyframeSet:
        return next(keyframes for keyframes in self.keyframe_sets if keyframes.code == code)


@dataclass(frozen=True, slots=True)
class Item:
    """One question on a form."""

    id: str
    """`kind:key`. It outlives rewording, so answers carry over to a new version of the rubric."""
    title: str
    about: str
    """The id of the step, or the code of the keyframe set, that it asks about."""

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    @property
    def key(self) -> str:
        return self.id.partition(":")[2]
