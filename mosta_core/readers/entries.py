"""From what a file shows to a judgment: the gaps are filled from its text and its id."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mosta_core.corpus import identifiers, structure
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.corpus.language import detect
from mosta_core.corpus.lines import Line
from mosta_core.errors import MostaError
from mosta_core.readers import titles
from mosta_core.readers.head import Head, read_head

SUMMARY_ONLY = "it holds only a summary and the operative part, not the Court's grounds"


@dataclass
class Document:
    """What a reader found: `fields` are Judgment's, and `lines` carry the markup's roles."""

    text: str
    fields: dict[str, Any] = field(default_factory=dict)
    lines: list[Line] | None = None
    subjects: tuple[str, ...] = ()
    warning: str = ""
    # What the document is, if its markup shows that it is no decision.
    instead: str = ""


class Entry(NamedTuple):
    """A judgment as read, whose language may still be unknown.

    One with an empty text is only listed, as in a search export.
    """

    judgment: Judgment
    subjects: tuple[str, ...] = ()
    warning: str = ""


def complete(document: Document, source: str, fallback_id: str) -> Entry:
    """Raises MostaError for an opinion, a notice or a summary."""
    text, given = document.text, {name: value for name, value in document.fields.items() if value}
    if FICTION_NOTICE in text[:200]:
        given["fictional"] = True
    language = given.get("language") or detect(text)
    head = read_head(text, language or "en")
    fields = _merge(head, given, language or "en")
    id_ = fields.pop("id", "") or _celex_from(head) or fallback_id
    _refuse_others(id_, document, head)
    if identifiers.is_celex(id_):
        id_ = id_.split("_")[0]
        fields.setdefault("case_numbers", (identifiers.case_of(id_),))
        fields.setdefault("court", identifiers.COURTS[id_[5]])
    elif head.kind and (cases := fields.get("case_numbers")):
        fields.setdefault("court", identifiers.COURTS.get(cases[0][0], identifiers.COURTS["C"]))
    if document.lines is not None:
        fields["markup"] = structure.outline(text, document.lines)
    judgment = Judgment(id_, text, **{"source": source, **fields, "language": language})
    return Entry(judgment, document.subjects, document.warning)


def _merge(head: Head, given: dict[str, Any], language: str) -> dict[str, Any]:
    """What the file states beats what the text suggests."""
    fields = dict(head.fields)
    if "title" not in given:
        return fields | given
    # Names prefer the parties, which must not hide the analyst's own title.
    fields.pop("parties", None)
    titled = titles.from_title(given["title"], language)
    return titled | fields | given | {"title": titled.get("title", given["title"])}


def _celex_from(head: Head) -> str:
    """The plain number may be an earlier decision's, so a later stage is "62015TJ0094 (RENV)"."""
    cases = head.fields.get("case_numbers")
    if not (cases and head.kind):
        return ""
    celex = identifiers.celex_of(cases[0], head.kind == "order")
    stage = identifiers.stage_of(cases[0])
    return f"{celex} ({stage})" if stage else celex


def _refuse_others(id_: str, document: Document, head: Head) -> None:
    instead = identifiers.NOT_DECISIONS["C"] if head.kind == "opinion" else document.instead
    if identifiers.is_celex(id_):
        instead = identifiers.NOT_DECISIONS.get(id_[6], instead)
        if document.text and id_.endswith(("_SUM", "_RES", "_INF")):
            instead = f"EUR-Lex's summary of {id_.split('_')[0]}"
    if instead:
        raise MostaError(f"it is {instead}, not a judgment")
