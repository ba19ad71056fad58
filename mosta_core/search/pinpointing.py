"""Within a judgment, the point or paragraph that answers a question."""

import re
from typing import NamedTuple

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.passages import Passage, passages
from mosta_core.discourse.speakers import THE_COURT, Speaker
from mosta_core.search.encoder import Encoder
from mosta_core.search.question import Question
from mosta_core.search.summaries import gist, states_law

# Of each judgment, so many points and paragraphs are chosen by their words and then encoded.
POINTS_READ, PARAGRAPHS_READ = 3, 3
# Added to a passage's cosine. One that retells the facts resembles a question more than its
# answer does.
RULING, CONCLUDES, SETS_THE_SCENE, WORDS = 0.3, 0.08, -0.1, 0.15
SHORTEST_PARAGRAPH = 80
CONCLUSION = re.compile(
    r"It follows(?! from the order)|Accordingly|Consequently|Therefore|Thus|In th[eo]se circumst"
    r"|In (?:the )?light of|Having regard to|In view of"
    r"|.{0,80}\b(?:must be (?:held|concluded)|therefore|err(?:ed)? in law)"
)
SCENE = re.compile(
    r".{0,120}\b(?:order for reference|file (?:before|submitted)|questions? referred"
    r"|preliminary (?:point|remark)|to (?:verify|examine|determine|ascertain|consider) whether"
    r"|(?:provides|states) that)"
)
# The Court is speaking, but only to say what it was asked, or what happens next.
NO_ANSWER = re.compile(
    r".{0,250}\b(?:court|tribunal) (?:\w+ )?(?:asks|seeks|wishes|enquires|is asking)\b"
    r"|.{0,80}\b(?:referred back|Statute of the Court|no need to answer)"
)


def _may_answer(judgment: Judgment) -> list[Passage]:
    """What the Court itself says or, where speakers cannot be told apart, any paragraph."""

    def has_substance(passage: Passage) -> bool:
        text = judgment.quote(passage.block)
        if passage.block.kind == "operative":
            return states_law(text)
        is_prose = passage.block.kind == "paragraph" and len(text) >= SHORTEST_PARAGRAPH
        return is_prose and not NO_ANSWER.match(text)

    among = passages(judgment)
    told_apart = any(each.speaker == Speaker.COURT for each in among)
    heard = THE_COURT if told_apart else THE_COURT | {Speaker.UNKNOWN}
    among = [each for each in among if each.speaker in heard]
    numbered = [each for each in among if each.block.number or each.speaker in THE_COURT]
    # Only what has a number can be pinpointed, but some texts have no numbers.
    if any(each.block.kind == "paragraph" for each in numbered):
        among = numbered
    return list(filter(has_substance, among)) or [p for p in among if p.block.kind != "heading"]


class _Candidate(NamedTuple):
    row: int
    passage: Passage
    text: str
    role: float
    bonus: float


def _role(paragraph: str) -> float:
    if SCENE.match(paragraph):
        return SETS_THE_SCENE
    return CONCLUDES if CONCLUSION.match(paragraph) else 0


def _candidates(analysis: Analysis, question: Question, row: int) -> list[_Candidate]:
    judgment = analysis.corpus.judgments[row]
    if not (among := _may_answer(judgment)):
        return []
    texts, found = [judgment.quote(each.block) for each in among], []
    scores = question.rank(texts, analysis.language)
    for passage, text, score in zip(among, texts, scores, strict=True):
        role = RULING if passage.block.kind == "operative" else _role(text)
        found.append(_Candidate(row, passage, text, role, role + WORDS * score))
    found.sort(key=lambda each: -each.bonus)
    points = [each for each in found if each.role == RULING]
    paragraphs = [each for each in found if each.role != RULING]
    return points[:POINTS_READ] + paragraphs[:PARAGRAPHS_READ]


def best_passages(
    analysis: Analysis, question: Question, rows: np.ndarray, encoder: Encoder | None
) -> dict[int, tuple[Passage, float]]:
    """For each row that has one, its answer, and the best cosine among those that were read."""
    read = [each for row in sorted(rows.tolist()) for each in _candidates(analysis, question, row)]
    fits = np.zeros(len(read))
    if encoder:
        fits = encoder.encode([gist(each.text) for each in read]) @ question.vector
    best = {}
    for row in {each.row for each in read}:
        own = [at for at, each in enumerate(read) if each.row == row]
        # A step on the way to a ruling may say the opposite of it.
        has_ruling = any(read[at].role == RULING for at in own)
        eligible = [at for at in own if read[at].role >= CONCLUDES or not has_ruling]
        chosen = max(eligible, key=lambda at: fits[at] + read[at].bonus)
        best[row] = read[chosen].passage, float(fits[own].max())
    return best
