"""A language's words, put together into the patterns that find references."""

import re
from functools import cache

from mosta_core.citations.find.lexicon import Lexicon
from mosta_core.citations.find.regex import any_of, compiled, longest_of
from mosta_core.citations.find.scanning import Scanner
from mosta_core.citations.languages import LANGUAGES
from mosta_core.citations.languages.language import NEVER, Language

HYPHEN = "[-\u00ad\u2010-\u2015\u2212]"
LATIN = "bis|ter|quater|quinquies|sexies|septies|octies"
LETTER = r"[^\W\d_]"
# "28c", "11A", "[101]", "4 bis", "1er"; not the start of "93/13" or of "5%".
NUMBER = (
    rf"\[?\d{{1,4}}+(?:(?: |{HYPHEN})?(?:{LATIN})\b(?! (?:\d|§|Abs|Nr))| ?er\b|[a-z]{{1,2}}\b)?+"
    rf"(?![\w%/]|{HYPHEN}\d+/)\]?+"
)
LABEL = r"\d{1,3}[a-z]?|[ivx]{1,5}|[a-z]|(?-i:[a-z]{2})"
# No line break before a bracket: on a new line it is the layout of a quotation.
BRACKET = rf"[^\S\n]?\[?\( ?(?:{LABEL}) ?\)\]?"
ROMAN = r"(?-i:[IVXL]{1,6}[a-z]?|[A-H](?![.\d]\d))\b"
SERIES = rf"{LETTER}{{2,7}}(?: ?, ?{LETTER}{{2,7}}){{0,2}}"  # "EC", "EU, Euratom"
ACT_NUMBER = (
    r"(?P<first>\d{1,4}) ?/ ?(?P<second>\d{1,4})(?!\d)"
    rf"(?: ?/ ?(?P<suffix>{LETTER}{{2,7}}\b))?"
)
OMISSION = r"(?:[(\[]?(?:…|\.\.\.)[)\]]? ?|)"
OPENING_MARKS, CLOSING_MARKS = "‘‛“\"'«„", "’”\"'»“"


class Grammar:
    """Texts are scanned for `cue`, `closing` and `detached`; the rest are matched in place."""

    def __init__(self, words: Language) -> None:
        self.words = words
        self.names = Lexicon(
            {name: root for root, names in words.names.items() for name in names.split("|")}
        )
        self.kinds = {stem.lower(): kind for stem, kind in words.acts.items()}
        openings = [words.article, words.point, *words.divisions]
        openings += [f"(?:{any_of(words.ordinals)}) (?:{any_of(words.details.values())})"]
        self.another_provision = rf"(?:(?:{words.the}) ?)?(?:{any_of(openings)})(?!{LETTER}{{3}})"
        self._cues(words)
        self._provisions(words)
        self._acts(words)
        self._names(words)
        self._surroundings(words)

    def _cues(self, words: Language) -> None:
        stems = {
            "act": words.acts,
            "name": words.cues,
            "article": words.articles,
            "division": words.divisions,
        }
        self.roles = {
            spelling: role
            for role in stems
            for stem in stems[role]
            for spelling in (stem, stem[0].upper() + stem[1:], stem.upper())
        }
        self.cue = Scanner(self.roles, re.compile(longest_of(self.roles)))

    def _provisions(self, words: Language) -> None:
        ordinal = any_of(words.ordinals)
        detail_word = any_of(words.details.values())
        joining = rf"(?: |(?<=\)))(?:{words.conjunction}|{words.through})(?: |(?=\())"
        joint = rf"(?: ?+,|){joining}| ?+, ?|{HYPHEN}"
        ordinals = rf"(?:{ordinal})(?:(?:{joint})(?:(?:{words.the}) )?(?:{ordinal})){{0,5}}"
        letters = r"(?:[ivx]+|[a-z])\)|(?-i:aa|bb|cc|dd|[ivx]+|[a-zA-H])\b(?!['’])"
        value = rf"(?:{NUMBER}|{BRACKET}|{letters})"
        level = rf"(?:{words.paragraph}|{words.point}|{words.letter}) ?{value}"
        detail = rf"{ordinals} (?:{detail_word})(?!\w)"
        if words.numbered_details:
            detail = rf"(?:{detail_word}) ?\d\d?\b|\d\. ?(?:{detail_word})(?!\w)|{detail}"
        # "Article 13 B(d)", "Article 6.1.f"
        dotted = (
            r"(?:\.(?:\d\d?|(?-i:[a-z]|[ivx]{2,4}))\b(?:(?<=[a-z])(?:\)(?= \w)|\.(?= GDPR)))?){0,4}"
        )
        part = rf"(?: (?-i:[A-H])(?= ?\())?{dotted}{words.shorthand}"
        # In "Article 5 and point 7 of Article 4" the point is not one of Article 5.
        worded = rf"(?>{level}|{detail})(?! (?:{words.of}) ?{self.another_provision})"
        # "Art. 6 (1) f GDPR", but not "under Article 6(1) a DPO must"
        loose = (
            r"(?<=[\d)]) ?(?-i:[a-z]\)(?= \w)|[b-z](?= (?:[A-Z]{2}|of ))|a(?= (?:GDPR|T[FE]|of )))"
        )
        below = rf"{BRACKET}|{loose}|(?: ?+,|) ?+{worded}| ?+(?:{words.following})"
        item = rf"{worded}|{NUMBER}{part}(?! (?:{words.units})\b)|{BRACKET}|[a-z]\)"
        pair = r"\d{1,3}/\d{1,3}(?= (?-i:GDPR|TFEU|TEU|EC)\b)"  # "Articles 101/102 TFEU"
        numbers = rf"(?:{NUMBER}|{pair}){part}(?:{below}|(?:{joint})(?:{item})){{0,200}}+"
        self.articles = compiled(rf"(?:{words.article}) ?{numbers}")
        # The rest of "Articles 81 EC and 82 EC".
        self.more_articles = compiled(
            rf"(?:{joint})(?P<numbers>{numbers})(?P<comma>,?) (?-i:[A-Z]{{2}})"
        )
        label = rf"(?:{NUMBER}|{ROMAN}|\(\d+\))(?! (?:{words.units})\b)"
        self.divisions = compiled(
            rf"(?:{longest_of(words.divisions)})(?:e?s|[ion])?"
            rf"(?: (?P<labels>{label}(?:(?:{joint}){label}){{0,50}}+)|\b)"
        )
        # "Annex I B", "Annex IV(a)", "Annex VII, Part III, point 4,"
        inner = rf",? (?:part|section|{words.point}) (?:{label}|{BRACKET})"
        self.inside_annex = compiled(
            rf"(?: (?-i:[A-H])\b|{BRACKET}|{inner}(?:(?:{joint})\d\d?\b)*+){{1,4}}"
            rf"(?=,? (?:{words.of}|{words.thereof})\b)"
        )
        rank = rf"(?:{ordinal}|\d+(?:st|nd|rd|th))"
        self.ordinals_before = compiled(rf"(?<![\w-]){rank}(?:(?:{joint}){rank}){{0,5}} $")
        # "point (b) of the first subparagraph of", just before an article.
        step = rf"(?:{level}(?:{BRACKET}|(?:{joint}){value}){{0,9}}|{detail})"
        link = rf",? (?:{words.of}) ?(?:(?:{words.the}) ?)?"
        self.lead = compiled(rf"\b(?:{step}{link}){{1,3}}$")
        self.lead_step = compiled(step)
        self.lead_word = compiled(rf"{detail_word}|.*[\d)]")
        self.of = compiled(words.of)
        self.part_of = compiled(link)
        tokens = {
            "article": words.article,
            "ordinal": rf"(?:{ordinal})\b|\d\.(?= ?(?:{detail_word}))",
            "following": words.following,
            "paragraph": words.paragraph,
            "point": words.point,
            "letter": words.letter,
            "detail": detail_word,
            "joint": rf"(?:{words.conjunction})(?![\w)])|,",
            "through": rf"(?:{words.through})(?= [\w(\[])|{HYPHEN}",
            "bracket": rf"\( ?(?:{LABEL}) ?\)|\.\d+|(?-i:[A-H])\b|(?<=\d)\.[a-z]\b",
            "value": rf"{NUMBER}|\d+|(?:[ivx]+|[a-z]{{1,2}})\b",
            "other": r"\w+",
        }
        self.token = compiled(any_of(f"(?P<{name}>{each})" for name, each in tokens.items()))
        self.label = compiled(
            rf"(?P<through>\b(?:{words.through})\b|{HYPHEN})|\d+[a-z]?\b|\d+|\b{ROMAN}"
            rf"|\b(?P<ordinal>{ordinal})\b"
        )
        self.plural = compiled(words.plural)
        self.detached = compiled(words.detached, 0)
        self.that_article = compiled(words.that_article)
        self.other_numbering = compiled(rf"\b(?:{words.other_numbering})")
        self.commentary = compiled(words.commentary)

    def _acts(self, words: Language) -> None:
        series = rf"(?:[(\[] ?(?P<series>{SERIES}) ?[)\]] ?|(?-i:E[CUG]|EEC|EWG) )?"
        sign = rf"(?:\[?(?P<sign>{words.number_sign}) ?)?\[?"
        late_series = rf"(?:\( ?{SERIES} ?\) ?)?"
        issuer = "" if words.date == NEVER else rf"(?:(?:{words.qualifiers}) )?"
        date = rf"(?:{issuer}(?:{words.date}) (?P<year>\d{{4}}), )?"
        self.act = compiled(
            rf"(?:{OMISSION}\[?(?:{words.qualifiers})\]? ){{0,5}}+{OMISSION}\[?"
            rf"(?P<stem>{longest_of(words.acts)})(?P<ending>{LETTER}{{0,9}}+)\]?"
            rf"(?:(?:{HYPHEN}| )(?:{words.qualifiers}|{words.framework})\b){{0,2}}+"
            rf" ?+{OMISSION}{series}{date}"
            rf"{sign}{late_series}(?:{ACT_NUMBER}|(?P<alone>\d{{1,4}}\b/?))"
        )
        # After the word for an act, shows at little cost that no number follows.
        self.numberless = compiled(
            rf"[a-z]*+(?:[,;:’)]|(?<!\.)\. |\s(?!{words.qualifiers}|{words.framework}"
            rf"|{words.number_sign}|{words.date})(?-i:[a-z]{{2}}))"
        )
        self.number_before = compiled(rf"{series}{sign}\b{ACT_NUMBER} (?:{LETTER}+ ){{0,5}}$")
        self.next_act = compiled(
            rf"(?:(?: ?,)? (?:{words.conjunction}) | ?, ?){series}{sign}{ACT_NUMBER}"
        )
        self.framework = compiled(rf"\b(?:{words.framework})")
        by = rf",? (?:{words.of}) ?(?:(?:{words.the}) ?)?"
        self.institution = compiled(rf"\b(?:{words.institutions})\b")
        self.author = compiled(rf"{by}(?:{words.institutions})\b")
        self.national_before = compiled(rf"\b(?:{words.national}) $")
        self.national_after = compiled(rf"{by}(?:[^\s,.]+ ){{0,3}}?(?:{words.national})\b")
        self.dated = compiled(rf"\]? ?,? ?\[?(?:{words.dated})")
        self.title_end = compiled(
            rf"(?P<journal>[(\[] ?(?:{words.journal})\b[^()]{{0,160}}\)?|{words.printed})"
            rf"|[.;:?](?:\s(?!\d)|$)(?<!Nr\.\s)|\n(?![^\S\n])|\( ?[{OPENING_MARKS}]"
            rf"| (?:{words.title_end})\b"
        )
        self.printed = compiled(words.printed)
        self.title_verb = compiled(rf"\b(?:{words.title_verb}) ")
        up_to_act = rf" ?(?:(?:{words.the}) ?)?(?:\[?(?:{words.qualifiers})\]? ){{0,4}}\[?$"
        self.amended_by = compiled(rf"\b(?:{words.amended_by}){up_to_act}")
        self.landmark = compiled(
            rf" (?:{words.transposing}|{words.title_verb}|{words.landmark}){up_to_act}"
        )
        self.and_the = compiled(rf",? (?:(?:{words.conjunction}) )?(?:(?:{words.the}) )?")
        self.in_passing = compiled(
            rf"(?:[,;–—] |\[)(?:{words.in_passing})(?P<passive> (?:{any_of(words.by)}))?{up_to_act}"
        )
        self.transposing = compiled(rf"\b(?:{words.transposing}){up_to_act}")

    def _names(self, words: Language) -> None:
        noun = any_of(f"(?P<{kind}>{each})" for kind, each in words.nouns.items())
        self.noun = compiled(rf"\b(?:{noun})\b")
        self.pointed_noun = compiled(rf"(?:(?:{words.qualifiers}) ){{0,2}}?(?:{noun})\b")
        determiner = any_of([words.the, words.that, words.this, words.of])
        self.determiner = compiled(determiner)
        self.last_noun = compiled(rf"(?s:.*)\b(?:{determiner}) ?\b(?:{noun})\b")
        acts = any_of(
            f"(?P<{kind}>{words.nouns.get(kind, NEVER)})" for kind in ("directive", "regulation")
        )
        self.pointed_act = compiled(rf"\b(?:{words.that}) (?:{acts})\b")
        self.act_ahead = compiled(rf",? (?:(?:{words.that}) ){{1,2}}(?:{acts})\b")
        self.other_text = compiled(rf"\b(?:{words.other_text}|{words.transposing})\b")
        self.specified = compiled(rf" (?:{words.specified}|(?:{words.number_sign})(?!\w)|\d)")
        # What follows a provision, up to the name of its instrument.
        word_end = r"(?:\b|(?<=['’])) ?\[?"
        self.link = compiled(
            rf"\]?(?:(?: ?+,|) (?:{words.aside})(?!\w)|)(?: ?+,|) ?{OMISSION}\[?"
            rf"(?:(?P<thereof>{words.thereof})\b|(?P<of>{words.of}){word_end}{OMISSION}"
            rf"(?:(?:(?P<that>{words.that})|(?P<this>{words.this})|{words.the}){word_end})?)?"
        )
        # "7:666(1) of", "Articles 1, and of": an instrument is named, but not for what was read.
        self.misread = compiled(
            rf"[:/\-]\w|(?:[\s\d(),]|\b(?:{words.conjunction}|{words.through})\b){{1,20}}+"
            rf"(?<=\s)(?:{words.of})\b(?!,| ?{self.another_provision})"
        )
        self.abbreviation = compiled(r" \[?(?:[A-Z][a-zäöü]*+){2,}+\b", 0)
        self.national_name = compiled(words.national_name, 0)
        # After "EU" or "EC", shows that they only begin a name: "EU-UK Agreement", "EU AI Act".
        self.longer_name = compiled(
            rf"{HYPHEN}[A-Z]|/[A-Z]|[^\S\n](?:(?:[A-Z]\w*|and)[^\S\n]){{0,5}}"
            r"(?:Act|Agreement|Regulation|Directive|Code|Convention|Rules|Protocol|Statute)\b"
            r"(?! (?:\(?No|\(E|\d))|[^\S\n][A-Z]{3,6}\b(?! [A-Z]{2})",
            0,
        )
        self.statute = compiled(words.statute, 0)
        the = rf"(?:(?:{words.the}) ?)?"
        opening, closing = f"[{OPENING_MARKS}]", f"[{CLOSING_MARKS}]"
        self.definition = compiled(
            rf"(?:(?:[(;,] ?|{HYPHEN} )(?:(?:{words.hereinafter}) ?[,:]? ?)?{the}{opening} ?{the}"
            rf"(?:(?P<first>[^‘’“”\"«»()]{{2,70}}?){closing} or {the}{opening}{the})?"
            rf"(?P<quoted>[^‘’“”\"«»()]{{2,70}}?) ?{closing}"
            rf"|(?:\( ?|(?:[(;,] ?)(?:{words.hereinafter}) ?:? ?){the}(?P<plain>[\w\s\-‑]{{2,60}}))"
            r" ?\)$"
        )
        # The bracket that closes a definition, found by what it follows.
        ends = [closing, rf"{closing}\s", *(stem[-4:] for stem in words.acts if stem.isalpha())]
        if words.statute != NEVER:
            ends.append(r"[A-Z]")
        self.closing = re.compile(rf"\)(?:{any_of(f'(?<={end}[)])' for end in ends)})")

    def _surroundings(self, words: Language) -> None:
        the = rf"(?:(?:{words.the}) ?)?"
        self.chain = compiled(
            rf"(?: (?:{words.of}))?(?: ?,)?(?: ?(?:{words.chain}),?){{0,2}} ?"
            rf"(?:(?:{words.of}) ?)?{the}"
        )
        self.shared = compiled(rf" (?:{words.of}), ")
        source = rf"(?:,? (?:{words.note}|{words.printed}|\((?:{words.printed})\)))?"
        self.within = compiled(rf"{source}(?: ?[,(])?(?: ?(?:{words.within}),?)? ?{the}")
        # "Directive 93/13 [1993] OJ L95/29, art 3" is one citation, not two.
        self.pinpoint = compiled(rf"{source},? (?P<short>(?-i:arts? \d))?")
        self.after_ibid = compiled(rf"\b(?:{words.ibid}),? (?:at )?$")
        self.after_note = compiled(rf"(?:{words.note}),? (?:at )?$")
        self.dash = compiled(rf"\s{HYPHEN}\s")
        self.its = compiled(rf"\b(?:{words.its}) $")
        self.contains = compiled(rf"\b(?:{words.contains}) {the}$")
        self.provides = compiled(rf",? (?:\w+ )?(?:{words.provides})\b| \([‘«„]")
        self.other_decision = compiled(rf"\b(?:{words.other_decision})\b")
        self.other_source = compiled(words.other_source, 0)
        self.provision_ahead = compiled(rf"[\s,]*(?:at )?{self.another_provision}(?<!point)")
        self.foreign = compiled(rf"\b(?:{words.foreign})\b", 0)
        self.now = compiled(
            rf" ?[(\[,] ?(?:{words.now}) [^()]{{0,60}}?(?:\(\w+\) ?){{0,3}}"
            r"\b(?:(?P<EC>EC|CE|EG)|(?P<TFEU>TFEU|TFUE|AEUV))\b"
        )


@cache
def grammar(language: str) -> Grammar:
    """A language that the engine does not know is read as English."""
    return Grammar(LANGUAGES[language]) if language in LANGUAGES else grammar("en")
