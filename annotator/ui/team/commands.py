"""The Study menu's commands for whoever is signed in."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from annotator.study.actor import Role
from annotator.ui.commands import Handlers
from annotator.ui.setup.people import ask_for_password
from annotator.ui.team.finding import find_videos
from annotator.ui.team.moving import ask_to_share

if TYPE_CHECKING:
    from annotator.ui.window import Window
    from annotator.ui.workspace import Workspace


def team_handlers(window: "Window", workspace: "Workspace") -> Handlers:
    actor, person = workspace.actor, workspace.person
    handlers: dict[str, Callable[[], object]] = {
        "password": partial(ask_for_password, window, actor, person.name),
        "find": partial(find_videos, window, actor),
    }
    if Role.COORDINATOR in person.roles and not actor.study.address:
        handlers["share"] = partial(ask_to_share, window, actor, window.close_study, window.enter_shared)
    return handlers
