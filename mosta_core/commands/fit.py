from contextlib import nullcontext
from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared
from mosta_core.settings import DEFAULT_METHOD, METHOD_NAMES

# Bytes of files that are likely to hold enough judgments for several workers.
LARGE_INPUT = 8_000_000


@click.command()
@_shared.inputs
@click.option("--out", required=True, type=Path, metavar="DIR", help="The folder to save in.")
@click.option(
    "--method", type=click.Choice(METHOD_NAMES), default=DEFAULT_METHOD, show_default=True
)
@click.option(
    "--outline",
    type=Path,
    metavar="FILE",
    help="A table of your own headings, in place of MOSTA's outline of EU law.",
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
    outline: Path | None,
    k: int | None,
    lam: float | None,
    seed: int,
    encoding: str | None,
) -> None:
    """Cluster judgments, draw their map, and save the analysis."""
    from mosta_core.runtime.parallel import starting_workers

    is_large = sum(path.stat().st_size for path in inputs if path.is_file()) > LARGE_INPUT
    with starting_workers("mosta_core.fitting.features:warm_up") if is_large else nullcontext():
        from mosta_core.analysis.store import check_destination, check_keeps, saved_outline

        check_destination(out)
        corpus = mosta_core.read(*inputs, encoding=encoding)
    if not _shared.forced():
        check_keeps(out, corpus)
    # A refit keeps the analyst's outline, as it keeps her edits.
    kept = saved_outline(out) if method == "guided" else ()
    analysis = mosta_core.analyse(corpus, method, k, lam, seed, outline or kept)
    _shared.print_report(analysis.corpus.report)
    mosta_core.save(analysis, out, _shared.forced())
    click.echo(
        f"Saved {len(analysis.corpus):,} judgments in {len(analysis.clusters())} clusters"
        f" ({analysis.settings.method}, lambda {analysis.settings.lam:g}) to {out}"
    )
