import importlib.util
from pathlib import Path

import pytest


@pytest.fixture
def script(monkeypatch):
    """run.py on a Debian that lacks one library, with the commands that it would run kept in `calls`."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[2] / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.calls = []
    monkeypatch.setattr(module.platform, "system", lambda: "Linux")
    monkeypatch.setattr(module.shutil, "which", lambda name: name if name in ("apt-get", "env") else None)
    monkeypatch.setattr(module.subprocess, "call", lambda command, **_: module.calls.append(command) or 0)
    module.loads = lambda library: library != "libxcb-cursor.so.0"
    module.prepare = lambda extras: None
    return module


def test_root_gets_the_missing_library_installed(script, monkeypatch):
    monkeypatch.setattr(script.os, "geteuid", lambda: 0, raising=False)
    assert script.main(["demo"]) == 0
    assert "libxcb-cursor0" in script.calls[0][-1]
    assert script.calls[1][-1] == "demo"


def test_anyone_else_gets_the_one_command_and_still_the_demo(script, monkeypatch, capsys):
    monkeypatch.setattr(script.os, "geteuid", lambda: 1000, raising=False)
    assert script.main(["demo"]) == 0
    assert (
        "sudo sh -c 'apt-get update && apt-get install -y --no-install-recommends libxcb-cursor0"
        in capsys.readouterr().err
    )
    assert [call[-2:] for call in script.calls] == [["demo", "--no-gui"]]


def test_the_app_is_not_built_without_a_library_that_it_must_carry(script, monkeypatch):
    monkeypatch.setattr(script.os, "geteuid", lambda: 1000, raising=False)
    assert (script.main(["build"]), script.calls) == (1, [])
    script.loads = lambda library: True
    assert script.main(["build", "--folder-only"]) == 0
    assert (Path(script.calls[0][1]).is_file(), script.calls[0][2:]) == (True, ["--folder-only"])
