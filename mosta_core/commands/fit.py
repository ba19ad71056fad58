from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared
from mosta_core.settings import DEFAULT_METHOD, METHOD_NAMES


@click.command()
@_shared.inputs
@click.option("--out", required=True, type=Path, metavar="DIR", help="The folder to save in.")
@click.option(
    "--method", type=click.Choice(METHOD_NAMES), default=DEFAULT_METHOD, show_default=True
)
@_shared.k
@_shared.lam
@_shared.seed
@_shared.encoding
@_shared.force("Delete the judgments of the analysis in DIR that the input lacks.")
def command(
    inputs: tuple[Path, ...],
    out: Path,
    method: str,
    k: int | None,
    lam: float | None,
    seed: int,
    encoding: str | None,
) -> None:
    """Cluster judgments, draw their map, and save the analysis."""
    from mosta_core.analysis.store import check_destination, check_keeps

    check_destination(out)
    corpus = mosta_core.read(*inputs, encoding=encoding)
    if not _shared.forced():
        check_keeps(out, corpus)
    analysis = mosta_core.analyse(corpus, method, k, lam, seed)
    _shared.print_report(analysis.corpus.report)
    mosta_core.save(analysis, out, _shared.forced())
    click.echo(
        f"Saved {len(analysis.corpus):,} judgments in {len(analysis.clusters())} clusters"
        f" ({method}, lambda {analysis.settings.lam:g}) to {out}"
    )
