"""Briefs made of real paragraphs and footnotes, as LibreOffice prints and exports them.

The Word file is written here, so its body, notes and calls are known. `python -m benchmarks.briefs`
"""

import random
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

import mosta_core
from benchmarks.common import shared
from mosta_core.corpus.judgment import Judgment
from mosta_core.readers.documents import read_draft
from tests.readers.specimens import word_xml
from tests.readers.test_drafts import mark, paragraph, run

BRIEFS, PARAGRAPHS = 6, 50
# Word's own look: notes in small type, and paragraphs set apart.
SMALL = '<w:rPr><w:sz w:val="18"/></w:rPr>'
RAISED = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'


def brief(paragraphs: list[str], chance: random.Random) -> bytes:
    body, notes = "", []
    for words in chance.sample(paragraphs, PARAGRAPHS):
        runs = []
        for sentence in words.replace(". ", ".\n ").split("\n"):
            runs.append(run(escape(sentence)))
            if chance.random() < 0.6:
                cited = f"Case C-{chance.randint(1, 600)}/17, paragraph {chance.randint(1, 99)}."
                notes.append(chance.choice([cited, cited, "Ibid.", chance.choice(paragraphs)]))
                runs.append(mark(len(notes)).replace("<w:r>", f"<w:r>{RAISED}"))
        body += paragraph(*runs)
    return word_xml(body, note_properties=SMALL, footnotes=list(map(escape, notes)))


def parts(draft: Judgment) -> tuple[set[str], set[tuple[str, str]], set[tuple[str, str]]]:
    """Its lines of body, its notes, and the words before each call. Spaces do not count."""

    def bare(words: str) -> str:
        # LibreOffice prints a non-breaking hyphen as a plain one.
        return "".join(words.split()).replace("‑", "-")

    lines = draft.text.split("\n")
    return (
        set(map(bare, lines[: len(lines) - len(draft.footnotes)])),
        {(block.number, bare(draft.quote(block))) for block, _ in draft.footnotes},
        {(block.number, bare(draft.text[: call or 0])[-20:]) for block, call in draft.footnotes},
    )


def main(seed: int) -> None:
    if not (office := shutil.which("soffice")):
        sys.exit("Skipped: LibreOffice's soffice is not on PATH.")
    corpus = mosta_core.read(shared("data/cjeu/data-protection-2019-2025.zip"))
    quoted = (j.quote(b) for j in corpus.judgments for b in j.blocks if b.kind == "paragraph")
    paragraphs, chance = [each for each in quoted if "\n" not in each], random.Random(seed)
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.docx") for number in range(BRIEFS)]
        for file in files:
            file.write_bytes(brief(paragraphs, chance))
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        for suffix in ("pdf", "html"):
            command = [office, profile, "--headless", "--convert-to", suffix, "--outdir", folder]
            subprocess.run([*command, *files], check=True, capture_output=True)
            pairs = [
                (parts(read_draft(file)), parts(read_draft(file.with_suffix(f".{suffix}"))))
                for file in files
            ]
            for at, name in enumerate(("paragraphs", "footnotes", "calls")):
                alike = sum(len(word[at] & other[at]) for word, other in pairs)
                print(
                    f"{suffix}: {alike} of {sum(len(word[at]) for word, _ in pairs)} {name} alike"
                )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
