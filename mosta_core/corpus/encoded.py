"""A judgment of a very large table, from when it is read until the corpus is packed."""

from mosta_core.corpus.judgment import Judgment


class Encoded(Judgment):
    """Its text is kept in UTF-8. One curly quotation mark makes a `str` twice as large."""

    @classmethod
    def of(cls, judgment: Judgment, text: bytes) -> Judgment:
        own = judgment.by_field()
        own["text"] = text
        return cls(**own)

    @property
    def text(self) -> str:
        return vars(self)["utf-8"].decode(errors="replace")

    @text.setter
    def text(self, text: str | bytes) -> None:
        vars(self)["utf-8"] = text if isinstance(text, bytes) else text.encode()
