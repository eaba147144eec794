"""The log of unexpected errors.

It holds types and stack frames, and no message: a message can quote a name, a rationale, a video's file or a
password. Frames are named by module, since a path can hold the user's name.
"""

import logging
import platform
import traceback
from collections.abc import Iterator
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs

from annotator.core.version import VERSION

LARGEST = 512 * 1024
OLDER_KEPT = 3


def log_file() -> Path:
    return platformdirs.user_log_path("clinical-annotator", appauthor=False) / "errors.log"


def outline(error: BaseException) -> str:
    return "\n".join(_lines(error, set()))


def _lines(error: BaseException, seen: set[int]) -> Iterator[str]:  # not translated
    seen.add(id(error))
    yield f"{type(error).__module__}.{type(error).__qualname__}"
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f"  {frame.f_globals.get('__name__', '?')}, line {line}, in {frame.f_code.co_name}"
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        if cause is not None and id(cause) not in seen:
            yield "caused by"
            yield from _lines(cause, seen)


class _Discreet(logging.Formatter):  # not translated
    """Whatever a caller puts in a record's message stays out of the file."""

    def format(self, record: logging.LogRecord) -> str:
        head = (
            f"{self.formatTime(record)} {record.levelname} {record.name}, line {record.lineno} "
            f"(version {VERSION}, Python {platform.python_version()}, {platform.system()})"
        )
        error = record.exc_info[1] if record.exc_info else None
        return f"{head}\n{outline(error)}\n" if error else head


class ErrorLog(RotatingFileHandler):
    """Its folder is made at the first error."""

    def __init__(self) -> None:
        super().__init__(log_file(), maxBytes=LARGEST, backupCount=OLDER_KEPT, encoding="utf-8", delay=True)
        self.setFormatter(_Discreet())
        self.failed = False

    def emit(self, record: logging.LogRecord) -> None:
        self.failed = False
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            self.failed = True
        else:
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        self.failed = True
