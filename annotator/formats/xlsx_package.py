"""The zipped XML parts of a workbook, read within limits and with no entities."""

import posixpath
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from annotator.core.errors import Refusal
from annotator.core.words import tr

LARGEST_UNPACKED = 2**30
MOST_EXPANSION = 200
MOST_PARTS = 5_000
DEEPEST = 64
_ALWAYS_UNPACKED = 2**24
_MOST_ENTRIES = 200_000
Attributes = dict[str, str]


class Package:
    def __init__(self, archive: zipfile.ZipFile, name: str, size: int) -> None:
        self.archive, self.name, self.rows, self.cells = archive, name, 0, 0
        self.stale = False
        """Whether its writer left the formulas for Excel to work out, with 0 in their place."""
        self.strings: list[str] = []
        self.readers: list[Callable[[float], str]] = []
        self.room = min(max(size * MOST_EXPANSION, _ALWAYS_UNPACKED), LARGEST_UNPACKED)
        parts = archive.infolist()
        self._spend(self.room + 1 if len(parts) > MOST_PARTS else 0)
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise ValueError("no spreadsheet packs its parts this way")

    def _spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise Refusal(
                tr("{file} unpacks to far more than a real workbook does. Save it as CSV.", file=self.name)
            )

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        folder, file = posixpath.split(part)
        entries = self.entries(
            posixpath.join(folder, "_rels", f"{file}.rels"), {"Relationships/Relationship"}
        )
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for link in entries
        }

    def entries(self, part: str, wanted: set[str]) -> list[Attributes]:
        """The attributes of each element whose `parent/name` is wanted."""
        found, above = [], [""]

        def start(tag: str, attributes: Attributes) -> None:
            above.append(local_name(tag))
            if f"{above[-2]}/{above[-1]}" in wanted:
                found.append(attributes)
            if len(above) > DEEPEST or len(found) > _MOST_ENTRIES:
                raise ValueError("too deep or too many")

        self.parse(part, start, lambda _: above.pop(), None)
        return found

    def parse(
        self,
        part: str,
        start: Callable[[str, Attributes], object],
        end: Callable[[str], object],
        text: Callable[[str], object] | None,
    ) -> None:
        def refuse(*_: object) -> None:
            raise Refusal(
                tr("{file} declares XML entities, which no spreadsheet does. Save it again.", file=self.name)
            )

        # zipfile never gives more than the size that a part declares.
        self._spend(self.archive.getinfo(part).file_size)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = refuse
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        with self.archive.open(part) as stream:
            fed = 0
            while block := stream.read(2**18):
                parser.Parse(block)
                fed += len(block)
                if fed - parser.CurrentByteIndex > 2**21:
                    raise ValueError("one tag is megabytes long")
        parser.Parse(b"", True)


def local_name(tag: str) -> str:
    return tag.rpartition(":")[2]
