"""Errors whose message is written for the person at the keyboard."""


class Refusal(Exception):
    """Input or an action was refused, and nothing changed. The message names the cause and the fix."""


class NotAllowed(Refusal):
    """The actor lacks the role, or must stay blind to what they asked for."""


class Cancelled(Exception):
    """Raised by a progress callback to stop long work."""
