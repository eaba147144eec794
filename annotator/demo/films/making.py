"""Filming the exams into a folder."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from annotator.core.progress import Progress, silent
from annotator.core.words import later, shown
from annotator.demo.films.encoding import write_video
from annotator.demo.films.exams import EXAMS, Exam
from annotator.demo.films.frames import frames
from annotator.demo.films.soundtrack import soundtrack
from annotator.demo.films.truth import Film

_WHAT = later("Filming the simulated exams")


def make_films(folder: Path, progress: Progress = silent) -> list[Film]:
    """Write eight CPR, two AED and two bag-mask videos, in a folder for each site."""
    films: list[Film] = []
    progress(0, len(EXAMS), shown(_WHAT))
    pool = ThreadPoolExecutor(max_workers=2)
    try:
        for film in pool.map(lambda exam: make_film(exam, folder), EXAMS):
            films.append(film)
            progress(len(films), len(EXAMS), shown(_WHAT))
    finally:
        pool.shutdown(cancel_futures=True)
    return films


def make_film(exam: Exam, folder: Path) -> Film:
    path = folder / exam.site / f"{exam.subject}_{exam.rubric}.mp4"
    path.parent.mkdir(parents=True, exist_ok=True)
    take = exam.perform()
    write_video(path, frames(take, exam.room, exam.student), soundtrack(take, exam.student))
    return Film(path, exam.rubric, exam.subject, exam.site, exam.truth(take), exam.overall)
