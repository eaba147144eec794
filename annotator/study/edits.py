"""The one write path for answers: each change and its entry in the edit log, in one transaction."""

import json
from enum import StrEnum
from uuid import UUID

from annotator.core.kinds import kind_of
from annotator.core.kinds.base import Answer, Answers
from annotator.store.tables import AnswerRow, EditRow
from annotator.study.actor import Visit


class EditAction(StrEnum):
    EDIT = "edit"
    UNDO = "undo"
    REDO = "redo"


def answer_text(item_id: str, answer: Answer | None) -> str | None:
    return None if answer is None else json.dumps(kind_of(item_id).dump(answer))


def answer_from(item_id: str, text: str | None) -> Answer | None:
    return None if text is None else kind_of(item_id).load(json.loads(text))


def snapshot_text(answers: Answers) -> str:
    return json.dumps({item_id: kind_of(item_id).dump(answer) for item_id, answer in answers.items()})


def snapshot_from(text: str) -> dict[str, Answer]:
    return {item_id: kind_of(item_id).load(document) for item_id, document in json.loads(text).items()}


def current_answers(visit: Visit, assessment_id: UUID, items: list[str]) -> dict[str, Answer]:
    rows = visit.db.rows(AnswerRow, assessment_id=assessment_id, item=items)
    return {row.item: answer for row in rows if (answer := answer_from(row.item, row.value)) is not None}


def write(
    visit: Visit,
    assessment_id: UUID,
    item_id: str,
    value: str | None,
    rubric_version: int,
    action: EditAction = EditAction.EDIT,
) -> None:
    current = visit.db.first(AnswerRow, assessment_id=assessment_id, item=item_id)
    before = current.value if current else None
    if before == value and action is EditAction.EDIT:
        return
    edit = EditRow(
        assessment_id=assessment_id,
        position=visit.db.largest(EditRow, "position", assessment_id=assessment_id) + 1,
        person_id=visit.person.id,
        action=action,
        item=item_id,
        before=before,
        after=value,
        rubric_version=rubric_version,
        parent=current.revision if current else None,
        device=visit.study.device,
        sequence=visit.db.last_sequence(visit.study.device) + 1,
    )
    visit.db.add(edit)
    if current:
        visit.db.update(AnswerRow, current.id, value=value, revision=edit.id, rubric_version=rubric_version)
    else:
        visit.db.add(
            AnswerRow(
                assessment_id=assessment_id,
                item=item_id,
                value=value,
                revision=edit.id,
                rubric_version=rubric_version,
            )
        )


def retrace(
    visit: Visit, assessment_id: UUID, action: EditAction, items: set[str], rubric_version: int
) -> str | None:
    """Undo or redo the latest edit among these items, and give the item. None when there is no such edit.

    The two stacks are replayed from the log, so they have no limit and survive a restart.
    """
    log = visit.db.rows(EditRow, without=("before", "after"), assessment_id=assessment_id)
    done: list[EditRow] = []
    undone: list[EditRow] = []
    for edit in sorted((edit for edit in log if edit.item in items), key=lambda edit: edit.position):
        if edit.action == EditAction.EDIT:
            done.append(edit)
            undone.clear()
        else:
            source, target = (done, undone) if edit.action == EditAction.UNDO else (undone, done)
            # The item's own latest entry, since a rubric change can alter which items share the stack.
            if moved := next((entry for entry in reversed(source) if entry.item == edit.item), None):
                source.remove(moved)
                target.append(moved)
    stack = done if action is EditAction.UNDO else undone
    if not stack:
        return None
    original = visit.db.one(EditRow, id=stack[-1].id)
    value = original.before if action is EditAction.UNDO else original.after
    write(visit, assessment_id, original.item, value, rubric_version, action)
    return original.item
