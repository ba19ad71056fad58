"""Operative parts, speakers and the digest of Article 82 GDPR.

speakers.csv has 200 model-labelled paragraphs, drawn at random from the intact judgments whose id
has an odd CRC-32. The rules for speakers were developed on the others, and on the State aid
appeals with an even number.
"""

from pathlib import Path

import pandas as pd

import mosta_core
from benchmarks.common import shared
from mosta_core.discourse.speakers import speakers
from mosta_core.discourse.wording import block_at
from mosta_core.explore.missing import missing_authorities
from mosta_core.explore.rulings import digest, treatment

ARTICLE_82 = ["32016R0679/82"]


def state_aid() -> None:
    """How many statements of law and conclusions stand in a paragraph that is marked a party's."""
    path = shared("data/cjeu/state-aid-arguments.parquet")
    found = []
    for judgment, given in zip(
        mosta_core.read(path).judgments, pd.read_parquet(path).itertuples(), strict=True
    ):
        marks, shift = speakers(judgment), given.text.find(judgment.text[:50])
        for span in given.spans:
            if span["label"] in ("law", "conclusion"):
                at = block_at(judgment, (span["start"] + span["end"]) // 2 - shift)
                found.append((int(judgment.id[4:]) % 2, at is not None and marks[at] == "party"))
    spans = pd.DataFrame(found, columns=["unseen", "marked as a party's"])
    print(spans.groupby("unseen").agg(["sum", "size"]))


def main() -> None:
    corpus = mosta_core.read(shared("data/cjeu/intact-2017-2018.zip"))
    found = sum(any(b.kind == "operative" for b in each.blocks) for each in corpus.judgments)
    print(f"Operative part found: {found} of {len(corpus)} ({found / len(corpus):.1%})")

    labels = pd.read_csv(Path(__file__).with_name("speakers.csv"), dtype=str)
    marks = {
        (each.id, block.number): speaker.value
        for each in corpus.judgments
        for block, speaker in zip(each.blocks, speakers(each), strict=True)
        if block.kind == "paragraph"
    }
    marked = pd.Series(map(marks.get, zip(labels["id"], labels["paragraph"], strict=True)))
    print(pd.crosstab(labels["speaker"], marked.rename("marked")))
    print(f"Right speaker: {(marked == labels['speaker']).mean():.1%} of {len(labels)}")
    courts = labels.loc[marked == "court", "speaker"]
    print(
        f"A party's, of those marked as the Court's: {(courts == 'party').sum()} of {len(courts)}"
    )

    state_aid()

    analysis = mosta_core.analyse(
        mosta_core.read(shared("data/cjeu/data-protection-2019-2025.zip"))
    )
    print("Cite Article 82 GDPR:", len(treatment(analysis, ARTICLE_82)))
    print("Rule on it:", *digest(analysis, provisions=ARTICLE_82)["id"].unique())
    print(missing_authorities(analysis, provisions=ARTICLE_82, size=3)[["name", "count"]])


if __name__ == "__main__":
    main()
