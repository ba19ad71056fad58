"""When two texts are one judgment. An id alone never says so, and neither does a row."""

import re
from collections.abc import Container
from hashlib import blake2b
from itertools import count

from mosta_core.corpus.identifiers import is_celex
from mosta_core.corpus.judgment import Judgment

_LETTERS = re.compile(r"[^\W\d_]+")
# Formats differ in page furniture and footnotes, which are well under a fifth of a judgment.
COPY = 0.8
REVISION = 0.9
# No translation is less than half or more than twice as long as its original.
TRANSLATION = 2


def digest(text: str) -> bytes:
    """Eight bytes that are equal where texts are. Saved analyses hold them."""
    return blake2b(text.strip().encode(), digest_size=8).digest()


def id_from_text(text: str) -> str:
    """For a row that has no id of its own."""
    return f"text-{digest(text).hex()[:10]}"


def spare_id(id_: str, taken: Container[str]) -> str:
    return next(spare for number in count(2) if (spare := f"{id_} ({number})") not in taken)


def _shingles(text: str) -> set[tuple[str, ...]]:
    words = _LETTERS.findall(text.lower())
    return set(zip(words, words[1:], words[2:], strict=False)) or {tuple(words)}


def share_within(text: str, other: str) -> float:
    """The share of a text's runs of three words that the other text has too."""
    own = _shingles(text)
    return len(own & _shingles(other)) / len(own)


def same_reference(one: Judgment, other: Judgment) -> bool:
    """Whether both claim to be one decision: by ECLI, CELEX number, or case and date."""
    if one.ecli and other.ecli:
        return one.ecli == other.ecli
    # Two orders in a case can share a CELEX number, and most of their words.
    if one.date and other.date and one.date != other.date:
        return False
    if is_celex(one.id) and one.id == other.id:
        return True
    same_case = bool(set(one.case_numbers) & set(other.case_numbers))
    return same_case and one.date is not None and one.date == other.date


def is_copy(offered: Judgment, held: Judgment) -> bool:
    """Whether `offered` adds nothing: it is the same text, or that decision in another form."""
    if offered.text == held.text:
        return True
    if not same_reference(offered, held):
        return False
    if offered.language != held.language:
        shorter, longer = sorted((len(offered.text), len(held.text)))
        return longer <= TRANSLATION * shorter
    return share_within(offered.text, held.text) >= COPY


def is_revision(new: Judgment, old: Judgment) -> bool:
    """Whether `new` can stand for `old`: the same decision, or its text with a few corrections."""
    return is_copy(old, new) or share_within(old.text, new.text) >= REVISION
