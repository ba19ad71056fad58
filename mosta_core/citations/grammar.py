"""A language's words, put together into the patterns that find references."""

import re
from collections.abc import Iterable
from functools import cache

from mosta_core.citations.languages import LANGUAGES
from mosta_core.citations.languages.language import NEVER, Language
from mosta_core.citations.lexicon import Lexicon

HYPHEN = "[-\u00ad\u2010-\u2015\u2212]"
LATIN = "bis|ter|quater|quinquies|sexies|septies|octies"
# "28c", "11A", "[101]", "4 bis"; not the start of "93/13" or of "5%".
NUMBER = (
    rf"\[?\d{{1,4}}+(?:(?: |{HYPHEN})?(?:{LATIN})\b|[a-z]{{1,2}}\b)?+\]?+(?![\w%]|/|{HYPHEN}\d+/)"
)
LABEL = r"\d{1,3}[a-z]?|[ivx]{1,5}|[a-z]|(?-i:[a-z]{2})"
# No line break before a bracket: on a new line it is the layout of a quotation.
BRACKET = rf"[^\S\n]?\( ?(?:{LABEL}) ?\)"
ROMAN = r"(?-i:[IVXL]{1,6}[a-z]?|[A-H](?![.\d]\d))\b"
BODY = r"[^\W\d_]"
SERIES = rf"{BODY}{{2,7}}(?:, ?{BODY}{{2,7}}){{0,2}}"  # "EC", "EU, Euratom"
ACT_NUMBER = rf"(?P<first>\d{{1,4}}) ?/ ?(?P<second>\d{{1,4}})(?!\d)(?:/(?P<suffix>{BODY}+))?"


def compiled(pattern: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """A space stands for any white space, and " ?" for any or none."""
    return re.compile(pattern.replace(" ?", r"\s*+").replace(" ", r"\s++"), flags)


def any_of(patterns: Iterable[str]) -> str:
    return "|".join(patterns) or NEVER


def spellings(word: str) -> set[str]:
    return {word, word[0].upper() + word[1:], word.upper()}


class Grammar:
    """Every pattern but `cue` is matched at a known place, so none of them scans a text."""

    def __init__(self, words: Language) -> None:
        self.words = words
        self.names = Lexicon(
            {name: root for root, names in words.names.items() for name in names.split("|")}
        )
        self._cues(words)
        self._provisions(words)
        self._instruments(words)
        self._surroundings(words)

    def _cues(self, words: Language) -> None:
        roles = {
            "act": words.acts,
            "name": words.cues,
            "article": words.articles,
            "division": words.divisions,
        }
        self.roles = {
            spelling: role
            for role, stems in roles.items()
            for stem in stems
            for spelling in spellings(stem)
        }
        self.cue = re.compile(any_of(map(re.escape, sorted(self.roles, key=len, reverse=True))))

    def _provisions(self, words: Language) -> None:
        ordinal = any_of(words.ordinals)
        detail_word = any_of(words.details.values())
        joint = rf"(?: ?,)? (?:{words.conjunction}|{words.through}) | ?, ?|{HYPHEN}"
        ordinals = rf"(?:{ordinal})(?:(?:{joint})(?:the )?(?:{ordinal})){{0,5}}"
        value = rf"(?:{NUMBER}|{BRACKET}|[a-z]\)|(?-i:[a-z])\b(?![.'’]))"
        level = rf"(?:{words.paragraph}|{words.point}|{words.letter}) ?{value}"
        detail = rf"{ordinals} (?:{detail_word})\b"
        if words.german_decisions:
            detail += rf"|(?:{detail_word}) ?\d\d?\b"
        # "Article 13 B(d)", "Article 3.1"
        part = r"(?: (?-i:[A-H])(?= ?\())?(?:\.\d\d?\b)*"
        below = rf"(?:{BRACKET}|(?: ?,)? ?(?:{level}|{detail})| (?:{words.following}))"
        number = rf"{NUMBER}{part}(?! (?:{words.units})\b)"
        item = rf"(?:{number}|{BRACKET}|{level}|{detail}|[a-z]\))"
        self.articles = compiled(
            rf"(?:{words.article}) ?{NUMBER}{part}(?:{below}|(?:{joint}){item}){{0,200}}+"
        )
        label = rf"(?:{NUMBER}|{ROMAN}|\(\d+\))(?! (?:{words.units})\b)"
        division = rf"(?:{any_of(words.divisions)}){BODY}{{0,2}}"
        self.divisions = compiled(
            rf"{division}(?: (?P<labels>{label}(?:(?:{joint}){label}){{0,50}}+)|\b)"
        )
        self.ordinals_before = compiled(
            rf"\b(?:{ordinal}|\d+(?:st|nd|rd|th))"
            rf"(?:(?:{joint})(?:{ordinal}|\d+(?:st|nd|rd|th))){{0,5}} $"
        )
        # "point (b) of the first subparagraph of", just before an article.
        step = rf"(?:{level}(?:{BRACKET}|(?:{joint}){value}){{0,9}}|{detail})"
        self.lead = compiled(rf"\b(?:{step},? (?:{words.of}) (?:(?:{words.the}) )?){{1,3}}$")
        self.lead_step = compiled(step)
        self.lead_word = compiled(rf"{detail_word}|.*[\d)]")
        self.of = compiled(words.of)
        tokens = {
            "article": words.article,
            "ordinal": rf"(?:{ordinal})\b",
            "following": words.following,
            "paragraph": words.paragraph,
            "point": words.point,
            "letter": words.letter,
            "detail": detail_word,
            "through": rf"(?:{words.through})\b|{HYPHEN}",
            "joint": rf"(?:{words.conjunction})\b|,",
            "bracket": rf"\( ?(?:{LABEL}) ?\)|\.\d+|(?-i:[A-H])\b",
            "value": rf"{NUMBER}|\d+|[a-z]\b",
            "other": r"\w+",
        }
        self.token = compiled(any_of(f"(?P<{name}>{each})" for name, each in tokens.items()))
        self.label = compiled(
            rf"(?P<through>\b(?:{words.through})\b|{HYPHEN})|\d+[a-z]?\b|\d+|{ROMAN}"
            rf"|\b(?P<ordinal>{ordinal})\b"
        )
        self.plural = compiled(words.plural)

    def _instruments(self, words: Language) -> None:
        act = any_of(map(re.escape, words.acts))
        self.kinds = {stem.lower(): kind for stem, kind in words.acts.items()}
        series = rf"(?:[(\[] ?(?P<series>{SERIES}) ?[)\]] ?|(?-i:E[CU]|EEC) )?"
        sign = rf"(?:\[?(?P<sign>{words.number_sign}) ?)?\[?"
        qualifiers = rf"(?:\[?(?:{words.qualifiers})\]? ){{0,5}}"
        self.act = compiled(
            rf"(?P<before>{qualifiers})\[?(?P<stem>{act})(?P<ending>{BODY}*+)\]?"
            rf"(?P<after>(?:{HYPHEN}| )(?:{words.qualifiers}|{words.framework})\b){{0,3}}"
            rf" ?(?:(?:…|\.\.\.) ?)?{series}{sign}{series.replace('?P<series>', '?:')}"
            rf"(?:{ACT_NUMBER}|(?P<alone>\d{{1,4}}\b/?))"
        )
        self.next_act = compiled(
            rf"(?:(?: ?,)? (?:{words.conjunction}) | ?, ?){series}{sign}{ACT_NUMBER}"
        )
        self.framework = compiled(words.framework)
        self.institution = compiled(rf"\b(?:{words.institutions})\b")
        self.author = compiled(
            rf",? (?:{words.of}) (?:(?:{words.the}) )?(?:{words.institutions})\b"
        )
        self.national_before = compiled(rf"\b(?:{words.national}) $")
        self.national_after = compiled(
            rf" (?:{words.of}) (?:(?:{words.the}) )?(?:\S+ ){{0,3}}?(?:{words.national})\b"
        )
        nouns = {kind: [] for kind in words.acts.values()} | {
            kind: [noun] for kind, noun in words.nouns.items()
        }
        for stem, kind in words.acts.items():
            nouns[kind].append(rf"{re.escape(stem)}{BODY}{{0,2}}")
        noun = any_of(f"(?P<{kind}>{any_of(each)})" for kind, each in nouns.items())
        self.noun = compiled(rf"\b(?:{noun})\b")
        self.pointed_noun = compiled(
            rf"(?:(?:{words.qualifiers}|{words.framework}) ){{0,2}}(?:{noun})\b"
        )
        self.specified = compiled(rf" (?:{words.specified})")
        self.determiner = compiled(any_of([words.the, words.that, words.this]))
        # What follows a provision, up to the name of its instrument.
        self.link = compiled(
            rf"\]?(?:,? (?:{words.aside})\b)?(?: ?,)? ?\[?(?:(?P<thereof>{words.thereof})\b"
            rf"|(?P<of>{words.of})(?:\b|(?<=['’])) ?\[?"
            rf"(?:(?:(?P<that>{words.that})|(?P<this>{words.this})|{words.the})"
            r"(?:\b|(?<=['’])) ?\[?)?)?"
        )
        self.abbreviation = compiled(r" \[?(?:[A-Z][a-zäöü]*){2,}+\b", 0)
        self.statute = compiled(words.statute, 0)

    def _surroundings(self, words: Language) -> None:
        the = rf"(?:(?:{words.the}) ?)?"
        self.chain = compiled(
            rf"(?: (?:{words.of}))?(?: ?,)?(?: ?(?:{words.chain}),?){{0,2}} ?"
            rf"(?:(?:{words.of}) ?)?{the}"
        )
        self.part_of = compiled(rf",? (?:{words.of}) ?{the}")
        self.within = compiled(rf"(?: ?[,(]| {HYPHEN})?(?: ?(?:{words.within}),?)? ?{the}")
        self.its = compiled(rf"\b(?:{words.its}) $")
        self.provides = compiled(rf",? (?:\w+ )?(?:{words.provides})\b| ?:")
        self.foreign = compiled(rf"\b(?:{words.foreign})\b", 0)
        self.definition = compiled(
            rf"(?:[(;,] ?|{HYPHEN} )(?:(?:{words.hereinafter})[,:]? ?)?{the}[‘“\"'«„‛] ?{the}"
            r"(?P<name>[^‘’“”\"«»()]{2,70}?) ?[’”\"'»“] ?[),;]"
        )
        self.dated = compiled(rf"\]?,? \[?(?:{words.dated})")
        self.title_end = compiled(
            rf"(?P<journal>[(\[] ?(?:{words.journal})\b[^()]{{0,160}}\)?)"
            rf"|[.;:?](?:\s|$)(?<!\bp\.\s)(?<!No\.\s)|\n(?![^\S\n])|\( ?[‘“\"'«„]"
            rf"| (?:{words.title_end})\b"
        )
        qualified = rf"{the}(?:(?:{words.qualifiers}) )*$"
        self.title_verb = compiled(rf"\b(?:{words.title_verb}) ")
        self.amended_by = compiled(rf"(?:{words.amended_by}) ?{qualified}")
        self.now = compiled(rf" ?[(\[,] ?(?:{words.now}) [^()]{{0,60}}?(?:\(\w+\) ?)*\b(EC|TFEU)\b")


@cache
def grammar(language: str) -> Grammar:
    """A language that the engine does not know is read as English."""
    return Grammar(LANGUAGES[language]) if language in LANGUAGES else grammar("en")
