"""Decide which instrument each mention means, from the text around it."""

from collections.abc import Iterator
from typing import NamedTuple

from mosta_core.citations.acts import year_of
from mosta_core.citations.citation import Citation
from mosta_core.citations.definitions import Definition, owner
from mosta_core.citations.grammar import Grammar
from mosta_core.citations.mentions import Mention
from mosta_core.citations.pins import WHOLE, Pin
from mosta_core.citations.quotations import Quotation, find_quotations
from mosta_core.citations.treaties import TREATIES, treaty_of

NEAR = 1500  # characters: about two paragraphs


class Answer(NamedTuple):
    """An instrument's root and the rule that gave it, or no root and the reason."""

    root: str
    rule: str


OTHER = Answer("", "other instrument")
UNSTATED = Answer("", "no instrument named")
NO_ANTECEDENT = Answer("", "no antecedent")


class Said(NamedTuple):
    """An instrument that the text has spoken of, and where."""

    root: str
    end: int


class Resolver:
    """Goes through the mentions in order, remembering what a reader would."""

    def __init__(self, text: str, grammar: Grammar, mentions: list[Mention], year: int) -> None:
        self.text, self.grammar, self.mentions, self.year = text, grammar, mentions, year
        self.certain = {each.key for each in mentions if each.form == "number"}
        self.defined: dict[str, str] = {}
        # The last instrument of each kind, and under "" of any kind. What a quotation says is
        # forgotten when it ends.
        self.last: dict[str, Said] = {}
        self.last_outside: dict[str, Said] = {}
        self.by_article: dict[str, dict[str, int]] = {}
        self.quotations = iter(find_quotations(text))
        self.upcoming = next(self.quotations, None)
        self.quotation: Quotation | None = None
        self.quoted: str | None = None  # the root of what is quoted; None if nothing is named
        self.resolved: list[tuple[Mention, str]] = []

    def define(self, definitions: list[Definition]) -> None:
        for definition in definitions:
            mention = owner(definition, self.mentions, self.text, self.grammar)
            if mention and mention.form in ("number", "doubtful", "name"):
                root = self.resolvers[mention.form](self, mention).root
                # A name that is given to two instruments no longer says which is meant.
                if root:
                    same = self.defined.get(definition.key, root) == root
                    self.defined[definition.key] = root if same else ""

    def citations(self) -> Iterator[Citation]:
        waiting: list[Mention] = []
        following: list[Mention | None] = [*self.mentions[1:], None]
        for mention, after in zip(self.mentions, following, strict=False):
            if mention.form == "bare" and after and self._is_chained(mention, after):
                waiting.append(mention)
                continue
            self._enter(waiting[0] if waiting else mention)
            answer = self.resolvers[mention.form](self, mention)
            if mention.form == "bare" and waiting and not answer.root:
                answer = self._bare(waiting[0])
            for each, next_one in zip(waiting, [*waiting[1:], mention], strict=False):
                yield from self._cite(
                    each, Answer(answer.root, "list") if answer.root else answer, next_one, mention
                )
            yield from self._cite(mention, answer, None, mention)
            waiting.clear()

    def _is_chained(self, mention: Mention, after: Mention) -> bool:
        """Whether "Article 3" takes its instrument from what follows: "and Article 5 of …"."""
        if after.start - mention.end > 50:
            return False
        if after.pins is WHOLE:
            return self.text[mention.end : after.start].strip() in ("of,", "to,")
        return bool(self.grammar.chain.fullmatch(self.text, mention.end, after.start))

    def _cite(
        self, mention: Mention, answer: Answer, after: Mention | None, naming: Mention
    ) -> list[Citation]:
        root, rule = answer
        pins = mention.pins
        if root[-1:] == "?":
            root = self._treaty(root, mention, naming)
        if (
            after
            and not after.pins[0].below
            and self.grammar.part_of.fullmatch(self.text, mention.end, after.start)
        ):
            pins = _inside(pins, after.pins[0])
        self._remember(mention, root, pins)
        if pins is WHOLE and (root in TREATIES or not root):
            return []
        start, end, incidental = mention.start, mention.end, bool(mention.inside)
        return [
            Citation(
                start, end, "provision", root + below if root else None, rule, detail, incidental
            )
            for below, detail in (pins if root else pins[:1])
        ]

    def _remember(self, mention: Mention, root: str, pins: tuple[Pin, ...]) -> None:
        if mention.inside or mention.amending:
            return
        self.resolved.append((mention, root))
        if mention.form == "bare" and not root:
            return
        said = Said(root, max(mention.end, mention.title_end))
        self.last[mention.kind or _kind_of(root)] = said
        if root or pins is not WHOLE:
            self.last[""] = said
        if mention.form != "bare" or self.quotation:
            for below, _ in pins:
                if below:
                    self.by_article.setdefault(_article(below), {})[root] = mention.end

    def _enter(self, mention: Mention) -> None:
        """Keep track of the quotation that the mention stands in."""
        if self.quotation and mention.start >= self.quotation.end:
            self.last = {
                kind: said._replace(end=self.quotation.end)
                if not kind and said.root == self.quoted
                else said
                for kind, said in self.last_outside.items()
            }
            self.quotation = self.quoted = None
        while (quotation := self.upcoming) and mention.start >= quotation.start:
            self.upcoming = next(self.quotations, None)
            if mention.start < quotation.end:
                self.quoted = self._source_of(quotation)
                self.quotation, self.last_outside = quotation, dict(self.last)

    def _source_of(self, quotation: Quotation) -> str | None:
        """The instrument that the introducing sentence names first, for choice with a provision."""
        named = [each for each in self.resolved[-12:] if each[0].start >= quotation.introduction]
        named = [each for each in named if each[1] or each[0].pins is not WHOLE]
        first = named[0][0].start if named else quotation.start
        if self.grammar.foreign.search(self.text, quotation.introduction, first):
            return ""
        return next(
            (root for each, root in named if each.pins is not WHOLE), named[0][1] if named else None
        )

    def _number(self, mention: Mention) -> Answer:
        return Answer(mention.key, "number")

    def _doubtful(self, mention: Mention) -> Answer:
        return self._number(mention) if mention.key in self.certain else OTHER

    def _other(self, _mention: Mention) -> Answer:
        return OTHER

    def _name(self, mention: Mention) -> Answer:
        if mention.key in self.defined:
            root = self.defined[mention.key]
            return Answer(root, "defined name") if root else Answer("", "ambiguous name")
        root = self.grammar.names.roots.get(mention.key)
        return Answer(root, "known name") if root else OTHER

    def _that(self, mention: Mention) -> Answer:
        said = self.last.get(mention.kind)
        if mention.kind == "treaty" and not (said and mention.start - said.end < NEAR):
            return Answer("?", "treaty in force")
        if not said:
            return NO_ANTECEDENT
        # Other codes, agreements and conventions are not followed, and may have come between.
        if mention.kind not in self.grammar.kinds.values() and mention.start - said.end > NEAR:
            return NO_ANTECEDENT
        return Answer(said.root, "antecedent") if said.root else OTHER

    def _the(self, mention: Mention) -> Answer:
        return Answer("?", "treaty in force") if mention.kind == "treaty" else self._that(mention)

    def _this(self, mention: Mention) -> Answer:
        if self.quoted is None:
            return self._that(mention)
        if self.quoted and _kind_of(self.quoted) in (mention.kind, "other"):
            return Answer(self.quoted, "quotation")
        return OTHER

    def _thereof(self, mention: Mention) -> Answer:
        root = self._topic(mention, NEAR)
        return Answer(root, "thereof") if root else NO_ANTECEDENT

    def _topic(self, mention: Mention, reach: int) -> str:
        """The instrument spoken of last, unless one that is not followed has come since."""
        said = self.last.get("")
        if not said or mention.start - said.end > reach:
            return ""
        return "" if self.grammar.foreign.search(self.text, said.end, mention.start) else said.root

    def _bare(self, mention: Mention) -> Answer:
        text, grammar, start = self.text, self.grammar, mention.start
        if mention.inside:
            return UNSTATED
        said = self.last.get("")
        if said and self.resolved[-1][0].pins is WHOLE and 0 <= start - said.end < 50:
            if grammar.within.fullmatch(text, said.end, start):
                return Answer(said.root, "act before") if said.root else OTHER
        if grammar.its.search(text, max(start - 8, 0), start):
            return self._thereof(mention)
        if self.quoted is not None:
            return Answer(self.quoted, "quotation") if self.quoted else OTHER
        if answer := self._same_article(mention):
            return answer
        if grammar.provides.match(text, mention.end) and (root := self._topic(mention, NEAR)):
            if root not in TREATIES:
                return Answer(root, "act being set out")
        return UNSTATED

    def _same_article(self, mention: Mention) -> Answer | None:
        """The instrument with which the text has cited this article before, if that is clear."""
        below = mention.pins[0].below
        cited = self.by_article.get(_article(below)) if below else None
        if not cited:
            return None
        root = max(cited, key=cited.__getitem__)
        others = max((end for each, end in cited.items() if each != root), default=None)
        if not root:
            return OTHER
        if mention.start - cited[root] < NEAR / 3:
            clear = others is None or cited[root] - others > NEAR / 3
        else:
            clear = others is None and self._topic(mention, 2 * NEAR) == root
        return Answer(root, "same article") if clear else None

    def _treaty(self, root: str, mention: Mention, naming: Mention) -> str:
        """Which treaty, and which numbering, "the Treaty" or "the EC Treaty" is."""
        below = mention.pins[0].below
        article = _article(below) if below else ""
        speaker = mention.inside.key if mention.inside else self.quoted
        year = year_of(speaker or "")
        now = self.grammar.now.match(self.text, naming.end)
        cited = [each for each in self.by_article.get(article, ()) if each in TREATIES]
        said = self.last.get("treaty")
        return treaty_of(
            root,
            article,
            year or self.year,
            now[1].upper() if now else "",
            cited[-1] if cited else said.root if said and not year else "",
        )

    resolvers = {  # noqa: RUF012
        "number": _number,
        "doubtful": _doubtful,
        "other": _other,
        "name": _name,
        "that": _that,
        "the": _the,
        "this": _this,
        "thereof": _thereof,
        "bare": _bare,
    }


KINDS = {"L": "directive", "R": "regulation", "H": "recommendation"}


def _kind_of(root: str) -> str:
    if year_of(root):
        return KINDS.get(root[5], "decision")
    return "charter" if root == "CHARTER" else "treaty" if root in TREATIES else "other"


def _article(below: str) -> str:
    return below.split("/")[1]


def _inside(pins: tuple[Pin, ...], division: Pin) -> tuple[Pin, ...]:
    """An annex numbers its articles afresh; a title or chapter does not."""
    if not division.detail.startswith("Annex"):
        return pins
    return tuple(
        Pin("", f"{division.detail}, {f'Article {_article(below)}' if below else detail}")
        for below, detail in pins
    )
