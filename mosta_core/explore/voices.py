"""The words by which a paragraph's opening shows whose view it gives. English only."""

import re
from typing import Literal

Voice = Literal["party", "referrer", "court", "same", ""]
OPENING = 320

# Verbs that report a litigant whoever their subject is, and verbs that do only after a party.
PLEADS = (
    r"submit(?:s|ted that)?|argue[sd]?|contend(?:s|ed)?|asserts?|alleges?|complains?|criticises?"
    r"|(?:claim(?:s|ed)?|maintain(?:s|ed)?|counters?|repl(?:y|ies)|responds?)(?=,| that| in )"
    r"|(?:disputes?|contests?|challenges?|den(?:y|ies)|refutes?)(?= th| both| any| all)"
    r"|objects? (?:to|that)|takes? issue|accuses?|pleads?"
)
STATES = (
    r"consider(?:s|ed)?|t(?:akes?|ook) the view|(?:is|are) of the (?:view|opinion)|believes?|adds?"
    r"|state[sd]?|observe[sd]?|notes?|point(?:s|ed)? out|explain(?:s|ed)?|emphasise[sd]?"
    r"|stress(?:es|ed)?|recalls?|rel(?:y|ies)|refers?|invokes?|raise[sd]?|requests?|asks?|seeks?"
    r"|concludes?|infers?|accepts?|acknowledges?|concedes?|admits?|agrees?|disagrees?|supports?"
    r"|puts? forward|express(?:es|ed)|doubts?|questions?|suggests?|proposes?|indicates?|cites?"
    r"|wish(?:es)?|wonders?|(?:is|are) (?:uncertain|unsure|asking|seeking)|claims?|maintains?"
)
REFERRER = r"(?:referring|national) (?:court|tribunal)s?"
PARTY = (
    r"Commission|Council|Parliament|[Gg]overnments?|Republic(?: of \w+)?|Kingdom(?: of [\w ]+?)?"
    r"|Ireland|Hungary|Romania|Luxembourg|that Member State|That Member State|institution"
    r"|(?:applicant|appellant|defendant|respondent|intervener|claimant|plaintiff)s?"
    r"(?: in the main (?:proceedings|action))?|parties|OHIM|EUIPO|(?:Mr|Ms|Mrs)(?: [A-Z][\w-]+)+"
)
ADVERBS = r"(?:, [^.]{1,110}?,)?(?: (?:also|further|therefore|thus|then|first|have|has|\w+ly))*"
NOT_A_PARTY = r"(?!(?:Article|Directive|Regulation|Court|Charter|Treaty|Annex|Paragraph|Rule)\b)"

COURT = re.compile(
    r"\b(?:[Ii]t (?:must|should|can(?:not)?|may)(?:, [^,]{1,40},| \w+)? be (?:noted|recalled|held"
    r"|observed|borne|pointed|stated|found|concluded|added|remembered|emphasised|accepted)"
    r"|[Ii]t is (?:\w+ )?(?:appropriate|necessary|important|sufficient|settled)|[Ss]uffice it"
    r"|[Tt]he Court(?: of Justice)? (?:has|notes|observes|points|finds|considers|recalls|held)"
    r"|Advocate General|[Cc]ontrary to|settled case-law|the answer to"
    r"|(?:cannot|must)(?:, \w+,| \w+)? (?:be (?:accepted|upheld|rejected|dismissed)|succeed))"
)
# "As the Commission submits, ..." and "Even if X argues ..., " are the Court's own sentences.
CONCEDED = re.compile(
    r"\b(?:[Aa]s(?! regards| to| for| a |\sits| well| an )|[Aa]lthough|[Ww]hile|[Ww]hilst|Even"
    r"|[Ii]n so far as|[Ii]nasmuch as|extent that|[Ii]f|which|Since)\b[^,]*(?:,[^,]*,[^,]*)?$"
)
SPEAKS = re.compile(
    rf"(?P<referrer>{REFERRER}{ADVERBS} (?:{STATES}|{PLEADS})\b"
    rf"|(?:[Aa]ccording to|(?:view|opinion) of) the {REFERRER}|^By (?:its|the|their) [^.]{{0,60}}"
    r"questions?\b|^By [Qq]uestions? )"
    rf"|(?P<party>\b(?:{PARTY}){ADVERBS} (?:{STATES})\b(?! (?:of|referred|for)\b)"
    rf"|(?<!\bthe)(?<!\bThe)(?<!\bto)(?<!\ba)(?<!\bin)(?<!\bbe)(?<!\bthat)(?<!\bof) (?:{PLEADS})\b"
    rf"|\b(?:[Aa]ccording to|[Ii]n the (?:view|opinion|submission) of) (?:the (?:\w+ ){{0,2}}"
    rf"(?:{PARTY})\b(?![’']s)|{NOT_A_PARTY}[A-Z][^\d,]{{0,50}},)"
    rf"|\b[Ii]n (?:the )?{NOT_A_PARTY}(?:\w+ ){{0,3}}{NOT_A_PARTY}\w+[’']s?"
    r" (?:view|opinion|submission)"
    r"|^By (?:its|their|his|her|the) [^.]{0,60}(?:ground|plea|complaint)s?\b)"
    rf"|(?P<same>\b(?:[Ii]n (?:its|their|his|her) (?:view|opinion|submission)"
    rf"|(?:It|They|He|She|[Tt]hat court|, it|, they){ADVERBS} (?:{STATES})\b))"
)


def voice(opening: str) -> Voice:
    """`same` carries on the last speaker ("It adds that"); "" is a paragraph with no sign."""
    opening = " ".join(opening.split())
    court = COURT.search(opening)
    speaks = SPEAKS.search(opening, 0, court.start() if court else len(opening))
    if speaks is None:
        return "court" if court else ""
    if CONCEDED.search(opening, 0, speaks.start()) and not opening.startswith("By "):
        return "court" if court else ""
    return "referrer" if speaks["referrer"] else "party" if speaks["party"] else "same"
