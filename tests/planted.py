"""Small corpora whose subjects are known because they were planted."""

import random

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment

WORDS = {
    "vat": "invoice deduction taxable supply turnover exemption refund input trader reverse charge",
    "asylum": "refugee persecution applicant origin protection interview shelter border fear exile",
    "flights": "passenger carrier delay boarding airport cancellation luggage booking crew runway",
}
ACTS = {"vat": "Directive 2006/112", "asylum": "Directive 2011/95", "flights": "Directive 96/67"}


def text(subject, seed, words=120, cites=True):
    chance = random.Random(f"{subject}{seed}")
    body = " ".join(chance.choices(WORDS[subject].split(), k=words))
    citation = f" See Article {chance.randint(2, 5)} of {ACTS[subject]}." if cites else ""
    return f"{body}.{citation}"


def texts(subject, count, **options):
    return {f"{subject}-{number}": text(subject, number, **options) for number in range(count)}


def corpus(by_id, subjects=None):
    return Corpus.of([Judgment(id_, body) for id_, body in by_id.items()], subjects)


def clusters_of(analysis, id_, k=None, lam=None):
    return {each.id for each, _ in analysis.clusters(k, lam).holding(analysis.corpus.row(id_))}


def groups(analysis, k=None, lam=None):
    return {frozenset(analysis.corpus.ids[each.rows]) for each in analysis.clusters(k, lam)}
