"""An analysis in which every title, subject, name and note looks like something else."""

from dataclasses import replace

import numpy as np

import mosta_core
from mosta_core import curation
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.fiction import fictional_corpus
from mosta_core.sample import LAYOUT

AWKWARD = "=1+1 <img src=x> **$x$** :red[a] {{ 1 }}"


def awkward_analysis():
    corpus = fictional_corpus()
    judgments = [
        replace(each, title=AWKWARD, parties=AWKWARD, case_numbers=()) for each in corpus.judgments
    ]
    subjects = {each.id: [AWKWARD] for each in judgments[10:]}
    analysis = mosta_core.analyse(Corpus.of(judgments, subjects))
    analysis.cache.pin(analysis.saved_steps()["layout"], lambda: np.load(LAYOUT))
    return analysis


def edit_awkwardly(analysis):
    """Returns the id of the cluster that is edited."""
    cluster = analysis.clusters().children(None)[0]
    judgment = analysis.corpus.ids[cluster.rows[0]]
    curation.add_note(analysis, judgment, AWKWARD)
    curation.add_to_list(analysis, AWKWARD, [judgment])
    curation.rename(analysis, analysis.clusters(), cluster.id, AWKWARD, AWKWARD)
    return cluster.id
