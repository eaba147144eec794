"""Which of Qt's plug-ins the app takes. The others would bring QML, GTK, a PDF reader and a third FFmpeg."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

Files = list[tuple[str, str]]

_KINDS = ("iconengines", "styles", "wayland-decoration-client", "wayland-shell-integration")
_PLUGINS = (
    *("qcocoa", "qwindows", "qxcb", "qwayland", "qwayland-generic", "qoffscreen", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # for typing Chinese
    *("qjpeg", "qsvg"),
)


def _is_needed(source: Path) -> bool:
    if source.name == "opengl32sw.dll":  # nothing is drawn with OpenGL
        return False
    if source.parent.parent.name != "plugins":
        return True
    return source.parent.name in _KINDS or source.stem.removeprefix("lib") in _PLUGINS


def lean(hook: str) -> tuple[list[str], Files, Files]:
    """What PyInstaller's own hook would give. Left out here, a plug-in's libraries are never looked for."""
    imports, binaries, data = add_qt6_dependencies(hook)
    return imports, [each for each in binaries if _is_needed(Path(each[0]))], data
