"""What the commands share: signing in, progress and JSON."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from annotator.core.errors import Refusal

if TYPE_CHECKING:
    from annotator.study.actor import Actor

PATH = click.Path(path_type=Path, readable=False)
as_option = click.option("--as", "person", metavar="NAME", help="Act as this person, not as the coordinator.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


@contextmanager
def acting(folder: Path, name: str | None) -> Iterator["Actor"]:
    from annotator.study.actor import Role
    from annotator.study.people import find_person, roster, sign_in
    from annotator.study.study import Study

    with Study.open(folder) as study:
        if name is None:
            person = next(p for p in roster(study) if Role.COORDINATOR in p.roles and p.active)
        else:
            person = find_person(study, name)
        yield sign_in(study, person.name, _password(person.name) if person.has_password else "")


def _password(name: str) -> str:
    if (password := os.environ.get("ANNOTATOR_PASSWORD")) is not None:
        return password
    if not sys.stdin.isatty():
        raise Refusal(f"{name} has a password. Set ANNOTATOR_PASSWORD, or run this in a terminal.")
    return str(click.prompt(f"Password of {name}", hide_input=True, err=True))


def progress(done: int, total: int, what: str) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r\x1b[K{done}/{total} {what[:60]}\r", nl=False, err=True)


def warn(message: str) -> None:
    click.echo(message, err=True)


def print_json(document: object) -> None:
    click.echo(json.dumps(document, allow_nan=False))
