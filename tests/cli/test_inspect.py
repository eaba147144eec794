import json

from click.testing import CliRunner

from annotator.cli import main
from tests import tool_files as files


def inspect(path, text, *options):
    path.write_text(text, encoding="utf-8")
    return CliRunner().invoke(main, ["inspect", str(path), *options], catch_exceptions=False)


def test_an_annotation_file_is_described_in_seconds(tmp_path):
    found = json.loads(inspect(tmp_path / "work.boris", files.BORIS, "--json").stdout)
    assert (found["format"], found["scores"], found["durations"]) == ("boris", [], {"a.mp4": 10, "b.mp4": 20})
    assert [
        [each[key] for key in ("video", "rater", "step", "start", "end")] for each in found["segments"]
    ] == [
        ["a.mp4", "Ann", "press", 1.5, 4],
        ["b.mp4", "Ann", "shock", 2.25, 2.25],
    ]
    assert {"where": "observation first, event 7", "why": "It starts, but never stops."} in found["skipped"]


def test_the_summary_says_what_was_skipped(tmp_path):
    assert inspect(tmp_path / "work.srt", files.SRT).stdout.splitlines() == [
        "srt: 0 scores, 2 segments, 1 skipped",
        "Skipped line 8: This text has no times above it.",
    ]


def test_a_phase_list_asks_for_its_frame_rate(tmp_path):
    refused = inspect(tmp_path / "phases.txt", files.PHASES, "--json")
    assert (refused.exit_code, refused.stdout, "--fps" in refused.stderr) == (1, "", True)
    found = json.loads(inspect(tmp_path / "phases.txt", files.PHASES, "--fps", "25", "--json").stdout)
    assert [each["end"] for each in found["segments"]] == [2, 3, 4]
