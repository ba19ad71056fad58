"""What the engine needs to know of a language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

NEVER = "(?!)"


@dataclass(frozen=True, eq=False)
class Language:
    """Unless said otherwise, a field is a regular expression that is matched in any letter case.

    A space in it stands for any white space. Only `acts` is needed to read act numbers.
    """

    # The stems of the words for each kind of act. They are plain text, since texts are scanned
    # for them, and so are the keys of `divisions` and the items of `articles` and `cues`.
    acts: Mapping[str, str]
    framework: str = NEVER  # what makes a decision a framework decision, before or after it
    number_sign: str = r"n[or°º]?s?\.?|n\.[°º]"
    number_first: bool = False  # "95/46/EK irányelv"
    qualifiers: str = NEVER  # may stand beside the word for an act: "Council", "Implementing"
    date: str = NEVER  # a day and month that may stand, with a year, before the number
    institutions: str = NEVER  # shows that an act is the Union's
    national: str = NEVER  # beside the word for an act, shows that it is not

    articles: tuple[str, ...] = ()
    article: str = NEVER
    plural: str = NEVER  # the words for several articles or several levels
    shorthand: str = ""  # may follow an article's number
    divisions: Mapping[str, str] = field(default_factory=dict)  # to their English labels
    paragraph: str = NEVER
    point: str = NEVER
    letter: str = NEVER
    details: Mapping[str, str] = field(default_factory=dict)  # English label to its words
    numbered_details: bool = False  # "Satz 2" as well as "second sentence"
    ordinals: tuple[str, ...] = ()
    following: str = NEVER  # "et seq."
    conjunction: str = NEVER
    through: str = NEVER
    units: str = NEVER  # a number before one of these is no article

    of: str = NEVER
    the: str = NEVER
    that: str = NEVER
    this: str = NEVER
    thereof: str = NEVER
    its: str = NEVER  # before a provision, does the work of `thereof`
    aside: str = NEVER  # may stand between a provision and its instrument
    chain: str = NEVER  # joins provisions that share the instrument named last
    within: str = NEVER  # joins an instrument to a provision that follows it
    provides: str = NEVER  # follows a provision that is being set out
    contains: str = NEVER  # before provisions of the instrument that the sentence is about
    # Paragraphs without their article. Texts are scanned for it, in its own letter case, so it
    # begins at a plain letter: `sub` and `opening` are the word before that, and `levels` the
    # rest. The words after them set `named` ("of that article"), `of_which` or `unsaid`.
    detached: str = NEVER
    that_article: str = NEVER
    other_numbering: str = NEVER  # something else in the sentence that has paragraphs
    commentary: str = NEVER  # after a provision, shows that a book about it is cited
    # The word for one instrument of each kind.
    nouns: Mapping[str, str] = field(default_factory=dict)
    specified: str = NEVER  # after "the directive", shows that it is not the one named last
    foreign: str = NEVER  # an instrument that the engine does not follow; letter case counts
    other_text: str = NEVER  # anything else with articles or recitals, in any letter case
    statute: str = NEVER  # a German statute's abbreviation; letter case counts

    names: Mapping[str, str] = field(default_factory=dict)  # root to plain names, joined by |
    cues: tuple[str, ...] = ()  # words of names that hold no word for an act
    # After a name, shows that it only begins the name of a national law; letter case counts.
    national_name: str = NEVER
    hereinafter: str = NEVER
    dated: str = NEVER  # after an act's number, opens its title
    journal: str = NEVER
    printed: str = NEVER  # the Official Journal as scholars cite it, without brackets
    note: str = NEVER  # points to the footnote where an act was cited in full
    title_end: str = NEVER
    title_verb: str = NEVER  # before an act inside a title
    amended_by: str = NEVER
    by: tuple[str, ...] = ()  # the plain last words of `amended_by`
    landmark: str = NEVER  # joins an instrument to the act by which it is described
    in_passing: str = NEVER  # before an act that is named aside: "which replaced"
    transposing: str = NEVER  # before an act, in a sentence about national law
    now: str = NEVER  # "(now Article 81 EC)"

    cases: tuple[str, ...] = ()  # plain words before the number of a case
    own_case: str = NEVER  # opens the line that gives the judgment's own numbers
    case_paragraph: str = NEVER
    report: str = NEVER  # the volume and page, which were cited before there was an ECLI
    unpublished: str = NEVER
    joined: str = NEVER  # before the word for cases
    # The words for a "judgment", an "order" and an Advocate General's "opinion".
    rulings: Mapping[str, str] = field(default_factory=dict)
    courts: str = NEVER  # may stand in place of those words
    ruling_filler: str = NEVER  # one word between those and a date or name: "of", "Court"
    lead_words: str = NEVER  # the other words in small letters that `rulings` and `in_case` hold
    in_case: str = NEVER  # before a name or number
    at_paragraph: str = NEVER  # before a pinpoint
    other_paragraph: str = NEVER  # after a pinpoint, shows that it is not the case's
    contrast: str = NEVER  # before a case, shows that the name after its comma is another's
    cited_above: str = NEVER
    ibid: str = NEVER
    short_form: str = NEVER  # gives away a reference without a number; letter case counts
    short_cues: tuple[str, ...] = ()  # its plain beginnings, for which texts are scanned
    that_ruling: str = NEVER  # after a pinpoint, "of that" before the word for a judgment
    other_decision: str = NEVER  # a decision or pleading with paragraphs, which is not being cited
    other_source: str = NEVER  # shows that a book, report or foreign case is cited; case counts
