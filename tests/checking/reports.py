"""A few invented judgments to check drafts against."""

import datetime
from functools import cache

import mosta_core
from mosta_core.checking.check import check_draft
from mosta_core.corpus.corpus import Corpus
from mosta_core.readers.documents import draft_of
from tests.explore.casebook import judgment

RULE = "consent is not validly given by means of a box which the user must deselect"
BURDEN = "the burden of proving that consent was given lies on the controller alone"
ARGUMENT = "silence on the part of a user amounts to acceptance of the terms"
STATUTE = "the owner of a kite shall mark it with a legible name and address"
WIND = "a gust of wind is not an extraordinary circumstance which releases the carrier"
LARK = "Case C-12/18 Larkspur Media"
FULL = "judgment of 3 May 2019, Larkspur Media, C‑12/18, EU:C:2019:120"


def case(celex, number, date, parties, ecli, *lines, **rest):
    day = datetime.date.fromisoformat(date)
    facts = {"id": celex, "case_numbers": (number,), "date": day, "ecli": f"ECLI:{ecli}"}
    return judgment(*lines, parties=parties, title=parties, **facts, **rest)


def judgments():
    filler = [f"It must be noted that matter {word} calls for no comment." for word in "abcdefg"]
    return [
        case(
            "62018CJ0012", "C-12/18", "2019-05-03", "Larkspur Media GmbH v Verband Nord",
            "EU:C:2019:120",
            "# Legal context",
            f"Article 2 of Directive 1999/999 provides: ‘{STATUTE}.’",
            "# The dispute in the main proceedings",
            "The referring court considers that a lottery ticket is payment enough for the data.",
            "# Arguments of the parties",
            f"Larkspur Media submits that {ARGUMENT}.",
            "# Findings of the Court",
            *filler,
            f"It must be held that {RULE} (see judgment of 1 June 2010, Old Mill, C‑1/09,"
            " EU:C:2010:5, paragraph 8) in order to refuse, whatever the users’ habits may be.",
            f"Moreover, {BURDEN}. The concept of ‘free choice’ requires nothing less, and"
            " national courts must therefore examine every such request with particular care.",
            "The Commission argues that storage periods need never be disclosed to anybody."
            " However, it must be held that the duration of storage is essential information.",
            "Article 5 provides that ‘a banner shall never conceal the content of the page’.",
            points=["Consent cannot be presumed from a failure to object."],
        ),
        case(
            "62018CJ0040", "C-40/18", "2019-09-10", "Heron Air v Quill", "EU:C:2019:700",
            "# Findings of the Court", *filler[:4], f"It follows that {WIND}.", *filler[4:],
        ),
        case(
            "62018CJ0077", "C-77/18", "2019-11-05", "European Commission v Italian Republic",
            "EU:C:2019:900", "# Findings of the Court", *filler,
        ),
        case(
            "62019CJ0005", "C-5/19 P", "2020-02-04", "Commission v Tern Shipping", "EU:C:2020:60",
            "# Findings of the Court", *filler,
            points=["Sets aside the judgment of the General Court of the European Union of"
                    " 9 October 2018, Tern Shipping v Commission (T‑30/17, EU:T:2018:600);"],
        ),
    ]  # fmt: skip


@cache
def collection():
    return mosta_core.analyse(Corpus.of(judgments()), k=2)


def checked(text, analysis=None):
    return check_draft(analysis or collection(), draft_of(text.encode(), "draft.txt"))


def outcomes(text):
    """For each citation of a case, "ok", the kind of its fault, or "?" if it is unchecked."""
    short = {"confirmed": "ok", "unchecked": "?"}
    return [short.get(each.verdict, each.kind) for each in checked(text) if each.is_case]
