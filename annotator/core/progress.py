"""How long work reports its progress."""

from collections.abc import Callable

Progress = Callable[[int, int, str], None]
"""Called with (done, total, what). It may raise `Cancelled` to stop the work."""


def silent(done: int, total: int, what: str) -> None:
    """The progress callback of a caller who is not watching."""
