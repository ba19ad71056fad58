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
        start = match.start() - len(match["opening"] or "") - len(match["sub"] or "")
        index = bisect_left(provisions, start, key=lambda each: each.start)
        if index < len(provisions) and provisions[index].start < match.end("levels"):
            continue
        cited = _articles(match, start, provisions[max(index - MOST_BEFORE, 0) : index], grammar)
        pins = article_pins(grammar, f"1 {text[start : match.end('levels')]}") if cited else ()
        for below, detail, _ in pins:
            is_paragraph = text[start : start + 2].lower() == "pa"
            if base := _base(cited, below[2:], is_paragraph):
                path = base + below[2:]
                found.append(
                    Citation(start, match.end(), "provision", path, "article before", detail)
                )
    return found


def _articles(
    match: re.Match[str], start: int, before: list[Citation], grammar: Grammar
) -> list[str]:
    """The paths of the one article of the sentence, or for "that article" of the last cited."""
    text = match.string
    opening = sentence_start(text, start)
    in_sentence = (each.detail for each in before if each.start >= opening)
    if not match["named"] and any(detail.startswith("Annex") for detail in in_sentence):
        return []
    before = [each for each in before if not each.path or "/" in each.path]
    cited = [each for each in before if each.start >= opening]
    if before and (
        match["named"] or (not cited and grammar.that_article.search(text, opening, start))
    ):
        paragraph = paragraph_start(text, start)
        if before[-1].start >= paragraph:
            cited = [each for each in before if each.start == before[-1].start]
        else:
            # The paragraph before must be about one article only.
            earlier = paragraph_start(text, max(paragraph - 8, 0))
            cited = [each for each in before if each.start >= earlier]
    elif match["of_which"]:
        cited = [each for each in cited if start - each.end < 8]
    paths = [each.path or "" for each in cited]
    if len({"/".join(path.split("/")[:2]) for path in paths}) != 1 or cited[-1].end > start:
        return []
    if grammar.foreign.search(text, cited[-1].end, start - 1):
        return []
    if match["unsaid"] is not None and grammar.other_numbering.search(text, opening, start):
        return []
    return [path for path in paths if path]


def _base(cited: list[str], below: str, is_paragraph: bool) -> str:
    """A paragraph stands under the article; a point, under the paragraph that was cited."""
    if not below:
        return ""
    if is_paragraph and below[1].isdecimal():
        return "/".join(cited[-1].split("/")[:2])
    bases = {re.sub(r"(?:/[a-z]+)+$", "", path) for path in cited}
    return bases.pop() if len(bases) == 1 else ""
