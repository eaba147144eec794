"""Everyone's answers on a video side by side, and the table of submitted scores."""

from dataclasses import dataclass
from pathlib import Path

from annotator.core.assessment import Author, VideoState, answer_rows
from annotator.core.errors import NotAllowed, Refusal
from annotator.core.form import Form
from annotator.core.kinds.base import Answers
from annotator.core.rows import Row
from annotator.formats.files import write_whole
from annotator.formats.ratings_table import scores_csv, segments_csv
from annotator.study.actor import Actor, Role, Seen
from annotator.study.records import load_records, load_work, model_answers


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    author: Author
    answers: Answers
    simulated: bool = False
    pseudonym: str = ""


@dataclass(frozen=True, slots=True)
class Comparison:
    video: str
    form: Form
    tolerance: int
    columns: tuple[Column, ...]
    """The raters, the gold as far as it is settled, then each model run."""


def compare(actor: Actor, code: str) -> Comparison:
    """An adjudicator sees it only once the video is final: names and models' answers could sway them."""
    with actor.visit(Role.COORDINATOR, Role.ADJUDICATOR, write=True) as visit:
        record, work = load_work(visit, code)
        if Role.ADJUDICATOR in visit.roles and record.state is not VideoState.FINAL:
            raise NotAllowed(
                f"You adjudicate, so raters' names and models' answers stay hidden until {code} is final."
            )
        columns = [
            Column(
                r.person.name, Author.RATER, r.submissions[-1].answers, r.person.simulated, r.person.pseudonym
            )
            for r in record.ratings
            if r.submissions
        ]
        if record.state in (VideoState.TO_ADJUDICATE, VideoState.FINAL):
            gold = {r.item.id: r.gold for r in work.resolutions if r.gold is not None}
            columns.append(Column("Gold", Author.GOLD, gold))
        runs = model_answers(visit, record.video)
        columns += [Column(run.name, Author.MODEL, answers, run.simulated) for run, answers in runs]
        visit.note_seen(Seen.ANSWERS if columns else Seen.VIDEO, [record.video.id])
        return Comparison(code, work.form, work.tolerance, tuple(columns))


def submitted_rows(actor: Actor) -> list[Row]:
    """The latest submitted answers that the actor may see. A plain rater gets only their own."""
    with actor.visit(write=True) as visit:
        everyone = visit.roles != {Role.RATER}
        rows, others = [], set()
        for record in load_records(visit):
            if record.work is None or not record.counts:
                continue
            for rating in record.ratings:
                own = rating.person.id == actor.person_id
                if rating.submissions and (own or everyone):
                    latest = rating.submissions[-1].answers
                    rows += answer_rows(record.work.form, latest, record.video.code, rating.person.name)
                    if not own:
                        others.add(record.video.id)
        visit.note_seen(Seen.ANSWERS, others)
        return rows


def export_table(actor: Actor, path: Path, segments: bool = False) -> None:
    """Write the submitted scores, or segments, as CSV."""
    if path.suffix.lower() != ".csv":
        raise Refusal(f"{path.name} must end in .csv.")
    text = (segments_csv if segments else scores_csv)(submitted_rows(actor))
    # Excel needs a byte order mark to read names outside ASCII, and plain readers are happier without one.
    write_whole(path, text.encode("ascii" if text.isascii() else "utf-8-sig"))
