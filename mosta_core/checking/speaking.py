"""Whether words that the draft gives as the Court's are the Court's."""

import re

from mosta_core.checking.attribution import Voice
from mosta_core.checking.results import Finding, Place, doubt, fault, remark
from mosta_core.checking.source import Source, Speaking, place_name
from mosta_core.corpus.identifiers import COURTS
from mosta_core.discourse.passages import Passage
from mosta_core.discourse.speakers import Speaker
from mosta_core.discourse.voices import REFERRER

WHAT = {
    Speaker.PARTY: "a party’s argument",
    Speaker.FACTS: "the facts, the earlier proceedings or the referring court’s view",
    Speaker.LEGISLATION: "legislation",
}


def _is_plain_fact(source: Source, among: list[Passage], speaker: Speaker) -> bool:
    words = " ".join(source.judgment.quote(each.block) for each in among)
    return speaker == Speaker.FACTS and not re.search(rf"{REFERRER}|\b[Tt]hat court", words)


def speaker_finding(
    voice: Voice, speaking: Speaking, source: Source, among: list[Passage], is_quoted: bool
) -> Finding:
    """`voice` is whose the draft says that the words are, and `speaking` whose they are."""
    speaker, where, place = speaking.speaker, place_name(among), Place(source.row, among[0])
    if voice == Voice.LOWER_COURT and source.judgment.court == COURTS["T"]:
        voice = Voice.COURT
    if voice == Voice.NOTES:
        voice = Voice.NARRATOR if _is_plain_fact(source, among, speaker) else Voice.NOBODY
    if speaker == Speaker.UNKNOWN:
        told = f"MOSTA cannot tell who is speaking in {where}."
        return doubt(told, place=place) if voice == Voice.COURT else remark(told)
    if speaker not in WHAT:
        return remark("The Court is speaking there.")
    gives = f"{where[0].upper()}{where[1:]} {'give' if 'paragraphs' in where else 'gives'}"
    is_bare_argument = voice == Voice.NOBODY and speaker == Speaker.PARTY
    if voice == Voice.LEGISLATION and speaker == Speaker.PARTY:
        return doubt(f"{gives} {WHAT[speaker]}. The draft does not say so.", "speaker", place)
    if voice != Voice.COURT and not (voice == Voice.NOBODY and (is_quoted or is_bare_argument)):
        return remark(f"{gives} {WHAT[speaker]}.")
    if not speaking.is_sure:
        return doubt(f"{gives} what may be {WHAT[speaker]}, and no holding.", "speaker", place)
    told = f"{gives} {WHAT[speaker]}, not the Court’s holding."
    if voice == Voice.COURT or (is_bare_argument and is_quoted):
        return fault("speaker", told, place)
    return doubt(f"{told} The draft does not say so.", "speaker", place)
