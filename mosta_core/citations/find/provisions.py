"""Find the mentions of provisions and instruments in a text. Nothing is resolved here."""

import re
from functools import lru_cache

from mosta_core.citations.find.german_law import statute_root
from mosta_core.citations.find.grammar import OPENING_MARKS, Grammar
from mosta_core.citations.find.lexicon import Lexicon, first_word, name_key
from mosta_core.citations.find.mentions import Mention
from mosta_core.citations.find.numbered import act_after_number, numbered_acts
from mosta_core.citations.find.pins import WHOLE, Pin, article_pins, division_pins
from mosta_core.citations.find.scanning import Words
from mosta_core.citations.treaties import SOME_TREATY, TREATIES

LONGEST_TITLE = 1100
# Names of treaties that also begin the names of other instruments.
SERIES = frozenset({"eu", "ec", "eec", "eea", "ecsc", "euratom"})
NAME_WORDS = re.compile(r"[\w\s‑–-]{1,60}")
LONGEST_NAME = 6  # words before the word that gives a name away


class Finder:
    """`names` are the well-known ones and those that the text defines; `year` is the text's."""

    def __init__(self, words: Words, grammar: Grammar, names: Lexicon, year: int) -> None:
        self.words = words
        self.text, self.grammar, self.names, self.year = words.text, grammar, names, year
        self.mentions: list[Mention] = []
        self.done = 0  # the end of the last mention
        self.titled: Mention | None = None  # the last act that was given with its title
        self.title_is_closed = False

    def find(self) -> list[Mention]:
        text, roles = self.text, self.grammar.roles
        readers = {
            "article": self._articles,
            "division": self._divisions,
            "act": self._act,
            "name": self._name,
        }
        match = self.grammar.cue.pattern.match
        for start in self.grammar.cue.starts(self.words):
            if start < self.done or text[start - 1 : start].isalpha():
                continue
            if cue := match(text, start):
                readers[roles.get(cue[0], "article")](start, cue)
        return self.mentions

    def _before(self, start: int, length: int) -> str:
        return self.text[max(self.done, start - length) : start]

    def _articles(self, start: int, _cue: re.Match[str]) -> None:
        grammar = self.grammar
        if not (match := grammar.articles.match(self.text, start)):
            return
        if grammar.commentary.match(self.text, match.end()):
            self.done = match.end()
            return
        lead = self._lead(start)
        if pins := article_pins(grammar, match[0], lead):
            self._provisions(start - len(lead), match.end(), pins)
        while self.done > match.end() and (
            more := grammar.more_articles.match(self.text, self.done)
        ):
            pins = article_pins(grammar, more["numbers"])
            if not pins or not self.names.longest(self.text, more.end("comma")):
                break
            self._provisions(more.start("numbers"), more.end("numbers"), pins)

    def _lead(self, start: int) -> str:
        """The "second paragraph of" before an article. Two words mostly show that there is none."""
        grammar = self.grammar
        words = self._before(start, 36).removesuffix("l’").rsplit(None, 2)
        if len(words) < 2 or not _may_lead(grammar, words[-2], words[-1]):
            return ""
        lead = grammar.lead.search(self._before(start, 100))
        return lead[0] if lead else ""

    def _divisions(self, start: int, cue: re.Match[str]) -> None:
        grammar = self.grammar
        if not (match := grammar.divisions.match(self.text, start)):
            return
        words = grammar.words.divisions
        division = words.get(cue[0].lower()) or words[cue[0].capitalize()]
        labels = match["labels"] or ""
        if not labels and division == "recital":
            ordinals = grammar.ordinals_before.search(self._before(start, 60))
            labels = ordinals[0] if ordinals else ""
            start -= len(labels)
        if labels or (division == "Annex" and grammar.part_of.match(self.text, match.end())):
            inner = division == "Annex" and grammar.inside_annex.match(self.text, match.end())
            self._provisions(
                start, (inner or match).end(), division_pins(grammar, division, labels)
            )

    def _provisions(self, start: int, end: int, pins: tuple[Pin, ...]) -> None:
        mention, *others = self._instruments_after(start, end)
        mention.start, mention.pins = start, pins
        self._add(mention, *others)

    def _instruments_after(self, first: int, end: int) -> list[Mention]:
        """Read what follows a provision: "TFEU", "of Directive 93/13", "thereof"."""
        text, grammar = self.text, self.grammar
        link = grammar.link.match(text, end)
        assert link
        start, said = link.end(), link.lastgroup
        if said == "thereof":
            return [Mention(end, start, "thereof")]
        if not said and "\n" in link[0][-1:]:
            return [Mention(end, end, "bare")]
        if not said and "," in link[0]:
            # "Article 263, fourth paragraph, TFEU", but not "under Article 3, Directive 93/13 is".
            name = "," in text[first:end] and self.names.longest(text, start)
            is_short = name and text[start : name[1]].isupper()
            return [self._named(start, *name) if name and is_short else self._unlinked(end)]
        return self._instruments_at(start, said, text[first] == "§") or [
            self._unnamed(end, start) if said else self._unlinked(end)
        ]

    def _instruments_at(self, start: int, said: str | None, has_sections: bool) -> list[Mention]:
        text, grammar = self.text, self.grammar
        if acts := numbered_acts(text, start, grammar, self.year):
            return acts
        if said in ("that", "this") and (noun := grammar.pointed_noun.match(text, start)):
            return [Mention(start, noun.end(), "that" if said == "that" else "this", _kind(noun))]
        if name := self.names.longest(text, start):
            if name[0] in SERIES and (said or grammar.longer_name.match(text, name[1])):
                return self._after_series(start, name)
            return [self._named(start, *name)]
        if statute := grammar.statute.match(text, start):
            root = statute_root(statute[0], has_sections)
            return [Mention(start, statute.end(), "statute" if root else "other", "", root)]
        return []

    def _after_series(self, start: int, series: tuple[str, int]) -> list[Mention]:
        """In "Article 17 EU GDPR" and "of the EC Merger Regulation" no treaty is meant."""
        text, (key, end) = self.text, series
        if text[end : end + 1].isspace() and (name := self.names.longest(text, end)):
            return [self._named(start, *name)]
        if not self.grammar.longer_name.match(text, end):
            return [self._named(start, key, end)]
        words = NAME_WORDS.match(text, end)
        noun = words and self.grammar.noun.search(text, end, words.end())
        return [
            Mention(start, noun.end(), "other", _kind(noun))
            if noun
            else Mention(start, end, "other")
        ]

    def _unlinked(self, end: int) -> Mention:
        text, grammar = self.text, self.grammar
        other = grammar.abbreviation.match(text, end)
        if other and not text[max(end - 12, 0) : end].isupper():
            return Mention(end, other.end(), "other")
        return Mention(end, end, "other" if grammar.misread.match(text, end) else "bare")

    def _unnamed(self, end: int, start: int) -> Mention:
        """After "of" comes no name that is known."""
        text, grammar = self.text, self.grammar
        if text.startswith(",", start) or grammar.divisions.match(text, start):
            return Mention(end, end, "bare")
        noun = grammar.noun.match(text, start)
        if noun and not grammar.specified.match(text, noun.end()):
            return Mention(end, noun.end(), "the", _kind(noun))
        if noun := noun or grammar.noun.search(text, start, start + 40):
            words = text[start : noun.start()].split()
            if len(words) < 4 and all(word.isalnum() for word in words[:-1]):
                if _describes_another(grammar, text[start : noun.start()]):
                    return Mention(end, end, "other")
                # "of the new Directive 2011/92"
                acts = numbered_acts(text, noun.start(), grammar, self.year)
                return acts[0] if acts else Mention(end, noun.end(), "other", _kind(noun))
        return Mention(end, end, "other")

    def _act(self, start: int, cue: re.Match[str]) -> None:
        if self.grammar.words.number_first:
            self._add(*act_after_number(self.text, cue, self.grammar, self.year))
        elif not self.grammar.numberless.match(self.text, cue.end()) and (
            acts := numbered_acts(self.text, start, self.grammar, self.year)
        ):
            self._add(*acts)
        else:
            self._name(start, cue)

    def _name(self, start: int, cue: re.Match[str]) -> None:
        """A word such as "Directive" without a number may be part of a name."""
        text, names = self.text, self.names
        *_, before = words = self._before(start, 70).rsplit(None, LONGEST_NAME) or [""]
        is_qualified = _is_qualifier(self.grammar, before)
        # The "Social Charter" is not the Charter.
        starts = [] if is_qualified and before.istitle() else [start]
        first, following = start, first_word(text, start)
        for word in reversed(words):
            word, first_part, last_part = _bare_word(word)
            if (last_part, following) not in names.pairs:
                break
            following = first_part
            starts.append(first := text.rfind(word, 0, first))
        for first in reversed(starts):
            if (name := names.longest(text, first)) and name[1] > start:
                self._add(self._named(first, *name))
                return
        if is_qualified:
            self._unfollowed(start, cue[0], before)

    def _unfollowed(self, start: int, word: str, before: str) -> None:
        """An act that is not followed, as "a later decision", may be what "that decision" means."""
        kind = self.grammar.kinds.get(word.lower())
        if not kind or (kind == "directive" and not before.istitle()):
            return
        noun = self.grammar.noun.match(self.text, start)
        if noun and _kind(noun) == kind and (kind == "decision" or not word.isupper()):
            self._add(Mention(start, noun.end(), "other", kind))

    def _named(self, start: int, key: str, end: int) -> Mention:
        is_treaty = self.names.roots[key].rstrip(SOME_TREATY) in TREATIES
        if not is_treaty and (longer := self.grammar.national_name.match(self.text, end)):
            return Mention(start, longer.end(), "other")
        return Mention(start, end, "name", _kind_of_name(self.grammar, key), key)

    def _add(self, *mentions: Mention) -> None:
        for mention in mentions:
            if self._is_in_title(mention):
                mention.inside = self.titled
            elif mention.kind and mention.form not in ("that", "the", "this"):
                self._describe(mention)
            self.mentions.append(mention)
            self.done = mention.end

    def _is_in_title(self, mention: Mention) -> bool:
        titled = self.titled
        if not titled or mention.start >= titled.title_end:
            return False
        verb = self.grammar.title_verb
        return self.title_is_closed or bool(verb.search(self.text, titled.end, mention.start))

    def _describe(self, mention: Mention) -> None:
        """Note whether an act only amends the one before it, and where its title is."""
        text, grammar = self.text, self.grammar
        if mention.pins is WHOLE and mention.key:
            before = self._before(mention.start, 80)
            small = before[-50:].lower()
            if any(map(small.__contains__, grammar.words.by)):
                mention.amending = bool(grammar.amended_by.search(before))
        dated = grammar.dated.match(text, mention.end)
        if stop := dated and grammar.title_end.search(
            text, dated.end(), dated.end() + LONGEST_TITLE
        ):
            self.titled, self.title_is_closed = mention, bool(stop["journal"])
            mention.title_end = stop.end() if stop["journal"] else stop.start()


# The same few words stand before most references, so what they mean is remembered.
@lru_cache(maxsize=2**14)
def _may_lead(grammar: Grammar, word: str, link: str) -> bool:
    return bool(grammar.of.fullmatch(link) and grammar.lead_word.fullmatch(word.rstrip(",")))


@lru_cache(maxsize=2**12)
def _describes_another(grammar: Grammar, words: str) -> bool:
    """Whether the words before an act make it a landmark: "the Law transposing"."""
    is_clause = len(words.split()) > 1 and grammar.landmark.search(words)
    return bool(is_clause or grammar.foreign.search(words))


@lru_cache(maxsize=2**14)
def _is_qualifier(grammar: Grammar, word: str) -> bool:
    is_usual = grammar.determiner.fullmatch(word) or grammar.framework.fullmatch(word)
    return word.isalpha() and not is_usual


@lru_cache(maxsize=2**14)
def _bare_word(word: str) -> tuple[str, str, str]:
    """A word without the marks before it, and its first and last parts as a lexicon has them."""
    parts = name_key(word).split() or [""]
    return word.lstrip(f"{OPENING_MARKS}(["), parts[0], parts[-1]


@lru_cache(maxsize=2**12)
def _kind_of_name(grammar: Grammar, key: str) -> str:
    noun = grammar.noun.search(key)
    return _kind(noun) if noun else ""


def _kind(noun: re.Match[str]) -> str:
    return noun.lastgroup or ""
