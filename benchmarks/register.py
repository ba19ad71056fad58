"""The register against the Court's own list of cases, and the time that it takes to make.

Only the Court of Justice has such a list, and only the first judgment in each case is compared.
A name agrees if it shares a word with the listed one. `--show` prints each disagreement.
"""

import sys
import time

import pandas as pd

import mosta_core
from benchmarks.common import shared
from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.dates import long_date
from mosta_core.corpus.identifiers import case_numbers, find_ecli
from mosta_core.explore import register

ZIPS = ("intact-2017-2018.zip", "data-protection-2019-2025.zip")
COMMON = {"v", "and", "others", "the", "of", "de"}


def _words(name: str) -> set[str]:
    return set(name_words(name)) - COMMON


def _has_number(entry: str, number: str) -> bool:
    """The list leaves out some appeals' suffix, so only one that it gives has to be there."""
    listed = case_numbers(entry[entry.index("(") :])
    return number in listed or number.removesuffix(" P") in listed


def compare(found: list[register.Decision]) -> pd.DataFrame:
    """Whether each fact agrees with the list; None where the collection does not give it."""
    key = pd.read_parquet(shared("data/cjeu/register.parquet")).dropna()
    key = key[key["entry"].str.startswith("Judgment")].drop_duplicates("case")
    # Some of its ECLIs run on into a remark.
    key["ecli"] = key["ecli"].map(find_ecli)
    listed = {case: (ecli, entry) for case, ecli, entry in key[["case", "ecli", "entry"]].values}
    lines = []
    for each in found:
        number = each.number.removeprefix("C-")
        ecli, entry = listed.get(number.partition(" ")[0], ("", ""))
        if each.kind == "judgment" and entry:
            name = entry.partition(", ")[2].partition(number.partition(" ")[0])[0]
            agrees = {
                "number": _has_number(entry, each.number),
                "ecli": each.ecli == ecli if each.ecli else None,
                "date": f" {long_date(each.date)}" in entry if each.date else None,
                "name": bool(_words(each.name) & _words(name)) if each.name else None,
            }
            lines.append({"held": each.held, "ours": each.citation(), "theirs": entry, **agrees})
    return pd.DataFrame(lines)


def main() -> None:
    analysis = mosta_core.analyse(mosta_core.read(*(shared(f"data/cjeu/{each}") for each in ZIPS)))
    start = time.process_time()
    made = register.register(analysis)
    print(
        f"{len(made.decisions):,} decisions from {len(made.citations):,} citations"
        f" in {time.process_time() - start:.2f} s of CPU"
    )
    table = compare(register.decisions(analysis, slice(None)))
    for held, group in table.groupby("held"):
        print("In the collection:" if held else "Only cited:", len(group), "judgments")
        for fact in ("number", "ecli", "date", "name"):
            given = group.dropna(subset=fact)
            wrong = given[~given[fact].astype(bool)]
            print(f"  {fact}: {len(given) - len(wrong)} of {len(given)} agree")
            if "--show" in sys.argv:
                for ours, theirs in wrong[["ours", "theirs"]].to_numpy():
                    print(f"    {ours}\n      {theirs}")


if __name__ == "__main__":
    main()
