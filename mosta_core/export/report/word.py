"""A report as a Word file, in named styles that a firm's template can replace."""

import re
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from lxml.etree import SubElement

from mosta_core.export.report.document import (
    Heading,
    Paragraph,
    Picture,
    Report,
    Run,
    Table,
    Text,
    printable,
    runs,
)

WIDTH = 16.6
W = qn("w:")
KEEP_SPACES = {qn("xml:space"): "preserve"}
MARKS = {"\n": "br", "\r": "br", "\t": "tab"}
LAYOUT = re.compile(f"([{''.join(MARKS)}])")
NAVY, GREY, AMBER = RGBColor(31, 78, 121), RGBColor(90, 102, 117), RGBColor(150, 90, 0)
# Each style's size, colour, and space before and after in points, and its indent in centimetres.
STYLES = {
    "Normal": (10.5, None, 0, 6, 0),
    "Title": (22, NAVY, 0, 6, 0),
    "Heading 1": (14, NAVY, 18, 5, 0),
    "Heading 2": (11, NAVY, 10, 3, 0),
    "Caption": (9, GREY, 2, 10, 0),
    "Footer": (8, GREY, 0, 0, 0),
    "Quote": (10, None, 0, 3, 0.8),
    "Source": (8.5, GREY, 0, 6, 0.8),
    "Quiet": (9, GREY, 0, 6, 0),
    "Item": (10, None, 0, 3, 0),
    "Lead": (10, None, 7, 3, 0),
    "Note": (10, NAVY, 0, 6, 0.8),
    "Notice": (10.5, AMBER, 0, 8, 0),
    "Cell": (9, None, 2, 2, 0),
}


def _set_up(file: Any) -> None:
    page = file.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = Cm((21 - WIDTH) / 2)
    for name, (size, colour, before, after, indent) in STYLES.items():
        if name not in file.styles:
            file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = file.styles["Normal"]
        font, layout = file.styles[name].font, file.styles[name].paragraph_format
        font.size, font.color.rgb, font.italic = Pt(size), colour, False
        layout.space_before, layout.space_after = Pt(before), Pt(after)
        layout.left_indent, layout.line_spacing = Cm(indent), 1.05
    file.styles["Caption"].font.bold = False
    file.styles["Notice"].font.bold = True
    file.styles["Lead"].paragraph_format.keep_with_next = True


def _child(parent: Any, tag: str, **attributes: str) -> Any:
    return SubElement(parent, W + tag, {W + name: value for name, value in attributes.items()})


def _run(parent: Any, words: Run) -> None:
    run = _child(parent, "r")
    if words.link or words.style:
        looks = _child(run, "rPr")
        if words.style == "strong":
            _child(looks, "b")
        if words.link or words.style == "quiet":
            _child(looks, "color", val=str(NAVY if words.link else GREY))
    for piece in filter(None, LAYOUT.split(printable(words.text))):
        if piece in MARKS:
            _child(run, MARKS[piece])
        else:
            SubElement(run, W + "t", KEEP_SPACES).text = piece


def _write(paragraph: Any, text: Text, style: str) -> Any:
    """Fill a paragraph afresh. python-docx searches for the place of each element, slowly."""
    element = paragraph._p
    element.clear()
    _child(_child(element, "pPr"), "pStyle", val=style.replace(" ", ""))
    for each in runs(text):
        link = f'HYPERLINK "{each.link}"'
        _run(_child(element, "fldSimple", instr=link) if each.link else element, each)
    return paragraph


def _table(file: Any, table: Table) -> Any:
    grid = file.add_table(0, len(table.columns))
    grid.autofit = False
    for column, share in zip(grid.columns, table.columns.values(), strict=True):
        column.width = Cm(WIDTH * share)
    borders = _child(grid._tbl.tblPr, "tblBorders")
    for side in ("bottom", "insideH"):
        _child(borders, side, val="single", color="D5D9DE")
    grid._tbl.tblPr.find(qn("w:tblLayout")).addprevious(borders)
    for at, cells in enumerate([list(table.columns), *table.rows]):
        row = grid.add_row()
        _child(row._tr.get_or_add_trPr(), "cantSplit" if at else "tblHeader")
        for cell, text in zip(row.cells, cells, strict=True):
            paragraph = _write(cell.paragraphs[0], text, "Cell")
            if not at:
                paragraph.runs[0].bold = paragraph.paragraph_format.keep_with_next = True
    return grid._tbl


def render(document: Report) -> bytes:
    file = docx.Document()
    _set_up(file)
    about = file.core_properties
    about.title, about.author, about.comments = printable(document.title)[:250], "MOSTA", ""
    about.created = about.modified = datetime.now(UTC)
    footer = _write(file.sections[0].footer.paragraphs[0], f"{document.footer} Page ", "Footer")
    _child(footer._p, "fldSimple", instr="PAGE")
    # Appending searches the whole body each time; inserting before a known end does not.
    end = file.add_paragraph()
    new = end.insert_paragraph_before
    _write(new(), document.title, "Title")
    last = _write(new(), document.subtitle, "Quiet")
    for part in document.parts:
        match part:
            case Heading(text, level):
                _write(new(), text, f"Heading {level}")
            case Paragraph(text, style):
                if style == "source":
                    last.paragraph_format.keep_with_next = True
                last = _write(new(), text, "Normal" if style == "plain" else style.title())
            case Table():
                end._p.addprevious(_table(file, part))
                _write(new(), "", "Cell")
            case Picture(png, caption):
                holder = new()
                holder.paragraph_format.keep_with_next = True
                holder.add_run().add_picture(BytesIO(png), width=Cm(0.96 * WIDTH))
                _write(new(), caption, "Caption")
    buffer = BytesIO()
    file.save(buffer)
    return buffer.getvalue()
