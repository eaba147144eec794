"""All that has happened to the answers about one step or keyframe set."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from annotator.core.assessment import form_items
from annotator.core.form import Form, Item
from annotator.core.kinds import kind_of
from annotator.core.kinds.base import Answer
from annotator.store.tables import EditRow, SubmissionRow
from annotator.study import edits
from annotator.study.actor import Actor, Role, Seen, Visit
from annotator.study.own import OwnAssessment
from annotator.study.records import decision_from, letters_of, load_work, logged_edits, veiled

_VERBS = {"edit": "Changed", "undo": "Undid a change", "redo": "Redid a change"}


@dataclass(frozen=True, slots=True)
class Happening:
    at: str
    who: str
    what: str
    rubric_version: int
    noun: str = ""
    before: str = ""
    after: str = ""


def own_history(actor: Actor, assessment_id: UUID, about: str) -> list[Happening]:
    with actor.visit() as visit:
        own = OwnAssessment(visit, assessment_id)
        reader = _Reader(visit, own.form(), about)
        heads = visit.db.rows(SubmissionRow, without=("answers",), assessment_id=assessment_id)
        found = [_submission(head.at, "You", head.number, head.rubric_version) for head in heads]
        found += reader.edits(visit.db.rows(EditRow, assessment_id=assessment_id), "You")
    return sorted(found, key=lambda happening: happening.at)


def history(actor: Actor, code: str, about: str) -> list[Happening]:
    """Each rater's edits up to their latest submission, and every decision. Drafts stay their author's."""
    with actor.visit(Role.COORDINATOR, Role.ADJUDICATOR, write=True) as visit:
        record, work = load_work(visit, code)
        reader, log = _Reader(visit, work.form, about), logged_edits(visit, record)
        letters = letters_of(visit, code, work) if veiled(visit, record) else None
        found = list(reader.decisions(edit for edit, owner in log if owner is None))
        for rating in (rating for rating in record.ratings if rating.submissions):
            who = f"Rater {letters[rating.person.pseudonym]}" if letters else rating.person.name
            handed_in = (e for e, owner in log if owner is rating and e.at <= rating.submissions[-1].at)
            found += reader.edits(handed_in, who)
            found += [_submission(s.at, who, s.number, s.rubric_version) for s in rating.submissions]
        if found:
            visit.note_seen(Seen.ANSWERS, [record.video.id])
    return sorted(found, key=lambda happening: happening.at)


def _submission(at: str, who: str, number: int, version: int) -> Happening:
    return Happening(at, who, "Submitted" if number == 1 else "Submitted again", version)


class _Reader:
    """Puts each edit into the words of the rubric version under which it was made."""

    def __init__(self, visit: Visit, form: Form, about: str) -> None:
        self._people = visit.people
        versions = visit.rubric_history[form.rubric.id]
        self._forms = [replace(form, rubric=rubric, mark_segments=True) for rubric in versions]
        self._about = about

    def _asked(self, edit: EditRow) -> tuple[Form, Item] | None:
        form = self._forms[edit.rubric_version - 1]
        items = (item for item in form_items(form) if item.id == edit.item and item.about == self._about)
        return next(((form, item) for item in items), None)

    def edits(self, log: Iterable[EditRow], who: str) -> Iterator[Happening]:
        for edit in log:
            if asked := self._asked(edit):
                said = [_words(*asked, edits.answer_from(edit.item, t)) for t in (edit.before, edit.after)]
                what = "Answered" if edit.before is None and edit.action == "edit" else _VERBS[edit.action]
                yield _happening(edit, who, what, said)

    def decisions(self, log: Iterable[EditRow]) -> Iterator[Happening]:
        for edit in log:
            if asked := self._asked(edit):
                made = [decision_from(edit.item, t) if t else None for t in (edit.before, edit.after)]
                said = [f"{_words(*asked, d.answer)}\nReason: {d.reason}" if d else "" for d in made]
                what = "Decided the gold" if edit.after else "Took the decision back"
                yield _happening(edit, self._people[edit.person_id].name, what, said)


def _happening(edit: EditRow, who: str, what: str, said: Sequence[str]) -> Happening:
    before, after = said
    return Happening(edit.at, who, what, edit.rubric_version, kind_of(edit.item).noun, before, after)


def _words(form: Form, item: Item, answer: Answer | None) -> str:
    if answer is None:
        return ""
    return f"{kind_of(item.id).describe(form, item, answer)}\n{answer.explanation}".strip()
