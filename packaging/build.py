"""Builds the self-contained app for this system into dist/. Run it as: python3 run.py build"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import click
import notices
from contents import NAME, ROOT, SLUG

from annotator.core.version import VERSION

HERE, WORK, DIST = Path(__file__).resolve().parent, ROOT / "build", ROOT / "dist"
ICON = ROOT / "resources" / "icons" / "app.svg"
FOLDER = DIST / SLUG


def call(*command: object) -> None:
    if code := subprocess.call([str(part) for part in command]):
        raise click.ClickException(f"{command[0]} ended with code {code}. Its message above says why.")


def draw_icons() -> None:
    from PIL import Image
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    picture = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    picture.save(str(WORK / "app.png"))
    with Image.open(WORK / "app.png") as drawn:
        drawn.save(WORK / ("app.icns" if sys.platform == "darwin" else "app.ico"))


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def pack_linux(stem: Path) -> None:
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, SLUG, filter=_ownerless)


def pack_windows(stem: Path) -> None:
    shutil.make_archive(f"{stem}-portable", "zip", DIST, SLUG)
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if not makensis:
        raise click.ClickException("The portable app is built. The installer needs NSIS 3: install that.")
    values = {"VERSION": VERSION, "FOLDER": FOLDER, "ICON": WORK / "app.ico", "OUT": f"{stem}-setup.exe"}
    call(makensis, "-V2", *(f"-D{key}={value}" for key, value in values.items()), HERE / "installer.nsi")


def pack_macos(stem: Path) -> None:
    disk = WORK / "disk"
    shutil.rmtree(disk, ignore_errors=True)
    call("ditto", DIST / f"{NAME}.app", disk / f"{NAME}.app")
    shutil.copy(WORK / notices.FILE, disk)
    (disk / "Applications").symlink_to("/Applications")
    call("hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", disk, "-format", "ULFO", f"{stem}.dmg")


@click.command()
@click.option(
    "--folder-only", is_flag=True, help="Make no archive, installer or disk image, which is quicker."
)
def build(folder_only: bool) -> None:
    """Build the self-contained app for this system into dist/."""
    WORK.mkdir(exist_ok=True)
    if sys.platform != "linux":
        draw_icons()
    places = ("--workpath", WORK, "--distpath", DIST)
    call(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, HERE / "app.spec")
    shutil.copy(WORK / notices.FILE, FOLDER)
    if sys.platform == "linux":
        shutil.copy(HERE / "install.sh", FOLDER)
    if not folder_only:
        system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")
        pack = {"linux": pack_linux, "macos": pack_macos, "windows": pack_windows}[system]
        pack(DIST / f"{SLUG}-{VERSION}-{system}-{platform.machine().lower()}")
    click.echo("\n".join(str(path) for path in sorted(DIST.iterdir())))


if __name__ == "__main__":
    build(prog_name="python3 run.py build")
