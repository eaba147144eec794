import importlib.util
import re
import sysconfig
import tomllib
from itertools import chain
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


@pytest.mark.parametrize(
    ("card", "usable", "replaced"), [(False, False, False), (True, True, False), (True, False, True)]
)
def test_torch_is_replaced_only_beside_a_card_that_it_cannot_use(script, tmp_path, card, usable, replaced):
    def succeeds(*command):
        script.calls.append(command)
        asks_torch = "torch.cuda" in str(command[-1])
        return card if command[0] == "nvidia-smi" else usable if asks_torch else True

    script.succeeds = succeeds
    assert script.main(["install", "models"]) == 0
    assert any("--torch-backend=auto" in call for call in script.calls) == replaced


@pytest.mark.parametrize(
    ("machine", "version", "extras", "why"),
    [
        ("arm64", "13.6", set(), "macOS 14"),
        ("arm64", "26.1", {"models"}, None),
        ("x86_64", "11.7", set(), "macOS 12"),
        ("x86_64", "13.6", set(), None),
        ("x86_64", "15.1", {"models"}, "Intel Macs"),
    ],
)
def test_a_mac_that_the_libraries_lack_a_build_for_is_told_so(
    script, monkeypatch, machine, version, extras, why
):
    monkeypatch.setattr(script.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(script.platform, "machine", lambda: machine)
    monkeypatch.setattr(script.platform, "mac_ver", lambda: (version, (), machine))
    assert why in script.unsupported(extras) if why else script.unsupported(extras) == ""


def test_the_environment_finds_a_checkout_with_a_chinese_name_by_plain_letters(script, tmp_path):
    script.ROOT = tmp_path / "王医生"
    script.VENV = script.ROOT / ".venv"
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": script.VENV}))
    packages.mkdir(parents=True)
    (packages / "_clinical_annotator.pth").write_text(str(script.ROOT), "utf-8")
    script.point_at_checkout()
    assert (packages / (packages / "_clinical_annotator.pth").read_text("ascii")).samefile(script.ROOT)


def test_every_library_has_a_lowest_version_and_a_first_that_is_refused():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    lines = [*project["dependencies"], *chain(*project["optional-dependencies"].values())]
    assert [line for line in lines if not re.search(r"^types-|>=[\w.]+,<", line)] == []
