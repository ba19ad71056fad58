"""Keywords that say how a case arrived, or repeat a citation, but not what it is about."""

import re

PROCEDURE = r"""
    (references?|requests?|questions?)\ (referred\ )?(for\ a\ preliminary|to\ the\ court).*
  | (urgent\ )?preliminary\ (rulings?|questions?|references?)(\ procedure)? | expedited\ procedure
  | (actions?\ for\ )?failure(\ (of|by)\ a\ (member\ )?state)?\ to\ fulfil.*
  | (actions?|applications?)\ (for\ annulment|to\ the\ court) | (cross-)?appeals?
  | (renvoi|rinvio|domanda\ di\ pronuncia)\ pr[eé][jg].* | manquement\ d.état | pourvoi
  | inadempimento\ di\ uno\ stato | impugnazion[ei]
  | questioni\ pregiudiziali
  | vorlage\ zur\ vorabentscheidung | vertragsverletzung.* | rechtsmittel
"""
EMPTY = r"""
    (whether\ |not\ )?(permissible|included|applicable|possible|acceptable)
  | (in)?admissibility | (in)?validity
  | (scope|concept|meaning|definition|interpretation|condition|criteria|limit|effect|consequence
    |justification|principle|ground|exception|derogation|exclusion|inclusion|absence|none|purpose
    |application|applicability|assessment|determination|compatibility|lawfulness|legality|nature
    |obligation|prohibition|infringement|breach|object|objective|extent|permissibility|procedure
    |restriction|refusal|clause|action|failure|requirement|term|ruling|judgment
    |authori[sz]ation|jurisdiction|remedy)s?
  | criteria\ for\ assessment | national\ (legislation|rules?|law|provisions?) | member\ states?
  | provisions\ of\ the\ treaty | community\ (law|rules) | (eu|european\ union)\ law
  | notion | portée | champ\ d.application | nozione | portata | presupposti | limiti
  | insussistenza
  | (ambito|campo|sfera)\ d.\ ?applicazione | (ir)?ricevibilità | (in)?ammissibilità | esclusione
  | inclusione | interpretazione | condizioni | criteri | validità | begriff | anwendungsbereich
"""
CITATION = r"""
    (art|articles?|articol[oi]|artt|artikel|annex(es)?|allegato|recitals?|points?|paragraphs?
    |chapters?|cases?|joined\ cases|(first|second|third|fourth|last)\ (sub)?paragraph)\b.*
  | (sixth\ )?(council\ |commission\ |framework\ |implementing\ )?
    (directives?|regulations?|decisions?|règlement|décision|direttiv[ae]|regolamento|decisione)
    (\ \(.*|\ no\b.*)?
  | .*(\d/|/\d).*
"""
BOILERPLATE = re.compile("|".join((PROCEDURE, EMPTY, CITATION)), re.VERBOSE)


def is_boilerplate(phrase: str) -> bool:
    return BOILERPLATE.fullmatch(phrase.lower()) is not None


SOURCE = re.compile(
    r"\b(?:articles?|art|articol[oi]|artikel|annex|indent|sentence|subparagraph|rule \d+"
    r"|clauses? and|directives?|direttiva|richtlinie|regulations?|regolamento"
    r"|règlement|verordnung|treaty)\b",
    re.IGNORECASE,
)


def names_a_source(phrase: str) -> bool:
    """As "Sixth VAT Directive" and "First sentence of Article 12(1)" do."""
    return SOURCE.search(phrase) is not None
