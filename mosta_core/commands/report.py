from dataclasses import replace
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
@_shared.notes
@_shared.force()
def command(
    folder: Path,
    output: Path,
    cluster: str | None,
    provision: str | None,
    reading_list: str | None,
    k: int | None,
    lam: float | None,
    notes: bool,
) -> None:
    """Write a report on a saved analysis, or on a part of it, as HTML or Word."""
    from mosta_core.export.outputs import check_replaceable, like_report, write_output
    from mosta_core.export.report import report, scope

    if sum(each is not None for each in (cluster, provision, reading_list)) > 1:
        raise click.UsageError("Give at most one of --cluster, --provision and --list.")
    if not _shared.forced():
        check_replaceable(output, like_report)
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
    content = report(replace(chosen, notes=notes), output.suffix)
    write_output(output, content, like_report, _shared.forced())
    click.echo(f"Wrote {output}: {chosen.title}")
