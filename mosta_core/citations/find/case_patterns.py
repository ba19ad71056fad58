"""The patterns for a case's number and for what is written before and after it."""

from functools import cache

from mosta_core.citations.find.case_numbers import COURT, SUFFIX
from mosta_core.citations.find.grammar import HYPHEN, LETTER, Grammar
from mosta_core.citations.find.regex import any_of, compiled, longest_of

# The Commission numbers State aid files alike: "C-38/03 (ex NN 5/03)".
YEAR = r"/\d\d(?![\d/]| \(ex )"
OLD_YEAR = r"/(?:5[3-9]|[6-8]\d)(?![\d/])"
ECLI = r"EU ?: ?[CTF] ?: ?\d{4} ?: ?\d+"
MONTH = rf"{LETTER}{{3,9}}\.?"
DATE = (
    rf"(?:\d\d?(?:st|nd|rd|th| ?er|[°º.])? {MONTH},? |\d\d?[./] ?\d\d?[./] ?"
    rf"|(?-i:[JFMASOND][a-z]{{2,8}})\.? \d\d?, )(?:19|20)\d\d(?!\d)"
)
# White space that does not begin a new paragraph.
BLANK = r"(?:[^\S\n]|\n(?=[^\S\n]|(?-i:[a-z]|EU:|ECLI)))"
GAP = rf"(?:{BLANK}|[,()]|(?<=\d)\]|\[(?=\[|EU:)|(?<=\s)[–—](?=\s)){{0,40}}+"
NOTE = r"(?:foot)?notes?|fn\.?|n\.?"


class Patterns:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        words = grammar.words
        self.joint = (
            rf"(?: ?,)? (?:{words.conjunction}|{words.through}|&|et(?! seq)) | ?, ?| ?{HYPHEN} ?"
        )
        number = rf"\d{{1,4}}\b(?:\(\w{{1,3}}\))*+(?![/%]|[.:]\d| (?:{words.units})\b)"
        again = rf"(?:(?:{words.case_paragraph}) (?![\d\s]++(?:{words.other_paragraph})))?"
        further = rf"{again}(?!(?:19[5-9]|20[0-4])\d\b){number}"
        self.listed = rf"{number}(?:(?:{self.joint}){further})*+(?: ?(?:{words.following}|ff?\b))?"
        self.ruling = any_of(f"(?P<{kind}>{each})" for kind, each in words.rulings.items())
        self._numbers(grammar)
        self._before(grammar)
        self._after(grammar)

    def _numbers(self, grammar: Grammar) -> None:
        words, joint = grammar.words, self.joint
        # "Joined Cases 56 and 58/64" gives the year once.
        yearless = rf"(?:(?:{COURT})?\d{{1,3}}{SUFFIX}(?:{joint})){{0,20}}"
        one = rf"{yearless}(?:{COURT}\d{{1,4}}{YEAR}|\d{{1,4}}{OLD_YEAR}){SUFFIX}"
        self.numbers = compiled(rf"{one}(?:(?:{joint}){one}){{0,60}}+")
        # After a letter, "C-6 and 9/90" and "Cases C-46/93 and 48/93" need no second one.
        loose = rf"{yearless}(?:{COURT})?\d{{1,4}}{YEAR}{SUFFIX}"
        self.lettered = compiled(rf"(?=[CTF])(?:[CTF] )?{loose}(?:(?:{joint}){loose}){{0,60}}+")
        word = rf"(?:(?:{words.joined}) )?(?:{longest_of(words.cases)})\w{{0,2}}"
        self.opening = compiled(
            rf"\b(?:(?P<word>{word})(?: (?:{words.number_sign}))?:? (?:[CTF] )?{yearless}"
            rf"|(?={COURT}\d){yearless})$"
        )
        self.own = compiled(rf"\s*(?:{words.own_case}) ")
        self.journal = compiled(
            rf"(?:\b(?:{words.journal}|O\.J\.)(?: \(?\d{{4}}\)?)?,? ?"
            rf"(?:(?:{words.number_sign}) ?)?|\d/)$"
        )

    def _before(self, grammar: Grammar) -> None:
        words = grammar.words
        self.date = compiled(rf"(?=[\dJFMASOND])(?<![\d./])(?P<date>{DATE})")
        self.after_date = compiled(
            rf"[\s,\]]*+(?:(?:{words.in_case}) )?(?P<name>(?s:.*?))"
            rf"(?:[\s,(–—]*+(?:{words.in_case}) |[\s,(\[–—]*+)$"
        )
        filler = rf"(?:,? \[?(?:\((?:{LETTER}|\s){{1,30}}\)|(?:{words.ruling_filler})\b)){{0,14}}"
        self.lead = compiled(
            rf"\b(?:(?:(?:{words.courts}),? )?(?:{self.ruling})|(?:{words.courts})(?=,? $))"
            rf"(?!\w){filler}"
            rf"(?:,? (?:{words.in_case}))?[\s,:(\[]*$"
        )
        small_words = (self.ruling, words.ruling_filler, words.in_case, words.lead_words)
        self.lead_word = compiled(rf"(?:.*\()?(?:{any_of(small_words)})")
        # The second of "judgments of 6 April 2006, …, and of 2 May 2007, …"
        self.next_date = compiled(
            rf"(?:[^.()]|p\.){{0,60}}?\)?(?:[;,] | (?:{words.conjunction}) )"
            rf"(?:(?:{words.of}|vom) ?)?"
        )
        self.next_case = compiled(
            rf"\)?[;,]?(?: (?:{words.conjunction}))?(?: (?:{words.in_case}))? "
        )
        self.lead_pin = compiled(
            rf"(?<!\w)(?:{words.case_paragraph}) ?(?P<paragraphs>{self.listed})"
            rf" (?:{words.of}|{words.in_case}) (?:(?:{words.the}|his|her) )?(?:Court['’]s )?$"
        )

    def _after(self, grammar: Grammar) -> None:
        words = grammar.words
        filler = rf"(?: (?:\((?:{LETTER}|\s){{1,30}}\)|(?:{words.ruling_filler})\b)){{0,10}},?"
        opinion = words.rulings.get("opinion", "(?!)")
        calling = rf"(?:(?:{words.hereinafter}),? )?(?:the )?[‘“\"]"
        short_name = r"[^’”\"\n]{1,60}"
        self.late_alias = compiled(rf"\)?[,;]? \(?{calling}(?P<alias>{short_name})[’”\"]\)")
        pieces = (
            rf"(?:ECLI ?: ?)?(?P<ecli>{ECLI})",
            rf"(?P<report>{words.report})",
            words.unpublished,
            rf"(?:; (?=[‘“][^’”\n]{{1,60}}[’”][,)]))?{calling}(?P<alias>{short_name})[’”\"]",
            rf"(?:(?:{self.ruling}|{words.courts}){filler} |(?<=\()|(?<=,\s))(?P<date>{DATE})"
            r"(?=[,.;)]|\s[(\[]|\s*$)",
            rf"(?P<advocate>{opinion})(?=[,.;)]| (?:\[|at |para|point|ECLI|EU:)|\s*$)",
            rf"(?:(?:(?:{words.cited_above}),? (?:(?:at|in) )?)?(?:{NOTE}) ?"
            rf"(?P<note>\d{{1,3}})\b(?: (?:{words.cited_above}))?|{words.cited_above})",
            r"(?<=\()(?:\d{4}|(?P<called>(?-i:[^\W\da-z])[^()\n/:]{1,70}))(?=\))",
        )
        bracketed = r"\[\d{1,3}\]"
        pin = (
            rf"(?:(?:{words.at_paragraph}) )?(?:(?:{words.case_paragraph}|¶¶?|§§?) ?"
            rf"(?P<paragraphs>{self.listed})"
            rf"|(?:paras? )?(?<![\w.])(?P<bracketed>{bracketed}(?:(?:{self.joint}){bracketed})*+))"
        )
        closing = (
            rf"(?:(?: (?:{words.of})(?: (?:{words.the}))?|,|(?= \()) \(?(?:per )?"
            rf"(?P<closing>{opinion})(?=[.;)]|\s*$|, (?-i:[a-z]))"
            rf"| \((?P<late_date>{DATE})\)|(?P<elsewhere> (?:{words.other_paragraph})))?"
        )
        self.tail = compiled(rf"(?:{GAP}(?:{any_of(pieces)})){{0,8}}(?P<pin>{GAP}{pin}{closing})?")
        # Where a name that follows the number may end.
        self.name_end = compiled(
            r"[;\n](?![^\S\n])|;|\d/\d| ?[,(\[¶§]"
            r"| (?=EU ?:|ECLI|ECR|paras?\b|paragraph|at |\d{4} E)",
            0,
        )
        self.bench = compiled(rf"(?:(?:{words.ruling_filler})\W*)+")
        self.contrast = compiled(rf"\b(?:{words.contrast}) $")


patterns = cache(Patterns)
