"""The Court's keywords, found in the head of a plain text."""

import re

from mosta_core.corpus.blocks import Block

HEAD = 4000
_DASH = re.compile(r"\s[-‐‑−]\s|[\s/][–—―]|[–—―]\s")
_BETWEEN = re.compile(_DASH.pattern + r"|(?<=\w{4}) \. (?=[A-Z]{3})")
# From an opening bracket or quotation mark to a closing one that the next line does not continue.
_BRACKETED = re.compile(
    r"\n[ \t]*((?!\(\w{1,3}\))[(\[‘‛'\"“„«»”][^\n]*(?:\n[^\n]+){0,30}?(?<=[)\]’‘'\"”“»«]))"
    r"(?=[ \t\r.\xa0]*(?:\Z|\n(?![ \t]{3,}\S|[–—a-z])))"
)
_BARE = re.compile(r"\n([^\n]+(?:\n[ \t]+\S[^\n]*)*)")
_BELOW_CASE = re.compile(r"\((?:Joined )?Cases? [^)]+\)[ \t\r]*" + _BARE.pattern)
_AFTER = re.compile(
    r"\n\s*(?:In (?:Joined )?Case|Dans l[’'e]|Nell[ae] caus|Summary of the|Massime|THE COURT"
    r"|[^\d\n]{1,30}[CTF][-‑]\d+/\d\d[^\n]{0,200},\r?\n|W spraw)"
)
_CONTENTS = re.compile(r"\n(?:Table of contents|Table des matières|Indice)")
_OLD_HEADING = re.compile(r"\n(?:Keywords|Mots clés|Parole chiave|Schlüsselwörter)[ \t\r]*\n")
_OLD_END = re.compile(
    r"\n(?:Summary|Parties|Subject of the case|Grounds|Sommaire|Massima|Parti|Leitsätze)\s*\n"
)
# Entries end at a line break or two spaces. Bracketed ones list provisions, and are no keywords.
_OLD_ENTRY = re.compile(
    r"(?:^|  )(?:[\d .+]|\( ?[A-Za-z] ?\)|[A-Z] \. )*([^\W\d](?:[^ \r\n]| (?! ))+)", re.M
)


def _old_entries(text: str, start: int) -> tuple[Block, ...]:
    end = _OLD_END.search(text, start, start + 4 * HEAD)
    entries = _OLD_ENTRY.finditer(text, start, end.start() if end else start + HEAD // 4)
    return tuple(
        Block("keywords", *entry.span(1))
        for entry in entries
        if " - " in entry[1] or len(entry[1]) < 150
    )


def keyword_blocks(text: str) -> tuple[Block, ...]:
    # The patterns start with a line break, which is much faster to search for than ^.
    head = "\n" + text[: 5 * HEAD if _CONTENTS.search(text, 0, 200) else HEAD]
    if old := _OLD_HEADING.search(head):
        return _old_entries(text, old.end() - 1)
    if head.lstrip().startswith("Judgment of") and (line := _BELOW_CASE.search(head)):
        return (Block("keywords", line.start(1) - 1, line.end(1) - 1),)
    after = _AFTER.search(head)
    for pattern, fewest in ((_BRACKETED, 1), (_BARE, 2)) if after else ((_BRACKETED, 2),):
        lines = pattern.finditer(head, 0, after.start() if after else len(head))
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
    return [phrase for part in _BETWEEN.split(line) if (phrase := part.strip(" ."))]
