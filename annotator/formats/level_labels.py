"""A level's label in place of its number."""

from collections import defaultdict
from collections.abc import Iterable

from annotator.core.errors import Refusal
from annotator.core.rows import NoLevel
from annotator.core.rubric import Rubric
from annotator.core.words import tr
from annotator.formats.cells import no_score, tidy_name


class LevelLabels:
    def __init__(self, rubrics: Iterable[Rubric]) -> None:
        self._levels: dict[tuple[str, str], set[int]] = defaultdict(set)
        for rubric in set(rubrics):
            for step in rubric.scored:
                for name in (step.score_key, f"{rubric.id}.{step.score_key}", step.title):
                    for level in step.levels:
                        self._levels[name.casefold(), tidy_name(level.label).casefold()].add(level.value)

    def score(self, step: str, score: int | NoLevel | str) -> int | NoLevel:
        if isinstance(score, int | NoLevel):
            return score
        levels = sorted(self._levels.get((step.casefold(), tidy_name(score).casefold()), ()))
        if not levels:
            raise no_score(score)
        if len(levels) > 1:
            raise Refusal(
                tr(
                    "the score '{text}' could be level {first} or {second}. Write the number.",
                    text=score,
                    first=levels[0],
                    second=levels[1],
                )
            )
        return levels[0]
