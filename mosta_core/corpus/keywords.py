"""The Court's keywords, found in the head of a plain text."""

import re

from mosta_core.corpus.blocks import Block

HEAD = 4000
_DASH = re.compile(r"\s[-‐‑−]\s|[\s/][–—―]|[–—―]\s")
# From an opening bracket or quotation mark to a closing one that the next line does not continue.
_BRACKETED = re.compile(
    r"\n[ \t]*([(\[‘‛'\"“„«»”][^\n]*(?:\n[^\n]+){0,30}?(?<=[)\]’‘'\"”“»«]))"
    r"(?=[ \t.\xa0]*(?:\Z|\n(?![ \t]{3,}\S|[–—a-z])))"
)
_BARE = re.compile(r"\n([^\n]+(?:\n[ \t]+\S[^\n]*)*)")
_AFTER = re.compile(
    r"\n\s*(?:In (?:Joined )?Case|Dans l[’'e]|Nell[ae] caus|Summary of the|1\.?\s|THE COURT)"
)
_OLD_HEADING = re.compile(r"\n(?:Keywords|Mots clés|Parole chiave|Schlüsselwörter)[ \t]*\n")
_OLD_END = re.compile(
    r"\n(?:Summary|Parties|Subject of the case|Grounds|Sommaire|Massima|Parti|Leitsätze)\s*\n"
)
# Entries end at a line break or two spaces. Bracketed ones list provisions, and are no keywords.
_OLD_ENTRY = re.compile(r"(?:^|  )(?:[\d .+]|\( ?[A-Za-z] ?\))*([^\W\d](?:[^ \n]| (?! ))+)", re.M)


def _old_entries(text: str, start: int) -> tuple[Block, ...]:
    end = _OLD_END.search(text, start, start + 4 * HEAD)
    entries = _OLD_ENTRY.finditer(text, start, end.start() if end else start + HEAD // 4)
    return tuple(Block("keywords", *entry.span(1)) for entry in entries)


def keyword_blocks(text: str) -> tuple[Block, ...]:
    # The patterns start with a line break, which is much faster to search for than ^.
    head = "\n" + text[:HEAD]
    if old := _OLD_HEADING.search(head):
        return _old_entries(text, old.end() - 1)
    after = _AFTER.search(head)
    for pattern, fewest in ((_BRACKETED, 1), (_BARE, 2)) if after else ((_BRACKETED, 2),):
        lines = pattern.finditer(head, 0, after.start() if after else HEAD)
        dashes, start, end = max(
            ((len(_DASH.findall(line[1])), *line.span(1)) for line in lines), default=(0, 0, 0)
        )
        if dashes >= fewest:
            return (Block("keywords", start - 1, end - 1),)
    return ()


def split_keywords(line: str) -> list[str]:
    line = " ".join(line.split()).rstrip(". ")
    for _ in range(2):
        if line.startswith(tuple("([‘‛'\"“„«»”")) and line.endswith(tuple(")]’‘'\"”“»«")):
            line = line[1:-1].strip()
    return [phrase for part in _DASH.split(line) if (phrase := part.strip(" ."))]
