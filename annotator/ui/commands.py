"""The one table of actions. The menus, the shortcuts and the key sheet are all made from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QMenuBar, QPlainTextEdit, QWidget

from annotator.ui.full_screen import FullScreen

Handlers = Mapping[str, Callable[[], object]]


@dataclass(frozen=True, slots=True)
class Command:
    id: str
    title: str
    keys: tuple[str, ...] = ()
    """The first is shown. Later ones are the keypad's, or what a Chinese input method sends for it."""
    repeats: bool = False
    """Whether holding the key down repeats it."""
    listed: bool = True


MENUS: dict[str, tuple[Command, ...]] = {
    "Study": (
        Command("new", "New study…", ("Ctrl+N",)),
        Command("open", "Open a study…", ("Ctrl+O",)),
        Command("connect", "Connect to a shared study…"),
        Command("share", "Move this study to a server…"),
        Command("packets", "Offline packets…"),
        Command("open_packet", "Open a packet…"),
        Command("send_back", "Send back my work…"),
        Command("new_from_files", "New study from files…"),
        Command("import", "Import…", ("Ctrl+I",)),
        Command("export", "Export…", ("Ctrl+E",)),
        Command("find", "Find the videos…"),
        Command("check", "Check the study…"),
        Command("backups", "Backups…"),
        Command("password", "Set my password…"),
        Command("cache", "Disk cache…"),
        Command("sign_out", "Switch person", ("Ctrl+L",)),
        Command("close", "Close the study"),
        Command("quit", "Quit", ("Ctrl+Q",)),
    ),
    "Play": (
        Command("play", "Play or pause", ("Space",)),
        Command("frame_back", "Back a frame", ("Left",), repeats=True),
        Command("frame_on", "Forward a frame", ("Right",), repeats=True),
        Command("second_back", "Back a second", ("Shift+Left",), repeats=True),
        Command("second_on", "Forward a second", ("Shift+Right",), repeats=True),
        Command("replay", "Back 5 seconds", ("J",), repeats=True),
        Command("slower", "Slower", ("-", "－")),
        Command("faster", "Faster", ("=", "+", "＝")),
        Command("loop", "Loop the segment", ("L",)),
    ),
    "View": (
        Command("closer", "Zoom the picture in", ("Z",)),
        Command("further", "Zoom the picture out", ("Shift+Z",)),
        Command("adjust", "Brightness and contrast…", ("P",)),
        Command("reset_picture", "Reset the picture", ("Ctrl+0",)),
        Command("full_screen", "Full screen", ("F11",)),
        Command("zoom_in", "Zoom the timeline in", ("Ctrl+=", "Ctrl++"), repeats=True),
        Command("zoom_out", "Zoom the timeline out", ("Ctrl+-",), repeats=True),
        Command("strips", "Show or hide thumbnails and sound"),
    ),
    "Mark": (
        Command("start", "Start of the step", ("I",)),
        Command("end", "End of the step", ("O",)),
        Command("nudge_back", "Nudge the boundary back", (",", "，"), repeats=True),
        Command("nudge_on", "Nudge the boundary forward", (".", "。"), repeats=True),
        Command("other_edge", "The other boundary", ("/", "、", "／")),
        Command("delete", "Delete the segment", ("Del", "Backspace")),
        Command("capture", "Capture a keyframe", ("K",)),
        Command("caption", "Caption the segment", ("T",)),
        Command("question", "Write a question", ("Q",)),
        Command("box", "Draw a box", ("G",)),
        Command("track", "Track the box from here", ("Shift+G",)),
        Command("mask", "Draw a fixed mask", ("M",)),
        Command("moving_mask", "Draw a moving mask", ("Shift+M",)),
        Command("position", "Set or clear a mask's key position", ("S",)),
        Command("crop", "Crop the picture", ("R",)),
        Command("undo", "Undo", ("Ctrl+Z",), repeats=True),
        Command("redo", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), repeats=True),
    ),
    "Score": (
        Command("previous", "Previous step", ("Up",), repeats=True),
        Command("next", "Next step", ("Down",), repeats=True),
        *(Command(f"digit_{n}", f"Score {n}", (str(n), chr(ord("０") + n)), listed=False) for n in range(10)),
        Command("not_performed", "Not performed", ("X",)),
        Command("not_visible", "Not visible", ("V",)),
        Command("not_applicable", "Not applicable", ("N",)),
        Command("write", "Write the rationale or reason", ("C",)),
        Command("leave_field", "Leave the text field", ("Esc",)),
        Command("history", "History of this answer…", ("H",)),
        Command("flag", "Flag this video…", ("F",)),
        Command("recuse", "Recuse myself…"),
        Command("submit", "Submit and go on", ("Ctrl+Return", "Ctrl+Enter")),
    ),
    "Decide": (
        Command("take_a", "Take answer A", ("A",)),
        Command("take_b", "Take answer B", ("B",)),
        Command("confirm", "Confirm and go on", ("Return", "Enter")),
        Command("defer", "Defer", ("D",)),
    ),
    "Help": (Command("keys", "Keys", ("F1",)),),
}
_NEED_THE_PANELS = ("leave_field", "write", "confirm", "capture", "caption", "question")


def is_typing() -> bool:
    focus = QApplication.focusWidget()
    return isinstance(focus, QLineEdit | QPlainTextEdit | QAbstractSpinBox) and not focus.isReadOnly()


def _works_while_typing(command: Command) -> bool:
    return all(key.startswith("Ctrl+") or key in ("Esc", "F1", "F11") for key in command.keys)


class Commands(QObject):
    """A command is enabled while the screen on show has a handler for it."""

    def __init__(self, window: QWidget, menu_bar: QMenuBar, handlers: Callable[[], Handlers]) -> None:
        super().__init__(window)
        self._window, self._handlers = window, handlers
        self._actions: dict[Command, QAction] = {}
        for title, commands in MENUS.items():
            menu = menu_bar.addMenu(title)
            for command in commands:
                action = self._actions[command] = QAction(command.title, self)
                action.setShortcuts([QKeySequence(key) for key in command.keys])
                action.setAutoRepeat(command.repeats)
                action.setData(command.id)
                action.triggered.connect(self._run)
                window.addAction(action)
                if command.listed:
                    menu.addAction(action)

    def refresh(self) -> None:
        handlers, typing = self._handlers(), is_typing()
        for command, action in self._actions.items():
            action.setEnabled(command.id in handlers and (not typing or _works_while_typing(command)))

    def _run(self) -> None:
        action = self.sender()
        if not isinstance(action, QAction):
            return
        if action.data() in _NEED_THE_PANELS:
            for full_screen in self._window.findChildren(FullScreen):
                full_screen.leave()
        if handler := self._handlers().get(action.data()):
            handler()
