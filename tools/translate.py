"""Keeps the Chinese catalogue. Run it as `python -m tools.translate`; see docs/translating.md."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import TextIO

import click
from PySide6.QtCore import QLockFile

from tools import catalogue
from tools.phrases import ROOT, Phrase, Source, bare_english, phrases, sources

_PATHS = click.argument("paths", nargs=-1, type=click.Path(exists=True, resolve_path=True, path_type=Path))


def _under(paths: tuple[Path, ...]) -> list[Source]:
    return [each for each in sources() if any(map((ROOT / each.name).is_relative_to, paths or [ROOT]))]


def _id(phrase: Phrase) -> str:
    return hashlib.sha256(f"{phrase.text}\0{phrase.sense}".encode()).hexdigest()[:7]


def _one_line(text: str) -> str:
    return text.replace("\n", "\\n")


def _save(added: Mapping[Phrase, str], prune: bool = False) -> None:
    lock = QLockFile(f"{catalogue.TS}.lock")  # so that two batches at once lose nothing
    lock.lock()
    try:
        used = phrases(sources())
        known = {**catalogue.read(), **added}
        catalogue.write(used, {each: text for each, text in known.items() if each in used or not prune})
    finally:
        lock.unlock()
    click.echo(f"{len(used.keys() & known.keys())} of {len(used)} texts are translated.")


@click.group()
def main() -> None:
    """Keep the Chinese catalogue."""


@main.command()
@_PATHS
@click.option("--all", "everywhere", is_flag=True, help="Below ui too, list all prose and not only refusals.")
def check(paths: tuple[Path, ...], everywhere: bool) -> None:
    """List English that bypasses tr, and wrong calls."""
    among = _under(paths)
    faults = [*bare_english(among, everywhere), *(fault for each in among for fault in each.misuses())]
    click.echo("\n".join(faults) or "Nothing bypasses tr.")
    raise SystemExit(bool(faults))


@main.command()
@_PATHS
@click.option("--all", "translated_too", is_flag=True, help="List translated texts too, to correct them.")
def todo(paths: tuple[Path, ...], translated_too: bool) -> None:
    """List the untranslated texts, each after its id."""
    known, heading = catalogue.read(), ""
    for phrase, (name, *_) in phrases(_under(paths)).items():
        if translated_too or phrase not in known:
            if name != heading:
                click.echo(f"# {(heading := name)}")
            sense = f"  [{phrase.sense}]" if phrase.sense else ""
            translation = f"  => {known[phrase]}" if phrase in known else ""
            click.echo(_one_line(f"{_id(phrase)} {phrase.text}{sense}{translation}"))


@main.command()
@click.argument("batch", type=click.File(encoding="utf-8"), default="-")
def add(batch: TextIO) -> None:
    """Merge lines of an id, a space and the translation; then update."""
    by_id = {_id(phrase): phrase for phrase in phrases(sources())}
    added, faults = {}, []
    for line in batch.read().splitlines():
        key, _, text = line.replace("\\n", "\n").partition(" ")
        if key in by_id and text and catalogue.fits(by_id[key], text):
            added[by_id[key]] = text
        elif key in by_id:
            faults.append(f"{key} is empty, or its placeholders are not those of: {by_id[key].text}")
        elif key and not key.startswith("#"):
            faults.append(f"{key} is the id of no text in the source.")
    _save(added)
    if faults:
        raise click.ClickException("\n".join(["The rest were added, but not these.", *faults]))


@main.command()
@click.option("--prune", is_flag=True, help="Drop the translations of texts that have left the source.")
def update(prune: bool) -> None:
    """Bring the .ts file up to date with the source, and compile it."""
    _save({}, prune)


if __name__ == "__main__":
    main()
