"""Briefs that quote real paragraphs, with planted faults and their answer key.

Names, dates and ECLIs are from the Court's list of cases, and speakers from the judgments'
headings, so the key owes nothing to the register or to `discourse`.
"""

import datetime
import random
import re
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple
from xml.sax.saxutils import escape

import pandas as pd

from benchmarks import check_styles as styles
from benchmarks.common import shared
from mosta_core.corpus.judgment import Judgment
from tests.readers.specimens import word_xml
from tests.readers.test_drafts import mark, paragraph, run

ENTRY = re.compile(r"Judgment of (\d+ \w+ \d{4}), (.+?) \(([CT][-‑]\d+/\d\d[^()]*)\)")
SECTIONS = {
    "court": r"Findings of the Court|Consideration of the questions?|The \w+ questions?$",
    "party": r"Arguments of the parties",
    "facts": r"The disputes? in the main",
    "legislation": r"Legal context",
}
OTHERS_SPEAK = re.compile(
    r"submit|argu|contend|claim|maintain|referring|national court|ccording to the|view|provides"
    r"|states|costs|Government|Commission|General Court|appellant"
)
SET_ASIDE = re.compile(
    r"Sets aside the judgment of the General Court[^(]*? of (\d+ \w+ \d{4}), ?([^(]+)"
    r" \((T[-‑]\d+/\d\d), (?:not published, )?(EU:T:\d+:\d+)\)"
)
SWAPS = {
    "must": "may",
    "may": "must",
    "and": "or",
    "or": "and",
    "not": "",
    "only": "",
    "any": "some",
}
CITATION_FAULTS = ("date", "ecli", "number", "name")
FAULTS = (*CITATION_FAULTS, "no paragraph", "other paragraph", "other judgment", "invented",
          "altered", "altered", "party", "facts", "legislation", "set aside",
          "no article")  # fmt: skip
SOUND = ("plain", "plain", "ellipsis", "brackets", "capital", "emphasis", "range", "list", "two",
         "proposition", "reported", "admitted", "article", "absent")  # fmt: skip
NOTE = "\0"


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    number: str
    date: str
    ecli: str
    judgment: Judgment | None = None

    @cache  # noqa: B019
    def paragraphs(self, section: str) -> dict[int, str]:
        found, current = {}, ""
        for block in self.judgment.blocks:
            words = " ".join(self.judgment.quote(block).split())
            if block.kind == "heading":
                named = (name for name, heading in SECTIONS.items() if re.match(heading, words))
                current = next(
                    named, current if current == "legislation" and "law" in words else ""
                )
            elif block.kind == "paragraph" and block.number and current == section:
                is_plain = section != "court" or not OTHERS_SPEAK.search(words)
                is_view = section != "facts" or words.startswith("The referring court")
                if is_plain and is_view and len(words.split()) > 45:
                    found[int(block.number)] = words
        return found


class Planted(NamedTuple):
    """`expected` is confirmed, fault, or unchecked for a case that the collection lacks."""

    text: str
    what: str
    expected: str
    is_in_note: bool


def listed_cases(judgments: list[Judgment]) -> tuple[list[Case], list[Case], list[Case]]:
    """Those that are held, some that are not, and those that a held one sets aside."""
    by_number = {each.case_numbers[0].split()[0]: each for each in judgments if each.case_numbers}
    held, absent = [], []
    listed = pd.read_parquet(shared("data/cjeu/register.parquet")).dropna()
    for entry, ecli in zip(listed["entry"], listed["ecli"].str.removeprefix("ECLI:"), strict=True):
        if found := ENTRY.match(
            " ".join(entry.split()).replace(", Publié au Recueil numérique", "")
        ):
            date, name, number = found.groups()
            case = Case(name.replace(" / ", " v "), number, date, ecli)
            judgment = by_number.get(re.split("[ ,]", number.replace("‑", "-"))[0])
            if judgment and ecli and judgment.ecli.endswith(ecli):
                held.append(replace(case, judgment=judgment))
            elif ecli and date[-4:] in ("2012", "2013"):
                absent.append(case)
    appeals = (SET_ASIDE.search(" ".join(each.text[-3000:].split())) for each in judgments)
    quashed = [Case(each[2], each[3], each[1], each[4]) for each in appeals if each]
    return list({each.ecli: each for each in held}.values()), absent, quashed


class Brief:
    def __init__(
        self, cases: tuple[list[Case], ...], style: styles.Style, is_held_back: bool, seed: int
    ) -> None:
        self.held, self.absent, quashed = cases
        self.style, self.is_held_back, self.chance = style, is_held_back, random.Random(seed)
        self.quashed = self.chance.sample(quashed, len(quashed))
        self.held = [each for each in self.held if len(each.paragraphs("court")) > 3]
        self.unused = self.chance.sample(self.held, len(self.held))
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.key: list[Planted] = []
        self.first_notes: dict[Case, int] = {}
        self.last: Case | None = None

    def _fresh(self, section: str = "court") -> Case:
        """A case that has not been cited yet, nor any whose name begins alike."""
        case = next(each for each in self.unused if each.paragraphs(section))
        self.unused = [each for each in self.unused if each.name[:12] != case.name[:12]]
        return case

    def _case(self, section: str = "court") -> Case:
        known = [each for each in self.first_notes if each.paragraphs(section)]
        if known and self.chance.random() < 0.5:
            return (
                self.last
                if self.last in known and self.chance.random() < 0.5
                else self.chance.choice(known)
            )
        return self._fresh(section)

    def _citation(self, case: Case, pin: str, may_repeat: bool, is_true: bool = True) -> str:
        style, day = self.style, datetime.datetime.strptime(case.date, "%d %B %Y")
        template = style.full
        if case in self.first_notes:
            template = style.ibid if case == self.last and may_repeat else style.short
        note = self.first_notes.get(case)
        if is_true and case.judgment and (may_repeat or not style.has_notes):
            self.first_notes.setdefault(case, len(self.notes) + 1)
        self.last = case if may_repeat or not style.has_notes else None
        return template.format(
            Case="Joined Cases" if case.number.count("/") > 1 else "Case", name=case.name,
            number=case.number.replace("-", self.chance.choice("--‑")), date=case.date,
            us_date=f"{day:%B} {day.day}, {day.year}", year=day.year, ecli=case.ecli,
            page=self.chance.randint(100, 9000), note=note,
            pin=pin.replace(" ", self.chance.choice("  \xa0"), 1),
        )  # fmt: skip

    def _words(self, case: Case, section: str = "court") -> tuple[int, list[str]]:
        """A run of words that only this paragraph has, from outside its citations."""
        whole = " ".join(case.judgment.text.split())
        for _ in range(200):
            number, text = self.chance.choice([*case.paragraphs(section).items()])
            words = re.split(r" \((?:see|judgment)", text)[0].split()
            size = self.chance.randint(12, 35)
            start = self.chance.randint(0, max(len(words) - size, 0))
            chosen = " ".join(words[start : start + size]).strip(" ,.;:").split()
            halves = (" ".join(chosen[:8]), " ".join(chosen[-8:]))
            if len(chosen) >= 12 and all(whole.count(each) == 1 for each in halves):
                break
        return number, chosen

    def _altered(self, words: list[str]) -> list[str]:
        swappable = [at for at, word in enumerate(words[1:-1], 1) if word in SWAPS]
        at = self.chance.choice([at for at in range(1, len(words) - 1) if words[at].isalpha()])
        if swappable and self.chance.random() < 0.5:
            at = self.chance.choice(swappable)
            return [*words[:at], *SWAPS[words[at]].split(), *words[at + 1 :]]
        new = self.chance.choice([["not", words[at]], ["manifestly"], []])
        return [*words[:at], *new, *words[at + 1 :]]

    def _reworded(self, words: list[str], what: str) -> list[str]:
        if what == "invented":
            words = self.chance.sample([each for each in words if each.isalpha()] * 2, 12)
        elif what == "altered":
            words = self._altered(words)
        elif what == "ellipsis":
            words[5:-4] = [self.chance.choice(["…", "...", "[…]", ". . ."])]
        elif what == "brackets":
            words[5:7] = ["[that body]"]
        elif what == "capital" and words[0].isalpha():
            words[0] = self.chance.choice(
                [words[0].swapcase(), f"[{words[0][0].swapcase()}]{words[0][1:]}"]
            )
        return words

    def _miscited(self, case: Case, what: str) -> Case:
        other = self._fresh()
        # One party may have brought both cases, and then its name is no fault.
        head = " ".join(case.judgment.text[:2000].replace(",", " ").split())
        while what == "name" and f" {other.name} " in head:
            other = self._fresh()
        if what == "date":
            day, rest = case.date.split(" ", 1)
            return replace(case, date=f"{int(day) % 27 + 1} {rest}")
        if what == "ecli":
            return replace(case, ecli=self.chance.choice([other.ecli, f"{case.ecli}1"]))
        if what == "number":
            slip = re.sub(
                r"\d(?=/)", lambda digit: str(int(digit[0]) % 9 + 1), case.number, count=1
            )
            is_joined = case.number.count("/") > 1
            return replace(
                case, number=self.chance.choice([other.number, *[slip] * (not is_joined)])
            )
        return replace(case, name=other.name)

    def _write(
        self, frame: str, words: list[str], cited: list[tuple], what: str, verdict: str
    ) -> None:
        """`cited` has each case with its pinpoint. All but the first are sound."""
        is_inline, opening, closing = "{i}" in frame, *self.style.marks
        in_note = self.style.has_notes and not is_inline
        texts = []
        for case, pin in cited:
            texts.append(
                self._citation(case, pin, not is_inline and not texts, what not in CITATION_FAULTS)
            )
            self.key.append(Planted(texts[-1], what, verdict, in_note))
            verdict = "confirmed"
        citation = "; see also ".join(texts)
        if in_note:
            self.notes.append(f"{citation}{' (emphasis added)' * (what == 'emphasis')}.")
        tail = (
            f".{NOTE}" if in_note else f"{' (emphasis added)' * (what == 'emphasis')} ({citation})."
        )
        said = " ".join(words)
        self.lines.append(
            frame.format(q=f"{opening}{said}{closing}", block=said, c=tail, i=citation)
        )

    def add(self, what: str) -> None:
        chance, pins = self.chance, self.style.pins
        frame = chance.choice(styles.HOLDINGS[self.is_held_back])
        verdict = (
            "fault"
            if what in FAULTS
            else "unchecked"
            if what in ("absent", "admitted")
            else "confirmed"
        )
        if what in ("date", "ecli") and f"{what}}}" not in self.style.full:
            what = "name"
        if what in ("article", "no article"):
            choices = (
                ["6(1)(f)", "17(3)", "82", "4(11)"]
                if what == "article"
                else ["6(5)", "104", "5(1)(g)"]
            )
            self.key.append(
                Planted(
                    f"Article {chance.choice(choices)} of Regulation 2016/679", what, verdict, False
                )
            )
            self.lines.append(f"We also rely on {self.key[-1].text}.")
            self.last = None
        elif what in ("absent", "set aside", "admitted"):
            case = chance.choice(self.absent) if what == "absent" else self.quashed.pop()
            admitted = ", although that judgment was set aside on appeal" * (what == "admitted")
            self._write(
                f"That was the approach taken before{admitted}{{c}}",
                [],
                [(case, pins[0].format(31))],
                what,
                verdict,
            )
        else:
            self._quote(what, frame, verdict)

    def _quote(self, what: str, frame: str, verdict: str) -> None:
        chance, pins = self.chance, self.style.pins
        section = what if what in SECTIONS else "court"
        if what == "reported":
            section, frame = chance.choice([*styles.REPORTS[self.is_held_back].items()])
        case = self._fresh() if what in CITATION_FAULTS else self._case(section)
        number, words = self._words(case, section)
        pin = pins[0].format(number)
        if what in CITATION_FAULTS:
            case = self._miscited(case, what)
        elif what == "no paragraph":
            pin = pins[0].format(
                sum(b.kind == "paragraph" for b in case.judgment.blocks) + chance.randint(1, 60)
            )
        elif what == "other paragraph":
            pin = pins[0].format(
                chance.choice([each for each in case.paragraphs("court") if each != number])
            )
        elif what == "other judgment":
            words = self._words(self._fresh())[1]
        elif what in ("range", "list"):
            pin = pins[1 if what == "range" else 2].format(number - chance.randint(1, 3), number)
        words, cited = self._reworded(words, what), [(case, pin)]
        if what == "two":
            other = self._fresh()
            cited.append((other, pins[0].format(self._words(other)[0])))
        if what == "proposition" or (
            what in (*CITATION_FAULTS, "no paragraph") and chance.random() < 0.4
        ):
            frame = chance.choice(styles.PROPOSITIONS)
        self._write(frame, words, cited, what, verdict)

    def file(self) -> tuple[bytes, str]:
        """Word, or text with its notes typed at the end."""
        body = ""
        for line in self.lines:
            filler = self.chance.choice(styles.FILLERS) + " " if self.chance.random() < 0.5 else ""
            is_run_on = "\n" not in line and self.chance.random() < 0.4
            body += f"{filler}{line}{' ' if is_run_on else chr(10)}"
        numbers = iter(range(1, len(self.notes) + 1))
        if self.chance.random() < 0.5:
            typed = "".join(f"[{at}] {note}\n" for at, note in enumerate(self.notes, 1))
            body = re.sub(NOTE, lambda _: f"[{next(numbers)}]", body).replace("\n", "\n\n")
            return f"{body}\n{typed}".encode(), "brief.txt"
        xml = "".join(
            paragraph(
                *(
                    mark(next(numbers)) if part == NOTE else run(escape(part))
                    for part in re.split(f"({NOTE})", line)
                )
            )
            for line in body.split("\n")
        )
        return word_xml(xml, footnotes=list(map(escape, self.notes))), "brief.docx"


def write_brief(
    cases: tuple[list[Case], ...],
    style: styles.Style,
    is_held_back: bool,
    seed: int,
    size: int = 30,
) -> Brief:
    brief = Brief(cases, style, is_held_back, seed)
    for _ in range(size):
        what = brief.chance.choice(FAULTS if brief.chance.random() < 0.4 else SOUND)
        brief.add(what if brief.quashed or what not in ("set aside", "admitted") else "plain")
    return brief
