"""A rubric made from the steps and scores that files hold."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from annotator.core.errors import Refusal
from annotator.core.found import FoundScore, FoundSegment
from annotator.core.matching import folded
from annotator.core.rows import NoLevel
from annotator.core.rubric import HIGHEST_LEVEL, OVERALL, Level, Rubric, Step, new_id
from annotator.core.words import tr
from annotator.study.importing.matcher import OVERALL_WORDS, scale_words
from annotator.study.importing.plan import Choices, Source, Topic

_MOST_STEPS = 300
_KEYED = re.compile(r"([a-z][a-z0-9_]{0,63})\.([a-z][a-z0-9_]{0,63})")
_Scores = set[int | str]


def infer_rubrics(sources: Sequence[Source], title: str) -> list[Rubric]:
    """One rubric; or one for each prefix, where every step is written `rubric.step`, as in our own tables."""
    steps: dict[str, tuple[str, _Scores]] = {}
    for source in sources:
        entries: list[FoundScore | FoundSegment] = [
            *source.found.scores,
            *sorted(source.found.segments, key=lambda each: each.start),
        ]
        for entry in entries:
            _, scores = steps.setdefault(folded(entry.step), (entry.step, set()))
            if isinstance(entry, FoundScore) and not isinstance(entry.score, NoLevel):
                scores.add(folded(entry.score) if isinstance(entry.score, str) else entry.score)
    steps.pop("", None)
    if len(steps) > _MOST_STEPS:
        raise Refusal(
            tr("The files name {count} different steps, too many for a rubric. Choose one.", count=len(steps))
        )
    keyed = [parts for key in steps if (parts := _KEYED.fullmatch(key))]
    if not keyed or len(keyed) < len(steps):
        return [_rubric("skill", title, list(steps.values()), keyed=False)]
    groups = defaultdict(list)
    for parts in keyed:
        groups[parts[1]].append((parts[2], steps[parts[0]][1]))
    return [_rubric(key, key, own, keyed=True) for key, own in groups.items()]


def with_labels(rubric: Rubric, choices: Choices) -> tuple[Rubric, Choices]:
    """The numbered levels, called by the words that the person matched to them."""
    picks, steps = dict(choices.picks), []
    for step in rubric.scored:
        own = {
            n: t for n, t in choices.picks.items() if (n.topic, n.within) == (Topic.LEVEL, scale_words(step))
        }
        words = {target: name.text for name, target in own.items()}
        levels = (replace(level, label=words.get(str(level.value), level.label)) for level in step.levels)
        steps.append(replace(step, levels=tuple(levels)))
        picks |= {name._replace(within=scale_words(steps[-1])): target for name, target in own.items()}
    return replace(rubric, steps=tuple(steps[:-1]), overall=steps[-1]), replace(choices, picks=picks)


def _rubric(key: str, title: str, named: list[tuple[str, _Scores]], keyed: bool) -> Rubric:
    # What is scored off every possible scale, such as a total, gets no step, so the person is asked about it.
    named = [(n, s) for n, s in named if all(0 <= v <= HIGHEST_LEVEL for v in s if isinstance(v, int))]
    overall = next((each for each in named if folded(each[0]) in OVERALL_WORDS), None)
    others = [each for each in named if each is not overall]
    if not others:
        raise Refusal(tr("The files name no steps to make a rubric of. Choose one."))
    levels = _levels(score for _, scores in others for score in scores)
    taken = {folded(name) for name, _ in others}
    steps = []
    for name, _ in others:
        # An id that is another step's name would make that name ambiguous.
        step_id = name if keyed else new_id(name, taken - {folded(name)}, "step")
        taken.add(step_id)
        steps.append(Step(step_id, name, levels))
    whole = Step(OVERALL, tr("Overall score"), _levels(overall[1] if overall and overall[1] else (1, 5)))
    note = tr("Made from imported files. Each scale runs from the lowest score found to the highest.")
    return Rubric(key, title, tuple(steps), whole, note)


def _levels(scores: Iterable[int | str]) -> tuple[Level, ...]:
    """Words have no order of their own, so they get numbered levels, to which the person matches them."""
    found = set(scores)
    numbers = [score for score in found if isinstance(score, int)] or [0, len(found) - 1 if found else 2]
    low = min(*numbers, HIGHEST_LEVEL - 1)
    high = min(max(*numbers, low + 1), HIGHEST_LEVEL)
    return tuple(Level(value, tr("Level {number}", number=value)) for value in range(low, high + 1))
