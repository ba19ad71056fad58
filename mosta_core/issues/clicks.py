"""Which judgments were read together: the analyst's reading lists, and a log if they give one."""

from pathlib import Path

import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.identifiers import tidy_id
from mosta_core.curation import reading_lists
from mosta_core.errors import MostaError
from mosta_core.readers.formats.tables import named_columns
from mosta_core.runtime.cache import cached
from mosta_core.storage.files import replace_file
from mosta_core.storage.manifest import CLICKS
from mosta_core.text.counts import Counts

Sessions = tuple[tuple[str, ...], ...]
COLUMNS = ["session", "id"]


def _read_log(path: Path) -> pd.DataFrame:
    try:
        log = pd.DataFrame(named_columns(path.read_bytes(), path.name, COLUMNS), columns=COLUMNS)
    except MostaError as error:
        raise MostaError(f"{path} cannot be read: {error}.") from error
    return log.assign(id=log["id"].map(tidy_id))


def supply_log(analysis: Analysis, path: Path) -> int:
    """Keep a log with a saved analysis, in place of any other. Returns how many ids are unknown."""
    if analysis.folder is None:
        raise MostaError("Save the analysis before giving it a log.")
    log = _read_log(path)
    known = log["id"].isin(analysis.corpus.ids)
    if not known.any():
        raise MostaError(f"{path} names no judgment of this analysis.")
    # Who read what stays private: analysts send each other these folders.
    kept = log[known].assign(session=lambda table: pd.factorize(table["session"])[0])
    replace_file(analysis.folder / CLICKS, kept.to_csv(index=False).encode())
    return log["id"][~known].nunique()


@cached
def _logged(analysis: Analysis, log: Path, changed: int) -> list[list[str]]:
    """Read again whenever the time at which it `changed` is another."""
    return _read_log(log).groupby("session")["id"].agg(list).tolist()


def sessions(analysis: Analysis) -> Sessions:
    """The ids in each list or session that holds two judgments or more, in a fixed order."""
    if analysis.folder is None:
        return ()
    groups = [*reading_lists(analysis.folder).values()]
    if (log := analysis.folder / CLICKS).exists():
        groups += _logged(analysis, log, log.stat().st_mtime_ns)
    return tuple(sorted(tuple(sorted(set(ids))) for ids in groups if len(set(ids)) > 1))


def co_clicks(analysis: Analysis, groups: Sessions) -> csr_matrix:
    """(judgments, sessions)."""
    return Counts.of_lists(groups).over(analysis.corpus.ids).T.tocsr()
