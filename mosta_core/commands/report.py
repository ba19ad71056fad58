from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

import mosta_core
from mosta_core.commands import _shared

if TYPE_CHECKING:
    from mosta_core.analysis.model import Analysis
    from mosta_core.clustering.clusters import Clusters
    from mosta_core.export.report.scope import Scope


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
@click.option("--overview", is_flag=True, help="Write two pages: lines, tests and latest rulings.")
@click.option("--basket", is_flag=True, help="Write the paragraphs that you have collected.")
@click.option("--bulletin", is_flag=True, help="Write what the last addition or update brought.")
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
    overview: bool,
    basket: bool,
    bulletin: bool,
    k: int | None,
    lam: float | None,
    notes: bool,
) -> None:
    """Write a report on a saved analysis, or on a part of it, as HTML or Word."""
    from mosta_core.export.outputs import check_replaceable, like_report, write_output
    from mosta_core.export.report import report
    from mosta_core.export.report.basket import basket_report
    from mosta_core.export.report.brief import overview_report
    from mosta_core.export.report.bulletin import TITLE, bulletin_report
    from mosta_core.workspace.removing import last_added_rows

    if sum(each is not None for each in (cluster, provision, reading_list)) + basket + bulletin > 1:
        raise click.UsageError(
            "Give at most one of --cluster, --provision, --list, --basket and --bulletin."
        )
    if overview and (basket or bulletin):
        raise click.UsageError("--overview goes with neither --basket nor --bulletin.")
    if not _shared.forced():
        check_replaceable(output, like_report)
    analysis = mosta_core.load(folder)
    if basket:
        title, content = "Quotations", basket_report(analysis, output.suffix, notes)
    elif bulletin:
        rows = last_added_rows(analysis)
        title, content = TITLE, bulletin_report(analysis, rows, output.suffix, notes)
    else:
        chosen = _scope(analysis, analysis.clusters(k, lam), cluster, provision, reading_list)
        write = overview_report if overview else report
        title, content = chosen.title, write(replace(chosen, notes=notes), output.suffix)
    write_output(output, content, like_report, _shared.forced())
    click.echo(f"Wrote {output}: {title}")


def _scope(
    analysis: "Analysis",
    clusters: "Clusters",
    cluster: str | None,
    provision: str | None,
    reading_list: str | None,
) -> "Scope":
    from mosta_core.export.report import scope

    if cluster is not None:
        return scope.of_cluster(analysis, clusters, cluster)
    if provision is not None:
        return scope.of_provisions(analysis, clusters, scope.provisions_in(provision))
    if reading_list is not None:
        return scope.of_list(analysis, clusters, reading_list)
    return scope.of_collection(analysis, clusters)
