import datetime
import json

import numpy as np
import pandas as pd
import pytest

import mosta_core
from mosta_core.citations.engine import cite
from mosta_core.citations.languages import LANGUAGES
from mosta_core.citations.names import path_link, path_name, short_name
from mosta_core.citations.paths import canonical, parent, prefixes, with_detail
from mosta_core.citations.query import paths_in
from mosta_core.citations.table import citation_table
from mosta_core.citations.titles import act_titles, witnesses
from mosta_core.citations.treaties import SUCCESSORS
from mosta_core.citations.trees import tree_nodes
from mosta_core.corpus.judgment import Judgment

GDPR_IN_FULL = (
    "Regulation (EU) 2016/679 of the European Parliament and of the Council of 27 April 2016 on"
    " personal data, and repealing Directive 95/46/EC (OJ 2016 L 119, p. 1)"
)


@pytest.mark.parametrize(
    ("path", "name", "short"),
    [
        ("31993L0013/3/1", "Directive 93/13, Article 3(1)", "Article 3(1)"),
        ("32001R0044", "Regulation No 44/2001", "Regulation No 44/2001"),
        ("32016R0679/#recital 146", "Regulation 2016/679, recital 146", "recital 146"),
        ("32002F0584/4a", "Framework Decision 2002/584, Article 4a", "Article 4a"),
        ("TFEU/267", "Article 267 TFEU", "Article 267"),
        ("CHARTER/47", "Article 47 of the Charter", "Article 47"),
        ("INT:ECHR/8", "European Convention on Human Rights, Article 8", "Article 8"),
        ("C-131/12", "Case C-131/12", "C-131/12"),
        ("DE:BGB/312/1", "§ 312(1) BGB", "§ 312(1)"),
        ("DE:GG/3", "Art. 3 GG", "Art. 3"),
        ("DE:V ZR 117/95", "V ZR 117/95", "V ZR 117/95"),
        ("no/such", "no/such", "no/such"),
    ],
)
def test_names(path, name, short):
    assert (path_name(path), short_name(path)) == (name, short)


def test_every_well_known_instrument_has_a_name():
    roots = {root for language in LANGUAGES.values() for root in language.names if ":" in root}
    assert [root for root in roots if ":" in path_name(root)] == []


@pytest.mark.parametrize(
    ("path", "celex"),
    [("31993L0013/3", "31993L0013"), ("C-26/62", "61962CJ0026"), ("T-201/04", "62004TJ0201")],
)
def test_links(path, celex):
    assert path_link(path).endswith(f"CELEX:{celex}")


@pytest.mark.parametrize(
    ("path", "year", "expected"),
    [
        ("EEC/85/1", None, "TFEU/101/1"),
        ("EC/81/1", None, "TFEU/101/1"),
        ("EEC/5", None, "TEU/4"),
        ("EC/300/7", None, "TFEU/218"),
        ("EEC/8a", 1990, "TFEU/26"),
        ("EEC/8a", 1998, "TFEU/21"),
        ("EEC/8a", None, "EEC/8a"),
        ("EC/293", None, "EC/293"),
        ("31993L0013/3", None, "31993L0013/3"),
    ],
)
def test_renumbered_articles_are_one(path, year, expected):
    assert canonical(path, year and datetime.date(year, 1, 1)) == expected


def test_trees_go_by_canonical_paths_and_leave_out_incidental_acts():
    table = citation_table([Judgment("a", f"Article 81 EC, {GDPR_IN_FULL}"), Judgment("b", "")])
    assert list(table["path"]) == ["EC/81", "32016R0679", "31995L0046"]
    assert set(tree_nodes(table, 2).terms) == {"TFEU", "TFEU/101", "32016R0679"}


def test_a_detail_hangs_under_its_provision():
    *above, node = with_detail("TFEU/263", "fourth paragraph")
    assert (above, parent(node)) == (["TFEU", "TFEU/263"], "TFEU/263")


def test_titles_come_from_the_corpus():
    judgments = [Judgment("a", "Directive 93/13 applies."), Judgment("b", GDPR_IN_FULL)]
    mentions = witnesses(citation_table(judgments), np.ones(len(judgments), bool))
    assert act_titles(judgments, mentions) == {
        "32016R0679": "on personal data, and repealing Directive 95/46/EC"
    }


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("consent art 6(1)(f) gdpr", ["32016R0679/6/1/f"]),
        ("article 81 ec", ["TFEU/101"]),
        ("Article 7 of the EEC Treaty", ["TFEU/18"]),
        ("c-131/12", ["C-131/12"]),
        ("32016r0679", ["32016R0679"]),
        ("art. 3 della direttiva 93/13", ["31993L0013/3"]),
        ("§ 4 ustg", ["DE:UStG/4"]),
        ("art 6 processing", []),
        ("right to be forgotten", []),
    ],
)
def test_queries(query, expected):
    assert paths_in(query) == expected


def test_cite_prints_a_line_for_each_path(mosta, tmp_path):
    text = "It turns on Articles 3 and 4 of Directive 93/13, not Article 5 of the Civil Code."
    (tmp_path / "in.jsonl").write_text(json.dumps({"id": "a", "text": text}))
    lines = [json.loads(line) for line in mosta("cite", tmp_path / "in.jsonl").stdout.splitlines()]
    assert [line["path"] for line in lines] == ["31993L0013/3", "31993L0013/4", None]
    assert all(line["text"] == text[line["start"] : line["end"]] for line in lines)


def test_the_treaty_table_agrees_with_the_reference_table(real_data):
    rows = pd.read_csv(real_data / "treaty-equivalences.csv", dtype=str).itertuples(index=False)
    assert set(SUCCESSORS.items()) <= {(f"{a}/{b}", f"{c}/{d}") for a, b, c, d, _ in rows}


def test_the_labelled_sentences(real_data):
    for line in (real_data / "citations" / "sentences.jsonl").read_text("utf-8").splitlines():
        label = json.loads(line)
        paths = {each.path for each in cite(Judgment("", label["text"])) if each.path}
        found = {node for path in paths if ":" not in path for node in prefixes(path)}
        wanted = {node for path in label["provisions"] + label["cases"] for node in prefixes(path)}
        assert found == wanted, label["text"]


def test_a_polish_article_82_is_not_the_gdprs(real_data):
    corpus = mosta_core.read(real_data / "cjeu" / "data-protection-2019-2025.zip")
    [judgment] = [each for each in corpus.judgments if each.id == "62021CJ0204"]
    paths = {node for each in cite(judgment) if each.path for node in prefixes(each.path)}
    assert "32016R0679/6" in paths
    assert "32016R0679/82" not in paths
