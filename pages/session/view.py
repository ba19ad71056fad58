"""The analyst's view, and its rules for the address. It knows nothing of Streamlit."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace


@dataclass(frozen=True)
class View:
    """Each value is as it stands in the address, and "" is the default.

    An address can hold anything, so a page checks a value before it relies on it.
    """

    analysis: str = ""
    k: str = ""
    lam: str = ""
    # The judgments that are zoomed in on, and the k and λ to go back to.
    zoom: str = ""
    outer_k: str = ""
    outer_lam: str = ""
    # The part of a page that is open.
    part: str = ""
    # The lists that are past their first page.
    pages: str = ""

    # The search box and the filters
    q: str = ""
    find: str = ""
    speakers: str = ""
    sort: str = ""
    # Whether the search box is read as a question or as words, if she has chosen.
    by: str = ""
    lineage: str = ""
    years: str = ""
    court: str = ""
    formation: str = ""
    procedure: str = ""
    subject: str = ""
    within: str = ""
    cites: str = ""

    # Map, Cluster and Overlaps
    colour: str = ""
    selection: str = ""
    cluster: str = ""
    order: str = ""
    versus: str = ""
    branch: str = ""
    overlap: str = ""
    across: str = ""
    act: str = ""

    # Judgment
    judgment: str = ""
    paragraph: str = ""
    panel: str = ""
    beside: str = ""
    why: str = ""
    alike: str = ""
    # Whether a paragraph's wording is traced, which of its sentences, and with changes marked.
    traced: str = ""
    sentence: str = ""
    marked: str = ""

    # Provisions
    provision: str = ""
    detail: str = ""
    section: str = ""
    context: str = ""
    mentions: str = ""

    # Issues
    way: str = ""
    point: str = ""
    area: str = ""
    issue: str = ""
    role: str = ""

    # Subjects, Notes and Data
    matter: str = ""
    list: str = ""
    intake: str = ""

    # Topics
    lens: str = ""
    scope: str = ""
    model: str = ""
    topics: str = ""
    merge: str = ""
    reduction: str = ""
    dimensions: str = ""
    clustering: str = ""
    topic: str = ""

    # Tune
    score: str = ""

    @classmethod
    def of_address(cls, parameters: Mapping[str, str]) -> "View":
        return cls(**{name: value for name, value in parameters.items() if name in NAMES})

    def address(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value}

    def public_address(self) -> dict[str, str]:
        """For a report: without the name of a list, or the words of a search."""
        return {name: value for name, value in self.address().items() if name in PUBLIC}

    def value(self, name: str) -> str:
        return getattr(self, name)

    def changed(self, **values: object) -> "View":
        return replace(self, **with_resets(values))


NAMES = frozenset(field.name for field in fields(View))
PUBLIC = frozenset(
    {
        "analysis",
        "k",
        "lam",
        "cluster",
        "zoom",
        "selection",
        "provision",
        "detail",
        "lineage",
        "part",
        "section",
    }
)
# The values that are ids of clusters, with spaces between them, and ids of judgments.
CLUSTERS = ("cluster", "within", "versus", "why", "scope", "across")
JUDGMENTS = ("judgment", "beside")
TOPIC_SETTINGS = ("scope", "model", "topics", "merge", "reduction", "dimensions", "clustering")
FILTERS = ("years", "court", "formation", "procedure", "subject", "within", "cites")
# A pick from a list, or a look at something beside it, leaves the list on its page.
PICKS = frozenset(
    {
        "pages",
        "colour",
        "across",
        "paragraph",
        "panel",
        "why",
        "beside",
        "context",
        "issue",
        "matter",
    }
)

# What no longer holds once a value is set.
RESETS = {
    "zoom": ("k", "lam", "selection", "issue", "topic", "area", *CLUSTERS),
    **dict.fromkeys(("k", "lam"), CLUSTERS),
    **dict.fromkeys(("q", *FILTERS), ("selection",)),
    "cluster": ("part", "selection", "provision", "detail", "branch", "versus", "across"),
    "selection": ("branch",),
    "provision": ("detail", "context"),
    "judgment": ("paragraph", "panel", "beside"),
    "paragraph": ("beside",),
    **dict.fromkeys(("way", "point", "area"), ("issue",)),
    **dict.fromkeys(TOPIC_SETTINGS, ("topic",)),
}


def with_resets(values: Mapping[str, object]) -> dict[str, str]:
    """A change as the address spells it, with all that it resets. None removes a value."""
    if unknown := values.keys() - NAMES:
        raise KeyError(f"The view has no {', '.join(sorted(unknown))}")
    resets = {reset: "" for name in values for reset in RESETS.get(name, ())}
    if values.keys() - PICKS:
        resets["pages"] = ""
    return resets | {name: "" if value is None else str(value) for name, value in values.items()}
