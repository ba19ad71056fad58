from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.option(
    "-o",
    "--output",
    required=True,
    type=Path,
    metavar="FILE",
    callback=_shared.check_output,
    help="An .html or .docx file.",
)
@click.option("--cluster", metavar="NAME", help="Report on one cluster, by its name or id.")
@click.option("--provision", metavar="TEXT", help="Report on the judgments that cite a provision.")
@click.option("--list", "reading_list", metavar="NAME", help="Report on a reading list.")
@_shared.k
@_shared.lam
def command(
    folder: Path,
    output: Path,
    cluster: str | None,
    provision: str | None,
    reading_list: str | None,
    k: int | None,
    lam: float | None,
) -> None:
    """Write a report on a saved analysis, or on a part of it, as HTML or Word."""
    from mosta_core.export.report import report, scope

    if sum(each is not None for each in (cluster, provision, reading_list)) > 1:
        raise click.UsageError("Give at most one of --cluster, --provision and --list.")
    analysis = mosta_core.load(folder)
    clusters = analysis.clusters(k, lam)
    if cluster is not None:
        chosen = scope.of_cluster(analysis, clusters, cluster)
    elif provision is not None:
        chosen = scope.of_provisions(analysis, clusters, scope.provisions_in(provision))
    elif reading_list is not None:
        chosen = scope.of_list(analysis, clusters, reading_list)
    else:
        chosen = scope.of_collection(analysis, clusters)
    output.write_bytes(report(chosen, output.suffix))
    click.echo(f"Wrote {output}: {chosen.title}")
