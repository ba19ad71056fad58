"""Word documents (.docx)."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn

from mosta_core.corpus import limits
from mosta_core.corpus.entries import Document
from mosta_core.corpus.formats.markup import document_of
from mosta_core.corpus.lines import Role

_SEEN = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"


def parse(content: bytes) -> Document:
    limits.check_archive(ZipFile(BytesIO(content)), 5 * limits.DOCUMENT)
    return document_of(_pieces(docx.Document(BytesIO(content))))


def _pieces(file: Any) -> Iterator[tuple[Role, str]]:
    """Every paragraph, in tables too, with tracked changes accepted."""
    styles = {style.style_id: style.element for style in file.styles}
    counts: Counter[str] = Counter()
    for paragraph in file.element.body.iter(qn("w:p")):
        text = "".join(run.text for run in paragraph.xpath(_SEEN))
        if text.strip() and (list_ := _numbered_list(file, paragraph, styles.get(paragraph.style))):
            counts[list_] += 1
            text = f"{counts[list_]}. {text}"
        yield "", text


def _numbered_list(file: Any, paragraph: Any, style: Any) -> str:
    """The list, if any, for which Word itself writes 1, 2, 3 before this paragraph."""
    holders = [each for each in (paragraph, style) if each is not None]
    lists = [id_ for each in holders for id_ in each.xpath("w:pPr/w:numPr/w:numId/@w:val")]
    if not lists or not lists[0].isdigit() or lists[0] == "0":
        return ""
    if paragraph.xpath("w:pPr/w:numPr/w:ilvl[@w:val != '0']"):
        return ""
    definition = f"../w:num[@w:numId='{lists[0]}']/w:abstractNumId/@w:val"
    decimal = f"w:abstractNum[@w:abstractNumId={definition}]/w:lvl[1]/w:numFmt[@w:val='decimal']"
    return lists[0] if file.part.numbering_part.element.xpath(decimal) else ""
