"""Errors whose message is written for the person at the keyboard."""


class Refusal(Exception):
    """Input or an action was refused, and nothing changed. The message names the cause and the fix."""


class NotAllowed(Refusal):
    """The actor lacks the role, or must stay blind to what they asked for."""


class Cancelled(Exception):
    """Raised by a progress callback to stop long work."""


def listed(faults: list[str], most: int = 10) -> str:
    """The first faults, a line each, and a count of the rest."""
    rest = [f"… and {len(faults) - most} more."] if len(faults) > most else []
    return "\n".join(faults[:most] + rest)
