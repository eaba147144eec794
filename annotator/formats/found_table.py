"""Scores and segments from a table, in the table's own words.

An entry is a row of a long table, or a step's cell in a wide one. A row with a score and times gives both.
"""

from collections.abc import Iterator, Sequence

from annotator.core.errors import Refusal
from annotator.core.found import Found, FoundScore, FoundSegment, Skipped
from annotator.core.words import tr
from annotator.formats.answer_lines import Part, read_parts
from annotator.formats.cells import MISSING, read_name, read_score_or_label
from annotator.formats.grid import Pasted, Source
from annotator.formats.layout import Ambiguous, Axis, Choice, Layout
from annotator.formats.table import Faults
from annotator.formats.table_kinds import KEYS

__all__ = ["Ambiguous", "Axis", "Choice", "Layout", "Pasted", "found_entries", "read_found"]

_DITTO = ('"', "''", "“", "”", "〃", "＂", "″", '-"-', "ditto", "同上")


def read_found(source: Source, layout: Layout | None = None) -> Found:
    """Raises `Ambiguous` where only the user can say what the columns or the sheets are."""
    parts, skipped = read_parts(source, layout)
    faults = Faults(source.name)
    entries = list(found_entries(parts, skipped, faults))
    faults.refuse_any()
    return Found(
        "table",
        scores=tuple(entry for entry in entries if isinstance(entry, FoundScore)),
        segments=tuple(entry for entry in entries if isinstance(entry, FoundSegment)),
        skipped=tuple(skipped),
        notes=tuple(dict.fromkeys(note for part in parts for note in _assumed(part, layout or Layout()))),
    )


def _assumed(part: Part, layout: Layout) -> Iterator[str]:
    if encoding := part.table.grid.guessed_encoding:
        yield tr("The file was read as {encoding}. Check that the names look right.", encoding=encoding)
    if part.groups and not layout.columns:
        names = ", ".join(name for name, _ in part.groups[:4]) + ", …" * (len(part.groups) > 4)
        yield {
            Axis.STEPS: tr("These columns were read as steps: {names}.", names=names),
            Axis.RATERS: tr("These columns were read as raters: {names}.", names=names),
            Axis.VIDEOS: tr("These columns were read as videos: {names}.", names=names),
        }[part.axis]


class _Names(dict[str | None, str]):
    """Names that differ only in letter case are one name, spelt as it first was. None is a missing column."""

    def __init__(self, column: str) -> None:
        super().__init__({None: ""})
        self._column = column
        self._spellings: dict[str, str] = {}

    def __missing__(self, text: str) -> str:
        name = read_name(text, self._column)
        if name.casefold() in _DITTO:
            raise Refusal(tr("{mark} is a ditto mark. Write the name out in each row.", mark=name))
        self[text] = name = self._spellings.setdefault(name.casefold(), name)
        return name


def found_entries(
    parts: Sequence[Part], skipped: list[Skipped], faults: Faults
) -> Iterator[FoundScore | FoundSegment]:
    videos, raters, steps = map(_Names, KEYS)
    given: dict[tuple[str, str, str], object] = {}
    empty, repeated = tr("it holds no answer"), tr("it repeats an earlier row")
    for part in parts:
        if not {"score", "start"} & part.fields:
            raise Refusal(tr("{file} needs a score column, or start and end columns.", file=part.table.name))
        for line in part.lines(skipped):
            cell = line.cells.get
            scored = cell("score", "") not in MISSING
            marked = cell("start", "") not in MISSING or cell("end", "") not in MISSING
            if not scored and not marked:
                skipped.append(Skipped(line.where, empty))
                continue
            try:
                key = videos[cell("video")], raters[cell("rater")], steps[cell("step")]
                if marked:
                    caption = cell("caption") or ("" if scored else cell("rationale", ""))
                    yield FoundSegment(line.where, *key, *part.span(line.cells), caption)
                if not scored:
                    continue
                score = read_score_or_label(line.cells["score"])
                if key not in given:
                    given[key] = score
                    rationale = cell("rationale") or ("" if marked else cell("caption", ""))
                    yield FoundScore(line.where, *key, score, rationale)
                elif str(given[key]).casefold() != str(score).casefold():
                    raise _conflict(key, given[key])
                elif not marked:
                    skipped.append(Skipped(line.where, repeated))
            except Refusal as refusal:
                faults.add(line.where, refusal)


def _conflict(key: tuple[str, str, str], score: object) -> Refusal:
    if not all(key):
        return Refusal(
            tr(
                "an earlier row gave {score} for {names}. Keep one of the rows, or add a {column} column.",
                score=score,
                names=", ".join(filter(None, key)),
                column=KEYS[key.index("")],
            )
        )
    return Refusal(
        tr(
            "{rater} already gave {score} for {step} of {video}. Keep one of the rows.",
            video=key[0],
            rater=key[1],
            step=key[2],
            score=score,
        )
    )
