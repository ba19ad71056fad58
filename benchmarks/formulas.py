"""Tracing against patterns, and the cost of formulas.

python -m benchmarks.formulas recall DIR [-v]   DIR: a fit of the intact and data-protection zips
python -m benchmarks.formulas tests DIR         prints the tests of its 15 largest areas, to be read
python -m benchmarks.formulas speed             on a quarter, a half and all of the 3,975 judgments
"""

import re
import sys
import tempfile
from functools import partial

import numpy as np

import mosta_core
from benchmarks.common import shared, timed
from mosta_core.corpus.corpus import Corpus
from mosta_core.discourse.passages import passages
from mosta_core.discourse.speakers import Speaker
from mosta_core.discourse.wording import tidy
from mosta_core.explore.cases import is_opinion
from mosta_core.formulas.history import history, history_table
from mosta_core.formulas.index import sentence_index
from mosta_core.formulas.overview import overview
from mosta_core.formulas.tracing import trace_words

# What a lawyer would type, and a pattern for every wording of it. Both were written before the
# tracing was; it was developed on the first five, and widened once for the misses of the others.
FORMULAS = {
    "autonomous and uniform interpretation": (
        r"(autonomous|independent)(ly)?,? (and )?uniform|uniform(ly)? and (autonomous|independent)"
    ),
    "the right to deduct is an integral part of the VAT scheme": (
        r"integral part of the (VAT|common) (scheme|system|mechanism)"
    ),
    "not only its wording but also the context and the objectives pursued by the rules": (
        r"not only[^.]{0,60}(wording|terms)[^.]{0,80}context[^.]{0,80}"
        r"(objective|aim|purpose)"
    ),
    "the consumer is in a weak position vis-à-vis the seller or supplier": (
        r"consumer (is|being)[^.]{0,20} (weak(er)? position|position of weakness)"
    ),
    "impossible in practice or excessively difficult": (
        r"impossible(,? in practice,?)? or (excessively|unduly) difficult"
        r"|excessively difficult or[^.]{0,20} impossible"
    ),
    "appropriate for attaining the objective and not go beyond what is necessary": (
        r"(appropriate|suitable)[^.]{0,200}(go(es|ing)? beyond|exceed)[^.]{0,30} necessary"
    ),
    "the statement of reasons must disclose in a clear and unequivocal fashion the reasoning": (
        r"clear(ly)? and unequivocal(ly)?[^.]{0,40} reasoning"
        r"|reasoning[^.]{0,120}clear(ly)? and unequivocal"
    ),
    "comparable situations must not be treated differently": (
        r"(comparable|similar) situations[^.]{0,30} (not|from)[^.]{0,15} treated differently"
    ),
    "exemptions are to be interpreted strictly since they constitute exceptions": (
        r"exemptions?[^.]{0,200}(interpreted (strictly|narrowly)|strictly (interpreted|construed))"
        r"[^.]{0,60}(exceptions?|derogations?)"
    ),
    "derogations from the protection of personal data apply only in so far as strictly necessary": (
        r"(derogations?|limitations?|exceptions?)[^.]{0,120}personal data[^.]{0,120}"
        r"strictly necessary"
    ),
}


def recall(folder: str, verbose: str = "") -> None:
    """By paragraph, among those that are not marked as another's words."""
    analysis = mosta_core.load(folder)
    paragraphs = {
        (row, block.start): tidy(judgment.quote(block))
        for row, judgment in enumerate(analysis.corpus.judgments)
        if not is_opinion(judgment.id)
        for block, speaker in passages(judgment)
        if block.kind == "paragraph" and speaker in (Speaker.COURT, Speaker.UNKNOWN)
    }
    totals = []
    for words, pattern in FORMULAS.items():
        wanted = {place for place, text in paragraphs.items() if re.search(pattern, text, re.I)}
        traced = history(analysis, trace_words(analysis, words))
        places = zip(traced["row"], traced["block"], strict=True)
        found = dict(zip(places, traced["text"], strict=True))
        totals.append((len(wanted & found.keys()), len(wanted), len(found.keys() - wanted)))
        print("{:4} of {:4}, and {:3} more: ".format(*totals[-1]) + words)
        if verbose:
            for place in wanted - found.keys():
                print("   missed:", paragraphs[place][:600])
            for place in sorted(found.keys() - wanted)[:8]:
                print("   more:", found[place][:300])
    for name, part in (("Developed on", totals[:5]), ("The others", totals[5:])):
        hit, wanted, more = np.sum(part, 0)
        print(f"{name}: {hit} of {wanted} ({hit / wanted:.1%}), and {more} more")


def tests(folder: str) -> None:
    analysis = mosta_core.load(folder)
    clusters = analysis.clusters()
    for area in clusters.children(None)[:15]:
        print(f"\n{area.name}")
        for line in overview(analysis, clusters, area.rows, area.name).lines:
            print(
                f"  {line.name} ({len(line.rows)})",
                *(each.text for each in line.tests),
                sep="\n    ",
            )


def speed() -> None:
    judgments = mosta_core.read(shared("data/cjeu/judgments-2007-2018.parquet")).judgments
    for step in (4, 2, 1):
        with tempfile.TemporaryDirectory() as folder:
            fit, fitted = timed(partial(mosta_core.analyse, Corpus.of(judgments[::step])))
            fit += timed(partial(mosta_core.save, fitted, folder))[0]
            analysis = mosta_core.load(folder)
            build, _ = timed(partial(sentence_index, analysis))
            traces = [
                timed(lambda a=analysis, w=words: history_table(a, trace_words(a, w)))[0]
                for words in FORMULAS
            ]
        print(
            f"{len(analysis.corpus):,} judgments: fit {fit:.1f} s, sentences {build:.1f} s,"
            f" a trace {np.median(traces):.2f} s (at most {max(traces):.2f} s)"
        )


if __name__ == "__main__":
    {"recall": recall, "tests": tests, "speed": speed}[sys.argv[1]](*sys.argv[2:])
