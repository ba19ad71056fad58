"""What a reader remembers of the instruments that a text has spoken of so far."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from mosta_core.citations.acts import kind_of
from mosta_core.citations.find.grammar import Grammar
from mosta_core.citations.find.mentions import Mention
from mosta_core.citations.find.pins import WHOLE
from mosta_core.citations.resolve.notes import Call
from mosta_core.citations.resolve.quotations import Quotation, find_quotations
from mosta_core.text.sentences import in_one_sentence, sentence_start

ANY = ""
NEAR = 1500  # characters: about two paragraphs
MOST_IN_A_SENTENCE = 20
ASIDE = 400  # characters from an act to another that is named beside it


@dataclass(slots=True)
class Said:
    """A mention and its root, which is empty for an instrument that has no path."""

    mention: Mention
    root: str
    end: int
    earlier: "Said | None" = None  # the last other instrument of its kind


def _call(note: Call) -> int:
    return note.call or 0


class Memory:
    """`last` holds the latest instrument of each kind, and of `ANY`. `by_article` holds, for each
    article number, where it was last cited with each root. `quoted` is the root of the quotation
    in progress, and None outside one or if its introduction names nothing."""

    def __init__(self, text: str, grammar: Grammar, calls: list[Call]) -> None:
        self.text, self.grammar = text, grammar
        # Footnotes follow the body. Each is read with what was remembered where it is called.
        self._calls = sorted((each for each in calls if each.call is not None), key=_call)[::-1]
        self._notes = calls[::-1]
        self._at_call: dict[int, dict[str, Said]] = {}
        self.said: list[Said] = []
        self.last: dict[str, Said] = {}
        self.by_article: dict[str, dict[str, int]] = {}
        self.quoted: str | None = None
        self._quotations = iter(find_quotations(text))
        self._upcoming = next(self._quotations, None)
        self._quotation: Quotation | None = None
        self._last_outside = self.last

    def note(self, mention: Mention, root: str) -> None:
        if mention.inside:
            return
        said = Said(mention, root, max(mention.end, mention.title_end))
        if mention.amending:
            # After "the Convention, approved by Decision …" there is only one decision to mean.
            if not (topic := self.last.get(ANY)) or kind_of(topic.root) != mention.kind:
                self.last[mention.kind] = said
            return
        self.said.append(said)
        if mention.form == "bare" and not root:
            return
        kind = mention.kind or kind_of(root)
        earlier = self.last.get(kind)
        said.earlier = earlier if earlier and earlier.root != root else None
        self.last[kind] = said
        if mention.kind == "framework":
            self.last["decision"] = said
        # "A decision" in passing does not change the subject; "Decision No 1/95" does.
        if root or mention.pins is not WHOLE or self.text[mention.end - 1] in "0123456789/":
            self.last[ANY] = said
        if mention.form != "bare" or self._quotation:
            for pin in mention.pins:
                if pin.article:
                    self.by_article.setdefault(pin.article, {})[root] = mention.end

    def move_to(self, position: int) -> None:
        """Enter and leave quotations. What one says is forgotten when it ends."""
        if self._quotation and position >= self._quotation.end:
            self.last = self._last_outside
            if (topic := self.last.get(ANY)) and topic.root == self.quoted:
                self.last[ANY] = Said(topic.mention, topic.root, self._quotation.end)
            self._quotation = self.quoted = None
        if self._notes:
            self._pass_notes(position)
        while (quotation := self._upcoming) and position >= quotation.start:
            self._upcoming = next(self._quotations, None)
            if position < quotation.end:
                self.quoted = self._source_of(quotation)
                self._quotation, self._last_outside = quotation, dict(self.last)

    def _pass_notes(self, position: int) -> None:
        while self._calls and _call(self._calls[-1]) <= position:
            note = self._calls.pop()
            shift = note.start - _call(note)
            self._at_call[note.start] = {
                kind: replace(said, end=min(said.end + shift, note.start))
                for kind, said in self.last.items()
            }
        while self._notes and self._notes[-1].start <= position:
            self.last = self._at_call.get(self._notes.pop().start, {})
            self._quotation = self.quoted = None

    def main(self, said: Said, position: int) -> Said:
        """The act that the text is about at `position`, if `said` was only named in an aside."""
        while (
            (earlier := said.earlier) and earlier.root and self._is_aside(said, earlier, position)
        ):
            said = earlier
        return said

    def _is_aside(self, said: Said, earlier: Said, position: int) -> bool:
        text, start = self.text, said.mention.start
        if not 0 <= start - earlier.end < ASIDE:
            return False
        bracket = text.rfind("(", max(start - ASIDE, 0), start)
        if bracket >= 0 and text.count(")", bracket, start) == 0:
            is_closed = text.count(")", start, position) > text.count("(", start, position)
            # Another aside in the same brackets gives way in its turn.
            return is_closed and (bracket >= earlier.end or earlier.earlier is not None)
        if earlier.earlier and self.grammar.and_the.fullmatch(text, earlier.end, start):
            first = earlier.earlier
            return bool(self.grammar.in_passing.search(text, first.end, earlier.mention.start))
        passing = self.grammar.in_passing.search(text, earlier.end, start)
        if not passing or (
            in_one_sentence(text, start, position) and "," not in text[start:position]
        ):
            return False
        # After "…, which was replaced by Directive 2006/112." the text goes on about the new act.
        return not passing["passive"] or text.startswith(",", said.end)

    def roots_in(self, start: int, end: int) -> set[str]:
        first = bisect_left(self.said, start, key=lambda each: each.mention.start)
        last = bisect_left(self.said, end, key=lambda each: each.mention.start)
        return {each.root for each in self.said[first:last]}

    def is_out_of_sight(self, said: Said) -> bool:
        """Quoted legislation cannot refer back to what the judgment said before quoting it."""
        return bool(self._quotation and self.quoted and said.end <= self._quotation.start)

    def since(self, start: int) -> list[Said]:
        """What has been said from `start` on, without the acts that were named in passing."""
        recent = (each for each in self.said[-MOST_IN_A_SENTENCE:] if each.mention.start >= start)
        return [each for each in recent if each.root or each.mention.pins is not WHOLE]

    def _source_of(self, quotation: Quotation) -> str | None:
        """The first provision of the introducing sentence, or else its first instrument."""
        start = sentence_start(self.text, quotation.colon)
        named = self.since(start)
        first = named[0].mention.start if named else quotation.colon
        if self.grammar.foreign.search(self.text, start, first):
            return ""
        provisions = [each for each in named if each.mention.pins is not WHOLE]
        return (provisions or named)[0].root if named else None

    def topic(self, position: int, reach: int) -> str:
        """The root of the instrument spoken of last, be it only as "that directive"."""
        text, grammar = self.text, self.grammar
        said = self.last.get(ANY)
        if not said:
            return ""
        said = replace(self.main(said, position), end=said.end) if said.earlier else said
        start = max(said.end, position - reach)
        noun = grammar.last_noun.match(text, start, position)
        if noun and noun.lastgroup in ("directive", "regulation", "framework"):
            said, start = self.last.get(noun.lastgroup), noun.end()
            if not said or grammar.specified.match(text, start):
                return ""
            said = self.main(said, position)
        elif start > said.end or self.is_transposed(said):
            return ""
        return "" if grammar.foreign.search(text, start, position) else said.root

    def is_transposed(self, said: Said) -> bool:
        """Whether an act was only named to describe a law: "which implements Directive …"."""
        start = said.mention.start
        return bool(self.grammar.transposing.search(self.text, max(start - 60, 0), start))
