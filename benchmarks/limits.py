"""Every stated limit, at it and past it, under a cap on memory and time. Needs Linux's prlimit.

usage: python -m benchmarks.limits [WORDS OF A TRIAL'S NAME...]

It uses the analysis that `python -m benchmarks.scale fit 4000` keeps.
"""

import io
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pypdfium2
import xlsxwriter

import mosta_core
from benchmarks.common import MOSTA, run, shared, timed
from benchmarks.corpora import KEPT, table_of
from mosta_core.corpus import limits
from mosta_core.linking.drafts import MOST_REFERENCES
from mosta_core.search.query import LONGEST
from mosta_core.topics.models import MOST_TOPICS
from tests.readers import specimens

GIGABYTES, SECONDS = 6, 180
ASCII = bytes(range(128)) + b" " * 128
CAPPED = ["timeout", SECONDS, "prlimit", f"--data={GIGABYTES * 10**9}", *MOSTA]
# Its name, its arguments, and what its refusal must say; "" if it must succeed.
Trial = tuple[str, Callable[[], list[object]], str]


class Inputs:
    """Files of any size, made of real judgments."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        corpus = mosta_core.read(shared("data/cjeu/intact-2017-2018.parquet"))
        self.real = "\n".join(each.text for each in corpus.judgments).replace('"', "")

    def file(self, name: str, content: bytes) -> Path:
        (path := self.scratch / name).write_bytes(content)
        return path

    def prose(self, size: int) -> bytes:
        once = self.real.encode()
        return (once * (size // len(once) + 1))[:size].decode(errors="ignore").encode().ljust(size)

    def empty(self, name: str, size: int) -> Path:
        with (path := self.scratch / name).open("wb") as file:
            file.truncate(size)
        return path

    def page(self, size: int) -> Path:
        body = self.prose(size * 9 // 10).replace(b"\n", b"</p><p>")
        return self.file("a.html", (b"<html><body><p>" + body).ljust(size))

    def cell(self, size: int) -> Path:
        return self.file("a.csv", b'id,text\n1,"' + self.prose(size).translate(ASCII) + b'"\n')

    def table(self) -> Path:
        row = b'"' + self.prose(40_000 - 3) + b'"\n'
        with (path := self.scratch / "a.csv").open("wb") as file:
            file.writelines([b"text\n", *[row] * (limits.TABLE // len(row) - 1)])
        return path

    def pdf(self, pages: int) -> Path:
        one, whole = pypdfium2.PdfDocument(specimens.pdf()), pypdfium2.PdfDocument.new()
        whole.import_pages(one, [at % len(one) for at in range(pages)])
        whole.save(path := self.scratch / "a.pdf")
        return path

    def archive(self, files: int, content: bytes, packing: int = zipfile.ZIP_STORED) -> Path:
        with zipfile.ZipFile(path := self.scratch / "a.zip", "w", packing) as archive:
            for number in range(files):
                archive.writestr(f"{number}.txt", content + str(number).encode())
        return path

    def nested(self, depth: int) -> Path:
        content = specimens.zipped({"a.txt": specimens.plain()})
        for _ in range(depth - 1):
            content = specimens.zipped({"z.zip": content})
        return self.file("a.zip", content)

    def far_cell(self) -> Path:
        with xlsxwriter.Workbook(path := self.scratch / "a.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_column(0, 0, ["text", "The tax is due."])
            sheet.write(1_048_575, 16_383, "a stray key")
        return path

    def repeating(self) -> Path:
        """A megabyte that a dictionary repeats for 30,000 rows."""
        texts = pa.DictionaryArray.from_arrays([0] * 30_000, [self.real[: limits.MB]])
        pq.write_table(pa.table({"text": texts}), buffer := io.BytesIO(), store_schema=False)
        return self.file("a.parquet", buffer.getvalue())

    def draft(self, characters: int) -> Path:
        return self.file("draft.txt", self.real[:characters].encode())

    def references(self, count: int) -> Path:
        lines = (f"See Article {at % 400 + 1} of Directive 2006/112.\n" for at in range(count))
        return self.file("draft.txt", "".join(lines).encode())


def reading(make: Inputs) -> Iterator[Trial]:
    most, files = limits.DOCUMENT, limits.FILES
    for name, source, refusal in [
        ("text of 100 MB", lambda: make.file("a.txt", make.prose(most)), ""),
        ("text, a byte more", lambda: make.file("a.txt", make.prose(most + 1)), "limit"),
        ("text of 3.9 GB", lambda: make.empty("a.txt", 3900 * limits.MB), "limit"),
        ("page of 100 MB", lambda: make.page(most), ""),
        ("cell of 100 MB", lambda: make.cell(most), ""),
        ("cell, a byte more", lambda: make.cell(most + 1), "limit"),
        ("PDF of 5,000 pages", lambda: make.pdf(limits.PDF_PAGES), ""),
        ("PDF, a page more", lambda: make.pdf(limits.PDF_PAGES + 1), "limit"),
        ("table of 4 GB", make.table, "out of memory"),
        ("table of 4 GB and a byte", lambda: make.empty("a.csv", limits.TABLE + 1), "limit"),
        ("zip of 500,000 files", lambda: make.archive(files, b"The tax is due. "), ""),
        ("zip, a file more", lambda: make.archive(files + 1, b"a"), "limit"),
        ("zip that swells", lambda: make.archive(20, b" " * most, zipfile.ZIP_DEFLATED), "limit"),
        ("zips 3 deep", lambda: make.nested(limits.NESTING), ""),
        ("zips 4 deep", lambda: make.nested(limits.NESTING + 1), "nested"),
        ("sheet with a far cell", make.far_cell, "limit"),
        ("Parquet that swells", make.repeating, "limit"),
    ]:
        yield f"read: {name}", lambda source=source: ["read", source()], refusal
    yield "cite: text of 100 MB", lambda: ["cite", make.file("a.txt", make.prose(most))], ""
    endless = b"Articles 3 to 70000000 of Directive 93/13. " * 20_000
    yield "cite: endless ranges", lambda: ["cite", make.file("a.txt", endless)], ""


def asking(make: Inputs, folder: Path) -> Iterator[Trial]:
    for command in (["similar"], ["similar", "--passages"], ["issues"]):
        for more, refusal in ((0, ""), (1, "characters")):
            yield (
                f"{' '.join(command)}: draft of {limits.DRAFT + more:,} characters",
                lambda c=command, more=more: [*c, folder, make.draft(limits.DRAFT + more)],
                refusal,
            )
    for count, refusal in ((MOST_REFERENCES, ""), (MOST_REFERENCES + 1, "references")):
        yield f"link: {count:,}", lambda n=count: ["link", folder, make.references(n)], refusal
    for length, refusal in ((LONGEST, ""), (LONGEST + 1, "characters")):
        query = make.real[5000 : 5000 + length]
        yield f"search: {length} characters", lambda q=query: ["search", folder, "--", q], refusal


def choosing(scratch: Path, folder: Path) -> Iterator[Trial]:
    size = len(mosta_core.load(folder).corpus)
    for k, refusal in ((size, ""), (size + 1, "k must be")):
        yield f"export: k = {k:,}", lambda k=k: ["export", folder, "clusters", "-k", k], refusal
        paper = ["fit", table_of(4000), "--out", scratch / "paper", "--method", "paper", "-k", k]
        yield f"fit: the paper's method, k = {k:,}", lambda paper=paper: paper, refusal
    report = ["report", folder, "-k", size, "-o", scratch / "a.docx"]
    yield f"report: k = {size:,}", lambda: report, ""
    for number, refusal in ((MOST_TOPICS, ""), (MOST_TOPICS + 1, "between")):
        topics = ["topics", folder, "--out", scratch / "t", "--dimensions", 100, "--topics", number]
        yield f"topics: {number} in 100 dimensions", lambda topics=topics: topics, refusal


def attempt(arguments: list[object], refusal: str) -> str:
    try:
        result = run(*CAPPED, *arguments)
    except RuntimeError as error:
        is_clear = refusal and refusal in str(error)[-400:] and "Traceback" not in str(error)
        return "refused" if is_clear else f"FAILED: {str(error)[-300:]!r}"
    return "FAILED: it was accepted" if refusal else f"done in {result.gigabytes:.1f} GB"


def main() -> None:
    outcomes = []
    with tempfile.TemporaryDirectory() as directory:
        scratch = Path(directory)
        make, folder = Inputs(scratch), shutil.copytree(KEPT / "analysis-4000", scratch / "copy")
        trials = [*reading(make), *asking(make, folder), *choosing(scratch, folder)]
        for name, arguments, refusal in trials:
            if not sys.argv[1:] or any(word in name for word in sys.argv[1:]):
                seconds, outcome = timed(partial(attempt, arguments(), refusal))
                outcomes.append(outcome)
                print(f"{name:55} {seconds:6.1f} s  {outcome}", flush=True)
    sys.exit(any(each.startswith("FAILED") for each in outcomes))


if __name__ == "__main__":
    main()
