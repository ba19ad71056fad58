"""Invented judgments in two lines, each of which repeats its own test."""

import datetime

import mosta_core
from mosta_core.corpus.corpus import Corpus
from tests.explore.casebook import judgment

UNIFORM = (
    "the terms of a provision which makes no express reference to national law must normally be"
    " given an {} and uniform interpretation throughout the Union"
)
DEDUCTION = (
    "a trader may deduct input tax only if the invoiced goods were actually supplied and are used"
    " for his own taxed transactions"
)
REFUGE = (
    "an applicant must be recognised as a refugee where he has a well-founded fear of persecution"
    " in his country of origin"
)
ADMISSIBLE = (
    "Questions referred for a preliminary ruling enjoy a presumption of relevance, and the Court"
    " is in principle bound to give a ruling on them."
)
COSTS = "The unsuccessful party is to be ordered to pay the costs if they have been applied for."
OLD = "judgment of 2 March 2010, Old Mill, C‑8/09, EU:C:2010:8, paragraph 30"
FILLING = {
    "tax": "invoice trader input deduction supplier turnover refund exemption",
    "asylum": "refugee persecution applicant origin shelter border interview exile",
}


def case(number, subject, *paragraphs):
    words = FILLING[subject].split()
    facts = " ".join(words[(at * number) % 7] for at in range(1, 40))
    act = "2006/112" if subject == "tax" else "2011/95"
    return judgment(
        "# The dispute in the main proceedings",
        f"Case {number} concerns {facts}, under Article 2 of Directive {act}.",
        "# Consideration of the questions referred",
        *paragraphs,
        ADMISSIBLE,
        COSTS,
        points=[f"Article 2 of Directive {act} must be interpreted as settling point {number}."],
        id=f"62015CJ{number:04}",
        date=datetime.date(2020 - number, 3, 4),
        parties=f"Party {number}",
        ecli=f"ECLI:EU:C:{2020 - number}:{number}",
        case_numbers=(f"C‑{number}/15",),
    )


def judgments():
    """The first is the latest."""
    third = "judgment of 4 March 2017, Party 3, C‑3/15, EU:C:2017:3, paragraph 2"
    return [
        case(
            1,
            "tax",
            f"According to settled case-law, {DEDUCTION} (see {third}).",
            f"It should be recalled that {UNIFORM.format('autonomous')}.",
        ),
        case(
            2,
            "tax",
            f"In that regard, {DEDUCTION} ({third}).",
            f"The Commission submits that {UNIFORM.format('autonomous')}.",
        ),
        case(3, "tax", f"Moreover, {DEDUCTION}.", "A uniform rate needs no interpretation at all."),
        case(4, "asylum", f"The Court has held that {REFUGE} ({OLD})."),
        case(5, "asylum", f"However, {REFUGE} (see, to that effect, {OLD})."),
        case(6, "asylum", f"Thus, {REFUGE}.", f"Next, {UNIFORM.format('independent')} ({OLD})."),
    ]


def fitted():
    return mosta_core.analyse(Corpus.of(judgments()), k=2)
