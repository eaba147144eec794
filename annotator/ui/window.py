"""The main window: which study is open, who is signed in, and the bar along the top."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMenuBar, QSizePolicy, QStackedWidget, QWidget

from annotator.core.address import is_address
from annotator.core.errors import Moved
from annotator.ui.commands import Commands, Handlers
from annotator.ui.jobs import Task, stop_workers
from annotator.ui.key_sheet import show_key_sheet
from annotator.ui.safety.keeper import Keeper
from annotator.ui.start.screen import StartScreen, documents_folder, remember_study
from annotator.ui.widgets.dialogs import attempt, pick_folder
from annotator.ui.widgets.parts import STRETCH, button, column, label, literal, panel, row, say

# These are imported where they are first needed, so that the start screen waits for Qt alone.
if TYPE_CHECKING:
    from annotator.study.actor import Actor
    from annotator.study.study import Study
    from annotator.ui.board.intake import Request
    from annotator.ui.start.sign_in import SignInScreen
    from annotator.ui.workspace import Workspace

APP_NAME = "Clinical Annotator"


class Window(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.study: Study | None = None
        self.workspace: Workspace | None = None
        self.sign_in: SignInScreen | None = None
        self.start = StartScreen()
        self.start.asked.connect(lambda command: self._handlers()[command]())
        self.start.chosen.connect(self.open_study)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        menus = QMenuBar()
        menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._tabs = row()
        self.person = button("", self.sign_out, "tab", "Switch person (Ctrl+L)")
        self._packet = label(look="warning")
        self._send = button("Send back my work…", self._send_back, "primary")
        bar = panel(row(menus, self._tabs, STRETCH, self._packet, self._send, self.person, spacing=20), "bar")
        self.banner = label(look="banner", wrap=True)
        self.banner.hide()
        self.keeper = Keeper(self)
        self.setLayout(column(bar, self.keeper.notice, self.banner, (self._pages, 1), spacing=0))
        self.toast = label(look="toast")
        self.toast.setParent(self)
        self.toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.toast.hide()
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.toast.hide)
        self._commands = Commands(self, menus, self._handlers)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._commands.refresh)
        self.resize(1366, 768)
        self.close_study()

    def _handlers(self) -> Handlers:
        handlers: dict[str, Callable[[], object]] = {
            "new": self._ask_for_study,
            "open": lambda: pick_folder(self, "Choose a study's folder", self.open_study),
            "connect": self.connect_to,
            "open_packet": self._ask_for_packet,
            "demo": self._open_demo,
            "keys": partial(show_key_sheet, self),
            "quit": self.close,
        }
        if self.study:
            handlers["close"] = self.close_study
            handlers["cache"] = partial(self._show_cache, self.study.cache)
            handlers |= self.keeper.handlers()
        if (workspace := self.workspace) is None:
            return handlers
        from annotator.ui.team.commands import team_handlers

        return {
            **handlers,
            "sign_out": self.sign_out,
            **team_handlers(self, workspace),
            **workspace.handlers(),
        }

    def connect_to(self, address: str = "", at_once: bool = False) -> None:
        from annotator.ui.team.connecting import ask_to_connect

        ask_to_connect(self, address, self.enter_shared, at_once)

    def _ask_for_packet(self) -> None:
        from annotator.ui.team.packet_folder import ask_for_packet

        ask_for_packet(self)

    def _send_back(self) -> None:
        self._handlers()["send_back"]()

    def enter_shared(self, actor: Actor) -> None:
        self._created(actor, None)

    def open_study(self, folder: Path | str, name: str | None = None) -> None:
        """A folder, or a shared study's address. One that cannot be opened leaves the window as it was."""
        if is_address(folder):
            self.connect_to(str(folder), at_once=True)
            return

        from annotator.store.faults import Damaged
        from annotator.study import people
        from annotator.study.study import Study

        def open_it() -> None:
            try:
                study = Study.open(folder)
            except Moved as moved:
                self.connect_to(moved.address)
                return
            self._adopt(study)
            self.sign_out()
            if name and self.sign_in:
                self.sign_in.people.choose(people.find_person(study, name).name)
                self.sign_in.people.picked.emit()
                self.sign_in.sign_in()

        def open_or_rescue() -> None:
            try:
                open_it()
            except Damaged as damage:
                self.keeper.offer_rescue(Path(folder), damage)

        attempt(self, open_or_rescue)

    def _adopt(self, study: Study) -> None:
        self.close_study()
        self.study = study
        self.keeper.watch(study)
        remember_study(str(study.address or study.folder))

    def _ask_for_study(self) -> None:
        from annotator.ui.start.wizard import Wizard

        Wizard(self, self._created).open()

    def _created(self, actor: Actor, request: Request | None) -> None:
        from annotator.ui.board.intake import take_in

        self._adopt(actor.study)
        self._enter(actor)
        if request and self.workspace:
            take_in(self.workspace, actor, request)

    def _show_cache(self, cache: Path) -> None:
        from annotator.ui.cache_dialog import CacheDialog

        CacheDialog(self, cache).open()

    def _open_demo(self) -> None:
        from annotator.demo.building import ensure_demo

        folder = documents_folder() / f"{APP_NAME} demo"
        Task(
            self, "Drawing the demo's videos", partial(ensure_demo, folder), lambda _: self.open_study(folder)
        )

    def sign_out(self) -> None:
        from annotator.ui.start.sign_in import SignInScreen

        if self.study and (address := self.study.address):
            self.close_study()
            self.connect_to(str(address.of("")))
        elif self.study:
            self._clear()
            self.sign_in = SignInScreen(self.study)
            self.sign_in.signed_in.connect(self._enter)
            self.sign_in.closed.connect(self.close_study)
            self._show(self.sign_in)

    def close_study(self) -> None:
        self._clear()
        if self.study:
            self.keeper.release()
            self.study.close()
        self.study = None
        self._show(self.start)
        self.start.refresh()

    def _enter(self, actor: Actor) -> None:
        from annotator.ui.workspace import Workspace

        self._clear()
        self.workspace = workspace = Workspace(actor)
        workspace.hint.connect(self.show_hint)
        workspace.handlers_changed.connect(self._commands.refresh)
        workspace.renamed.connect(self._name)
        self._tabs.addWidget(workspace.tab_bar)
        self._show(workspace)
        workspace.link.said.connect(partial(say, self.banner))
        workspace.link.paused.connect(self.toast.hide)
        workspace.link.replaced.connect(self.keeper.reopen)
        workspace.go_home()
        workspace.link.catch_up()

    def _clear(self) -> None:
        workspace, sign_in = self.workspace, self.sign_in
        if workspace:
            workspace.shut()
        self.workspace = self.sign_in = None
        for widget in (sign_in, workspace, workspace.tab_bar if workspace else None):
            if widget:
                widget.hide()
                widget.deleteLater()
        self.toast.hide()
        self.banner.hide()

    def _show(self, page: QWidget) -> None:
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self._name()
        self._commands.refresh()

    def _name(self) -> None:
        self.person.setVisible(self.workspace is not None)
        packet = self.workspace.packet if self.workspace else None
        say(self._packet, f"Offline packet {packet.number}" if packet else "")
        self._send.setVisible(packet is not None)
        self.setWindowTitle(f"{self.workspace.settings.name} – {APP_NAME}" if self.workspace else APP_NAME)
        if self.workspace:
            self.person.setText(literal(f"{self.workspace.person.name}  ·  Switch person"))

    def show_hint(self, text: str) -> None:
        self.toast.setText(
            self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 80)
        )
        self.toast.adjustSize()
        self.toast.move((self.width() - self.toast.width()) // 2, self._pages.y() + 10)
        self.toast.show()
        self.toast.raise_()
        self._fading.start(2000 + 35 * len(text))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._clear()
        if not self.keeper.may_quit():
            self.sign_out()
            event.ignore()
            return
        self.hide()
        self.keeper.finish()
        stop_workers(self)
        self.close_study()
        super().closeEvent(event)
