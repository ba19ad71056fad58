"""Decide which instrument each mention means, from the text around it."""

import re
from itertools import pairwise
from operator import itemgetter

from mosta_core.citations.acts import LETTERS, SIXTH_DIRECTIVE, kind_of, year_of
from mosta_core.citations.citation import UNEXPANDED, Citation
from mosta_core.citations.find.definitions import Definition, before, owner
from mosta_core.citations.find.grammar import Grammar
from mosta_core.citations.find.mentions import Mention
from mosta_core.citations.find.pins import WHOLE, inside_annex
from mosta_core.citations.resolve.answers import NO_ANTECEDENT, OTHER, Answer, answer_of
from mosta_core.citations.resolve.bare import BareArticles
from mosta_core.citations.resolve.memory import ANY, NEAR, Memory
from mosta_core.citations.resolve.notes import Notes
from mosta_core.citations.treaties import SOME_TREATY, TREATIES, Clues, treaty_of
from mosta_core.text.sentences import sentence_start

MOST_IN_A_TITLE = 40
# Other instruments go by the same short names. Where a text defines one of these names, it must
# also give the instrument's full name.
SHARED_NAMES = frozenset({"CHARTER", "INT:GENEVA", "INT:PARIS", "INT:ROME", "INT:STAFF"})
# The Sixth Directive has no Article 13b: it is 13B, typed in one letter case.
SMALL_PART = re.compile(r"^/(1[13])(?=[abc]\b)")


class Resolver:
    """Goes through the mentions in order, with one method for each form of reference."""

    def __init__(
        self, text: str, grammar: Grammar, mentions: list[Mention], year: int, notes: Notes
    ) -> None:
        self.text, self.grammar, self.mentions, self.year = text, grammar, mentions, year
        self.certain = {each.key for each in mentions if each.form == "number"}
        self.names_used = {each.key for each in mentions if each.form == "name"}
        self.defined: dict[str, str] = {}
        self.memory = Memory(text, grammar, notes.calls)
        self.bare = BareArticles(self.memory, notes)
        self.ahead: Mention | None = None

    def define(self, definitions: list[Definition]) -> None:
        for definition in definitions:
            root = self._meaning(definition)
            if root is not None:
                # A name that is given to two instruments no longer says which is meant.
                same = self.defined.get(definition.key, root) == root
                self.defined[definition.key] = root if same else ""

    def _meaning(self, definition: Definition) -> str | None:
        """None leaves a name with its well-known meaning, if it has one."""
        known = self.grammar.names.roots.get(definition.key)
        if known:
            opening = sentence_start(self.text, definition.start)
            described = (each for each in before(definition, self.mentions) if each.end > opening)
            if known in map(self._named_by, described):
                return known
        mention = owner(definition, self.mentions, self.text, self.grammar)
        if mention and (root := self._named_by(mention)):
            return root
        if known in SHARED_NAMES:
            others = self.names_used - {definition.key}
            return None if known in map(self.grammar.names.roots.get, others) else ""
        return None

    def _named_by(self, mention: Mention) -> str:
        is_named = mention.form in ("number", "doubtful", "name")
        return self._resolve(mention)[0] if is_named else ""

    def citations(self) -> list[Citation]:
        found: list[Citation] = []
        chain: list[Mention] = []
        for index, mention in enumerate(self.mentions, 1):
            self.ahead = self.mentions[index] if index < len(self.mentions) else None
            chain.append(mention)
            if mention.form == "bare" and self._is_chained(mention):
                continue
            first = chain[0]
            self.memory.move_to(first.start)
            answer = self._resolve(first if mention.form == "bare" else mention)
            if answer[1] == "act before":
                self._take_in_act(first, found)
            if len(chain) > 1:
                found += self._cite_chain(chain, answer)
            found += self._cite(mention, answer, mention)
            chain.clear()
        return sorted(found, key=itemgetter(0))

    def _take_in_act(self, mention: Mention, found: list[Citation]) -> None:
        """Make one citation of an act and the pinpoint that follows it, as OSCOLA has them."""
        said = self.memory.last[ANY]
        act = said.mention
        gap = self.grammar.pinpoint.match(self.text, said.end)
        if not gap or (gap.start("short") if gap["short"] else gap.end()) != mention.start:
            return
        is_printed = self.text[said.end - 1] != ")" and said.end > act.end
        if gap["short"] or is_printed or len(gap[0]) > 4:
            # Acts inside its title may have been cited since.
            found[-MOST_IN_A_TITLE:] = [e for e in found[-MOST_IN_A_TITLE:] if e.start != act.start]
            mention.start = act.start

    def _is_chained(self, mention: Mention) -> bool:
        """Whether "Article 3" takes its instrument from what follows: "and Article 5 of …"."""
        ahead = self.ahead
        if not ahead or ahead.start - mention.end > 60:
            return False
        joint = self.grammar.shared if ahead.pins is WHOLE else self.grammar.chain
        return bool(joint.fullmatch(self.text, mention.end, ahead.start))

    def _cite_chain(self, chain: list[Mention], answer: Answer) -> list[Citation]:
        found = []
        shared = (answer[0], "list") if answer[0] else answer
        for mention, after in pairwise(chain):
            if self.grammar.part_of.fullmatch(self.text, mention.end, after.start):
                mention.pins = inside_annex(mention.pins, after.pins[0])
            mention.form, mention.kind = chain[-1].form, chain[-1].kind
            found += self._cite(mention, shared, chain[-1])
        return found

    def _cite(self, mention: Mention, answer: Answer, naming: Mention) -> list[Citation]:
        root, rule = answer
        if root.endswith(SOME_TREATY):
            root = treaty_of(root, self._clues(mention, naming))
            rule = rule if root else "treaty not named"
        self.memory.note(mention, root)
        pins = mention.pins
        if pins is WHOLE and (root in TREATIES or not root):
            return []
        start, end, incidental = mention.start, mention.end, bool(mention.inside)
        if not root:
            return [Citation(start, end, "provision", None, rule, "", incidental)]
        if root == SIXTH_DIRECTIVE:
            pins = tuple(pin._replace(below=SMALL_PART.sub(r"/\1/", pin.below)) for pin in pins)
        return [
            Citation(start, end, "provision", root + below, rule, detail, incidental)
            if detail != UNEXPANDED
            else Citation(start, end, "provision", None, UNEXPANDED, "", incidental)
            for below, detail, _ in pins
        ]

    def _clues(self, mention: Mention, naming: Mention) -> Clues:
        memory = self.memory
        article = mention.pins[0].article
        speaker = (mention.inside.key if mention.inside else memory.quoted) or ""
        if "[" in self.text[mention.start : mention.end]:  # the Court has put in a later number
            speaker = ""
        now = self.grammar.now.match(self.text, naming.end)
        cited = [each for each in memory.by_article.get(article, ()) if each in TREATIES]
        last = memory.last.get("treaty")
        return Clues(
            article=article,
            year=self.year,
            act=speaker if year_of(speaker) else "",
            now=(now and now.lastgroup) or "",
            cited_with=cited[-1] if cited else "",
            named_last=last.root if last else "",
        )

    def _resolve(self, mention: Mention) -> Answer:
        match mention.form:
            case "number" | "statute":
                return mention.key, mention.form
            case "doubtful" if mention.key in self.certain:
                return mention.key, "number"
            case "name":
                return self._name(mention)
            case "that" | "the":
                return self._that(mention)
            case "this":
                return self._this(mention)
            case "thereof":
                return self._thereof(mention)
            case "bare":
                return self.bare.resolve(mention, self._thereof)
        return OTHER

    def _name(self, mention: Mention) -> Answer:
        if mention.key in self.defined:
            root = self.defined[mention.key]
            return answer_of(root, "defined name")
        return answer_of(self.grammar.names.roots.get(mention.key, ""), "known name")

    def _that(self, mention: Mention) -> Answer:
        if mention.kind == "treaty":
            return (SOME_TREATY, "treaty in force")
        said = self.memory.last.get(mention.kind)
        if said and "latter" not in self.text[mention.start : mention.end]:
            said = self.memory.main(said, mention.start)
        if not said or (mention.form == "the" and self.memory.is_out_of_sight(said)):
            return NO_ANTECEDENT
        # Codes and agreements are seldom followed, so another may have come between unseen.
        if mention.kind not in LETTERS and (
            mention.start - said.end > NEAR or self._is_interrupted(said.end, mention)
        ):
            return NO_ANTECEDENT
        return answer_of(said.root, "antecedent")

    def _is_interrupted(self, start: int, mention: Mention) -> bool:
        nouns = self.grammar.noun.finditer(self.text, start, mention.start)
        return any(noun.lastgroup == mention.kind and noun[0].istitle() for noun in nouns)

    def _this(self, mention: Mention) -> Answer:
        quoted = self.memory.quoted
        if quoted is None:
            return self._that(mention)
        return answer_of(quoted if kind_of(quoted) in (mention.kind, "other") else "", "quotation")

    def _thereof(self, mention: Mention) -> Answer:
        ahead = self._subject_ahead(mention)
        root = self._named_by(ahead) if ahead else self.memory.topic(mention.start, NEAR)
        return (root, "thereof") if root else NO_ANTECEDENT

    def _subject_ahead(self, mention: Mention) -> Mention | None:
        """The act in "According to Article 1 thereof, Directive 93/13 applies"."""
        ahead = self.ahead
        if not ahead or ahead.pins is not WHOLE or not 0 < ahead.start - mention.end < 20:
            return None
        start = sentence_start(self.text, mention.start)
        if self.memory.since(start) or self.grammar.noun.search(self.text, start, mention.start):
            return None
        return ahead if self.text.startswith(",", mention.end) else None
