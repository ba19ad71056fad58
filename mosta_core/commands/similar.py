from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.argument("file", type=Path)
@click.option("--passages", is_flag=True, help="List the passages most like each of its points.")
@click.option(
    "-n", "--limit", type=click.IntRange(1, 1000), default=10, show_default=True, help="How many."
)
@_shared.encoding
@_shared.lam
@_shared.output
def command(
    folder: Path,
    file: Path,
    passages: bool,
    limit: int,
    encoding: str | None,
    lam: float | None,
    output: Path | None,
) -> None:
    """List the judgments most like a draft or brief, with reasons.

    In place of FILE you can give the id of a judgment in the analysis, except with --passages.
    """
    import numpy as np

    from mosta_core.profiles.similar import like_draft, like_judgment, matches_table
    from mosta_core.readers.documents import read_text

    def draft() -> str:
        return read_text(file, encoding, lambda note: _shared.print_report([note]))

    analysis = mosta_core.load(folder)
    lam, everything = analysis.resolve(lam=lam)[1], np.ones(len(analysis.corpus), bool)
    if passages:
        from mosta_core.issues.similar import similar_passages

        table = similar_passages(analysis, draft(), limit)
    elif not file.exists() and (row := analysis.corpus.row(str(file))) is not None:
        table = matches_table(analysis, like_judgment(analysis, row, everything, lam, limit))
    else:
        table = matches_table(analysis, like_draft(analysis, draft(), everything, lam, limit))
    _shared.write_table(table, analysis.corpus, output)
