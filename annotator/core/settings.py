"""What a coordinator decides for the whole study."""

from dataclasses import dataclass

from annotator.core.errors import Refusal
from annotator.core.spans import SECOND


@dataclass(frozen=True, slots=True)
class Settings:
    name: str
    mark_segments: bool = True
    tolerance: int = SECOND
    """How far apart two raters' boundaries may be and still agree."""
    raters_see_agreement: bool = True
    licence: str = ""
    ethics: str = ""
    about_raters: str = ""
    about_subjects: str = ""
    about_sampling: str = ""
    """These three are what a report's methods need and only the coordinator knows."""
    consent: str = ""
    authors: str = ""
    """For the citation, parted by semicolons."""
    homepage: str = ""
    hide_names: bool = False
    """Whether a release replaces the names of people and subjects in what was written."""
    not_names: tuple[str, ...] = ()
    """Words that match a name, and are to stay."""


def check_settings(settings: Settings) -> None:
    if not settings.name.strip():
        raise Refusal("The study needs a name.")
    if settings.tolerance < 0:
        raise Refusal("The tolerance cannot be negative.")
