"""The study's people."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from annotator.core.errors import Refusal
from annotator.study import people
from annotator.study.actor import Actor, Role
from annotator.study.people import Person
from annotator.ui.widgets.dialogs import Form
from annotator.ui.widgets.parts import STRETCH, button, column, label, line_edit, row
from annotator.ui.widgets.rows import Field, Rows


def roles_text(person: Person) -> str:
    roles = ", ".join(role for role in Role if role in person.roles).capitalize()
    return roles + (" (simulated)" if person.simulated else "")


def ask_for_password(parent: QWidget, actor: Actor, name: str) -> None:
    first, again = line_edit("New password", hint="New password"), line_edit("Password again", hint="Again")
    for field in (first, again):
        field.setEchoMode(QLineEdit.EchoMode.Password)

    def store() -> None:
        if first.text() != again.text():
            raise Refusal("The two passwords differ.")
        people.set_password(actor, name, first.text())

    note = label(
        "Leave both empty for no password. A password guards the sign-in, not the study's files.",
        "quiet",
        True,
    )
    Form(parent, f"Password of {name}", "Set", store, first, again, note).open()
    first.setFocus()


class PeoplePanel(QWidget):
    def __init__(self, actor: Actor) -> None:
        super().__init__()
        self._actor = actor
        self.table: Rows[Person] = Rows(
            "People",
            [
                Field("Name", lambda person: person.name),
                Field("Roles", roles_text),
                Field("In releases", lambda person: person.pseudonym, 11),
                Field("Password", lambda person: "Set" if person.has_password else "None", 10),
            ],
            key=lambda person: person.pseudonym,
        )
        self.table.opened.connect(self._edit_current)
        self.add = button("Add…", lambda: self._edit(None))
        tools = (self.add, button("Edit…", self._edit_current), button("Password…", self._password))
        self.setLayout(column(row(label("People", "heading"), STRETCH, *tools), self.table))

    def show_people(self, roster: list[Person]) -> None:
        self.table.set_values(roster)
        if self.table.current is None:
            self.table.choose(roster[0].pseudonym)

    def _edit_current(self) -> None:
        if self.table.current:
            self._edit(self.table.current)

    def _password(self) -> None:
        if self.table.current:
            ask_for_password(self, self._actor, self.table.current.name)

    def _edit(self, person: Person | None) -> None:
        name = line_edit("Name", person.name if person else "", "Name")
        boxes = {role: QCheckBox(role.capitalize()) for role in Role}
        for role in person.roles if person else {Role.RATER}:
            boxes[role].setChecked(True)

        def store() -> None:
            changed = Person(name.text(), frozenset(role for role, box in boxes.items() if box.isChecked()))
            if person:
                people.change_person(self._actor, person.name, changed)
            else:
                people.add_person(self._actor, changed)

        Form(
            self, "Edit a person" if person else "Add a person", "Save", store, name, row(*boxes.values())
        ).open()
        name.setFocus()
