"""Ordinary steps that must neither lose work nor put it on the wrong judgment."""

import io
import json
import shutil
import zipfile

import docx
import pandas as pd
import pytest

import mosta_core
from mosta_core import MostaError, curation
from mosta_core.workspace import library, loading, removing, sharing
from mosta_core.workspace.adding import add
from tests.planted import corpus, text, texts
from tests.readers import specimens

FIRST = texts("vat", 3) | texts("asylum", 3)
MORE = texts("flights", 2)


def table(path, by_id, ids=True):
    rows = pd.DataFrame(by_id.items(), columns=["id", "text"])
    rows[["id", "text"] if ids else ["text"]].to_csv(path, index=False)
    return path


def held(folder):
    return {each.id: each.text for each in mosta_core.load(folder).corpus.judgments}


def noted(folder):
    """Each note with the text of its judgment, or None if that was removed."""
    notes = curation.notes(folder)
    return {note.text: held(folder).get(id_) for id_ in notes for note in notes[id_]}


def numbered(bodies):
    return {str(number): body for number, body in enumerate(bodies, 1)}


@pytest.fixture
def folder(tmp_path):
    mosta_core.save(mosta_core.analyse(corpus(FIRST)), tmp_path / "out")
    return tmp_path / "out"


@pytest.mark.parametrize(
    "given", [FIRST, texts("flights", 4), dict(zip(FIRST, "ab", strict=False))]
)
def test_a_fit_drops_no_judgment_unless_forced(mosta, folder, tmp_path, given):
    add(folder, corpus(MORE))
    given = {id_: body if len(body) > 1 else text("flights", body) for id_, body in given.items()}
    arguments = ("fit", table(tmp_path / "in.csv", given), "--out", folder)
    refused = mosta(*arguments)
    assert (refused.exit_code, "would delete" in refused.stderr) == (1, True)
    assert held(folder) == FIRST | MORE
    assert mosta(*arguments, "--force").exit_code == 0
    assert held(folder) == given


def test_an_analysis_is_an_input_so_that_a_refit_keeps_what_was_added(mosta, folder, tmp_path):
    add(folder, corpus(MORE))
    assert mosta("fit", table(tmp_path / "a.csv", FIRST), folder, "--out", folder).exit_code == 0
    assert (held(folder), mosta_core.load(folder).fitted) == (FIRST | MORE, 8)


def test_a_save_does_not_undo_an_addition_that_came_between(folder):
    opened = mosta_core.load(folder)
    add(folder, corpus(MORE))
    with pytest.raises(MostaError, match="flights-0"):
        mosta_core.save(opened, folder)
    assert held(folder) == FIRST | MORE


def test_a_corrected_text_is_the_same_judgment(folder):
    curation.add_note(mosta_core.load(folder), "vat-1", "mine")
    corrected = FIRST | {"vat-1": FIRST["vat-1"] + " Costs."}
    mosta_core.save(mosta_core.analyse(corpus(corrected)), folder)
    assert noted(folder) == {"mine": corrected["vat-1"]}


@pytest.mark.parametrize("ids", [False, True])
def test_a_note_stays_with_its_text_when_rows_shift(mosta, tmp_path, ids):
    bodies, out = list(FIRST.values()), tmp_path / "out"
    mosta("fit", table(tmp_path / "in.csv", numbered(bodies), ids), "--out", out)
    stale = mosta_core.load(out)
    curation.add_note(stale, stale.corpus.ids[2], "before")
    longer = numbered([text("flights", 0), *bodies])
    assert mosta("fit", table(tmp_path / "in.csv", longer, ids), "--out", out).exit_code == 0
    curation.add_note(stale, stale.corpus.ids[3], "from a tab that was left open")
    assert noted(out) == {"before": bodies[2], "from a tab that was left open": bodies[3]}


def test_tables_that_each_number_from_one_are_both_added_once(folder):
    first, second = (corpus(numbered(texts("flights", 4).values())), corpus({"1": text("vat", 9)}))
    assert [len(add(folder, each).rows) for each in (first, second, second)] == [4, 1, 0]
    assert held(folder)["1 (2)"] == text("vat", 9)


def test_notes_named_after_a_judgment_do_not_replace_it(tmp_path):
    (tmp_path / "61999CJ0999.html").write_text(specimens.xhtml(), encoding="utf-8")
    (judgment,) = mosta_core.read(tmp_path).judgments
    notes = docx.Document()
    notes.add_paragraph("My notes on this case, which is of help to our client in the appeal.")
    notes.save(tmp_path / f"{judgment.id} notes.docx")
    both = mosta_core.read(tmp_path)
    assert both.judgments[both.row(judgment.id)].text == judgment.text
    assert sorted(bool(each.case_numbers) for each in both.judgments) == [False, True]


def test_our_own_files_among_the_input_are_not_judgments(mosta, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    ruled = (
        "\nOn those grounds, the Court hereby rules:\n1. Article 2 of Directive 2006/112 applies."
    )
    given = {id_: body + ruled for id_, body in FIRST.items()}
    table(project / "in.csv", given)
    out = project / "analysis"
    mosta("fit", project, "--out", out)
    for name in ("rulings.csv", "judgments.xlsx", "citations.parquet"):
        assert mosta("export", out, name.split(".")[0], "-o", project / name).exit_code == 0
    for name in ("a.html", "a.docx"):
        mosta("report", out, "-o", project / name)
    mosta("share", out, "-o", project / "a.zip")
    again = mosta("fit", project, "--out", out)
    assert (again.exit_code, again.stderr.count("Skipped:"), held(out)) == (0, 7, given)
    assert again.stderr.count("MOSTA's") == 5


@pytest.mark.parametrize("name", ["corpus.csv", "out/edits.json", "out/mosta.json"])
def test_a_table_overwrites_no_other_file(mosta, folder, tmp_path, name):
    curation.add_note(mosta_core.load(folder), "vat-0", "mine")
    table(tmp_path / "corpus.csv", FIRST)
    before = (tmp_path / name).read_bytes()
    for arguments in (("export", folder, "clusters"), ("similar", folder, tmp_path / "corpus.csv")):
        refused = mosta(*arguments, "-o", tmp_path / name)
        assert (refused.exit_code, "--force" in refused.stderr) == (1, True)
    assert (tmp_path / name).read_bytes() == before
    assert mosta("export", folder, "clusters", "-o", tmp_path / name, "--force").exit_code == 0
    assert (tmp_path / name).read_bytes() != before


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.json", "a.docx", "a.html"])
def test_a_command_can_be_repeated_until_its_output_is_changed(mosta, folder, home, name):
    path = folder.parent / name
    arguments = (
        ("report", folder) if name[2:] in ("docx", "html") else ("export", folder, "clusters")
    )
    assert [mosta(*arguments, "-o", path).exit_code for _ in range(2)] == [0, 0]
    shutil.rmtree(home)
    assert mosta(*arguments, "-o", path).exit_code == 0
    path.write_bytes(changed := path.read_bytes() + b"\n")
    assert "has been changed" in mosta(*arguments, "-o", path).stderr
    assert path.read_bytes() == changed


def test_a_report_does_not_overwrite_a_memo(mosta, folder, tmp_path):
    docx.Document().save(memo := tmp_path / "memo.docx")
    before = memo.read_bytes()
    assert (mosta("report", folder, "-o", memo).exit_code, memo.read_bytes()) == (1, before)


def test_removed_judgments_keep_their_notes_and_get_them_back(mosta, folder):
    add(folder, corpus(MORE))
    opened = mosta_core.load(folder)
    curation.add_note(opened, "flights-0", "added")
    curation.add_note(opened, "vat-0", "fitted")
    assert mosta("remove", folder, "--last-addition").exit_code == 0
    assert (mosta_core.load(folder).layout() == opened.layout()[:6]).all()
    assert mosta("remove", folder, "vat-0").exit_code == 0
    add(folder, corpus({"vat-0": text("vat", 77)}))
    assert noted(folder) == {"added": None, "fitted": None}
    add(folder, corpus({"again": FIRST["vat-0"]}))
    assert noted(folder) == {"added": None, "fitted": FIRST["vat-0"]}
    assert [removing.undo_addition(folder) for _ in range(2)] == [["again"], ["vat-0"]]
    assert "Nothing has been added" in mosta("remove", folder, "--last-addition").stderr


@pytest.fixture
def private(folder):
    analysis = mosta_core.load(folder)
    first = analysis.clusters().items[0].id
    curation.rename(analysis, analysis.clusters(), first, "Secret former name")
    curation.rename(analysis, analysis.clusters(), first, "Public name", "Secret description")
    curation.undo(analysis, curation.history(folder)[1].id)
    curation.add_note(analysis, "vat-0", "Secret note")
    curation.add_to_list(analysis, "Secret list", ["vat-0", "vat-1"])
    curation.add_to_list(analysis, "For Monday", ["vat-1"])
    return folder


def test_notes_leave_only_when_asked_for(mosta, private, tmp_path):
    def written(*options):
        tables = [mosta("export", private, name, *options) for name in ("judgments", "clusters")]
        mosta("report", private, "-o", tmp_path / "a.html", *options)
        return "".join(each.stdout for each in tables), (tmp_path / "a.html").read_text("utf-8")

    for content in written():
        assert "Public name" in content
        assert "Secret" not in content
    for content in written("--notes"):
        assert all(f"Secret {each}" in content for each in ("note", "list", "description"))
    mosta("report", private, "-o", tmp_path / "a.html", "--list", "For Monday", "--notes")
    assert "Renamed" not in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize("notes", [False, True])
def test_a_shared_analysis_opens_whole_with_notes_only_if_asked(private, notes):
    content = sharing.share(private, notes)
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        assert any(b"Secret" in zipped.read(name) for name in zipped.namelist()) == notes
    received = loading.read_or_open([("From Ann.zip", content)])
    assert (library.known(), held(received)) == ({"From Ann": received}, FIRST)
    assert "Public name" in [each.name for each in mosta_core.load(received).clusters()]
    assert noted(received) == ({"Secret note": FIRST["vat-0"]} if notes else {})


def test_an_analysis_zipped_by_hand_opens_and_reads_as_one(folder, tmp_path):
    zipped = tmp_path / shutil.make_archive(tmp_path / "by hand", "zip", tmp_path, "out")
    assert held(loading.read_or_open(zipped)) == FIRST
    assert {each.id: each.text for each in mosta_core.read(zipped).judgments} == FIRST


def test_a_zip_cannot_write_outside_its_analysis(folder, home):
    content = io.BytesIO(sharing.share(folder))
    with zipfile.ZipFile(content, "a") as zipped:
        zipped.writestr("../escaped.txt", "x")
    with pytest.raises(MostaError, match="outside the analysis"):
        sharing.receive(content, "a.zip")
    assert not list((home / "analyses").iterdir())


@pytest.mark.parametrize("name", ["results-*/derived", "writer.lock", "edits.lock", "edits.json"])
def test_a_link_in_an_analysis_is_refused(mosta, folder, tmp_path, name):
    (outside := tmp_path / "outside").mkdir()
    link = next(folder.glob("results-*")) / "derived" if "/" in name else folder / name
    link.unlink(missing_ok=True)
    link.symlink_to(outside if "/" in name else outside / "file")
    for arguments in (("export", folder, "rulings"), ("remove", folder, "vat-0")):
        assert "is a link" in mosta(*arguments).stderr
    assert not list(outside.iterdir())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda manifest: manifest["sizes"].update({"../../x/y": 1}),
        lambda manifest: manifest["settings"].update(k="../../x"),
    ],
)
def test_a_manifest_cannot_name_a_place_outside(folder, spoil):
    manifest = json.loads((folder / "mosta.json").read_text())
    spoil(manifest)
    (folder / "mosta.json").write_text(json.dumps(manifest))
    with pytest.raises(MostaError, match=r"outside its results|is no number"):
        mosta_core.load(folder)


def test_an_analysis_is_renamed_and_deleted(folder, home, monkeypatch):
    monkeypatch.setattr("send2trash.send2trash", lambda path: path.rename(home / "trash"))
    inside = shutil.copytree(folder, home / "analyses" / "Old")
    library.remember(folder)
    assert (library.rename("Old", "New"), library.rename("out", "Mine")) == ("New", "Mine")
    assert library.known() == {"Mine": folder, "New": inside.with_name("New")}
    with pytest.raises(MostaError, match="Another analysis"):
        library.rename("New", "mine")
    library.delete("New")
    assert (list(library.known()), held(home / "trash")) == (["Mine"], FIRST)
