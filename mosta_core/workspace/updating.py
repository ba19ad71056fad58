"""Add to an analysis what has appeared since the downloads that made it."""

import datetime
from dataclasses import dataclass
from os import PathLike

from mosta_core.analysis import store
from mosta_core.corpus.corpus import Corpus
from mosta_core.readers.cellar.catalogue import LATE_SUBJECTS
from mosta_core.readers.cellar.download import Downloaded
from mosta_core.readers.cellar.selection import selections
from mosta_core.workspace import downloading
from mosta_core.workspace.adding import Addition, add


@dataclass(frozen=True, eq=False)
class Update:
    download: Downloaded
    added: Addition

    @property
    def unfinished(self) -> str:
        """Why another update may bring more, or ""."""
        if not (left := len(self.download.pending)):
            return ""
        reason = f"{self.download.halted}. " if self.download.halted else ""
        return f"{reason}Not yet downloaded: {left:,}. Update again to get them."


def sought(corpus: Corpus) -> list[str]:
    """What an update asks for, and what it may therefore miss. Empty if it cannot ask."""
    remembered = selections(corpus)
    lines = [f"Judgments {each.describe()}." for each in remembered]
    if any(each.end and each.end < datetime.date.today() for each in remembered):
        lines.append("Nothing is sought after a download’s last day.")
    if any(each.subjects for each in remembered):
        lines.append(LATE_SUBJECTS)
    return lines


def update(folder: str | PathLike[str], stop: downloading.Stop = None) -> Update:
    """A judgment that the analyst has removed does not come back."""
    analysis = store.load(folder)
    got = downloading.download_new(analysis.corpus, stop, skip=analysis.history.removed)
    return Update(got, add(folder, got.corpus() if got.arrived else Corpus.of([])))
