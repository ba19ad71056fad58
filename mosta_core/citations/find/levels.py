"""Paragraphs cited apart from their article: "Article 5 provides, in paragraph 1 thereof"."""

import re
from bisect import bisect_left

from mosta_core.citations.citation import Citation
from mosta_core.citations.find.grammar import Grammar
from mosta_core.citations.find.pins import article_pins
from mosta_core.text.sentences import paragraph_start, sentence_start

MOST_BEFORE = 40


def detached_levels(text: str, grammar: Grammar, provisions: list[Citation]) -> list[Citation]:
    """`provisions` are in order of the text."""
    found = []
    for match in grammar.detached.finditer(text):
        start = match.start() - len(match["opening"])
        index = bisect_left(provisions, start, key=lambda each: each.start)
        if article := _article(match, provisions[max(index - MOST_BEFORE, 0) : index], grammar):
            pins = article_pins(grammar, f"1 {text[start : match.end('levels')]}")
            found += [
                Citation(
                    start, match.end(), "provision", article + below[2:], "article before", detail
                )
                for below, detail, _ in pins
            ]
    return found


def _article(match: re.Match[str], before: list[Citation], grammar: Grammar) -> str:
    """The one article of the sentence, or for "that article" the last of the paragraph."""
    text, start = match.string, match.start()
    opening = sentence_start(text, start)
    before = [each for each in before if not each.path or "/" in each.path]
    cited = [each for each in before if each.start >= opening]
    if before and (
        match["named"] or (not cited and grammar.that_article.search(text, opening, start))
    ):
        last = before[-1].start
        cited = [each for each in before if each.start == last >= paragraph_start(text, start)]
    articles = {"/".join((each.path or "").split("/")[:2]) for each in cited}
    if (
        len(articles) != 1
        or cited[-1].end > start
        or grammar.foreign.search(text, cited[-1].end, start - 1)
    ):
        return ""
    return articles.pop()
