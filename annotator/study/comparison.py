"""Everyone's answers on a video side by side, and the table of submitted scores."""

from dataclasses import dataclass
from pathlib import Path

from annotator.core.assessment import RATED_STATES, Author, answer_rows
from annotator.core.errors import Refusal
from annotator.core.form import Form
from annotator.core.kinds.base import Answers
from annotator.core.rows import Row
from annotator.formats.files import write_whole
from annotator.formats.ratings_table import scores_csv, segments_csv
from annotator.study.actor import Actor, Role, Seen
from annotator.study.records import Rating, Record, letters_of, load_records, load_work, model_answers, veiled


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
    veiled: bool = False


def compare(actor: Actor, code: str) -> Comparison:
    """Until the video is final, an adjudicator gets the raters as letters, and no model's answers."""
    with actor.visit(Role.COORDINATOR, Role.ADJUDICATOR, write=True) as visit:
        record, work = load_work(visit, code)
        hidden = veiled(visit, record)
        if hidden:
            letters = letters_of(visit, code, work).items()
            columns = [
                Column(f"Rater {x}", Author.RATER, work.submissions[r][-1].answers) for r, x in letters
            ]
        else:
            columns = [_rater(record, rating) for rating in record.ratings if rating.submissions]
        if record.state in RATED_STATES:
            gold = {r.item.id: r.gold for r in work.resolutions if r.gold is not None}
            columns.append(Column("Gold", Author.GOLD, gold))
        runs = model_answers(visit, record)
        columns += [Column(run.name, Author.MODEL, answers, run.simulated) for run, answers in runs]
        visit.note_seen(Seen.ANSWERS if columns else Seen.VIDEO, [record.video.id])
        return Comparison(code, work.form, work.tolerance, tuple(columns), hidden)


def _rater(record: Record, rating: Rating) -> Column:
    person, answers = rating.person, rating.submissions[-1].answers
    if person.id == record.video.reference_by:
        return Column(f"Reference ({person.name})", Author.GOLD, answers, person.simulated)
    return Column(person.name, Author.RATER, answers, person.simulated, person.pseudonym)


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
