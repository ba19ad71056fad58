import pytest

import mosta_core
from mosta_core import curation
from mosta_core.corpus.corpus import Corpus
from mosta_core.errors import MostaError
from mosta_core.explore import lineage
from tests.explore.casebook import casebook, judgment

TORT = ["INT:BRUSSELS/5/3", "32001R0044/5/3", "32012R1215/7/2"]
SENTENCES = [
    (
        "Regulation No 40/94, as amended by Regulation No 422/2004, was repealed and replaced, with"
        " effect from 13 April 2009, by Council Regulation (EC) No 207/2009.",
        [("31994R0040", "32009R0207")],
    ),
    (
        "Article 14 of Directive 2006/112, which replaced Directive 77/388, defines a supply.",
        [("31977L0388", "32006L0112")],
    ),
    (
        "Article 6(3) of Directive 2012/34 (formerly Article 9(4) of Directive 91/440) applies.",
        [("31991L0440/9/4", "32012L0034/6/3")],
    ),
    (
        "Article 5(3) of Regulation No 44/2001 corresponds to Article 5(3) of the Brussels"
        " Convention. Regulation No 44/2001 replaced the Brussels Convention.",
        [("INT:BRUSSELS", "32001R0044"), (TORT[0], TORT[1])],
    ),
    (
        "Article 5(3) of Regulation No 44/2001, now Article 7(2) of Regulation No 1215/2012.",
        [(TORT[1], TORT[2])],
    ),
    (
        "Directive 2008/118/EC of 16 December 2008 concerning excise duty and repealing Directive"
        " 92/12/EEC (OJ 2009 L 9, p. 12) applies.",
        [("31992L0012", "32008L0118")],
    ),
    (
        "Article 5 and Article 6 of Directive 85/577, now Article 9 and Article 8 of Directive"
        " 2011/83, apply.",
        [("31985L0577/5", "32011L0083/9"), ("31985L0577/6", "32011L0083/8")],
    ),
    ("Directive 2000/31 applies. Regulation No 22/ on divorce and repealing Directive 90/3.", []),
    (
        "Directive 2009/72 replaced Directive 2003/54. Articles 7 and 8 of Directive 2009/72"
        " repeat, in essence, the wording of Articles 5 and 6 respectively of Directive 2003/54.",
        [
            ("32003L0054", "32009L0072"),
            ("32003L0054/5", "32009L0072/7"),
            ("32003L0054/6", "32009L0072/8"),
        ],
    ),
    ("Article 47 of the Charter corresponds to Article 6(1) of the ECHR.", []),
    ("Article 4 of Directive 89/104 is identical to Article 8 of Regulation No 6/2002.", []),
    ("Article 1 of Directive 70/50 does not correspond to Article 2 of Directive 80/60.", []),
    ("Article 3 of Regulation No 10/2001 was replaced by Regulation No 20/2003.", []),
    ("Article 43 EC (now Article 49 TFEU) applies.", []),
]


@pytest.fixture(scope="module")
def stated():
    judgments = [judgment(sentence, id=str(at)) for at, (sentence, _) in enumerate(SENTENCES)]
    return mosta_core.analyse(Corpus.of(judgments), k=2)


@pytest.mark.parametrize("row", range(len(SENTENCES)))
def test_links_are_those_that_a_sentence_states(stated, row):
    sentence, expected = SENTENCES[row]
    found = [link for link in lineage.links(stated) if link.row == row]
    assert sorted(link[:2] for link in found) == expected
    sources = [lineage.stated_in(stated, row, link) for link in found]
    assert all(quoted in sentence and number == "1" for number, quoted in sources)


@pytest.mark.parametrize("path", TORT)
def test_the_whole_line_is_found_from_any_of_its_members(stated, path):
    assert lineage.family(stated, path) == TORT


def test_no_article_is_guessed_from_its_acts_successor(stated):
    assert lineage.family(stated, "31994R0040/8") == ["31994R0040/8"]
    assert lineage.family(stated, "32001R0044/5/1") == ["32001R0044/5/1"]


def test_the_analysts_links_survive_a_refit_and_can_be_undone(tmp_path):
    old, new, older = "31995L0046/23", "32016R0679/82", "31990L0001/7"
    analysis = casebook()
    mosta_core.save(analysis, tmp_path / "book")
    assert lineage.family(analysis, new) == [old, new]
    lineage.add_link(analysis, older, new)
    lineage.remove_link(analysis, old, new)
    mosta_core.save(casebook(), tmp_path / "book")
    refitted = mosta_core.load(tmp_path / "book")
    assert lineage.family(refitted, new) == [older, new]
    curation.undo(refitted, curation.history(refitted.folder)[0].id)
    assert lineage.family(refitted, new) == [older, old, new]
    assert lineage.family(refitted, old) == [old, new]
    for wrong in (new, "31995L0046"):
        with pytest.raises(MostaError):
            lineage.add_link(refitted, wrong, new)
