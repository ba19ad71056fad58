"""A few short judgments, written so that each query has a known answer."""

import datetime
from functools import cache

import numpy as np

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment

HOSTILE = "=1+1 <img src=x> **$x$**"


def judgment(id_, year, keywords, *paragraphs, **fields):
    numbered = [f"{number} {words}" for number, words in enumerate(paragraphs, 1)]
    lines = ["JUDGMENT OF THE COURT", f"(Reference for a preliminary ruling — {keywords})"]
    lines += ["THE COURT,", "gives the following"]
    lines += ["Judgment", "Consideration of the questions referred", *numbered]
    lines += ["On those grounds, the Court hereby rules:", "The national rule is precluded."]
    return Judgment(id_, "\n".join(lines), date=datetime.date(year, 5, 4), **fields)


JUDGMENTS = [
    judgment(
        "62010CJ0001",
        2011,
        "Consumers — Unfair terms",
        "The Commission submits that the penalty clause is void and that the bank must repay.",
        "Article 7(1) of Directive 93/13/EEC requires effective means against unfair terms.",
        "It follows that a penalty clause does not bind the consumer.",
        "Recital 24 of Directive 93/13 confirms that children are protected too.",
        case_numbers=("C-1/10",),
        ecli="ECLI:EU:C:2011:11",
        parties="Crédit Lumière",
        formation="Grand Chamber",
    ),
    judgment(
        "62012CJ0002",
        2013,
        "Consumers — Unfair terms",
        "Article 7(2) of Directive 93/13/EEC lets associations act against unfair terms.",
        "Such a term does bind the seller (see Case C-1/10, EU:C:2011:11, paragraph 3).",
        "The clause on a penalty is not in issue, nor is Article 3(1) of Directive 93/13.",
        case_numbers=("C-2/12",),
        parties="Harbour Bank",
        formation="First Chamber",
    ),
    judgment(
        "62004CJ0003",
        2005,
        "Competition — Cartels",
        "Article 81(1) EC prohibits cartels between undertakings.",
        "The Commission contends that the price cartel lasted for years.",
        "It follows that a cartel which fixes prices restricts competition by object.",
        case_numbers=("C-3/04 P",),
        parties="Cement Works v Commission",
    ),
    judgment(
        "62014CJ0004",
        2015,
        "Competition — Cartels",
        "Article 101 TFEU prohibits a cartel of undertakings, whatever its prices.",
        "The fine respects Article 47 of the Charter, and the penalty is due.",
        case_numbers=("C-4/14",),
        parties=HOSTILE,
        title=HOSTILE,
        formation="Grand Chamber",
    ),
]


@cache
def analysis():
    """Shared between tests: never save or edit it."""
    return fitted()


def fitted():
    subjects = {each.id: ["Consumers" if "Unfair" in each.text else HOSTILE] for each in JUDGMENTS}
    found = mosta_core.analyse(Corpus.of(JUDGMENTS, subjects), k=2)
    points = np.array([[0, 0], [1, 0.5], [5, 4], [6, 5]], np.float32)
    found.cache.pin(found.saved_steps()["layout"], lambda: points)
    return found
