"""Reading real files: is the structure right, and how long does it take against a bare parse?"""

import html
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import lxml.html

import mosta_core
from benchmarks.common import shared, timed
from mosta_core.corpus.judgment import Judgment

ZIPS = ("intact-2017-2018.zip", "data-protection-2019-2025.zip", "italian.zip")
# The numbers that the files mark as paragraphs, found without the reader.
POINT = re.compile(r'(?:id|name)="point\d+"[^>]*>\s*(\d+)\s*<', re.IGNORECASE)


def parts(judgment: Judgment, kind: str) -> list[tuple[str, str]]:
    """Each block's number and text, without spaces, which differ around inline markup."""
    blocks = (block for block in judgment.blocks if block.kind == kind)
    return [(b.number, "".join(html.unescape(judgment.quote(b)).split())) for b in blocks]


def members(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist())


def zips() -> None:
    for name in ZIPS:
        corpus = mosta_core.read(shared(f"data/cjeu/{name}"))
        files = {f"{name}/{inner}": raw for inner, raw in members(shared(f"data/cjeu/{name}"))}
        named = dated = numbered = ruled = 0
        for each in corpus.judgments:
            raw = files[each.source].decode()
            named += each.id in each.source or f"ECR_{each.id}" in raw
            dated += each.date is not None
            numbered += [n for n, _ in parts(each, "paragraph") if n] == POINT.findall(raw)
            ruled += bool(parts(each, "operative"))
        skipped = sum(note.kind == "skipped" for note in corpus.report)
        print(
            f"{name}: {len(files)} files, {skipped} reported as skipped, {len(corpus)} read;"
            f" CELEX {named}, date {dated}, paragraph numbers {numbered}, operative part {ruled}"
        )


def dates() -> None:
    """EUR-Lex's search export gives the dates of many of the intact judgments."""
    export = shared("data/formats/search-export.xml").read_text(encoding="utf-8")
    rows = re.findall(r"<col>(\d{4}-\d\d-\d\d)</col><col>celex:(6\d{4}CJ\d{4})", export)
    listed = {celex: date for date, celex in rows}
    judgments = mosta_core.read(shared(f"data/cjeu/{ZIPS[0]}")).judgments
    same = [str(each.date) == listed[each.id] for each in judgments if each.id in listed]
    print(f"Dates as in the search export: {sum(same)} of {len(same)}")


def plain_text() -> None:
    marked = mosta_core.read(shared(f"data/cjeu/{ZIPS[0]}"))
    plain = mosta_core.read(shared("data/cjeu/intact-2017-2018.parquet"))
    by_id = {each.id: each for each in plain.judgments}
    pairs = [(each, by_id[each.id]) for each in marked.judgments]
    for kind in ("keywords", "heading", "paragraph", "operative"):
        both = [(set(parts(a, kind)), set(parts(b, kind))) for a, b in pairs]
        print(
            f"{kind}, plain text against markup: alike in {sum(a == b for a, b in both)} of"
            f" {len(both)} judgments; {sum(len(a & b) for a, b in both):,} blocks alike of"
            f" {sum(len(a) for a, _ in both):,} marked and {sum(len(b) for _, b in both):,} found"
        )


def formex() -> None:
    for path in sorted(shared("data/formats").glob("*.fmx.xml")):
        page = path.with_name(path.name.replace("fmx.xml", "html"))
        a, b = (parts(mosta_core.read(each).judgments[0], "paragraph") for each in (path, page))
        print(f"{page.stem}: {len(set(a) & set(b))} alike of {len(a)} in Formex, {len(b)} in HTML")


def speed() -> None:
    path = shared(f"data/cjeu/{ZIPS[0]}")
    contents = [content for _, content in members(path)]

    def parse() -> None:
        for content in contents:
            lxml.html.fromstring(content)

    def unzip_and_parse() -> None:
        for _, content in members(path):
            lxml.html.fromstring(content)

    works = (lambda: mosta_core.read(path), parse, unzip_and_parse)
    ours, bare, unzipped = map(min, *([timed(work)[0] for work in works] for _ in range(5)))
    print(
        f"Reading the intact zip: {ours:.2f} s, {ours / bare:.1f} times a bare lxml parse"
        f" ({ours / unzipped:.1f} times if that unzips too)"
    )
    seconds, corpus = timed(
        lambda: mosta_core.read(shared("data/cjeu/judgments-2007-2018.parquet"))
    )
    print(f"Reading the table of {len(corpus):,} judgments: {seconds:.2f} s")


if __name__ == "__main__":
    zips()
    dates()
    plain_text()
    formex()
    speed()
