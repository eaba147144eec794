import os
from pathlib import Path

import pytest

from annotator.study.founding import create_study
from tests.clips import make_clip
from tests.world import PEOPLE, RUBRIC, SETTINGS, World

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the real clips and ratings (../shared/data) are not beside this checkout")
    return SHARED_DATA


@pytest.fixture(scope="session")
def exam_clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exams") / "north"
    folder.mkdir()
    for name, width in (("Smith_a.mp4", 160), ("Smith_b.mp4", 180), ("Zhang_a.mp4", 200)):
        make_clip(folder / name, size=(width, 96))
    return folder


@pytest.fixture
def world(tmp_path, exam_clips):
    with create_study(tmp_path / "study", SETTINGS, [RUBRIC], PEOPLE) as study:
        yield World(study, exam_clips)
