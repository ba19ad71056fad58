"""Briefs as files: footnotes, Word's own numbers, and words broken at the end of a line."""

import json
import re

import pytest

from mosta_core import read
from mosta_core.readers.documents import draft_of, read_draft
from mosta_core.readers.records import records
from tests.readers import specimens
from tests.readers.specimens import blocks, encoded

BODY = "Article 6 of Directive 93/13{} is ‘a mandatory provision’.{} It binds the national court."
NOTES = ["Case C-415/11, paragraph 46.", "ibid, paragraph 47."]
MORE = "The national court must assess of its own motion whether such a term is unfair. " * 3


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def mark(id_, kind="footnote"):
    return f'<w:r><w:{kind}Reference w:id="{id_}"/></w:r>'


def in_word():
    first, second, third = map(run, BODY.split("{}"))
    body = paragraph(first, mark(2), second, mark(1), third)
    return specimens.word_xml(body, footnotes=NOTES[::-1])


def in_html(mark, note, around="{}"):
    notes = "".join(note.replace("@", str(n)).format(text) for n, text in enumerate(NOTES, 1))
    body = BODY.format(mark.replace("@", "1"), mark.replace("@", "2"))
    return f"<html><body><p>{body}</p><p>{MORE}</p>{around.format(notes)}</body></html>"


def printed(*lines):
    """Each line is a height, a size and words, in which ^1 is a raised 1."""
    stream = ""
    for y, size, words, *left in lines:
        raised = rf") Tj /F {0.6 * size} Tf {0.4 * size} Ts (\1) Tj 0 Ts /F {size} Tf ("
        shown = re.sub(r"\^(\d+)", raised, words)
        stream += f"BT /F {size} Tf {left[0] if left else 40} {y} Td ({shown}) Tj ET\n"
    return stream


def in_pdf(own_number):
    return specimens.pdf_of(
        [
            printed(
                (700, 12, "Article 6 of Directive 93/13^1 is ‘a mandatory"),
                (100, 9, f"{own_number}1 Case C-415/11, para-"),
                (40, 9, "Page 1 of 2"),
            ),
            printed(
                (700, 12, "provision’.^2 It binds the national court."),
                (111, 9, "graph 46."),
                (100, 9, f"{own_number}2 {NOTES[1]}"),
                (40, 9, "Page 2 of 2"),
            ),
        ]
    )


BRIEFS = {
    "word.docx": in_word,
    "raised numbers.pdf": lambda: in_pdf("^"),
    "small numbers.pdf": lambda: in_pdf(""),
    "from word.html": lambda: in_html(
        '<a href="#_ftn@" name="_ftnref@"><span>[@]</span></a>',
        '<div id="ftn@"><p><a href="#_ftnref@" name="_ftn@">[@]</a> {}</p></div>',
    ),
    "from pandoc.html": lambda: in_html(
        '<a href="#fn@" id="fnref@"><sup>@</sup></a>',
        '<li id="fn@"><p>{}<a href="#fnref@">↩</a></p></li>',
        "<aside><ol>{}</ol></aside>",
    ),
    "from eur-lex.html": lambda: in_html(
        ' (<span class="coj-note">\n <a id="c-E@" href="#t-E@">@</a>\n </span>)',
        '<p class="coj-note">(<span>\n <a id="t-E@" href="#c-E@">@</a>\n </span>) {}</p>',
    ),
    "unlinked.html": lambda: in_html("<sup>@</sup>", "<p><sup>@</sup> {}</p>"),
    "pasted.txt": lambda: BODY.format("[1]", "[2]") + "\n\n[1] {}\n[2] {}".format(*NOTES),
    "markdown.md": lambda: BODY.format("[^1]", "[^2]") + "\n[^1]: {}\n\n[^2]: {}".format(*NOTES),
    "listed.txt": lambda: BODY.format("¹", "²") + "\nFootnotes\n1. {}\n2. {}".format(*NOTES),
}


@pytest.mark.parametrize("name", BRIEFS)
def test_footnotes_follow_the_body_and_know_where_they_are_called(name):
    draft = draft_of(encoded(BRIEFS[name]()), name)
    assert draft.text.split("\n")[0] == BODY.format("", "")
    assert blocks(draft, "footnote") == list(zip("12", NOTES, strict=True))
    assert [draft.text[: note.call][-11:] for note in draft.footnotes] == [
        "ctive 93/13",
        "provision’.",
    ]
    edges = [edge for block in draft.blocks for edge in block[1:3]]
    assert edges == sorted(edges)


def test_a_draft_is_what_read_prints_and_its_footnotes_read_back(tmp_path):
    (tmp_path / "brief.docx").write_bytes(in_word())
    draft = read_draft(tmp_path / "brief.docx")
    (record,) = records(read(tmp_path / "brief.docx"))
    (tmp_path / "again.jsonl").write_text(json.dumps(record))
    (again,) = read(tmp_path / "again.jsonl").judgments
    assert (again.text, again.footnotes) == (draft.text, draft.footnotes)
    assert len(again.footnotes) == 2


@pytest.mark.parametrize(
    "text",
    [
        "See Schrems [1] and [2].\nThat is all.",
        "Article 385¹ and Article 385² apply.\n1. The action is dismissed.\n2. No costs.",
        "Nothing calls them.\n[1] The first paragraph.\n[2] The second.",
    ],
)
def test_numbers_that_are_no_footnotes_leave_a_text_as_it_is(text):
    draft = draft_of(text.encode(), "draft.txt")
    assert (draft.text, draft.footnotes) == (text, ())


def test_a_raised_number_without_a_note_is_not_glued_to_the_number_before():
    raised = run("2", '<w:vertAlign w:val="superscript"/>')
    files = {
        "a.docx": specimens.word_xml(paragraph(run("Directive 93/13"), raised)),
        "a.html": f'<p>Directive 93/13<sup><a href="#fn2">2</a></sup></p><p>{MORE}</p>'.encode(),
        "a.pdf": specimens.pdf_of([printed((700, 12, "Directive 93/13^2"))]),
    }
    for name, content in files.items():
        assert draft_of(content, name).text.split("\n")[0] == "Directive 93/13²"


def test_a_link_to_a_paragraph_is_no_footnote():
    page = f'<p>See paragraph <a href="#point2">2</a>. {MORE}</p><p id="point2">2 It follows.</p>'
    assert draft_of(page.encode(), "a.html").text.startswith("See paragraph 2. The")


def test_endnotes_and_marks_of_the_authors_own_take_no_number_from_footnotes():
    own = '<w:r><w:footnoteReference w:customMarkFollows="1" w:id="1"/><w:t>*</w:t></w:r>'
    body = paragraph(run("Title"), own, run(" one"), mark(1, "endnote"), run(" two"), mark(2))
    content = specimens.word_xml(body, footnotes=["Thanks.", "Foot."], endnotes=["End."])
    draft = draft_of(content, "a.docx")
    assert blocks(draft, "footnote") == [("*", "Thanks."), ("i", "End."), ("1", "Foot.")]
    assert [note.call for note in draft.footnotes] == [5, 9, 13]


def test_a_footnote_may_be_pushed_to_the_next_page():
    pages = [
        printed((700, 12, "The term is unfair.^1 It is void.")),
        printed((700, 12, "That settles the matter."), (100, 9, f"1 {NOTES[0]}")),
    ]
    draft = draft_of(specimens.pdf_of(pages), "a.pdf")
    assert [(draft.quote(block), call) for block, call in draft.footnotes] == [(NOTES[0], 19)]


def test_footnotes_of_one_shape_are_no_running_foot():
    pages = [
        printed((700, 12, f"{word} is plain.^{n}"), (100, 9, f"^{n} Ibid."), (40, 9, str(n)))
        for n, word in enumerate(("This", "That", "Everything"), 1)
    ]
    draft = draft_of(specimens.pdf_of(pages), "a.pdf")
    assert blocks(draft, "footnote") == [("1", "Ibid."), ("2", "Ibid."), ("3", "Ibid.")]


@pytest.mark.parametrize(
    ("above", "below", "joined"),
    [
        ("Direc-", "tive 93/13", "Directive 93/13"),
        ("there-", "fore", "therefore"),
        ("non-", "material", "non-material"),
        ("case-", "law", "case-law"),
        ("Case C-", "131/12", "Case C-131/12"),
        ("EU-", "Canada", "EU-Canada"),
        ("Baden-", "Württemberg", "Baden-Württemberg"),
        ("short-", "and long-term", "short- and long-term"),
    ],
)
def test_a_hyphen_at_a_lines_end_is_kept_only_in_a_compound(above, below, joined):
    page = printed((700, 12, f"It is in the {above}"), (688, 12, f"{below} of it."))
    assert draft_of(specimens.pdf_of([page]), "a.pdf").text == f"It is in the {joined} of it."


def test_a_paragraph_runs_through_two_columns():
    words = ["one two three four five", "six seven eight nine te", "and so on to the bottom"]
    lines = [(700 - 12 * n, 10, each, x) for x in (40, 320) for n, each in enumerate(words)]
    assert draft_of(specimens.pdf_of([printed(*lines)]), "a.pdf").text == " ".join(words * 2)


def level(depth, format_, text, start=1):
    settings = f'<w:start w:val="{start}"/><w:numFmt w:val="{format_}"/><w:lvlText w:val="{text}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


def test_lists_are_numbered_as_word_numbers_them():
    levels = level(0, "decimal", "%1.", 45) + level(1, "lowerLetter", "(%2)")
    levels += level(2, "upperRoman", "%1.%3", 4)
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="1">{levels}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{n}"><w:abstractNumId w:val="1"/>{restart if n == 3 else ""}</w:num>'
        for n in (1, 2, 3)
    )
    items = [(1, 0), (1, 1), (1, 1), (1, 2), (2, 0), (2, 1), (0, 0), (3, 0), (3, 0)]
    listed = '<w:numPr><w:ilvl w:val="{1}"/><w:numId w:val="{0}"/></w:numPr>'
    body = "".join(paragraph(run("Text"), properties=listed.format(*item)) for item in items)
    text = draft_of(specimens.word_xml(body, numbering), "a.docx").text
    assert text.replace("Text", "").split() == "45. (a) (b) 45.IV 46. (a) 7. 8.".split()  # noqa: SIM905


def test_a_text_box_is_read_once_and_hidden_or_deleted_text_not_at_all():
    box = f"<w:txbxContent>{paragraph(run('In the box.'))}</w:txbxContent>"
    twice = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    body = paragraph(run("One"), properties="<w:rPr><w:del/></w:rPr>") + paragraph(
        run(" hidden", "<w:vanish/>"),
        f"<w:del>{run(' deleted')}{mark(1)}</w:del>",
        f"<w:r><mc:AlternateContent>{twice}</mc:AlternateContent></w:r>",
        run(" sentence.", '<w:vanish w:val="0"/>'),
    )
    content = specimens.word_xml(body, footnotes=["Gone."])
    assert draft_of(content, "a.docx").text == "One sentence.\nIn the box."


def test_one_real_judgment_has_the_same_paragraphs_in_three_layouts(real_data):
    names = ("judgment-with-footnotes.pdf", "two-columns.pdf", "text-box.docx")
    noted, columns, boxed = (read_draft(real_data / "faults/files" / name) for name in names)
    assert blocks(noted, "paragraph") == blocks(columns, "paragraph")
    assert noted.text.startswith(columns.text)
    assert [note.block.number for note in noted.footnotes if note.call] == list("123456789")
    added = "INSERTED\nTEXTBOX Article 17 of Regulation 2016/679"
    assert boxed.text.replace(added, "") == columns.text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lost1.pdf", "¹ Case C-131/12, paragraph 80.\n² Case C-415/11, paragraph 46.\n³ Case"),
        ("lost3.pdf", "² Article 102 TFEU.\n³ Article 107 TFEU.\n⁴ Article 267 TFEU."),
        ("hyph0.pdf", "Article 6 of Directive 93/13"),
        ("hyph2.pdf", "Article 3 of Regulation 2016/679"),
        ("fn1.docx", "consumers. Article 6 of that directive is mandatory.\n¹ Compare"),
        ("num-start.docx", "\n47. This is what Word prints as paragraph 47."),
        ("num-shared.docx", "\n6. This is what Word prints as paragraph 6."),
    ],
)
def test_files_made_by_other_programs(real_data, name, words):
    assert words in read_draft(real_data / "faults/files" / name).text
