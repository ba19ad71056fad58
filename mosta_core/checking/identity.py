"""Which decision a citation means, and whether its name, number, ECLI and date are that one's."""

import datetime
import re
from dataclasses import dataclass, field

from mosta_core.analysis.model import Analysis
from mosta_core.checking.names import Fit, distinctive, is_called, name_fit, namesakes
from mosta_core.checking.references import Reference
from mosta_core.checking.results import Finding, doubt, fault, remark
from mosta_core.citations.find.case_names import FREQUENT_PARTIES
from mosta_core.citations.find.case_numbers import year_lodged
from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.dates import long_date
from mosta_core.corpus.identifiers import celex_of, stage_of
from mosta_core.explore.register import Decision
from mosta_core.explore.register.claims import ecli_year, paths_of
from mosta_core.explore.register.lookup import look_up

REPORT_YEAR = re.compile(r"\[(\d{4})\] E\.?C\.?R|(\d{4}) E\.C\.R\.|\((\d{4})\)(?! \d)")
REPORT = re.compile(r"\[\d{4}\] (?!ECLI|EU:)\d? ?[A-Z]|E\.?C\.?R\b")
UNKNOWN = {
    "ambiguous name": "The draft cites more than one decision under this name.",
    "no antecedent": "It is not clear which decision this refers back to.",
}
# An ECLI is the hardest to get by chance, and a date the easiest.
WEIGHTS = {"number": 4, "ECLI": 4, "name": 3, "date": 2}


@dataclass
class Identity:
    """`decision` is None if the register has none that fits. A `rival` fits about as well."""

    decision: Decision | None
    findings: list[Finding] = field(default_factory=list)
    is_guess: bool = False
    rival: Decision | None = None
    wanted: str = ""


def joined(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _facts(analysis: Analysis, claim: Reference, decision: Decision) -> dict[str, Fit]:
    """How each thing that a citation says agrees with a decision."""

    def fit(claimed: object, known: object) -> Fit:
        return Fit.UNSURE if not known else Fit.SAME if claimed == known else Fit.OTHER

    facts = {}
    if claim.name and not (claim.full and _repeats(claim, claim.full)):
        facts["name"] = name_fit(analysis, decision, claim.name)
    if claim.numbers:
        known = set(paths_of(decision.numbers))
        claimed = set(paths_of(claim.numbers))
        # A head that says "and" for "to" loses the cases in between.
        is_range = len(known) > 1 and known < claimed and " to " in claim.written
        facts["number"] = Fit.UNSURE if is_range else fit(known | claimed, known)
    if claim.ecli:
        facts["ECLI"] = fit(claim.ecli, decision.ecli)
    if claim.date:
        facts["date"] = fit(claim.date, decision.date and decision.date.isoformat())
    elif year := REPORT_YEAR.search(claim.written):
        facts["year"] = fit(int(year[year.lastindex or 0]), decision.date and decision.date.year)
    if decision.held and "Grand Chamber" in claim.written:
        formation = analysis.corpus.table["formation"].iat[decision.index]
        facts["formation"] = fit("Grand Chamber", formation)
    return facts


def _repeats(short: Reference, full: Reference) -> bool:
    """Whether a short form's name was taken from the full citation, where it is checked."""
    return short.rule != "note" or set(name_words(short.name)) <= set(name_words(full.written))


def _score(claim: Reference, decision: Decision, facts: dict[str, Fit]) -> int:
    agreed = {name for name, fit in facts.items() if fit == Fit.SAME}
    if _is_in_case(claim, decision):
        agreed.add("number")
    return sum(WEIGHTS.get(name, 0) for name in agreed)


def _is_in_case(claim: Reference, decision: Decision) -> bool:
    return not set(paths_of(claim.numbers)).isdisjoint(paths_of(decision.numbers))


def _may_be(claim: Reference, decision: Decision, facts: dict[str, Fit]) -> bool:
    """An order, an opinion and a judgment after referral back share the number of their case."""
    if facts.get("ECLI") == Fit.SAME:
        return True
    if (
        facts.get("date") == Fit.SAME
        and claim.document != "opinion"
        and _is_in_case(claim, decision)
    ):
        return claim.document != "order" or decision.kind == "order" or not claim.ecli
    is_same_stage = not claim.numbers or stage_of(claim.numbers[0]) == stage_of(decision.number)
    kinds = (claim.document,) if claim.document else ("judgment", "order")
    if decision.kind == "order" and Fit.OTHER in (facts.get("date"), facts.get("ECLI")):
        return False
    if not is_same_stage or decision.kind not in kinds:
        return False
    if not claim.numbers or _is_in_case(claim, decision):
        return True
    # Only the name points here, and one party may have many cases.
    if not decision.held or Fit.OTHER in (facts.get("date"), facts.get("ECLI"), facts.get("year")):
        return False
    return facts.get("date") == Fit.SAME and bool(distinctive(name_words(claim.name)))


def _candidates(analysis: Analysis, claim: Reference) -> list[Decision]:
    found = [each for path in paths_of(claim.numbers) for each in look_up(analysis, path)]
    if claim.ecli:
        found += look_up(analysis, claim.ecli)
    if claim.name and not any(is_called(analysis, each, claim.name) for each in found):
        found += namesakes(analysis, claim.name)
    return list({each.index: each for each in found}.values())


def _belongs(analysis: Analysis, claim: Reference, decision: Decision, fact: str) -> str:
    """The fact as the draft gives it, and whose it is."""
    if fact == "date":
        return f"The date, {long_date(datetime.date.fromisoformat(claim.date))}, is wrong."
    if fact in ("year", "formation"):
        return f"The {fact} is wrong."
    if fact == "name":
        said, owners = f"“{claim.name}”", namesakes(analysis, claim.name)
    elif fact == "ECLI":
        said, owners = claim.ecli.removeprefix("ECLI:"), look_up(analysis, claim.ecli)
    else:
        own = paths_of(decision.numbers)
        said = next(each for each in claim.numbers if paths_of((each,))[0] not in own)
        owners = look_up(analysis, said)
    whose = f": it is that of {owners[0].label}" if len(owners) == 1 else ""
    return f"The {fact}, {said}, does not go with the rest{whose}."


def _called(analysis: Analysis, claim: Reference, decision: Decision) -> list[Finding]:
    """The name in the sentence may be a place's or a party's, unless another case has it."""
    name = claim.called
    if not distinctive(name_words(name)) or name in claim.origin.written:
        return []
    if name_fit(analysis, decision, name) == Fit.SAME:
        return []
    told = f"The sentence speaks of “{name}”, but this cites: {decision.citation()}."
    is_another = claim.numbers and not claim.name and namesakes(analysis, name)
    return [fault("citation", told) if is_another else doubt(told, "citation")]


def compare(analysis: Analysis, claim: Reference, decision: Decision) -> list[Finding]:
    facts = _facts(analysis, claim, decision)
    by_fit = {fit: [name for name in facts if facts[name] == fit] for fit in Fit}
    odd, found = by_fit[Fit.OTHER], []
    if not decision.held:
        if odd:
            told = (
                f"The {joined(odd)} may be wrong: judgments here cite it as {decision.citation()}."
            )
            found.append(doubt(told, "citation"))
        return found
    messages = [_belongs(analysis, claim, decision, fact) for fact in odd]
    if claim.document and claim.document != decision.kind:
        messages.append(f"It is cited as {claim.document}, which it is not.")
    if messages:
        told = f"{' '.join(messages)} The right citation is: {decision.citation()}."
        found.append(fault("citation", told))
    found += _called(analysis, claim, decision)
    if unsure := by_fit[Fit.UNSURE]:
        told = f"The {joined(unsure)} could not be compared: the collection has it as"
        found.append(doubt(f"{told} {decision.citation()}."))
    if agreed := by_fit[Fit.SAME]:
        verb = "agrees" if len(agreed) == 1 else "agree"
        found.append(remark(f"The {joined(agreed)} {verb} with {decision.label}."))
    else:
        found.append(remark(f"This refers to {decision.label}."))
    if REPORT.search(claim.written):
        found.append(remark("MOSTA does not know the pages of law reports."))
    return found


def _impossible(claim: Reference) -> list[Finding]:
    """What is wrong whichever decision is meant."""
    year, paths = ecli_year(claim.ecli), paths_of(claim.numbers)
    if year and claim.date and not claim.date.startswith(year):
        return [fault("citation", f"The ECLI is of {year}, but the date is in {claim.date[:4]}.")]
    if paths and year and claim.ecli[8] != paths[0][0] and year_lodged(paths[0]) > 1989:
        return [fault("citation", "The ECLI and the case number are of different courts.")]
    decided = year or claim.date[:4]
    if paths and decided and int(decided) < (lodged := year_lodged(paths[0])):
        return [fault("citation", f"A case brought in {lodged} cannot be decided in {decided}.")]
    return []


def lacking(analysis: Analysis, claim: Reference, decision: Decision | None) -> Identity:
    """For a decision that the collection does not hold."""
    kind = claim.document or (decision.kind if decision else "judgment")
    told = f"The collection does not hold this {kind}, so it was not compared."
    found = [*_impossible(claim), doubt(told, "not in collection")]
    wanted = decision.celex if decision else ""
    if decision:
        found[:0] = compare(analysis, claim, decision)
    elif claim.numbers and not stage_of(claim.numbers[0]):
        wanted = celex_of(paths_of(claim.numbers)[0], kind == "order")
    is_new = kind != "opinion" and analysis.corpus.row(wanted) is None
    return Identity(decision, found, wanted=wanted if is_new else "")


def _by_name_alone(analysis: Analysis, claim: Reference, fitting: list[Decision]) -> Identity:
    if len(fitting) == 1 and fitting[0].held and claim.rule not in UNKNOWN:
        is_guess = not claim.date
        return Identity(fitting[0], compare(analysis, claim, fitting[0]), is_guess=is_guess)
    told = UNKNOWN.get(claim.rule, "Give its case number: the name does not show which it is.")
    return Identity(None, [doubt(told)])


def _misnumbered(analysis: Analysis, claim: Reference, others: list[Decision]) -> Decision | None:
    """The one judgment of this name, if nothing but the number is against it."""
    fitting = [
        each
        for each in others
        if each.held and claim.document in ("", each.kind)
        if list(_facts(analysis, claim, each).values()).count(Fit.OTHER) == 1
    ]
    return fitting[0] if len(fitting) == 1 else None


def is_slip(claim: Reference, decision: Decision) -> bool:
    """Whether the number differs from the decision's by one sign, or by two that changed places."""
    ours = paths_of(claim.numbers)[0]
    # The actions of one party against an institution come in runs of numbers.
    return FREQUENT_PARTIES.isdisjoint(name_words(claim.name)) and any(
        len(ours) == len(theirs)
        and (sum(map(str.__ne__, ours, theirs)) == 1 or sorted(ours) == sorted(theirs))
        for theirs in paths_of(decision.numbers)
    )


def identify(analysis: Analysis, claim: Reference) -> Identity:
    """For a citation that stands by itself."""
    candidates = _candidates(analysis, claim)
    facts = {each.index: _facts(analysis, claim, each) for each in candidates}
    fitting = [each for each in candidates if _may_be(claim, each, facts[each.index])]
    if not claim.numbers and not claim.ecli:
        agreeing = [each for each in fitting if Fit.OTHER not in facts[each.index].values()]
        return _by_name_alone(analysis, claim, agreeing or fitting)
    scores = {each.index: _score(claim, each, facts[each.index]) for each in fitting}
    fitting.sort(key=lambda each: (-scores[each.index], not each.held, each.kind != "judgment"))
    best = fitting[0] if fitting else None
    if best and not claim.numbers and facts[best.index]["ECLI"] == Fit.OTHER and not claim.date:
        best = None
    rival = None
    if claim.name and claim.numbers and not (best and facts[best.index]["name"] == Fit.SAME):
        named = [each for each in candidates if not _is_in_case(claim, each)]
        rival = _misnumbered(
            analysis, claim, [e for e in named if facts[e.index]["name"] == Fit.SAME]
        )
    if best and best.held:
        runner_up = next((each for each in fitting[1:] if not _is_in_case(claim, each)), None)
        is_odd = Fit.OTHER in facts[best.index].values()
        is_close = is_odd and scores[best.index] <= max(WEIGHTS.values())
        rival = rival or (runner_up if is_close and runner_up and runner_up.held else None)
        return Identity(best, compare(analysis, claim, best), is_guess=is_close, rival=rival)
    is_another = best and facts[best.index].get("name") == Fit.OTHER
    if rival and distinctive(name_words(claim.name)) and (is_another or is_slip(claim, rival)):
        return Identity(rival, compare(analysis, claim, rival))
    identity = lacking(analysis, claim, best)
    if rival:
        identity.rival = rival
        identity.findings.append(doubt(f"It has another case of this name: {rival.citation()}."))
    return identity
