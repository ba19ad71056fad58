import re

import pytest

from mosta_core.discourse import operative, succession, voices
from mosta_core.issues import cutting
from mosta_core.text.screened import Screened, ScreenedSet

# Each would be missed if RE2 were given the pattern as it stands.
HARD = [
    (r"\w+’s view", "in société’s view"),
    (r"mr [\w-]+ says", "mr müller says"),
    (r"article\s\d", "article\xa05"),
    (r"a[^\S\n]b", "a\xa0b"),
    (r"é\b,", "café, then"),
    (r"costs$", "the costs\n"),
    (r"(?<!not )(?P<verb>held)(?= (?:that|\(so\))(?!,))", "not held that, but held (so)"),
    (r"a[^.]{0,1500}z", "a" + "é" * 1200 + "z"),
    (r"[(\]]x", "\ud800 ]x"),
]


@pytest.mark.parametrize(("pattern", "text"), HARD, ids=[pattern for pattern, _ in HARD])
def test_it_finds_what_python_finds(pattern, text):
    assert Screened(pattern).search(text).span() == re.search(pattern, text).span()


def test_a_set_gives_the_match_of_each_pattern_that_has_one():
    patterns = {"denied": r"(?<!not )held", "who": r"\w+’s", "absent": "costs", "verb": "held"}
    found = ScreenedSet({name: Screened(each) for name, each in patterns.items()})
    matches = found.search("not held, in société’s view")
    assert [(name, each[0]) for name, each in matches.items()] == [
        ("who", "société’s"),
        ("verb", "held"),
    ]


def test_what_passes_the_screen_must_still_match():
    assert not Screened(r"(?<!not )held").search("not held")
    assert not Screened(r"\bheld").search("upheld", 2)
    assert Screened("held$", ignore_case=True).search("HELD, held.", 2, 10).span() == (6, 10)


def test_the_rules_find_the_same_with_and_without_their_screens(sample):
    values = [
        each
        for module in (voices, operative, succession, cutting)
        for each in vars(module).values()
    ]
    rules = [each for each in (*values, *operative.VERBS.values()) if isinstance(each, Screened)]
    lines = {
        line.lower() for each in sample.corpus.judgments[::10] for line in each.text.split("\n")
    }
    found = [(rule, line) for rule in rules for line in lines if rule.exact.search(line)]
    assert len({rule for rule, _ in found}) > 10
    assert all(rule.search(line) for rule, line in found)
