"""Reading and writing users' files."""

import codecs
from contextlib import suppress
from pathlib import Path

from annotator.core.errors import Refusal
from annotator.core.flushing import put_in_place

LARGEST_FILE = 512 * 2**20


def read_text(path: Path) -> str:
    """The text of a UTF-8 or UTF-16 file. Other encodings are refused, since a guess can garble names."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Refusal(f"{path.name} is larger than {LARGEST_FILE // 2**20} MB. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"{path.name}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from error
    if "\0" in text:
        raise Refusal(f"{path.name} is not UTF-8 text. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, data: bytes) -> None:
    """Write a file whole or not at all. One that is there is replaced only once the new one is complete."""
    arriving = path.with_name(f".{path.name}.part")
    try:
        arriving.write_bytes(data)
        put_in_place(arriving, path)
    except OSError as error:
        with suppress(OSError):
            arriving.unlink()
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from error
