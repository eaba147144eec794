"""Runs Windows' Python on this checkout, under Wine on Debian. It needs root, micromamba and uv at first.

python3 tools/windows.py -m pytest tests/store
python3 tools/windows.py packaging/build.py

The Windows user has a Chinese name, the console is not UTF-8, and `\\\\server\\share` is a share.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "clinical-annotator-wine"
PREFIX = HOME / "prefix"
PYTHON = PREFIX / "drive_c" / "Python"
# Debian 12 has Wine 8, on which no later Python or Qt starts.
VERSION, QT = "3.11", "PySide6-Essentials<6.9"
SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Microsoft's own C library, which comes with this Python; no crash dialog, .NET or browser.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,mscoree,mshtml=",
    "WINEPATH": r"C:\Python;C:\Python\Library\bin",
    "LC_ALL": "C.UTF-8",
    "USER": "王医生",
    "ANNOTATOR_TEST_SHARE": r"\\server\share",
    "PIP_CONSTRAINT": r"C:\Python\limits.txt",
}


def run(*command: object) -> None:
    words = [str(word) for word in command]
    subprocess.run(words, env=os.environ | SETTINGS, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def make_windows() -> None:
    run("apt-get", "update", "-qq")
    packages = "wine", "wine64", "binutils-mingw-w64-x86-64", "fonts-dejavu-core"
    run("apt-get", "install", "-qqy", "--no-install-recommends", *packages)
    shutil.rmtree(HOME, ignore_errors=True)
    PREFIX.mkdir(parents=True)
    run("wine", "winecfg", "-v", "win10")
    (PREFIX / "dosdevices/unc/server/share").mkdir(parents=True)
    run(
        "micromamba",
        "create",
        "-qy",
        "-c",
        "conda-forge",
        "--platform",
        "win-64",
        "-p",
        PYTHON,
        f"python={VERSION}",
    )
    # Whatever is written in Rust asks for ProcessPrng. Wine 8 has the same thing under its older name.
    exports, code = HOME / "forward.def", HOME / "nothing.o"
    exports.write_text("EXPORTS ProcessPrng = advapi32.SystemFunction036\n", "ascii")
    run("x86_64-w64-mingw32-as", "-o", code, os.devnull)
    library = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
    run("x86_64-w64-mingw32-ld", "--dll", "--entry=0", "-o", library, code, exports)
    shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", PREFIX / "drive_c/windows/Fonts")
    (PYTHON / "limits.txt").write_text(QT, "ascii")


def prepare() -> None:
    packages, project, stamp = PYTHON / "Lib/site-packages", ROOT / "pyproject.toml", HOME / "installed"
    if not (PYTHON / "limits.txt").exists():
        make_windows()
    if not stamp.exists() or stamp.read_bytes() != project.read_bytes():
        windows = ("--python-platform=windows", f"--python-version={VERSION}", "--target", packages)
        extras = ("--extra=dev", "--extra=bundle", "--extra=postgres")
        run("uv", "pip", "install", "-q", *windows, "-c", PYTHON / "limits.txt", "-r", project, *extras)
        shutil.copyfile(project, stamp)
    (packages / "checkout.pth").write_text(f"Z:{ROOT}", "ascii")


def main() -> int:
    prepare()
    # It cannot write to a terminal or a file of Linux's, only to a pipe.
    with subprocess.Popen(
        ["wine", r"C:\Python\python.exe", *sys.argv[1:]],
        env=os.environ | SETTINGS,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while printed := os.read(process.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), printed)
    return process.returncode


if __name__ == "__main__":
    sys.exit(main())
