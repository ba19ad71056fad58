import pytest

from mosta_core.errors import MostaError
from mosta_core.search.references import one_provision, references
from mosta_core.search.terms import Provision

VAT = "32006L0112/2"


@pytest.mark.parametrize(
    ("typed", "node"),
    [
        ("82 GDPR", "32016R0679/82"),
        ("GDPR Article 82", "32016R0679/82"),
        ("gdpr art. 82(1)", "32016R0679/82/1"),
        ("recital 146 GDPR", "32016R0679/#recital 146"),
        ("GDPR recital 146", "32016R0679/#recital 146"),
        ("Art 7 Dir 93/13", "31993L0013/7"),
        ("Reg 1215/2012 art 7(2)", "32012R1215/7/2"),
        ("Charter Article 47", "CHARTER/47"),
        ("101(3) TFEU", "TFEU/101/3"),
    ],
)
def test_both_boxes_read_a_provision_alike(typed, node):
    found, rest = references(typed)
    assert (found, rest.strip()) == ([Provision((node,))], "")
    assert one_provision(typed, VAT) == node


def test_a_bare_article_is_in_the_act_on_screen():
    assert one_provision("Article 5", VAT) == "32006L0112/5"


@pytest.mark.parametrize("typed", ["C-131/12", "GDPR Article 47 Charter", "GDPR 9999", "fear"])
def test_anything_but_one_provision_is_refused(typed):
    with pytest.raises(MostaError, match="one provision"):
        one_provision(typed, VAT)
