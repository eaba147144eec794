"""The command line: thin commands over the study layer.

Each command imports what it needs when it runs, so that `--help` is quick and only the window loads Qt.
"""

import io
import sys
from typing import Any

import click

from annotator.cli import (
    checking,
    evaluating,
    figures,
    files,
    inspecting,
    packets,
    predicting,
    releases,
    servers,
    studies,
    windows,
)
from annotator.core.errors import Refusal
from annotator.core.version import VERSION


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(VERSION, prog_name="Clinical Annotator")
@click.pass_context
def main(context: click.Context) -> None:
    """Make clinical video benchmarks. With no command, opens the start screen."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(
            errors="backslashreplace"
        )  # a name that the terminal lacks is no reason to fail
    if context.invoked_subcommand is None:
        windows.show(None)


for _command in (
    *windows.COMMANDS,
    *studies.COMMANDS,
    *inspecting.COMMANDS,
    *files.COMMANDS,
    *figures.COMMANDS,
    *evaluating.COMMANDS,
    *predicting.COMMANDS,
    *servers.COMMANDS,
    *packets.COMMANDS,
    *releases.COMMANDS,
    *checking.COMMANDS,
):
    main.add_command(_command)
