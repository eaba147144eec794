"""Freezing a release."""

import glob
import re
import secrets
import shutil
from pathlib import Path

from annotator.core.errors import Refusal
from annotator.core.flushing import put_in_place
from annotator.core.progress import Progress, silent
from annotator.core.version import VERSION
from annotator.release.bag import BagWriter
from annotator.release.payload import payload
from annotator.study import backups, keyframes
from annotator.study.actor import Actor
from annotator.study.releasing import PastRelease, claim_version, gather, kept_orders

_VERSION = re.compile(r"(0|[1-9][0-9]{0,5})(\.(0|[1-9][0-9]{0,5})){2}")


def freeze(
    actor: Actor, folder: Path | str, version: str, final_only: bool = False, progress: Progress = silent
) -> PastRelease:
    """Write a release into a new or empty folder. It appears whole, or not at all."""
    folder = Path(folder).absolute()
    if not _VERSION.fullmatch(version):
        raise Refusal(f"The version '{version}' must be three numbers, such as 1.0.0.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{folder} already exists, and a release never overwrites. Choose a new folder.")
    material = gather(actor, final_only)
    sets = [code for video in material.videos for code in kept_orders(video.work)]
    unfinished = folder.with_name(f".{folder.name}.unfinished-{secrets.token_hex(4)}")
    try:
        bag = BagWriter(unfinished)
        for name, content in payload(material, version):
            progress(0, len(sets) + 1, name)
            bag.add(name, content)
        for done, code in enumerate(sets, 1):
            progress(done, len(sets) + 1, f"Keyframes {code}")
            for label, jpeg in keyframes.pictures(actor, code).items():
                bag.add(f"keyframes/{code}/{label}.jpg", jpeg)
        release = claim_version(actor, version, bag.digest, len(material.videos))
        # So that a restore knows of this version, even if the study's database is lost tonight.
        backups.back_up_changes(actor.study, "release")
        bag.close({"Bag-Software-Agent": f"clinical-annotator {VERSION}", "Bagging-Date": release.date})
        if folder.exists():
            folder.rmdir()
        put_in_place(unfinished, folder)
    except OSError as error:
        raise Refusal(f"The release cannot be written to {folder}: {error.strerror}.") from error
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
    for abandoned in folder.parent.glob(f".{glob.escape(folder.name)}.unfinished-*"):  # by a crash
        shutil.rmtree(abandoned, ignore_errors=True)
    return release
