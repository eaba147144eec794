"""English that can still be translated after it has been cached, or sent from another process."""

from collections.abc import Callable, Mapping
from contextvars import Context
from functools import partial
from typing import Any, Self

from annotator.core.words import in_english, shown


class Worded(str):
    """English wherever it is compared, stored or exported. `said` gives it in the window's language.

    `say` writes the whole sentence. The English leaves out its `opener`, for a name to take that place.
    """

    say: Callable[[], str]
    _opener: str

    def __new__(cls, say: Callable[[], str], opener: str = "") -> Self:
        with in_english():
            self = super().__new__(cls, say().removeprefix(opener))
        self.say, self._opener = say, opener
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.say, self._opener)


def _filled(text: str, values: Mapping[str, object]) -> str:
    return shown(text, **{name: said(v) if isinstance(v, Worded) else v for name, v in values.items()})


def worded(text: str, /, **values: object) -> Worded:
    """`text` is marked with `later`. Unlike a lambda's, the result can be pickled."""
    return Worded(partial(_filled, text, values))


def said(text: str) -> str:
    """The translation of a `Worded`, or of a text marked with `later`. Any other text stays as it is."""
    return text.say() if isinstance(text, Worded) else text and shown(text)


def aloud(text: str, /, **values: object) -> str:
    """Like `shown`, but translated inside `in_english` too. For lines of progress."""
    return Context().run(_filled, text, values)
