"""The time that playback has reached."""

from collections.abc import Callable
from time import perf_counter

from annotator.core.spans import SECOND

_SNAP = 30_000
"""Microseconds. A larger difference from the sound is corrected at once; a smaller one is eased out."""


class Clock:
    """Runs by the wall, and is steered by the sound whenever that moves.

    The sound cannot be the clock itself: it moves in steps, ends early, and with no device stays at 0.
    """

    def __init__(self, start: int, speed: float, wall: Callable[[], float] = perf_counter) -> None:
        self._start, self._speed, self._wall = start, speed, wall
        self._began = wall()
        self._heard = 0

    def now(self, heard: int) -> int:
        """The time in the video, given the microseconds of sound played since the start."""
        elapsed = (self._wall() - self._began) * SECOND
        if heard > self._heard:
            self._heard = heard
            error = heard - elapsed
            correction = error if abs(error) > _SNAP else error / 8
            self._began -= correction / SECOND
            elapsed += correction
        return self._start + round(elapsed * self._speed)
