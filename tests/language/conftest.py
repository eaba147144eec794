from contextlib import contextmanager

import pytest

from annotator.core.words import CHINESE, ENGLISH, speak
from annotator.ui.language import catalogue


@pytest.fixture
def in_chinese():
    @contextmanager
    def in_chinese():
        speak(CHINESE, catalogue(CHINESE))
        try:
            yield
        finally:
            speak(ENGLISH)

    return in_chinese
