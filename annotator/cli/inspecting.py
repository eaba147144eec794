"""The commands that look at a file, with no study."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from annotator.cli import terminal
from annotator.core.errors import Refusal
from annotator.core.spans import SECOND, clock

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")


@click.command()
@click.argument("file", type=terminal.PATH)
@terminal.json_option
def inspect(file: Path, as_json: bool) -> None:
    """Say what is read in a video, or in a table of scores or segments."""
    document, summary = _table(file) if file.suffix.lower() in _TABLE_SUFFIXES else _video(file)
    if as_json:
        terminal.print_json(document)
    else:
        click.echo(summary)


def _video(file: Path) -> tuple[dict[str, Any], str]:
    from annotator.media.index import index_video

    index = index_video(file, progress=terminal.progress)
    if index.damage:
        terminal.warn(f"{file.name}: {index.damage}")
    times = [time / SECOND for time in index.times.tolist()]
    document = {"frames": index.frames, "width": index.width, "height": index.height, "times": times}
    return (
        document,
        f"{index.frames} frames of {index.width}x{index.height}, lasting {clock(index.duration, 3)}",
    )


def _table(file: Path) -> tuple[dict[str, Any], str]:
    from annotator.formats.ratings_table import read_ratings

    table = read_ratings(file)
    segments = [
        {
            "video": row.video,
            "rater": row.rater,
            "step": row.step,
            "start": s.start / SECOND,
            "end": s.end / SECOND,
        }
        for row in table.segments
        for s in row.spans
    ]
    document = {
        "format": "table",
        "scores": [asdict(row) for row in table.scores],
        "segments": segments,
        "skipped": [asdict(skipped) for skipped in table.skipped],
    }
    return (
        document,
        f"{len(table.scores)} scores, {len(segments)} segments, {len(table.skipped)} rows skipped",
    )


@click.command()
@click.argument("video", type=terminal.PATH)
@click.argument("number", metavar="INDEX", type=int)
@click.argument("out", metavar="OUT.png", type=terminal.PATH)
def frame(video: Path, number: int, out: Path) -> None:
    """Save a frame (counted from 0) as the player shows it."""
    from annotator.formats.files import write_whole
    from annotator.media.decoder import Decoder
    from annotator.media.index import index_video
    from annotator.media.pictures import encode_png

    if out.suffix.lower() != ".png":
        raise Refusal(f"{out.name} must end in .png.")
    index = index_video(video, progress=terminal.progress)
    if not 0 <= number < index.frames:
        raise Refusal(f"{video.name} has frames 0 to {index.frames - 1}, not {number}.")
    with Decoder(video, index) as decoder:
        write_whole(out, encode_png(decoder.picture(number)))


COMMANDS = (inspect, frame)
