"""The leaderboard's figures, laid out as rows and cells."""

import math
from collections.abc import Iterable, Sequence

from annotator.core.words import tr
from annotator.release.charts.wording import interval_text, spoken, value_text
from annotator.release.standings_tables import (
    METRICS,
    PART_TITLES,
    coverage_text,
    figure_remark,
    figure_title,
    format_of,
    group_title,
    verdict,
)
from annotator.stats.estimate import Estimate
from annotator.stats.models.grading import ANSWER_JUDGE, BERTSCORE, JUDGE
from annotator.stats.models.questions import COMPETENCY, LENGTH
from annotator.stats.models.results import Entrant, Paired, Result, Standing, Tally
from annotator.stats.models.scoring import Miss
from annotator.study.leaderboard import Leaderboard
from annotator.ui.leaderboard.grid import Cell, Line, Plot, Sheet

Measure = tuple[str, str]
"""A part's name and a figure's key."""

_HEADLINES = {
    ("scores", "kappa_quadratic"): "Step\nkappa",
    ("scores", "mcc"): "Step\nMCC",
    ("scores", "f1"): "Step\nF1",
    ("scores", "plcc"): "Overall\nPLCC",
    ("scores", "srcc"): "Overall\nSRCC",
    ("segments", "mean_iou"): "Segment\nIoU",
    ("ordering", "task_accuracy"): "Order: task\naccuracy",
    ("ordering", "pairwise_accuracy"): "Order:\npairwise",
    ("choice", "accuracy"): tr("Multiple\nchoice"),
    ("free", ANSWER_JUDGE): tr("Free answers:\njudge, 0–2"),
    ("next_action", "accuracy"): tr("Next\naction"),
    ("grounding", "recall_at_50"): tr("Grounding:\nrecall at 0.5"),
    ("boxes", "box_iou"): tr("Box\nIoU"),
}
_GRADES = {BERTSCORE: "Rationale\nBERTScore", JUDGE: "Judge: model-\nlabelled"}
STEP_MEASURES: tuple[Measure, ...] = (
    ("scores", "kappa_quadratic"),
    ("scores", "accuracy"),
    ("segments", "mean_iou"),
)
_ABOUT = {
    Standing.PHYSICIANS: "with each other, before adjudication",
    Standing.BASELINE: "the commonest gold answer",
}
_LEGEND = "●  run     ◆  physicians     ▎baseline"
_NAME, _FIGURE = 30, 19


def headlines(board: Leaderboard) -> dict[Measure, str]:
    """The main table's figures: those that some run has. Each grade is shown for the part with most gold."""
    standings = board.standings
    graded = sorted((part for part, key in METRICS if key == JUDGE), key=lambda p: -standings.asked.get(p, 0))

    def known(measure: Measure) -> bool:
        return any(run.figure(*measure) for run in standings.runs)

    found = {measure: title for measure, title in _HEADLINES.items() if known(measure)}
    for key, title in _GRADES.items():
        if part := next((part for part in graded if known((part, key))), None):
            found[part, key] = title
    return found


def line_key(entrant: Entrant) -> str:
    """A run may be called Physicians."""
    return f"{entrant.standing}:{entrant.name}"


def ranked(board: Leaderboard, measure: Measure | None) -> list[Entrant]:
    return sorted(board.standings.runs, key=lambda run: -_value(run, measure) if measure else 0)


def _value(entrant: Entrant, measure: Measure) -> float:
    figure = entrant.figure(*measure)
    return figure.value if figure and figure.value is not None else -math.inf


def main_sheet(board: Leaderboard, order: Measure | None) -> Sheet:
    standings, measures = board.standings, headlines(board)
    best = {measure: max(_value(run, measure) for run in standings.runs) for measure in measures}
    lines = []
    for entrant in (standings.physicians, *ranked(board, order), standings.baseline):
        is_run = entrant.standing is Standing.RUN
        cells = [_name(board, entrant), _coverages(entrant)]
        for measure in measures:
            leads = (
                is_run and len(standings.runs) > 1 and _value(entrant, measure) == best[measure] > -math.inf
            )
            cells.append(_figure(board, entrant.result(measure[0]), measure, leads))
        lines.append(Line(line_key(entrant), tuple(cells), reference=not is_run))
    titles = ((title + (" ▾" if measure == order else ""), 0) for measure, title in measures.items())
    return Sheet((("Run", _NAME - 2), ("Coverage", 22 if measures else 0), *titles), lines)


def _name(board: Leaderboard, entrant: Entrant) -> Cell:
    if entrant.standing is not Standing.RUN:
        return Cell(entrant.name, _ABOUT[entrant.standing])
    tip = "\n".join((entrant.name, *(f"It {note}" for note in entrant.notes)))
    if any(result.constant for result in entrant.parts.values()):
        return Cell(entrant.name, "⚠ always gives the same answer", tip, "strong", "warning")
    if entrant.name in board.simulated:
        return Cell(entrant.name, "simulated", tip, "strong")
    # Runs of one model differ at the end of their names, which must not be what is cut off.
    cut = entrant.name.rfind(" ", 0, _NAME - 2) if len(entrant.name) > _NAME - 2 else -1
    first, rest = (entrant.name[:cut], entrant.name[cut + 1 :]) if cut > 0 else (entrant.name, "")
    return Cell(first, rest, tip, "strong", "text")


def _coverages(entrant: Entrant) -> Cell:
    """Over the scores, timings and orders that it attempted."""
    tallies = {part: r.tally for part, r in entrant.parts.items() if (part, JUDGE) not in METRICS}
    tip = "\n".join(f"{PART_TITLES[part]}: {_tally_text(tally)}" for part, tally in tallies.items())
    total = sum(tallies.values(), Tally())
    look = "warning" if total.shortfall and entrant.standing is Standing.RUN else "quiet"
    return Cell(coverage_text(total), total.shortfall or f"{total.answered} of {total.asked}", tip, "", look)


def _tally_text(tally: Tally) -> str:
    return "; ".join(filter(None, (f"{tally.answered} of {tally.asked} answered", tally.shortfall)))


def _coverage(result: Result | None) -> Cell:
    if result is None:
        return Cell("–", look="quiet")
    tally = result.tally
    return Cell(coverage_text(tally), f"{tally.answered} of {tally.asked}", _tally_text(tally))


def _figure(board: Leaderboard, result: Result | None, measure: Measure, strong: bool = False) -> Cell:
    estimate = result.figures.get(measure[1]) if result else None
    if result is None or estimate is None:
        return Cell("–", tip="There are no answers for this figure.", look="quiet")
    return _estimate(estimate, measure, figure_remark(result, measure[1], board.graders), strong)


def _estimate(estimate: Estimate, measure: Measure, remark: str = "", strong: bool = False) -> Cell:
    metric = METRICS[measure]
    shown = format_of(metric)
    tip = f"{figure_title(*measure)}: {spoken(estimate, shown)} {remark}\n{metric.meaning}"
    look = "quiet" if estimate.value is None else "strong" if strong else ""
    return Cell(value_text(estimate, shown), interval_text(estimate, shown), tip, look)


def _beside(
    board: Leaderboard, run: Entrant, measure: Measure, step: str, span: tuple[float, float]
) -> list[Cell]:
    """A run's figure and its n, the physicians' and the baseline's, and all three drawn."""
    three = run, board.standings.physicians, board.standings.baseline
    cells = [_figure(board, each.result(measure[0], step), measure, each is run) for each in three]
    own, *others = (each.figure(*measure, step) for each in three)
    plot = Plot({JUDGE: (1, 5), ANSWER_JUDGE: (0, 2)}.get(measure[1], span), own, *others)
    return [cells[0], Cell(str(own.n) if own else "", look="quiet"), *cells[1:], Cell(plot=plot)]


_BESIDE = (
    ("This run", _FIGURE),
    ("n", 4),
    ("Physicians", _FIGURE),
    ("Majority baseline", _FIGURE),
    (_LEGEND, 0),
)


def _span(estimates: Iterable[Estimate | None]) -> tuple[float, float]:
    ends = [x for e in estimates if e and e.value is not None for x in (e.value, *(e.ci or ()))]
    return min([0, *ends]), 1


def figures_sheet(board: Leaderboard, run: Entrant) -> Sheet:
    three = run, board.standings.physicians, board.standings.baseline
    span = _span(each.figure(*measure) for each in three for measure in METRICS if measure[1] != ANSWER_JUDGE)
    lines = []
    for part, result in run.parts.items():
        own, *others = (_coverage(each.result(part)) for each in three)
        heading = Cell(PART_TITLES[part], "coverage", look="strong")
        shortfall = Cell(result.tally.shortfall, look="warning")
        lines.append(Line(part, (heading, own, Cell(), *others, shortfall), reference=True))
        for measure, metric in METRICS.items():
            # The physicians alone have a figure for ordering alike.
            if measure[0] == part and (metric.key in result.figures or not metric.compared):
                remark = figure_remark(result, metric.key, {}).removesuffix(".").lower()
                name = Cell(metric.title, remark, f"{metric.meaning} {remark}")
                lines.append(Line(".".join(measure), (name, *_beside(board, run, measure, "", span))))
                for group in (group for group in result.steps if group.startswith((COMPETENCY, LENGTH))):
                    cells = (
                        Cell(f"    {group_title(group)}", look="quiet"),
                        *_beside(board, run, measure, group, span),
                    )
                    lines.append(Line(f"{part} {group}", cells))
    return Sheet((("Figure", 35), *_BESIDE), lines)


def steps_sheet(board: Leaderboard, run: Entrant, measure: Measure) -> Sheet:
    standings = board.standings
    steps = {key: name for key, name in standings.steps.items() if run.result(measure[0], key)}
    three = run, standings.physicians, standings.baseline
    span = _span(each.figure(*measure, key) for each in three for key in steps)
    lines, skills = [], len({name.skill for name in steps.values()})
    for skill in dict.fromkeys(name.skill for name in steps.values()):
        if skills > 1:
            lines.append(Line(f"skill:{skill}", (Cell(skill, look="strong"), *[Cell()] * 6), reference=True))
        for key in (key for key, name in steps.items() if name.skill == skill):
            cells = Cell(steps[key].title), _coverage(run.result(measure[0], key))
            lines.append(Line(key, (*cells, *_beside(board, run, measure, key, span))))
    return Sheet((("Step", 25), ("Coverage", 13), *_BESIDE), lines)


def prerequisites_sheet(board: Leaderboard, order: Measure | None) -> Sheet:
    standings = board.standings
    measures = [
        ("scores", key) for key in ("accuracy_after_correct", "accuracy_after_error", "prerequisite_gap")
    ]
    whole = standings.baseline.result("scores")
    counts = [whole.counts[f"steps_after_{what}"] if whole else 0 for what in ("correct", "error")]
    lines = []
    for entrant in (standings.physicians, *ranked(board, order), standings.baseline) if any(counts) else ():
        if result := entrant.result("scores"):
            figures = [_figure(board, result, measure) for measure in measures]
            plot = Cell(plot=Plot((-1, 1), entrant.figure(*measures[2])))
            cells = Cell(entrant.name), _coverage(result), *figures, plot
            lines.append(Line(line_key(entrant), cells, entrant.standing is not Standing.RUN))
    titles = f"All correct ({counts[0]} steps)", f"One faulty ({counts[1]} steps)", "Change"
    return Sheet((("Run", 26), ("Coverage", 17), *((title, 21) for title in titles), ("", 0)), lines)


def paired_sheet(paired: Paired) -> Sheet:
    found = {(part, key): each for part, own in paired.parts.items() for key, each in own.items()}
    lines = []
    for measure, contrast in found.items():
        figures = [
            _estimate(each, measure) for each in (contrast.first, contrast.second, contrast.difference)
        ]
        reach = {JUDGE: 4, ANSWER_JUDGE: 2}.get(measure[1], 1)
        said = verdict(contrast, ("The first", "The second"))
        cells = (
            Cell(figure_title(*measure), tip=METRICS[measure].meaning),
            *(Cell(cell.text, tip=cell.tip) for cell in figures[:2]),
            figures[2],
            Cell(str(contrast.difference.n), look="quiet"),
            Cell(said, tip=contrast.difference.reason, look="strong" if contrast.differs else "quiet"),
            Cell(plot=Plot((-reach, reach), contrast.difference)),
        )
        lines.append(Line(".".join(measure), cells))
    columns = (
        ("Figure", 36),
        ("First", 7),
        ("Second", 7),
        ("First less second", 21),
        ("n", 4),
        ("Verdict", 20),
    )
    return Sheet((*columns, ("", 0)), lines)


def misses_sheet(misses: Sequence[Miss]) -> Sheet:
    lines = [
        Line(
            f"{miss.video} {miss.item}",
            (
                Cell(miss.video),
                Cell(miss.title, miss.noun.lower()),
                Cell(miss.gold),
                Cell(miss.given),
                Cell(miss.summary, look="warning"),
                Cell(miss.rationale, look="quiet"),
            ),
        )
        for miss in misses
    ]
    columns = (
        ("Video", 9),
        ("Item", 30),
        ("Gold", 18),
        ("This run", 26),
        ("Difference", 18),
        ("Its rationale", 0),
    )
    return Sheet(columns, lines)
