import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mosta_core.citations.paths import parent, prefixes
from mosta_core.citations.similarity import tree_similarity
from mosta_core.discourse.passages import passages
from mosta_core.explore import reading, trees
from mosta_core.profiles.compare import align, compare
from mosta_core.text.counts import Counts
from tests.explore import small

ACT = "31993L0013"
PATHS = st.builds(
    lambda act, levels: "/".join([act, *levels]),
    st.sampled_from([ACT, "32006L0112", "CHARTER"]),
    st.lists(st.sampled_from(["1", "2", "10", "a"]), max_size=4),
)
TREES = st.lists(PATHS, max_size=12).map(lambda paths: {n for p in paths for n in prefixes(p)})


@given(TREES.filter(bool), TREES)
def test_tree_similarity_is_apteds_measure(left, right):
    distance, kept = align(left, right)
    counts = Counts.of_lists([sorted(left), sorted(right)]).matrix
    # Each tree also has a root, which the measure's "− 2" takes off again.
    expected = 1 - distance / (len(left) + len(right))
    assert tree_similarity(counts[:1], counts[1:])[0, 0] == pytest.approx(expected, abs=1e-6)
    assert kept == left & right


def test_a_comparison_marks_what_is_shared():
    found = compare(small.analysis(), np.array([0]), np.array([1]))
    lines = {path: rest for path, *rest in found.branches.itertuples(index=False)}
    assert lines[f"{ACT}/7"] == [1, 1, True]
    assert lines[f"{ACT}/7/1"] == [1, 0, False]
    assert lines[f"{ACT}/3"] == [0, 1, False]
    assert found.similarity == pytest.approx(2 * 2 / (3 + 5))


@given(st.lists(TREES, min_size=1, max_size=8), st.integers(1, 10))
def test_main_branches_are_a_small_tree_in_order(judgments, leaves):
    nodes = Counts.of_lists([sorted(each) for each in judgments])
    whole = trees.citation_tree(nodes, np.arange(len(judgments)))
    shown = trees.main_branches(whole, leaves=leaves)["path"].tolist()
    assert len(set(shown) - set(map(parent, shown))) <= leaves
    assert bool(shown) == any(judgments)
    for before, node in zip(["", *shown], shown, strict=False):
        assert parent(node) in ["", *prefixes(before)]


def test_a_tree_shows_details_and_how_particular_a_provision_is():
    nodes = trees.detailed_nodes(small.analysis())
    tree = trees.main_branches(trees.citation_tree(nodes, np.array([0])))
    recital = trees.node_of(ACT, "recital 24")
    shares = {ACT: 0.5, f"{ACT}/7": 0.5, f"{ACT}/7/1": 1, recital: 1}
    assert list(zip(tree["path"], tree["share"], strict=True)) == list(shares.items())
    assert trees.citing(nodes, recital, np.arange(4)).tolist() == [0]


def test_the_reader_marks_citations_and_hits_and_changes_no_letter():
    judgment, citations = small.JUDGMENTS[1], reading.citations_in(small.analysis(), 1)
    among, start = passages(judgment), judgment.text.index("93/13/EEC lets")
    cut = list(reading.pieces(judgment.text, among, citations, [(start, start + 14)]))
    assert ["".join(p.text for p in each) for each in cut] == [
        judgment.quote(p.block) for p in among
    ]
    parts = [part for each in cut for part in each]
    assert "".join(part.text for part in parts if part.hit) == "93/13/EEC lets"
    cited = {each.path for part in parts for each in part.citations}
    assert cited == {f"{ACT}/7/2", f"{ACT}/3/1", "C-1/10"}


def test_what_a_judgment_cites_and_who_cites_it():
    analysis, among = small.analysis(), passages(small.JUDGMENTS[1])
    cited = reading.provisions_cited(reading.citations_in(analysis, 1), among)
    assert [(node, [p.anchor for p in places]) for node, places in cited.items()] == [
        (ACT, []),
        (f"{ACT}/3", []),
        (f"{ACT}/3/1", ["3"]),
        (f"{ACT}/7", []),
        (f"{ACT}/7/2", ["1"]),
    ]
    (authority,) = reading.cases_cited(analysis, 1, among)
    assert (authority.case, authority.row, authority.places[0].anchor) == ("C-1/10", 0, "2")
    assert [row for row, _ in reading.citing_judgments(analysis, 0)] == [1]
