import csv
import io
import subprocess
import sys
from io import StringIO

import pandas as pd
import pytest

from tests.planted import texts

ROWS = pd.DataFrame((texts("vat", 8) | texts("asylum", 8)).items(), columns=["id", "text"])
FIRST_COLUMNS = {
    "memberships": ["id", "cluster", "weight"],
    "clusters": ["cluster", "name", "size"],
    "judgments": ["id", "x", "y"],
    "neighbours": ["id", "neighbour", "score"],
    "citations": ["id", "path", "count"],
}


def fit(mosta, tmp_path, rows, *options):
    rows.to_csv(tmp_path / "in.csv", index=False)
    return mosta("fit", tmp_path / "in.csv", "--out", tmp_path / "out", *options)


def test_fit_then_export(mosta, tmp_path):
    fitted = fit(mosta, tmp_path, ROWS, "-k", 2, "--lambda", 0.5)
    assert fitted.stdout.startswith("Saved 16 judgments in 2 clusters (multiscale, lambda 0.5)")
    assert "Drawing the map" in fitted.stderr

    def export(*arguments):
        return pd.read_csv(io.StringIO(mosta("export", tmp_path / "out", *arguments).stdout))

    assert {name: list(export(name))[:3] for name in FIRST_COLUMNS} == FIRST_COLUMNS
    assert export("clusters")["size"].tolist() == [8, 8]
    assert len(export("clusters", "-k", 5)) == 5
    assert export("neighbours").groupby("id").size().tolist() == [10] * 16


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        (ROWS.iloc[:0], (), "the table is empty"),
        (ROWS[["id"]], (), "it has no `text` column"),
        (ROWS, ("-k", 17), "number of judgments (16)"),
        (ROWS, ("--lambda", -0.1), "between 0 and 1"),
    ],
)
def test_a_mistake_gives_one_message_and_saves_nothing(mosta, tmp_path, rows, options, cause):
    result = fit(mosta, tmp_path, rows, *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr.partition("Error:")[2]
    assert not (tmp_path / "out").exists()


def test_a_repeated_id_is_reported_and_no_text_is_lost(mosta, tmp_path):
    result = fit(mosta, tmp_path, ROWS.replace({"id": {"vat-1": "vat-0"}}))
    assert "vat-0" in result.stderr
    assert result.stdout.startswith("Saved 16 judgments")


def test_a_row_without_text_is_reported(mosta, tmp_path):
    rows = pd.concat([ROWS, pd.DataFrame({"id": ["blank-one"], "text": [""]})])
    assert "blank-one" in fit(mosta, tmp_path, rows).stderr


@pytest.mark.parametrize("arguments", [("--open", "{}"), ("export", "{}", "clusters")])
def test_a_folder_without_an_analysis_is_named(mosta, tmp_path, arguments):
    result = mosta(*(argument.format(tmp_path) for argument in arguments))
    assert result.exit_code == 1
    assert "holds no saved analysis" in result.stderr


def test_every_export_of_the_sample_says_that_it_is_fictional(mosta, saved):
    for name in FIRST_COLUMNS:
        output = mosta("export", saved, name).stdout
        notices = [row["notice"] for row in csv.DictReader(StringIO(output))]
        assert notices
        assert all("no authority" in notice for notice in notices)
        assert "eur-lex" not in output


def test_help_imports_no_numerical_library():
    script = "import sys, mosta_core.cli; print(*{'numpy', 'pandas', 'httpx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize(("name", "cause"), [("a.doc", "Use one of"), ("no/a.csv", "that exists")])
def test_an_output_that_cannot_be_written_is_refused_before_the_work(mosta, saved, name, cause):
    result = mosta("export", saved, "issues", "-o", saved.parent / name)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert not list(saved.glob("results-*/derived"))


def test_running_out_of_memory_is_not_blamed_on_the_file(mosta, tmp_path, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("mosta_core.readers.formats.sheets.read_grids", exhausted)
    result = fit(mosta, tmp_path, ROWS)
    assert (result.exit_code, "run out of memory" in result.stderr) == (1, True)


def test_a_judgment_can_come_through_a_pipe():
    command = [sys.executable, "-m", "mosta_core", "read", "/dev/stdin"]
    assert b"The tax is due." in subprocess.check_output(command, input=b"The tax is due.")
