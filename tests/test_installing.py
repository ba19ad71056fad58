import os
import subprocess
import sys
import tomllib

import psutil
import pytest
from packaging.requirements import Requirement

import run
from mosta_core.runtime import optional
from mosta_core.runtime.optional import require
from mosta_core.workspace import library


@pytest.fixture
def pip(tmp_path, monkeypatch):
    """run.py on an empty .venv. `pip.refuses` holds what cannot be had."""

    def install(*arguments):
        install.asked += arguments
        return not install.refuses & set(arguments)

    install.asked, install.refuses = [], set()
    (tmp_path / "pip.log").touch()
    for name, value in {"VENV": tmp_path, "PYTHON": tmp_path / "pip.log", "pip": install}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "DEFERRED", tmp_path / "deferred.txt")
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 0)
    monkeypatch.setattr(run.os, "execv", lambda *_: None)
    monkeypatch.setattr(run.sys, "platform", "linux")
    return install


def test_the_test_tools_are_installed_only_for_the_tests_and_nothing_twice(pip):
    run.main([])
    assert "requirements.txt" in pip.asked and "requirements-test.txt" not in pip.asked
    run.main(["test"])
    assert "requirements-test.txt" in pip.asked
    pip.asked.clear()
    run.main(["test"])
    assert not pip.asked


def test_cuda_is_not_installed_until_torch_is_needed(pip):
    pip.refuses = {"torch==2.13.0+cpu"}
    assert run.main([]) == 0
    assert "torch==2.13.0" not in pip.asked and run.DEFERRED.read_text() == "torch==2.13.0"


def test_the_dashboard_starts_without_gensim_but_not_without_the_rest(pip):
    pip.refuses = {"requirements.txt"}
    with pytest.raises(SystemExit, match="installation failed"):
        run.main([])
    pip.refuses = {"gensim==4.4.0"}
    assert run.main([]) == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has its own launcher")
def test_a_python_that_runs_everything_is_preferred_if_it_works(tmp_path, monkeypatch):
    for name, status in (("python3.13", 127), ("python3.12", 0)):
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("MOSTA_PYTHON", raising=False)
    monkeypatch.setattr(run.sys, "version_info", (3, 14, 0))
    assert run.choose_python() == ["python3.12"]
    (tmp_path / "python3.12").unlink()
    assert run.choose_python() == [sys.executable]


def test_every_library_is_pinned():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    lists = [(run.ROOT / f"requirements{each}.txt").read_text() for each in ("", "-paper")]
    pinned = {line.partition("==")[0] for each in lists for line in each.splitlines()}
    assert {Requirement(each).name for each in project["dependencies"]} <= pinned


def test_a_missing_library_says_what_needs_it_and_torch_comes_on_first_use(tmp_path, monkeypatch):
    monkeypatch.setattr(optional, "find_spec", lambda name: None)
    monkeypatch.setattr(optional, "DEFERRED", tmp_path / "deferred.txt")
    for name in optional.NEEDED_BY:
        with pytest.raises(optional.MissingLibrary, match=f"(?i)paper method.*{name}"):
            require(name)
    optional.DEFERRED.write_text("--no-index\n./nowhere.whl")
    assert not optional.why_missing("torch")
    with pytest.raises(optional.MissingLibrary, match=r"could not be installed.*nowhere"):
        require("torch")


def test_redirected_output_holds_every_letter_whatever_the_code_page(tmp_path):
    command = [sys.executable, "-m", "mosta_core", "read", tmp_path / "Białystok.txt"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(command, env=environment, cwd=run.ROOT, capture_output=True)
    assert "Białystok.txt does not exist" in result.stderr.decode()


def test_an_analysis_is_closed_before_it_is_deleted(saved, monkeypatch):
    def held():
        return [each.path for each in psutil.Process().open_files() if str(saved) in each.path]

    name, at_deletion = library.remember(saved), []
    assert library.shared(saved.resolve()).corpus.judgments[0].text
    monkeypatch.setattr("send2trash.send2trash", lambda folder: at_deletion.append(held()))
    library.delete(name)
    assert at_deletion == [[]]


def test_an_analysis_whose_folder_cannot_be_moved_is_still_renamed(saved, home, monkeypatch):
    def in_use(*_):
        raise PermissionError

    (home / "analyses").mkdir(parents=True)
    folder = saved.rename(home / "analyses" / "Old")
    monkeypatch.setattr(type(folder), "rename", in_use)
    assert library.rename("Old", "New") == "New"
    assert library.known() == {"New": folder}
