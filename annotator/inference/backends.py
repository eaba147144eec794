"""Opens the back end that a choice of model calls for."""

from annotator.core.errors import Refusal
from annotator.core.model_choice import ModelChoice, Permits
from annotator.core.progress import Progress, silent
from annotator.inference.backend import Backend
from annotator.inference.server import ServerBackend


def open_backend(choice: ModelChoice, permits: Permits, progress: Progress = silent) -> Backend:
    """A back end that is ready to be asked. `progress` is called with a total of 0 while it gets ready."""
    if not choice.model.strip():
        raise Refusal("Name a model, or choose its folder.")
    return ServerBackend(choice, permits, progress)
