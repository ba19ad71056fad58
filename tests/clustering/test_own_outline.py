import pandas as pd
import pytest

import mosta_core
from mosta_core.errors import MostaError
from mosta_core.profiles.grounds import ground
from tests.planted import corpus, texts

BY_ID = texts("vat", 8) | texts("asylum", 8) | texts("flights", 8)
OUTLINE = """Heading,Parent,Words,Provisions,Examples
Invoices,Business,"invoice, turnover",,
Travel,Business,,,flights-0; flights-1; flights-2
Refugees,,,Directive 2011/95,
"""


def subjects_by_name(analysis):
    ids = analysis.corpus.ids
    return {c.name: {id_.split("-")[0] for id_ in ids[c.rows]} for c in analysis.clusters(4)}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_words_provisions_and_examples_each_make_a_heading(tmp_path, suffix):
    (tmp_path / "o.csv").write_text(OUTLINE)
    pd.read_csv(tmp_path / "o.csv").to_excel(tmp_path / "o.xlsx", index=False)
    by_id = {id_: text + text[text.index(" See") :] * 8 for id_, text in BY_ID.items()}
    fitted = mosta_core.analyse(corpus(by_id), outline=tmp_path / f"o.{suffix}")
    assert subjects_by_name(fitted) == {
        "Business": {"vat", "flights"},
        "Invoices": {"vat"},
        "Travel": {"flights"},
        "Refugees": {"asylum"},
    }
    travel = next(each for each in fitted.clusters(4) if each.name == "Travel")
    assert "as an example" in ground(fitted, fitted.corpus.row("flights-1"), travel)


def test_a_refit_keeps_her_outline(mosta, tmp_path):
    (tmp_path / "o.csv").write_text(OUTLINE)
    pd.DataFrame({"id": list(BY_ID), "text": list(BY_ID.values())}).to_csv(tmp_path / "j.csv")
    for more in (["--outline", tmp_path / "o.csv"], []):
        assert mosta("fit", tmp_path / "j.csv", "--out", tmp_path / "a", *more).exit_code == 0
        assert subjects_by_name(mosta_core.load(tmp_path / "a"))["Invoices"] == {"vat"}


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("title,colour\na,b\n", "needs a column “heading”"),
        ("heading,words\nA,x\nA,y\n", "“A” has two rows"),
        ("heading,words\nA,x\nB,\n", "“B” has no words"),
        ("heading,provisions\nA,the tax code\n", "“the tax code” names no provision"),
        ("heading,examples\nA,C-1/99\n", "“C-1/99” is not among the judgments"),
        ("heading,parent,words\nA,B,x\nB,A,y\n", "in a circle"),
    ],
)
def test_a_faulty_outline_names_its_fault(tmp_path, table, cause):
    (tmp_path / "o.csv").write_text(table)
    with pytest.raises(MostaError, match=cause):
        mosta_core.analyse(corpus(BY_ID), outline=tmp_path / "o.csv")


def test_only_the_guided_method_takes_an_outline(tmp_path):
    (tmp_path / "o.csv").write_text(OUTLINE)
    with pytest.raises(MostaError, match="guided"):
        mosta_core.analyse(corpus(BY_ID), "multiscale", outline=tmp_path / "o.csv")
