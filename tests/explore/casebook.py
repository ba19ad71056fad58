"""A small collection in which invented judgments rule, cite one another and are appealed."""

import datetime

import mosta_core
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment

GDPR = "Regulation (EU) 2016/679"


def judgment(*lines, points=(), opening="hereby rules:", id="x", **fields):
    """A line that begins with "# " is a heading, and any other a numbered paragraph."""
    text, blocks = "", []

    def add(kind, words, number=""):
        nonlocal text
        text += f"{number} " if number else ""
        blocks.append(Block(kind, len(text), len(text) + len(words), str(number)))
        text += f"{words}\n"

    for line in lines:
        if line.startswith("# "):
            add("heading", line[2:])
        else:
            add("paragraph", line, 1 + sum(block.kind == "paragraph" for block in blocks))
    text += f"On those grounds, the Court {opening}\n"
    for number, point in enumerate(points, 1):
        add("operative", point, number)
    return Judgment(id, text, markup=tuple(blocks), **fields)


def _case(celex, date, parties, ecli, *lines, **rest):
    return judgment(
        *lines,
        id=celex,
        date=datetime.date.fromisoformat(date),
        parties=parties,
        ecli=f"ECLI:{ecli}",
        case_numbers=(f"{celex[5]}‑{int(celex[7:])}/{celex[3:5]}",),
        **rest,
    )


DAMAGE = "must be interpreted as meaning that an infringement alone gives no right to compensation."
POSTAL = "judgment of 4 May 2021, Postal Service, C‑1/20, EU:C:2021:1"
ABSENT = "judgment of 2 March 2010, Clinic and Others, C‑8/09 and C‑9/09, EU:C:2010:8, paragraph 30"


def casebook():
    judgments = [
        _case(
            "62020CJ0001",
            "2021-05-04",
            "Postal Service",
            "EU:C:2021:1",
            "# Legal context",
            f"Directive 95/46/EC was repealed and replaced, with effect from May 2018, by {GDPR}.",
            "# Consideration of the question referred",
            f"Article 82(1) of {GDPR} requires damage (see, by analogy, {ABSENT}).",
            f"The answer to the question is that Article 82(1) of {GDPR} {DAMAGE}",
            points=[f"Article 82(1) of {GDPR} {DAMAGE}"],
        ),
        _case(
            "62021CJ0002",
            "2022-06-01",
            "Tax Office",
            "EU:C:2022:2",
            "# Consideration of the questions referred",
            f"The Commission submits that damage is needed ({POSTAL}, paragraph 2).",
            f"Article 23 of Directive 95/46 corresponds to Article 82 of {GDPR}.",
            f"That is settled. Damage must be proved (see, to that effect, {POSTAL}, paragraphs 2"
            f" and 3, and {ABSENT}). Nothing more is needed.",
            points=[
                f"Article 32 of {GDPR} must be interpreted as meaning that, in an action under"
                " Article 82 of that regulation, the controller bears the burden of proof.",
                f"Article 82(3) of {GDPR} must be interpreted as not exempting the controller.",
            ],
        ),
        _case(
            "62022CJ0003",
            "2023-01-10",
            "Works Council",
            "EU:C:2023:3",
            "# Consideration of the question referred",
            f"There is no need to examine Article 82 of {GDPR} (order of 1 June 2021, Postal"
            " Service, C‑1/20, EU:C:2021:99, paragraph 2).",
            points=[f"Article 88 of {GDPR} must be interpreted as binding collective agreements."],
        ),
        _case(
            "62010CJ0004",
            "2012-02-02",
            "Registry",
            "EU:C:2012:4",
            "Compensation is owed for unlawful processing.",
            points=["Article 23 of Directive 95/46 must be interpreted as requiring fault."],
        ),
        _case(
            "62015TJ0005",
            "2016-03-03",
            "Mill v Commission",
            "EU:T:2016:5",
            "The aid was lawful.",
            points=["Annuls Commission Decision 2014/200/EU;", "Orders it to pay the costs."],
            opening="hereby:",
        ),
        _case(
            "62016CJ0006",
            "2017-04-04",
            "Commission v Mill",
            "EU:C:2017:6",
            "The appeal is well founded.",
            points=[
                "Sets aside the judgment of the General Court of the European Union of 3 March"
                " 2016, Mill v Commission (T‑5/15, EU:T:2016:5), in so far as it concerns a loan;",
                "Refers the case back to the General Court;",
                "Reserves the costs.",
            ],
            opening="hereby:",
        ),
    ]
    return mosta_core.analyse(Corpus.of(judgments), k=2)
