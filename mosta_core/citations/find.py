"""Find the mentions of provisions and instruments in a text. Nothing is resolved here."""

import re

from mosta_core.citations.acts import act_root, early_regulation
from mosta_core.citations.grammar import Grammar
from mosta_core.citations.lexicon import Lexicon
from mosta_core.citations.mentions import Form, Mention
from mosta_core.citations.pins import WHOLE, Pin, article_pins, division_pins

LONGEST_TITLE = 700
LONGEST_NAME = 6  # words before the word that gives a name away


class Finder:
    """`names` are the well-known ones and those that the text defines; `year` is the text's."""

    def __init__(self, text: str, grammar: Grammar, names: Lexicon, year: int) -> None:
        self.text, self.grammar, self.names, self.year = text, grammar, names, year
        self.mentions: list[Mention] = []
        self.done = 0  # the end of the last mention
        self.titled: Mention | None = None
        self.title_is_closed = False

    def find(self) -> list[Mention]:
        text, roles = self.text, self.grammar.roles
        readers = {
            "article": self._articles,
            "division": self._divisions,
            "act": self._act,
            "name": self._name,
        }
        for cue in self.grammar.cue.finditer(text):
            start = cue.start()
            if start >= self.done and not text[start - 1 : start].isalpha():
                readers[roles[cue[0]]](start, cue[0])
        return self.mentions

    def _before(self, start: int, length: int) -> str:
        return self.text[max(self.done, start - length) : start]

    def _articles(self, start: int, _cue: str) -> None:
        if not (match := self.grammar.articles.match(self.text, start)):
            return
        lead = self._lead(start)
        self._provisions(start - len(lead), match.end(), article_pins(self.grammar, match[0], lead))

    def _lead(self, start: int) -> str:
        grammar = self.grammar
        words = self._before(start, 30).split()
        if len(words) < 2 or not grammar.of.fullmatch(words[-1]):
            return ""
        if not grammar.lead_word.fullmatch(words[-2]):
            return ""
        lead = grammar.lead.search(self._before(start, 100))
        return lead[0] if lead else ""

    def _divisions(self, start: int, cue: str) -> None:
        grammar = self.grammar
        if not (match := grammar.divisions.match(self.text, start)):
            return
        words = grammar.words.divisions
        division = words.get(cue.lower()) or words[cue.capitalize()]
        labels = match["labels"] or ""
        if not labels and division == "recital":
            ordinals = grammar.ordinals_before.search(self._before(start, 60))
            labels = ordinals[0] if ordinals else ""
            start -= len(labels)
        if labels or (division == "Annex" and grammar.part_of.match(self.text, match.end())):
            self._provisions(start, match.end(), division_pins(grammar, division, labels))

    def _provisions(self, start: int, end: int, pins: tuple[Pin, ...]) -> None:
        mention = self._instrument_after(end)
        mention.start, mention.pins = start, pins
        self._add(mention)

    def _instrument_after(self, end: int) -> Mention:
        """Read what follows a provision: "TFEU", "of Directive 93/13", "thereof"."""
        text, grammar = self.text, self.grammar
        link = grammar.link.match(text, end)
        assert link
        start, said = link.end(), link.lastgroup
        if said == "thereof":
            return Mention(end, start, "thereof")
        if not said and ("," in link[0] or "\n" in link[0][-1:]):
            return Mention(end, end, "bare")
        if (act := grammar.act.match(text, start)) and (mention := self._numbered(act)):
            return mention
        if said in ("that", "this") and (noun := grammar.pointed_noun.match(text, start)):
            return Mention(end, noun.end(), "that" if said == "that" else "this", _kind(noun))
        if name := self.names.longest(text, start):
            return self._named(start, *name)
        if statute := grammar.statute.match(text, start):
            return Mention(end, statute.end(), "number", "statute", _statute_root(statute[0]))
        return self._unnamed(end, start) if said else self._unlinked(end)

    def _unlinked(self, end: int) -> Mention:
        if not self.text[end - 9 : end].isupper() and (
            other := self.grammar.abbreviation.match(self.text, end)
        ):
            return Mention(end, other.end(), "other")
        return Mention(end, end, "bare")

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
                return Mention(end, noun.end(), "other", _kind(noun))
        return Mention(end, end, "other")

    def _act(self, start: int, cue: str) -> None:
        text, grammar = self.text, self.grammar
        act = grammar.act.match(text, start)
        if not act or not (mention := self._numbered(act)):
            self._name(start, cue)
            return
        self._add(mention)

    def _numbered(self, act: re.Match[str]) -> Mention | None:
        grammar, start, end = self.grammar, act.start(), act.end()
        kind = grammar.kinds.get(act["stem"].lower(), "")
        if not kind:
            return None
        if alone := act["alone"]:
            if not act["sign"] and not alone.endswith("/"):
                return None
            root = early_regulation(alone) if kind == "regulation" else ""
        else:
            if kind == "decision" and grammar.framework.search(self.text, max(start - 12, 0), end):
                kind = "framework"
            root = self._root(kind, act)
        form: Form = "number" if root else "other"
        if root and root[0] == "3" and not act["suffix"] and not act["series"]:
            form = self._form_without_series(kind, act)
        mention = Mention(start, end, form, "decision" if kind == "framework" else kind, root)
        if act["ending"]:
            self._more_numbers(mention, kind)
        return mention

    def _root(self, kind: str, number: re.Match[str], signed: bool = False) -> str:
        first, second, suffix = number.group("first", "second", "suffix")
        return act_root(
            kind, first, second, signed or bool(number["sign"]), suffix or "", self.year
        )

    def _form_without_series(self, kind: str, act: re.Match[str]) -> Form:
        """Without "(EC)" or "/EC", a number might be that of a national act."""
        if kind in ("directive", "framework"):
            return "number"
        text, grammar = self.text, self.grammar
        before = text[max(act.start("stem") - 30, 0) : act.start("stem")]
        if grammar.national_before.search(before) or grammar.national_after.match(text, act.end()):
            return "other"
        if kind == "regulation" or not act["sign"]:
            return "number"
        is_union = grammar.institution.search(before[-12:]) or grammar.author.match(text, act.end())
        return "number" if is_union else "doubtful"

    def _more_numbers(self, first: Mention, kind: str) -> None:
        """Queue the rest of "Directives 89/665 and 92/13"."""
        self.queued, end = [], first.end
        while number := self.grammar.next_act.match(self.text, end):
            end = number.end()
            if root := self._root(kind, number, signed=kind == "regulation" and self.year < 2015):
                self.queued.append(
                    Mention(number.start("first"), end, first.form, first.kind, root)
                )

    queued: list[Mention] = []  # noqa: RUF012

    def _name(self, start: int, cue: str) -> None:
        """A word such as "Directive" without a number may be part of a name."""
        text, names = self.text, self.names
        words = self._before(start, 70).rsplit(None, LONGEST_NAME)
        starts = [start]
        for word in reversed(words):
            word = word.lstrip("‘“\"'([«„")
            if not word or word.lower().rpartition("-")[2] not in names.words:
                break
            starts.append(text.rfind(word, 0, starts[-1]))
        for first in reversed(starts):
            if (name := names.longest(text, first)) and name[1] > start:
                if first == start and cue[0].isupper() and self._is_qualified(words):
                    break
                self._add(self._named(first, *name))
                return
        kind = self.grammar.kinds.get(cue.lower())
        if kind and words and self._is_qualified(words) and (kind != "directive" or cue.istitle()):
            self._add(Mention(start, start + len(cue), "other", kind))

    def _is_qualified(self, words: list[str]) -> bool:
        return bool(words and words[-1].isalpha()) and not self.grammar.determiner.fullmatch(
            words[-1]
        )

    def _named(self, start: int, key: str, end: int) -> Mention:
        noun = self.grammar.noun.search(key)
        return Mention(start, end, "name", _kind(noun) if noun else "", key)

    def _add(self, mention: Mention) -> None:
        text, grammar, titled = self.text, self.grammar, self.titled
        if titled and mention.start < titled.title_end:
            if self.title_is_closed or grammar.title_verb.search(text, titled.end, mention.start):
                mention.inside = titled
        if not mention.inside and mention.kind and mention.form != "that":
            if mention.pins is WHOLE and titled and mention.start < titled.title_end + 200:
                mention.amending = bool(grammar.amended_by.search(self._before(mention.start, 70)))
            if dated := grammar.dated.match(text, mention.end):
                self._read_title(mention, dated.end())
        self.mentions.append(mention)
        self.done = mention.end
        queued, self.queued = self.queued, []
        for each in queued:
            self._add(each)

    def _read_title(self, mention: Mention, start: int) -> None:
        stop = self.grammar.title_end.search(self.text, start, start + LONGEST_TITLE)
        if stop:
            self.titled, self.title_is_closed = mention, bool(stop["journal"])
            mention.title_start = start
            mention.title_end = stop.end() if stop["journal"] else stop.start()


def _kind(noun: re.Match[str]) -> str:
    return noun.lastgroup or ""


def _statute_root(abbreviation: str) -> str:
    return "DE:" + "-".join(abbreviation.split())
