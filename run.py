#!/usr/bin/env python3
"""Runs Clinical Annotator from a checkout, in an environment of its own (.venv).

python3 run.py demo          build the demo study and open it
python3 run.py test [--all]  run the tests; --all adds those that need models and PostgreSQL
python3 run.py build         build the self-contained app for this system into dist/
python3 run.py ...           any other `annotator` command, such as: open STUDY
"""

from __future__ import annotations

import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
from ctypes import CDLL
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What Qt's wheels expect of Linux, with the Debian package that holds each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libpulse.so.0": "libpulse0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libva-drm.so.2": "libva-drm2",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def prepare(extras: set[str]) -> None:
    """Make the environment and install into it, unless it is already as the project file asks."""
    stamp = VENV / "installed.txt"
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    installed = stamp.read_text().split() if stamp.exists() else []
    if installed[:1] == [project] and extras <= set(installed[1:]):
        return
    if not installed and subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Python cannot make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv")
    extras = extras | set(installed[1:])
    say("Installing into .venv. The first time takes a few minutes.")
    wanted = f".[{','.join(sorted(extras))}]" if extras else "."
    if subprocess.call(
        [str(PYTHON), "-m", "pip", "install", "--quiet", "-e", wanted], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit("The installation failed. pip's message above says why.")
    stamp.write_text(" ".join([project, *sorted(extras)]))


def loads(library: str) -> bool:
    try:
        CDLL(library)
    except OSError:
        return False
    return True


def install_command(libraries: list[str], postgres: bool) -> str | None:
    if shutil.which("apt-get"):
        packages = [QT_LIBRARIES[name] for name in libraries] + ["fonts-dejavu-core"] * bool(libraries)
        packages += ["postgresql"] * postgres
        return f"apt-get update && apt-get install -y --no-install-recommends {' '.join(packages)}"
    if shutil.which("dnf"):
        packages = [shlex.quote(f"{name}()(64bit)") for name in libraries] + ["postgresql-server"] * postgres
        return f"dnf install -y {' '.join(packages)}"
    return None


def provide_system(postgres: bool) -> bool:
    """On Linux, install what is missing if that needs no password, or else print the command that does."""
    if platform.system() != "Linux":
        return True
    libraries = [name for name in QT_LIBRARIES if not loads(name)]
    postgres = postgres and not (
        shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    )
    if not libraries and not postgres:
        return True
    missing = ", ".join(libraries + ["PostgreSQL"] * postgres)
    command = install_command(libraries, postgres)
    if command is None:
        say(f"Install these with your package manager, then run this again: {missing}")
        return False
    say(f"Missing from this system: {missing}")
    shell = ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", command]
    if os.geteuid() != 0:
        shell = ["sudo", "-n", *shell]
    if shutil.which(shell[0]) and subprocess.call(shell, stdout=sys.stderr) == 0:
        return True
    say(f"To install them, run:\n  sudo sh -c {shlex.quote(command)}")
    return False


def main(arguments: list[str]) -> int:
    if tuple(map(int, platform.python_version_tuple()[:2])) < (3, 11):
        sys.exit(f"Clinical Annotator needs Python 3.11 or newer. This is {platform.python_version()}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        everything = "--all" in arguments
        if not provide_system(postgres=everything):
            return 1
        prepare({"bundle", "dev", "models", "postgres"} if everything else {"dev"})
        chosen = [] if everything else ["-m", "not models and not postgres"]
        rest = [argument for argument in arguments[1:] if argument != "--all"]
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses=4", *chosen, *rest], cwd=ROOT
        )
    if arguments[:1] == ["build"]:
        if not provide_system(postgres=False):  # the app takes some of those libraries along
            return 1
        prepare({"bundle", "postgres"})
        return subprocess.call([str(PYTHON), str(ROOT / "packaging" / "build.py"), *arguments[1:]])
    opens_window = arguments[:1] in ([], ["open"], ["demo"]) and "--no-gui" not in arguments
    if opens_window and not provide_system(postgres=False):
        if arguments[:1] != ["demo"]:
            return 1
        arguments = [*arguments, "--no-gui"]
    prepare(set())
    return subprocess.call([str(PYTHON), "-m", "annotator", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
