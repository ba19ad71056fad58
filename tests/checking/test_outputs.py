"""The command's tables, Word comments, provisions, and what is shown beside a draft."""

# ruff: noqa: E501
import io
from zipfile import ZipFile

import docx
import pandas as pd
import pytest
from docx.oxml.ns import qn

import mosta_core
from mosta_core.checking.further import further_reading
from mosta_core.checking.marking import sections
from mosta_core.checking.table import wanted
from mosta_core.explore.register import decision
from mosta_core.readers.documents import draft_of, read_act, read_text
from mosta_core.storage.acts import write_acts
from tests.acts import specimen_acts
from tests.checking.reports import FULL, LARK, RULE, WIND, checked, collection
from tests.readers.specimens import word_xml
from tests.readers.test_drafts import mark, paragraph, run

WRONG = RULE.replace("not ", "")


@pytest.fixture
def folder(tmp_path):
    mosta_core.save(mosta_core.analyse(collection().corpus, k=2), tmp_path / "analysis")
    act = read_act(specimen_acts.xhtml().encode(), specimen_acts.CELEX)
    write_acts(tmp_path / "analysis", [act])
    return tmp_path / "analysis"


@pytest.fixture
def brief(tmp_path):
    body = paragraph(run(f"It held “{RULE}” ({LARK}, para 11), and so on."))
    body += paragraph(run(f"It held “{WIND}” (Case C-12/18 "), run("Larkspur", "<w:i/>"),
                      run(" Media, para 11), and so on."))  # fmt: skip
    body += paragraph(run(f"The Court held that “{WRONG}”."), mark(1), run(" See too"), mark(2))
    notes = [f"{FULL}, paragraph 11.", "Case C-1/09 Old Mill, para 8."]
    (tmp_path / "brief.docx").write_bytes(word_xml(body, footnotes=notes))
    return tmp_path / "brief.docx"


def test_the_table_has_a_row_for_each_citation(mosta, folder, brief):
    result = mosta("check", folder, brief)
    table, text = pd.read_csv(io.StringIO(result.stdout), dtype=str).fillna(""), read_text(brief)
    assert [*table][:7] == ["start", "end", "verdict", "kind", "id", "paragraph", "explanation"]
    assert [text[int(start) : int(end)] for start, end in table[["start", "end"]].to_numpy()] == [
        f"{LARK}, para 11",
        f"{LARK}, para 11",
        f"{FULL}, paragraph 11",
        "Case C-1/09 Old Mill, para 8",
    ]
    assert table[["verdict", "kind", "id", "found_id", "footnote"]].to_numpy().tolist() == [
        ["confirmed", "", "62018CJ0012", "62018CJ0012", ""],
        ["fault", "misplaced quotation", "62018CJ0012", "62018CJ0040", ""],
        ["fault", "altered quotation", "62018CJ0012", "62018CJ0012", "1"],
        ["unchecked", "not in collection", "", "", "2"],
    ]
    assert "4 citations: 2 with a fault, 1 unchecked, 1 confirmed" in result.stderr


def test_the_table_of_authorities(mosta, folder, brief):
    table = pd.read_csv(io.StringIO(mosta("check", folder, brief, "--authorities").stdout))
    assert table["authority"].str.contains("Larkspur").tolist() == [True, False]
    assert table[["mentions", "verdict"]].to_numpy().tolist() == [[3, "fault"], [1, "unchecked"]]


def test_comments_stand_at_their_citations_and_change_no_word(mosta, folder, brief, tmp_path):
    copy = tmp_path / "copy.docx"
    assert mosta("check", folder, brief, "--comments", copy).exit_code == 0
    assert read_text(copy) == read_text(brief)
    file = docx.Document(copy)
    _, inline, altered, absent = (each.text for each in file.comments)
    assert "It is in paragraph 5 of C-40/18" in inline and "leaves out “not”" in altered
    assert absent.startswith("Unchecked. Footnote 2, Case C-1/09")
    covered = []
    for start in file.element.iter(qn("w:commentRangeStart")):
        runs = []
        while (start := start.getnext()).tag != qn("w:commentRangeEnd"):
            runs.append("¹" if start.find(qn("w:footnoteReference")) is not None else start.text)
        covered.append("".join(runs).strip())
    assert covered[1:] == [f"{LARK}, para 11", "¹", "¹"]
    assert ZipFile(copy).read("word/footnotes.xml") == ZipFile(brief).read("word/footnotes.xml")


def test_her_own_file_is_not_overwritten_and_text_gets_no_comments(mosta, folder, brief, tmp_path):
    before = brief.read_bytes()
    assert "--force" in mosta("check", folder, brief, "--comments", brief).stderr
    assert brief.read_bytes() == before
    (text := tmp_path / "brief.txt").write_text(LARK)
    assert "Word file" in mosta("check", folder, text, "--comments", tmp_path / "c.docx").stderr


def test_nothing_of_the_draft_is_saved(mosta, folder, tmp_path):
    (text := tmp_path / "brief.txt").write_text(f"It held “zanzibar is not our client” ({LARK}).")
    assert "zanzibar" in mosta("check", folder, text).stdout
    files = [each for each in tmp_path.rglob("*") if each.is_file() and each != text]
    assert files and not any(b"zanzibar" in each.read_bytes() for each in files)


@pytest.mark.parametrize(
    ("text", "verdict", "told"),
    [
        ("Article 2(1)(h)(ii) of Directive 1999/999", "confirmed", "as first published"),
        ("Article 9 of Directive 1999/999", "fault", "its last is Article 5"),
        ("Article 2(3) of Directive 1999/999", "fault", "as first published"),
        ("recital 7 of Directive 1999/999", "fault", "has 2 recitals"),
        ("Article 2(2) of Directive 1999/999 reads: ‘2. Member States may exempt toys.’", "confirmed", "is there"),
        ("Article 2(2) of Directive 1999/999 reads ‘Member States shall exempt toys’.", "fault", "“shall” where the act has “may”"),
        ("Article 9 of Directive 93/13", "unchecked", "is not loaded"),
    ],
)  # fmt: skip
def test_provisions(folder, text, verdict, told):
    (check,) = checked(text, mosta_core.load(folder))
    assert check.verdict == verdict and told in check.explanation


def test_what_could_be_downloaded():
    text = f"{LARK}; Case C-1/09 Old Mill; order in Case T-2/20 X; Article 3 of Directive 93/13."
    assert wanted(checked(text)) == (["62009CJ0001", "62020TO0002"], ["31993L0013"])


def test_footnotes_are_shown_with_the_paragraph_that_calls_them():
    text = f"First.\n\nIt held “{WRONG}”.[1] Last.\n\n[1] {LARK}, para 11."
    first, second = sections(draft_of(text.encode(), "draft.txt"), checked(text))
    assert not first.checks and len(second.checks) == 1
    assert "".join(words for words, _ in second.paragraph) == f"It held “{WRONG}”.¹ Last."
    assert (f"“{WRONG}”", "quoted") in second.paragraph
    assert (f"{LARK}, para 11", "fault") in second.notes[0]


def test_further_authorities_are_only_those_that_the_draft_does_not_cite(sample):
    from mosta_core.explore.cases import case_citations

    lines = case_citations(sample).query("cited >= 0")
    cited = decision(sample, lines["cited"].mode()[0])
    line = next(lines[lines["cited"] == cited.index].itertuples())
    judgment = sample.corpus.judgments[line.row]
    words = judgment.quote(next(each for each in judgment.blocks if each.end >= line.end))

    def found(text):
        draft = draft_of(text.encode(), "draft.txt")
        return further_reading(sample, draft, checked(text, sample))[0]

    citing = found(words)
    assert citing.later and all(each.row != cited.index for each in citing.later)
    assert cited not in [each.decision for each in citing.leading]
    silent = found(words.replace(judgment.text[line.start : line.end], ""))
    assert cited in [each.decision for each in silent.leading]
