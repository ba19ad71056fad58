"""Made-up texts under the numbers that `mosta fetch --check` asks for."""

import datetime

from mosta_core.readers.cellar import check
from tests.readers import specimens
from tests.readers.cellar.standin import page, work


def known_works():
    def text(case):
        return [page(2, "Directive 95/46/EC", "processing of personal data", case)]

    google = work(
        2,
        celex=check.GOOGLE_SPAIN,
        date=datetime.date(2014, 5, 13),
        ecli=check.ECLI,
        title="Judgment of the Court.#Google Spain SL v AEPD.#Case C-131/12.",
        texts={"eng": text("C-131/12"), "fra": text("C-131/12")},
        pdf=specimens.pdf().replace(b"901/99", b"131/12"),
    )
    act = {"eng": [b"<html><p>REGULATION (EU) 2016/679</p></html>"]}
    return [
        google,
        work(101, celex=check.SCHREMS_II),
        work(102, celex=check.VAN_GEND, form="html"),
        work(103, celex=check.GDPR, kind="REG", texts=act),
    ]
