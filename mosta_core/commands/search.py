from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _filters, _shared

SPEAKERS = ("court", "ruling", "party", "facts", "legislation", "costs", "unknown")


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
@_filters.filters
@click.option(
    "--sort",
    type=click.Choice(("best", "newest", "oldest")),
    default="best",
    show_default=True,
    help="The order of the hits.",
)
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
    sort: str,
    limit: int | None,
    k: int | None,
    lam: float | None,
    output: Path | None,
    **filters: str,
) -> None:
    """Find judgments by words, "phrases", a party, a case or a provision; the best first.

    Join them with AND, OR, NOT, brackets, /5 (within five words) and /p (in one paragraph).
    A * stands for any letters. For a question in plain words, use `mosta ask`.
    """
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
    _filters.say_hidden(hits.filtered, "the filters")
    _filters.say_hidden(hits.unheard, "the choice of speakers (see --speaker)")
    table = hits_table(analysis, ranking.in_order(analysis, hits, sort), limit)
    _shared.write_table(table, analysis.corpus, output)
