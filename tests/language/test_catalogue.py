"""docs/translating.md says how to mend each of these."""

import pytest

from annotator.core.words import CHINESE
from annotator.ui import language
from tools import catalogue
from tools.phrases import Phrase, Source, bare_english, phrases, sources


def test_every_text_has_a_translation():
    known = catalogue.read()
    assert [f"{at[0]}: {each.text}" for each, at in phrases(sources()).items() if each not in known] == []


def test_each_translation_keeps_its_placeholders():
    assert [text for phrase, text in catalogue.read().items() if not catalogue.fits(phrase, text)] == []


def test_the_compiled_catalogue_is_up_to_date():
    compiled, known = language.catalogue(CHINESE), catalogue.read()
    used = known.keys() & phrases(sources()).keys()
    assert len(used) > 500
    assert [each.text for each in used if compiled(each.text, each.sense) != known[each]] == []


def test_each_call_has_a_literal_and_its_values():
    assert [fault for source in sources() for fault in source.misuses()] == []


def test_no_english_bypasses_tr():
    assert bare_english(sources()) == []


@pytest.mark.parametrize(
    ("layer", "code", "is_bare"),
    [
        ("ui", "button('Save')", True),
        ("ui", "button(self.tr('Save'))", True),
        ("ui", "label(f'{done} of {total}')", True),
        ("ui", "label(tr('Hello, {name}', name=name or 'no one at all'))", True),
        ("ui", "button(tr('Save'), 'primary', 'Ctrl+S')", False),
        ("ui", "settings.value('cache cap')  # not translated", False),
        ("study", "raise NotAllowed(f'{name} is not a rater.')", True),
        ("study", "row.reason = 'Audited, and upheld.'", False),
        ("cli", "raise Refusal('Give a folder.')", False),
    ],
)
def test_bare_english_is_told_from_the_rest(layer, code, is_bare):
    assert bool(bare_english([Source(f"annotator/{layer}/sample.py", code)])) == is_bare


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("def f(): tr(f'Hello {name}')", "needs a literal"),
        ("def f(): tr('Hello {name}', who=1)", "no value for ['name']"),
        ("HELLO = tr('Hello')", "before the language is known"),
    ],
)
def test_a_wrong_call_is_found(code, fault):
    (found,) = Source("annotator/study/sample.py", code).misuses()
    assert fault in found


@pytest.mark.parametrize("wrong", ["{n} 秒", "{n:.1f} {m} 秒", "秒", "{n:.1f 秒"])
def test_a_changed_placeholder_does_not_fit(wrong):
    assert catalogue.fits(Phrase("{n:.1f} s"), "{n:.1f} 秒")
    assert not catalogue.fits(Phrase("{n:.1f} s"), wrong)


def test_a_translation_outlives_its_text_until_it_is_pruned(tmp_path):
    known = {Phrase("Gone"): "没了", Phrase("Score", "verb"): "<打分> & \n"}
    catalogue.write({Phrase("Score", "verb"): ["a.py"], Phrase("New"): ["a.py"]}, known, tmp_path / "a.ts")
    assert catalogue.read(tmp_path / "a.ts") == known
    assert "打分".encode("utf-16-be") in (tmp_path / "a.qm").read_bytes()
