"""How well `mosta check` tells faults from sound citations, and how fast.

    python -m benchmarks.check briefs DIR [--held-back] [--seed N] [--show]
    python -m benchmarks.check judgments DIR [--seed N] [--show]
    python -m benchmarks.check speed DIR [--cases DIR]

For the first two, DIR is an analysis of the intact and data-protection judgments. The GDPR's text
is added to it. `--show` prints each miss, or each fault that is reported in a real judgment.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

import pandas as pd

import mosta_core
from benchmarks import check_styles as styles
from benchmarks.check_briefs import Brief, listed_cases, write_brief
from benchmarks.common import MOSTA, run, shared
from mosta_core.analysis.model import Analysis
from mosta_core.checking.check import check_draft
from mosta_core.checking.results import CONFIRMED, FAULT, UNCHECKED
from mosta_core.readers.documents import draft_of, read_act
from mosta_core.storage.acts import write_acts

BRIEFS_A_STYLE, JUDGMENTS = 5, 50
WORDS_A_PAGE, PAGES = 400, 30


def verdicts(analysis: Analysis, brief: Brief, show: bool) -> list[tuple[str, str, str]]:
    """What was planted, expected and reported. A citation that was not found is "missed"."""
    draft = draft_of(*brief.file())
    checks, found = check_draft(analysis, draft), []
    text = draft.text.replace("\xa0", " ")
    done = {False: 0, True: draft.footnotes[0].block.start if draft.footnotes else 0}
    for planted in brief.key:
        start = text.index(planted.text.replace("\xa0", " "), done[planted.is_in_note])
        done[planted.is_in_note] = end = start + len(planted.text)
        own = [each for each in checks if each.start < end and start < each.end]
        given = {each.verdict for each in own}
        verdict = next((each for each in (FAULT, UNCHECKED, CONFIRMED) if each in given), "missed")
        found.append((planted.what, planted.expected, verdict))
        if show and verdict != planted.expected:
            at = own[0].call if own and own[0].call else end
            print(f"\n{found[-1]} {planted.text}\n   {text[max(at - 420, 0) : at + 60]!r}")
            print("  ", [each.explanation for each in own])
    return found


def briefs(analysis: Analysis, is_held_back: bool, seed: int, show: bool) -> None:
    gdpr = shared("data/formats/32016R0679.en.html").read_bytes()
    write_acts(analysis.folder, [read_act(gdpr, "32016R0679")])
    held, *others = listed_cases(list(analysis.corpus.judgments))
    cases = (held[is_held_back::2], *others)
    chosen = styles.DEVELOPMENT | (styles.HELD_BACK if is_held_back else {})
    rows = [
        (name, *each)
        for at, (name, style) in enumerate(chosen.items())
        for number in range(BRIEFS_A_STYLE)
        for each in verdicts(
            analysis, write_brief(cases, style, is_held_back, seed * 1000 + at * 50 + number), show
        )
    ]
    table = pd.DataFrame(rows, columns=["style", "planted", "expected", "verdict"])
    for by in ("style", "planted"):
        print(pd.crosstab([table["expected"], table[by]], table["verdict"]).to_string())
    print(pd.crosstab(table["expected"], table["verdict"], margins=True).to_string())


def judgments(analysis: Analysis, seed: int, show: bool) -> None:
    """Each seed takes other judgments."""
    rows = random.Random(0).sample(range(len(analysis.corpus)), len(analysis.corpus))
    counts: Counter[tuple[str, str]] = Counter()
    for row in rows[seed * JUDGMENTS : (seed + 1) * JUDGMENTS]:
        draft = analysis.corpus.judgments[row]
        for each in check_draft(analysis, draft):
            if each.is_case or each.verdict == FAULT:
                counts[each.verdict, each.kind] += 1
            if show and each.verdict == FAULT:
                print(f"\n{draft.id} {draft.text[max(each.start - 250, 0) : each.end + 40]!r}")
                print(f"   {each.kind}: {each.explanation}")
    print(*(f"{count:6} {' '.join(key)}" for key, count in sorted(counts.items())), sep="\n")


def speed(analysis: Analysis, source: Analysis) -> None:
    """The whole command twice, since its first use indexes the collection; then the check alone."""
    cases = listed_cases(list(source.corpus.judgments))
    brief = write_brief(cases, styles.DEVELOPMENT["OSCOLA"], False, 0, size=120)
    while sum(len(each.split()) for each in brief.lines) < WORDS_A_PAGE * PAGES:
        brief.lines.insert(brief.chance.randrange(len(brief.lines)), " ".join(styles.FILLERS))
    content, name = brief.file()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content)
        for use in ("first", "second"):
            seconds = run(*MOSTA, "check", analysis.folder, Path(folder, name)).seconds
            print(f"The command, {use} use: {seconds:.1f} s")
    for use in ("first", "second"):
        start = time.process_time()
        checks = check_draft(analysis, draft_of(content, name))
        seconds = time.process_time() - start
        print(f"{len(checks)} citations, {use} check in a process: {seconds:.1f} s of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("task", choices=["briefs", "judgments", "speed"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cases", type=Path, help="The analysis whose judgments the brief quotes.")
    parser.add_argument("--held-back", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true")
    given = parser.parse_args()
    loaded = mosta_core.load(given.folder)
    if given.task == "briefs":
        briefs(loaded, given.held_back, given.seed, given.show)
    elif given.task == "judgments":
        judgments(loaded, given.seed, given.show)
    else:
        speed(loaded, mosta_core.load(given.cases) if given.cases else loaded)
