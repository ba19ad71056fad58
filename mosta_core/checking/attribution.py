"""Whose words a sentence says that it gives. English only."""

import re
from enum import StrEnum

from mosta_core.discourse.voices import REFERRER


class Voice(StrEnum):
    NOBODY = ""
    COURT = "the Court"  # holds
    NOTES = "the Court, noting"
    NARRATOR = "the judgment"  # records
    LOWER_COURT = "the General Court"
    PARTY = "a party"
    REFERRER = "the referring court"
    LEGISLATION = "legislation"
    OTHER = "another document"


ASIDE = r"(?:\s*\([^()]{0,80}\)|,[^.;]{1,90}?,)?(?: (?!that\b|wh)[\w’'Ⓒ]+){0,4}?"
BENCH = (
    r"(?<!general )(?<!national )(?<!referring )(?<!high )(?<!supreme )(?<!regional )"
    r"\b(?:court(?: of justice)?(?! of (?:app|first|cass))|cjeu|ecj|\w+ chamber|judges)"
)
HOLDS = (
    r"h[eo]ld|holds|holding|rul(?:ed|es|ing)|decid\w+|conclud\w+|f(?:ound|inds)|confirm\w+"
    r"|establish\w+|declar\w+|(?:re)?affirm\w+|reiterat\w+|ma[dk]es? (?:it )?(?:clear|plain)"
    r"|la(?:id|ys) down|settled|clarif\w+|determined|accepted|recogni[sz]ed|insist\w+|stress\w+"
    r"|emphasi[sz]\w+|reasoned|answered|considere?[ds]|t(?:ook|akes) the view"
)
SAYS = (
    r"sa(?:id|ys)|stat(?:ed|es|ing)|put(?:s)? (?:it|the)|explain\w+|observ\w+|add(?:ed|s)|wrote"
    r"|went on|continued|point\w+ out|remarked|was (?:clear|explicit)|thought|called"
)
RECORDS = (
    r"record\w+|summari[sz]\w+|recit\w+|recount\w+|report\w+|sets? out|setting out|quot\w+"
    r"|reproduc\w+|describ\w+|relat\w+"
)
ARGUES = (
    r"argu(?:ed?|es|ing)|submit(?:s|ted|ting)?|contend\w*|claim(?:s|ed|ing)|maintain(?:s|ed|ing)"
    r"|assert\w*|alleg(?:ed?|es|ing)|plead\w+|complain(?:s|ed)|urged|objected|countered"
    r"|arguments?|submissions?|contentions?|pleas?|grounds? of appeal"
)
LITIGANT = (
    r"applicants?|appellants?|defendants?|respondents?|claimants?|interveners?|part(?:y|ies)"
    r"|commission|council|parliament|governments?|counsel|member state"
)
PROVISION = r"articles?|art|recitals?|sections?|directive|regulation|charter|treaty|provision|gdpr"
SIGNS = {
    Voice.COURT: rf"{BENCH}{ASIDE} (?:{HOLDS}|{SAYS})\b|(?:according to|words of|view of|per) the"
    rf" {BENCH}|{BENCH}[’']s (?:own )?(?:words|view|holding|ruling|conclusion|answer|reasoning)"
    rf"|\b(?:held|holding|ruled)\b(?! by| in(?! Ⓒ))"
    rf"|(?:Ⓒ|judgment|case),? (?:\w+ )?(?:{HOLDS})\b|(?:Ⓒ|judgment),? (?:it )?(?:{SAYS})\b"
    r"|\b(?:is|was) (?:now |well |long )?(?:settled|established)|settled (?:case.)?law"
    r"|\bauthority for|\bthe (?:law|rule|test|ratio|principle) is\b|case.law",
    Voice.NOTES: rf"(?:{BENCH}|judgment|Ⓒ){ASIDE} (?:not(?:ed|es)|recall\w+)\b",
    Voice.NARRATOR: rf"(?:{BENCH}|judgment|Ⓒ){ASIDE} (?:{RECORDS})\b"
    rf"|\bas (?:{RECORDS})|\b(?:the facts|on the facts|background|main proceedings)\b",
    Voice.LOWER_COURT: rf"\b(?:general court|court of first instance){ASIDE} (?:{HOLDS}|{SAYS})\b"
    r"|(?:according to|words of) the general court",
    Voice.PARTY: rf"(?<!\bwe )(?<!\bit is )(?<!respectfully )(?<!\bour )\b(?:{ARGUES})\b"
    rf"|\b(?:{LITIGANT}){ASIDE} (?:{SAYS}|considere?[ds]|t(?:ook|akes) the view|insist\w+)\b"
    rf"|(?:according to|view of|words of|for) the (?:\w+ )?(?:{LITIGANT})\b"
    rf"|\b(?:{LITIGANT})[’']s? (?:own )?(?:case|view|position|words|defence)",
    Voice.REFERRER: rf"{REFERRER}(?:[’']s|{ASIDE} (?:{HOLDS}|{SAYS}|ask\w+|not\w+|doubt\w+"
    rf"|wonder\w+|sought|wish\w+|referred|was|{RECORDS})\b)"
    rf"|(?:according to|words of|view of|by) the {REFERRER}"
    r"|\b(?:order for reference|questions? referred|was asked|asked whether)\b",
    Voice.LEGISLATION: rf"\b(?:{PROVISION})\b[^;Ⓒ]{{0,110}}?\b(?:provid(?:es?|ed|ing)|reads?|worded"
    r"|stipulat\w+|defin(?:es|ed)|prescribes|states|says|speaks of|refers to)\b"
    rf"|(?:words|wording|terms|text|language) of (?:the )?(?:{PROVISION})\b|\blegislat(?:ion|ure)"
    r" (?:provid|stat|read)",
    Voice.OTHER: r"\b(?:contract|agreement|clause|letter|e-?mail|witness|notice|guidelines|policy"
    r"|report|website|banner|decision at issue|contested \w+|advocate general|(?-i:AG) \w+|author"
    rf"|professor|client|commentator)s?{ASIDE} (?:{SAYS}|provid\w+|reads?|called"
    r"|describ\w+|told)\b",
}
PATTERNS = {voice: re.compile(pattern, re.IGNORECASE) for voice, pattern in SIGNS.items()}
# These count only where a sentence has none of the others. The first that is found decides.
WEAK_SIGNS = {
    voice: re.compile(pattern, re.IGNORECASE)
    for voice, pattern in {
        Voice.COURT: rf"(?<!before )(?<!to )(?<!told )(?<!asked )(?<!invited )the (?:\w+ )?{BENCH}",
        Voice.LEGISLATION: rf"\b(?:under|pursuant to|according to|by) (?:the )?(?:{PROVISION})\b"
        rf"|\b(?:{PROVISION})\b[^;Ⓒ]{{0,80}}?\b(?:requires|prohibits|guarantees|protects|means|covers)\b",
        Voice.REFERRER: REFERRER,
        Voice.PARTY: rf"\baccording to (?!Ⓒ)|[’']s? (?:case|view|position|words|defence|stance)\b"
        rf"|\w(?<!\bit)(?<!\bwas)(?<!\bis)(?<!\bwe)(?<!been)"
        rf" (?:{SAYS}|told|insisted|took the view)\b",
    }.items()
}
CONTRARY = re.compile(r"(?i)\b(?:contrary to|despite|notwithstanding|unlike|whatever)\b[^,]{0,90},")
# "The Court rejected the argument that" gives the argument; "…, holding that" goes on to the Court.
HELD_THAT = re.compile(r"\b(?:held|ruled|holding|concluded|found|decided)\b,? (?:[^,]*, )?that\b")
REPORTED = re.compile(r"\b(?:that|as follows|was|were|is|had)\b|[:,]\s*$|^\s*$")


def attribution(words: str) -> Voice:
    """The last that a sentence's words before a quotation name, as in "noted that X argued"."""
    words = CONTRARY.sub("", words)
    signs = [
        (found.end(), -found.start(), voice)
        for voice, pattern in PATTERNS.items()
        for found in pattern.finditer(words)
    ]
    for end, _, voice in sorted(signs, reverse=True):
        # In "held that the argument must fail", the argument is only the subject of the holding.
        is_subject = voice in (Voice.PARTY, Voice.NARRATOR) and not REPORTED.search(
            words[end:][:40]
        )
        if not (is_subject and HELD_THAT.search(words, 0, end)):
            return voice
    return next((voice for voice, weak in WEAK_SIGNS.items() if weak.search(words)), Voice.NOBODY)
