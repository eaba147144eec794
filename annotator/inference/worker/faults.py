"""Turns what goes wrong in the worker into advice."""

import errno

from annotator.core.errors import Refusal
from annotator.inference.worker.messages import OUT_OF_MEMORY

# Only CUDA has an exception class for it. These are the words of CUDA, MPS, the CPU, mmap and Windows.
_MEMORY_WORDS = (
    "out of memory",
    "invalid buffer size",
    "can't allocate memory",
    "cannot allocate memory",
    "not enough memory",
    "paging file is too small",
)


def is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or any(words in str(error).lower() for words in _MEMORY_WORDS)


def in_brief(error: BaseException) -> str:
    return " ".join(str(error).split())[:300] or type(error).__name__


def advice(error: Exception, what: str) -> Refusal:
    if isinstance(error, Refusal):
        return Refusal(str(error))
    if is_out_of_memory(error):
        return Refusal(f"{what}: there is not enough memory. {OUT_OF_MEMORY}")
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return Refusal(
            f"{what}: the disk is full. Free some space, or set HF_HOME to a folder on another disk."
        )
    if isinstance(error, ImportError):
        return Refusal(
            f"{what}, because a package is missing or broken ({in_brief(error)}). Install it with pip, "
            "or in the app's folder run: pip install '.[models]'"
        )
    return Refusal(f"{what}: {in_brief(error)}")
