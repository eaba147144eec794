"""The commands that look at a file or a release, with no study."""

from dataclasses import asdict
from pathlib import Path

import click

from annotator.cli import terminal
from annotator.core.errors import Refusal, listed


@click.command()
@click.argument("release", type=terminal.PATH)
@terminal.json_option
def verify(release: Path, as_json: bool) -> None:
    """Check a release against its manifest and schemas."""
    from annotator.release.verify import verify as check

    verdict = check(release, terminal.progress)
    if as_json:
        terminal.print_json(asdict(verdict))
    if verdict.remark:
        terminal.warn(verdict.remark)
    if verdict.faults:
        raise Refusal(f"{release} is not as it was frozen. Fetch it again.\n{listed(list(verdict.faults))}")
    if not as_json:
        click.echo(f"{release} is intact.\nDigest: {verdict.digest}")


COMMANDS = (verify,)
