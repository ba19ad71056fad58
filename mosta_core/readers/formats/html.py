"""Every generation of EUR-Lex's HTML, and pages saved from its site."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from mosta_core.corpus import identifiers
from mosta_core.corpus.lines import Role
from mosta_core.errors import MostaError
from mosta_core.readers.entries import SUMMARY_ONLY, Document
from mosta_core.readers.formats import html_notes
from mosta_core.readers.formats.markup import document_of, tidy
from mosta_core.readers.formats.subjects import split_subjects

Element = Any
INLINE = "span a b i u em strong sup sub font small abbr cite q mark ins time code col".split()  # noqa: SIM905
UNSEEN = ("head", "script", "style", "noscript", "template", "svg", "iframe", "object")
FURNITURE = ("nav", "header", "footer", "aside", "button", "select", "dialog")
_ROLES: dict[Role, re.Pattern[str]] = {
    "keywords": re.compile(r"(coj-)?index|[CS]71Indicateur|C01Introduction"),
    "heading": re.compile(r"(coj-)?(title-grseq|sum-title)|C\d\dTitre\d|C75Debut"),
    "paragraph": re.compile(r"C\d\dPointnumerote"),
    "unnumbered": re.compile(r"C\d\dMotCle"),
    "ruling": re.compile(r"C\d\dDispositifIntroduction"),
    "end": re.compile(r"(coj-)?(signaturecase|note)|C77Signatures|C\d\dFootnote"),
}
_SECTIONS: dict[str, Role] = {"MO": "grounds", "DI": "ruling"}
_OWN_NUMBER = re.compile(r'(?:id="c-ECR_|<title>(?:EUR-Lex - )?(?:CELEX:)?)(6[^"<]{8,20})')
_CONTROL = re.compile("[\x00-\x1f\ufffe\uffff]")
_SITE_NOTICE = re.compile(r"cookie|javascript|not a robot|captcha", re.IGNORECASE)
# A page in no known layout must have this many characters of running text.
LEAST_PROSE = 200


def parse(text: str) -> Document:
    # The parser resolves no entities but HTML's own, and fetches nothing.
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, collect_ids=False
    )
    root = etree.fromstring(text.encode(errors="replace").replace(b"&amp;amp;", b"&amp;"), parser)
    if root is None:
        raise MostaError("it has no text")
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise MostaError("it is nested too deeply or too large to be read whole")
    fields, subjects = _metadata(root)
    if own := _OWN_NUMBER.search(text):
        fields["id"] = identifiers.find_celex(own[1])
    document = _read_body(_without_site(root))
    document.fields, document.subjects = fields, subjects
    return document


def _without_site(root: Element) -> Element:
    """The judgment within a page saved from the EUR-Lex site, or any other page whole."""
    divs = list(root.iter("div"))
    if found := [div for div in divs if div.get("id") == "document1"]:
        return found[0]
    if not (site := [div for div in divs if "EurlexContent" in div.get("class", "")]):
        return root
    alerts = site[0].xpath(".//*[contains(@class, 'alert')]")
    said = f" (“{_text(alerts[0])[:120]}”)" if alerts else ""
    raise MostaError(f"it is an EUR-Lex page with no text{said}")


def _read_body(body: Element) -> Document:
    etree.strip_elements(body, *UNSEEN, with_tail=False)
    notes = html_notes.take_footnotes(body)
    etree.strip_elements(body, *FURNITURE, with_tail=False)
    for inline in list(body.iter("span", "sup")):
        if inline.get("class") == "page":
            inline.clear(keep_tail=True)
        elif html_notes.is_raised(inline):
            html_notes.raise_digits(inline)
    if body.find(".//h2") is not None:
        _prepare_sections(body)
    etree.strip_tags(body, *INLINE)
    classes: set[str] = set()
    pieces = list(_pieces(body, classes))
    document = document_of(pieces, notes)
    if classes & {"oj-doc-ti", "doc-ti"}:
        document.instead = "an act or a notice from the Official Journal"
    elif not any(role == "paragraph" for role, _ in pieces):
        if "C09DispositifIntroduction" in classes:
            document.warning = SUMMARY_ONLY
        elif "S40Titre" in classes and "C41DispositifIntroduction" not in classes:
            document.instead = "a summary"
        elif not any(role for role, _ in pieces):
            _check_prose(document.text)
    return document


def _prepare_sections(body: Element) -> None:
    """In the anchor layouts a named anchor precedes each section's heading."""
    for notice in body.xpath(".//div[@class='listNotice'][//p[starts-with(@id, 'point')]]"):
        notice.clear(keep_tail=True)  # The same judgment a second time.
    for menu in body.xpath(".//div[@id='banner'] | .//p[a[@href='#MO' or @href='#DI']][not(p)]"):
        menu.clear(keep_tail=True)
    for name in _SECTIONS:
        for heading in body.xpath(".//a[@name=$n]/descendant::h2[1]", n=name)[:1] or body.xpath(
            ".//a[@name=$n]/following::h2[1]", n=name
        ):
            heading.set("class", name)


@lru_cache(maxsize=512)
def _role(class_: str) -> Role:
    matching = (role for role, pattern in _ROLES.items() if pattern.match(class_))
    return _SECTIONS.get(class_) or next(matching, "")


def _pieces(body: Element, classes: set[str]) -> Iterator[tuple[Role, str]]:
    """The text between block elements, in order. The classes met are added to `classes`."""
    body.tail = None
    for element in body.iter():
        if (text := element.text) and not text.isspace():
            class_ = element.get("class", "")
            classes.add(class_)
            # Now and then a quoted "10." is marked like the Court's own paragraph 10.
            numbered = "count" in class_ and "point" in element.get("id", "") and "." not in text
            yield "paragraph" if numbered else _role(class_), text
        if (tail := element.tail) and not tail.isspace():
            if len(element):
                # It follows the element's children, so it is left to be met as the last of them.
                etree.SubElement(element, "p").text = _CONTROL.sub(" ", tail)
            else:
                yield "", tail


def _check_prose(text: str) -> None:
    lines = [line for line in text.split("\n") if not _SITE_NOTICE.search(line[:400])]
    prose = sum(len(line) for line in lines if len(line) > 60)
    if prose < LEAST_PROSE and not any(line.startswith(("1 ", "1. ")) for line in lines):
        raise MostaError("it has no text of a judgment, only menus or notices")


def _text(element: Element) -> str:
    return tidy("".join(element.itertext()))


def _metadata(root: Element) -> tuple[dict[str, Any], tuple[str, ...]]:
    """From the meta tags of old pages, and from the panels of the site."""
    meta = {each.get("name"): each.get("content", "") for each in root.iter("meta")}
    fields = {"title": meta.get("WT.z_docTitle") or meta.get("DC.description")}
    if "WT.z_docID" not in meta:
        return fields, split_subjects(meta.get("DC.subject", ""), eurlex=True)
    cited = "//*[@id='PPLinked_Contents']//dt[starts-with(., 'Instruments cited')]"
    works = root.xpath(cited + "/following-sibling::dd[1]//a/@data-celex")
    panel = "".join(root.xpath("//*[@id='PP1Contents']//text()"))
    fields |= {
        "id": identifiers.find_celex(meta["WT.z_docID"]),
        "ecli": identifiers.find_ecli(panel),
        "cited_works": tuple(dict.fromkeys(map(str, works))),
    }
    subjects = root.xpath("//*[@id='PPClass_Contents']//a[contains(@href, 'CT_')]")
    return fields, tuple(dict.fromkeys(map(_text, subjects)))
