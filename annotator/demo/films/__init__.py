"""The demo's animated manikin exams, and the truth about what happens in each."""

from annotator.demo.films.making import make_films
from annotator.demo.films.truth import Film, StepTruth

__all__ = ["Film", "StepTruth", "make_films"]
