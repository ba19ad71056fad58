"""Ways to cite a case and to introduce a quotation, for the briefs of `benchmarks.check`."""

from typing import NamedTuple


class Style(NamedTuple):
    """Templates. `pins` are for one paragraph, a range and a list."""

    full: str
    short: str
    ibid: str
    pins: tuple[str, str, str]
    marks: str
    has_notes: bool


PARAGRAPH = ("paragraph {0}", "paragraphs {0} to {1}", "paragraphs {0} and {1}")
PARA = ("para {0}", "paras {0}–{1}", "paras {0}, {1}")
SQUARE = ("[{0}]", "[{0}]–[{1}]", "[{0}], [{1}]")
DEVELOPMENT = {
    "the Court's": Style(
        "judgment of {date}, {name}, {number}, {ecli}, {pin}",
        "judgment in {name}, {pin}", "ibid., {pin}", PARAGRAPH, "‘’", False,
    ),
    "reports": Style(
        "{Case} {number} {name} [{year}] ECR I-{page}, {pin}",
        "{name}, cited above, {pin}", "ibid., {pin}", PARAGRAPH, "''", False,
    ),
    "OSCOLA": Style(
        "{Case} {number} {name} {ecli} {pin}", "{name} (n {note}) {pin}", "ibid {pin}",
        SQUARE, "‘’", True,
    ),
    "the Commission's": Style(
        "Judgment of the Court of Justice of {date}, {name}, {number}, ECLI:{ecli}, {pin}",
        "{Case} {number} {name}, cited above, {pin}", "Ibid., {pin}", PARAGRAPH, "“”", True,
    ),
    "Bluebook": Style(
        "{Case} {number}, {name}, ECLI:{ecli}, {pin} ({us_date})",
        "{name}, supra note {note}, {pin}", "Id. {pin}",
        ("¶ {0}", "¶¶ {0}-{1}", "¶¶ {0}, {1}"), '""', True,
    ),
    "English courts'": Style(
        "{name} ({Case} {number}) {ecli} at {pin}", "{name} at {pin}", "ibid at {pin}",
        SQUARE, "“”", False,
    ),
}  # fmt: skip
HELD_BACK = {
    "continental": Style(
        "CJEU, {date}, {name}, {Case} {number}, ECLI:{ecli}, {pin}",
        "{name}, op. cit., {pin}", "Ibidem, {pin}",
        ("§ {0}", "§§ {0}-{1}", "§§ {0} and {1}"), "«»", True,
    ),
    "pinpoint first": Style(
        "{pin} of the judgment of {date} in {Case} {number} {name}",
        "{pin} of {name}", "{pin} of that judgment", PARAGRAPH, '""', False,
    ),
    "Markdown": Style(
        "*{name}* ({number}, {ecli}), {pin}", "*{name}*, {pin}", "*ibid.*, {pin}",
        ("para. {0}", "paras. {0}–{1}", "paras. {0} and {1}"), "“”", False,
    ),
    "journal": Style(
        "{Case} {number}, {name}, {ecli}, {pin}", "{name}, cited supra note {note}, {pin}",
        "Ibid., {pin}", PARA, "“”", True,
    ),
}  # fmt: skip

# {q} is the quotation, {c} the citation or its mark, and {i} a citation in the running text.
HOLDINGS = {
    False: [
        "The Court held that {q}{c}",
        "In {i}, the Court ruled that {q}.",
        "It is settled case-law that {q}{c}",
        "As the Court of Justice has made clear, {q}{c}",
        "According to the Court, {q}, and that decides the present case{c}",
        "The Court put it as follows:\n{block}{c}",
    ],
    True: [
        "The Court’s answer was unambiguous: {q}{c}",
        "{q}, the Court of Justice concluded{c}",
        "The point was decided in {i}, where the Court found that {q}.",
        "The defendant’s position cannot stand, because the CJEU has confirmed that {q}{c}",
        "The Luxembourg Court said this:\n{block}{c}",
    ],
}
REPORTS = {
    False: {
        "party": "A party to that case argued that {q}{c}",
        "facts": "The referring court observed that {q}{c}",
        "legislation": "The provision at issue there provides that {q}{c}",
    },
    True: {
        "party": "The submission made to the Court was that {q}{c}",
        "facts": "In the view of the national court, {q}{c}",
        "legislation": "The relevant article, as set out in the judgment, reads {q}{c}",
    },
}
PROPOSITIONS = [
    "The same reasoning applies to our client’s position{c}",
    "The ‘essential elements’ of the parties’ dispute have been considered before{c}",
    "That question is addressed in {i}, which the defendant does not mention.",
]
FILLERS = [
    "The claimant’s letter of 3 May called the charge “a penalty in all but name”.",
    "The defendants’ answer doesn’t meet that point.",
    "Article 47 of the Charter provides that “everyone has the right to an effective remedy”.",
    "We return to this at paragraph 12 below.",
    "Nothing in the file suggests otherwise.",
]
