"""Decide the instrument of an article that is cited without one."""

from collections.abc import Callable

from mosta_core.citations.acts import kind_of
from mosta_core.citations.find.mentions import Mention
from mosta_core.citations.find.pins import WHOLE
from mosta_core.citations.resolve.answers import NO_ANTECEDENT, UNSTATED, Answer, answer_of
from mosta_core.citations.resolve.memory import ANY, NEAR, Memory
from mosta_core.citations.resolve.notes import Notes
from mosta_core.citations.treaties import TREATIES
from mosta_core.text.sentences import sentence_start

VERY_NEAR = 500


def _is_keyword(phrases: list[str]) -> bool:
    """By what stands between the dashes before an article. A sentence seldom has more than two."""
    return len(phrases) > 3 or (len(phrases) > 1 and not phrases[-1].strip())


class BareArticles:
    """Tries its rules in turn, the surest first."""

    def __init__(self, memory: Memory, notes: Notes) -> None:
        self.text, self.grammar = memory.text, memory.grammar
        self.memory, self.notes = memory, notes

    def resolve(self, mention: Mention, thereof: Callable[[Mention], Answer]) -> Answer:
        """`thereof` resolves "its Article 3"."""
        if mention.inside:
            return UNSTATED
        text, start = self.text, mention.start
        if self.grammar.its.search(text, max(start - 8, 0), start):
            # "Its" may mean any instrument of the sentence.
            roots = {each.root for each in self.memory.since(sentence_start(text, start))}
            return thereof(mention) if len(roots) < 2 else NO_ANTECEDENT
        rules = (self._after_act, self._ibid, self._in_quotation, self._same_article)
        for rule in (*rules, self._in_context, self._in_sentence):
            if answer := rule(mention):
                return answer
        return UNSTATED

    def _after_act(self, mention: Mention) -> Answer | None:
        """As in "Directive 93/13, in particular Article 3", and in a judgment's keywords."""
        text, grammar, start = self.text, self.grammar, mention.start
        said = self.memory.last.get(ANY)
        if not said or self.memory.is_transposed(said):
            return None
        if said.mention.pins is WHOLE and grammar.within.fullmatch(text, said.end, start):
            return answer_of(said.root, "act before")
        opening = sentence_start(text, start)
        if opening <= said.end and _is_keyword(grammar.dash.split(text[opening:start])):
            return answer_of(self.memory.topic(start, NEAR), "keywords")
        return None

    def _ibid(self, mention: Mention) -> Answer | None:
        """As in "ibid, Art 5" and "Directive (n 3) art 5"."""
        text, start, said = self.text, mention.start, self.memory.said
        before = text[max(start - 30, 0) : start]
        if note := self.grammar.after_note.search(before):
            span = self.notes.span("".join(filter(str.isdecimal, note[0])), start)
            roots = self.memory.roots_in(*span) if span else set()
            return answer_of(roots.pop(), "note") if len(roots) == 1 else NO_ANTECEDENT
        if not (ibid := self.grammar.after_ibid.search(before)):
            return None
        mention.start = start - len(ibid[0])
        if not said or not self.notes.follows(said[-1].end, mention.start, True):
            return NO_ANTECEDENT
        return answer_of(said[-1].root, "ibid")

    def _in_sentence(self, mention: Mention) -> Answer | None:
        """The only act of the sentence: "by means of Article 4(2), that directive also aims"."""
        text, grammar, start = self.text, self.grammar, mention.start
        opening = sentence_start(text, start)
        said = self.memory.since(opening)
        pointed = grammar.pointed_act.search(text, opening, start) or grammar.act_ahead.match(
            text, mention.end
        )
        roots = {each.root for each in said}
        if pointed and (last := self.memory.last.get(pointed.lastgroup or "")):
            roots.add(self.memory.main(last, start).root)
        if len(roots) != 1 or kind_of(root := roots.pop()) not in ("directive", "regulation"):
            return None
        is_other = grammar.foreign.search(text, opening, mention.end + 40)
        if is_other or grammar.other_text.search(text, opening, mention.end + 40):
            return None
        return root, "act of the sentence"

    def _in_quotation(self, _mention: Mention) -> Answer | None:
        quoted = self.memory.quoted
        return None if quoted is None else answer_of(quoted, "quotation")

    def _same_article(self, mention: Mention) -> Answer | None:
        """The instrument with which the text has cited this article before, if that is clear."""
        cited = self.memory.by_article.get(mention.pins[0].article)
        if not cited:
            return None
        root = max(cited, key=cited.__getitem__)
        rival = max((end for each, end in cited.items() if each != root), default=None)
        if mention.start - cited[root] < VERY_NEAR:
            is_clear = rival is None or cited[root] - rival > VERY_NEAR
            is_clear &= not root or not self._is_foreign_sentence(mention, cited[root])
        else:
            last = self.memory.last.get(ANY)
            is_current = mention.start - cited[root] < NEAR or (last and last.root == root)
            is_clear = bool(rival is None and is_current) and not self._is_foreign_sentence(mention)
        return answer_of(root, "same article") if is_clear else None

    def _is_foreign_sentence(self, mention: Mention, earliest: int = 0) -> bool:
        start = max(sentence_start(self.text, mention.start), earliest)
        return bool(self.grammar.foreign.search(self.text, start, mention.start))

    def _in_context(self, mention: Mention) -> Answer | None:
        """As in "Chapter II thereof comprises Articles 4 to 7" or "Article 9 provides"."""
        text, grammar, start = self.text, self.grammar, mention.start
        opening = sentence_start(text, start)
        roots = {each.root for each in self.memory.since(opening)}
        if len(roots) > 1 or self._is_foreign_sentence(mention):
            return None
        if roots:
            is_part = not mention.pins[0].below and grammar.provides.match(text, mention.end)
            fits = is_part or grammar.contains.search(text, max(start - 30, 0), start)
        else:
            fits = grammar.provides.match(text, mention.end) if start - opening < 30 else None
        root = self.memory.topic(start, NEAR) if fits else ""
        return (root, "act being set out") if root and root not in TREATIES else None
