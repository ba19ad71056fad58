"""The words by which a paragraph's opening shows whose view it gives. English only.

Patterns are in small letters, since old judgments are written in capitals.
"""

import re

from mosta_core.text.screened import Screened

# Verbs that report a litigant whoever their subject is, and verbs that do only after a party.
PLEADS = (
    r"submit(?:s|(?:ted)?(?=,| that| in essence))|argue[sd]?|contend(?:s|ed)?|asserts?|alleges?"
    r"|complains?|criticises?|accuses?|opposes?|pleads?|objects? (?:to|that)|takes? issue"
    r"|(?:claim(?:s|ed)?|maintain(?:s|ed)?|counters?|repl(?:y|ies)|responds?)"
    r"(?= that|, [^.]{1,70} that)"
    r"|(?:disputes?|contests?|challenges?|refutes?)(?= th[aeo]| both)"
)
STATES = (
    r"consider(?:s|ed)?|t(?:akes?|ook) the view|(?:is|are) of the (?:view|opinion)|believes?|adds?"
    r"|state[sd]?|observe[sd]?|notes?|point(?:s|ed)? out|explain(?:s|ed)?|emphasise[sd]?"
    r"|stress(?:es|ed)?|recalls?|rel(?:y|ies)|refers?|invokes?|raise[sd]?|requests?|asks?|seeks?"
    r"|concludes?|infers?|accepts?|acknowledges?|concedes?|admits?|agrees?|disagrees?|supports?"
    r"|puts? forward|express(?:es|ed)|doubts?|suggests?|proposes?|indicates?|cites?|den(?:y|ies)"
    r"|wish(?:es)?|wonders?|(?:is|are) (?:uncertain|unsure|asking|seeking)|claims?|maintains?"
)
REFERRER = r"(?:referring|national) (?:court|tribunal)s?"
PARTY = (
    r"commission(?: of the european communities)?|council(?: of the european union)?|parliament"
    r"|and others|governments?|republic(?: of \w+)?|kingdom(?: of (?:the )?\w+)?"
    r"|ireland|hungary|romania|luxembourg|that member state|that institution|ohim|euipo"
    r"|(?:applicant|appellant|defendant|respondent|intervener|claimant|plaintiff)s?"
    r"(?: in the main (?:proceedings|action))?|parties|(?:mr|ms|mrs)(?: [\w-]+){1,2}"
)
ADVERBS = r"(?:, [^.]{1,110}?,)?(?: (?:also|further|therefore|thus|then|first|have|has|\w+ly))*"
LAW = r"court|case.law|charter|treaty|directive|regulation|settled|consistent|established"
LITIGANT = r"commission|council|parliament|governments?|(?:applic|appell|defend)ants?|respondents?"
CASE = r"case|argument|position|submission|contention|view|complaint"
OPINION = r"(?:view|opinion|submission)"
SOURCE = (
    rf"{LAW}|law|legislation|article|para|point|recital|annex|clause|section|rule|principle|criteri"
    r"|practice|figures|statist|estimates|information|report|evidence|circumstance"
)
# A few words that are neither a source nor the start of a clause: "according to Acme Ltd,".
NAME = (
    r"(?!(?:th(?:em?|at|is|ose|ese|eir)|its?|hi[sm]|her|an?|another|certain|some|such"
    r"|wh(?:ich|at|ether))\b)"
    rf"(?![^,]{{0,50}}\b(?:{SOURCE}))[^\d\s,]+(?: [^\d\s,]+){{0,4}}"
)

VERB = Screened(rf" (?:(?P<pleads>{PLEADS})|{STATES})\b(?! of\b)")
SUBJECT = re.compile(
    rf"\b(?:(?P<referrer>{REFERRER})|(?P<party>{PARTY})|(?P<same>it|they|he|she|that court))"
    rf"{ADVERBS}$"
)
# After these a verb of pleading is a noun or an infinitive.
NO_SUBJECT = re.compile(
    r"(?:\b(?:the|an?|to|in|be|is|of|any|its|his|her|their|th(?:at|is|ose|ese)|such|may|might|can"
    r"|cannot|could|not|must|should|would|neither|nor|never)(?:,? \w+ly,?| therefore)?|[’']s?)$"
)
ATTRIBUTED = Screened(
    rf"(?P<referrer>(?:according to|{OPINION} of) the {REFERRER}"
    r"|^by (?:its|the|their) [^.]{0,60}questions?\b|^by questions? )"
    rf"|(?P<party>(?:according to|in the {OPINION} of) the (?:\w+ ){{0,2}}(?:{PARTY})\b(?![’']s)"
    rf"|(?:^|(?<=[,.] ))(?:according to|in the {OPINION} of) {NAME} ?,"
    rf"|in (?:[\w-]+ ){{0,4}}(?!{LAW}|general)\b\w+[’']s? {OPINION}"
    rf"|^(?:[\w ]{{1,20}}, )?for (?:the (?:\w+ ){{0,3}}(?:{LITIGANT})"
    r"|(?:mr|ms|mrs)(?: [\w-]+){1,2})(?: and [^,]{1,50})?,"
    rf"|(?:{PARTY})[’']s? (?:\w+ )?(?:{CASE})s? (?:is|are|was)"
    r"(?:,? in essence,?| essentially)? that"
    rf"|(?:{CASE}) of the (?:\w+ ){{0,2}}(?:{PARTY}) is that"
    r"|it is (?:submitted|argued|contended|claimed)"
    r"|^by (?:its|their|his|her|the) [^.]{0,60}(?:ground|plea|complaint)s?\b)"
    rf"|(?P<same>in (?:its|their|his|her) {OPINION}|^according to (?:it|them|him|her) ?,)"
)
COURT = Screened(
    r"it (?:must|should|can(?:not)?|may)(?:, [^,]{1,40},| \w+)? be (?:noted|recalled|held"
    r"|observed|borne|pointed|stated|found|concluded|added|remembered|emphasised|accepted)"
    r"|(?<!which )it is (?:\w+ )?(?:appropriate|necessary|important|sufficient|settled)|suffice it"
    r"|^it is (?:common ground|not (?:disputed|in dispute))"
    r"|the court(?: of justice)? (?:has|notes|observes|points|must|finds|considers|recalls|held)"
    r"|advocate general|contrary to what|^(?:\w+, )?contrary to|settled case.law"
    r"|the (?:answer|reply) (?:to|must)"
    r"|(?:cannot|must)(?:, \w+,| \w+)? (?:be (?:accepted|upheld|rejected|dismissed)|succeed)"
)
# "As the Commission submits, ..." and "Even if X argues ..." are the Court's own sentences.
CONCEDED = re.compile(
    r"^(?:\w+, )?as the |\b(?:(?<!such )(?<!well )as(?! regards| to | for | an? | its| well| is )"
    r"|although|while|whilst|even|extent that|if|which|since|whether|where|when)\b"
    r"[^,]*(?:, [^,]{1,25},[^,]*)?$"
    r"|\b(?:inasmuch as|in ?so ?far as|to the extent that|although|while|even if),"
    r" [^.]{1,120},[^,]*$"
)
# The Court's answer, in the paragraph that recounts the argument.
ANSWERS = re.compile(
    r"(?:however|even (?:if|supposing|assuming)|yet|nevertheless|in (?:that|this) regard"
    r"|(?:that|this|such an?|those) (?:line of )?(?:argument|complaint|plea|claim|contention)s?)\b"
)
# Weaker signs, for the paragraph that follows an argument and may or may not carry it on.
REPLIES = Screened(
    r"\(see\b|^in (?:that|this) (?:regard|respect|connection)|^in the present case|it is true"
    r"|^(?:however|nevertheless|none the less)|it is for the (?:referring|national)|(?:above|of"
    r" (?:this|the present) judgment)\b|^(?:it (?:follows|is apparent|is clear)|under article)"
)
URGES = re.compile(r"\b(?:erred|should have|ought to have|(?:is|are) said to|allegedly)\b")
# The formulas on costs, for texts that have no heading above them.
COSTS = re.compile(
    r"^(?:under|according to|in accordance with|pursuant to|by virtue of|by) (?:the \w+ \w+ of )?"
    r"article[^.]{0,60}rules of procedure[^.]{0,240}(?:(?:pay|bear) (?:the|their own|its own) costs"
    r"|decision as to (?:the )?costs)"
    r"|(?:^|\] )(?:since|as) the(?:se)? proceedings are ?,[^.]{0,140}"
    r"step in the (?:action|proceedings)"
    r"|^the costs incurred by [^.]{0,280}(?:not recoverable|submitted observations)"
    r"|^(?:since|as) [^.]{0,200}(?:unsuccessful|failed)[^.]{0,120}"
    r"ordered to (?:pay|bear)[^.]{0,30}costs"
)
INTRODUCTION = re.compile(
    r"(?:this|these|the) (?:present )?(?:request|reference|question)s? .{0,60}?"
    r"(?:concern|made|relate|raised|arose)"
    r"|by (?:\w+ ){0,2}?(?:appeal|application|action|order|judg)"
)
CLAIMS = re.compile(r"\b(?:claims?|contends?|asks?|requests?|submits?|seeks?|should)\b")
ENACTS = re.compile(
    r"(?:under |according to )?(?:article|recital|paragraph|section)[^:]{0,250}"
    r"(?:provides?|provided|states?|worded|reads?|follows)[^.]{0,30}:"
)


def _reported(words: str, end: int) -> tuple[int, str] | None:
    """Where the first view that is reported begins, and whose it is."""
    attributed = ATTRIBUTED.search(words, 0, end)
    after, end = 0, attributed.start() if attributed else end
    while verb := VERB.search(words, after, end):
        at, after = verb.span()
        if NO_SUBJECT.search(words, max(0, at - 24), at):
            continue
        if subject := SUBJECT.search(words, max(0, at - 170), at):
            whose = subject.lastgroup or ""
            return subject.start(), "party" if verb["pleads"] and whose == "same" else whose
        if verb["pleads"]:
            return at, "party"
    return attributed and (attributed.start(), attributed.lastgroup or "")


def voice(words: str) -> str:
    """Party, referrer, court, same (as before: "it adds that"), or "" where there is no sign."""
    court = COURT.search(words)
    reported = _reported(words, court.start() if court else len(words))
    if reported and not CONCEDED.search(words, 0, reported[0]):
        return reported[1]
    return "court" if court or reported else ""


def is_answered(paragraph: str) -> bool:
    """Whether the Court speaks too, in a paragraph that opens with a party's argument."""
    first, *rest = paragraph.split(". ")
    answers = (each for each in rest if ANSWERS.match(each) or COURT.search(each))
    return bool(COURT.search(first)) or any(
        voice(each) not in ("party", "same") for each in answers
    )


def voice_after_argument(paragraph: str) -> str:
    """The same from a whole paragraph, whose opening gives no sign."""
    if REPLIES.search(paragraph):
        return "court"
    said = next(filter(None, map(voice, paragraph.split(". "))), "")
    return said or ("party" if URGES.search(paragraph) else "")
