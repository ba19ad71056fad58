from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared

SPEAKERS = ("court", "ruling", "party", "facts", "legislation", "unknown")


@click.command()
@_shared.folder
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--passages", is_flag=True, help="Find paragraphs, by default the Court's own.")
@click.option(
    "--speaker",
    "speakers",
    type=click.Choice(SPEAKERS),
    multiple=True,
    help="Find paragraphs in which this one speaks. Can be repeated.",
)
@click.option("--lineage", is_flag=True, help="Include provisions' predecessors and successors.")
@click.option("--years", default="", help="A year, or a range such as 2015-2018.")
@click.option("--court", default="", help="Only judgments of this court.")
@click.option("--formation", default="", help="Only this formation, such as Grand Chamber.")
@click.option("--procedure", default="", help="Only this type of procedure.")
@click.option("--subject", default="", help="Only judgments with this known subject.")
@click.option("--cluster", "within", default="", help="Only this cluster, by its number.")
@click.option("--cites", default="", help="Only judgments that cite this provision or case.")
@click.option("-n", "--limit", type=click.IntRange(1), help="At most this many hits.")
@_shared.k
@_shared.lam
@_shared.output
def command(
    folder: Path,
    words: tuple[str, ...],
    passages: bool,
    speakers: tuple[str, ...],
    lineage: bool,
    limit: int | None,
    k: int | None,
    lam: float | None,
    output: Path | None,
    **filters: str,
) -> None:
    """Find judgments by words, "phrases", a party, a case or a provision; the best first."""
    from mosta_core.discourse.speakers import Speaker
    from mosta_core.search import ranking
    from mosta_core.search.filters import Filters
    from mosta_core.search.query import parse, with_counterparts
    from mosta_core.search.table import hits_table

    analysis = mosta_core.load(folder)
    terms = parse(analysis, " ".join(words))
    terms = with_counterparts(analysis, terms) if lineage else terms
    passing = Filters(**filters).passing(analysis, analysis.clusters(k, lam))
    if passages or speakers:
        heard = list(map(Speaker, speakers)) or ranking.usual_speakers(analysis)
        hits = ranking.find_passages(analysis, terms, passing, heard)
    else:
        hits = ranking.find_judgments(analysis, terms, passing)
    if hits.caveat:
        click.echo(hits.caveat, err=True)
    _shared.write_table(hits_table(analysis, hits, limit), analysis.corpus, output)
