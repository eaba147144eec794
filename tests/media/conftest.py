from functools import cache

import pytest

from tests.clips import FORMATS


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    """The file for a name in FORMATS, made once."""
    return cache(lambda name: FORMATS[name].write(tmp_path_factory.mktemp("clip")))
