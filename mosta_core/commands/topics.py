from pathlib import Path
from typing import TYPE_CHECKING

import click

from mosta_core.commands import _shared

if TYPE_CHECKING:
    from mosta_core.topics.models import Model


def _number(_context: click.Context, _option: click.Parameter, value: str) -> int | None:
    if value != "auto" and not value.isdecimal():
        raise click.BadParameter(f"{value!r} is neither a whole number nor 'auto'.")
    return None if value == "auto" else int(value)


def _model(name: str, settings: dict[str, str | int | None]) -> "Model":
    from mosta_core.topics.models import Flsa, Lda

    given: dict = {option: value for option, value in settings.items() if value is not None}
    if name == "lda" and given:
        raise click.UsageError(f"--{next(iter(given))} is a setting of fLSA, not of LDA.")
    return Lda() if name == "lda" else Flsa(**given)


@click.command()
@_shared.inputs
@click.option("--out", required=True, type=Path, metavar="DIR", help="The folder to write to.")
@click.option("--model", type=click.Choice(["flsa", "lda"]), default="flsa", show_default=True)
@click.option(
    "--topics",
    "number",
    default="auto",
    metavar="N|auto",
    callback=_number,
    help="The number of topics; auto, the default, chooses it by cross-validated coherence.",
)
@click.option("--reduction", type=click.Choice(["svd", "nmf", "isomap"]), help="[default: svd]")
@click.option("--dimensions", type=click.IntRange(2, 100), help="The paper has 2. [default: 40]")
@click.option(
    "--clustering", type=click.Choice(["c-means", "k-medoids"]), help="[default: c-means]"
)
@click.option(
    "--merge", type=click.FloatRange(0, 1), help="Merge topics within this Hellinger distance."
)
@click.option("--expressions", type=Path, metavar="FILE", help="Multiword terms, one to a line.")
@click.option("--clauses", is_flag=True, help="Each INPUT is a statute, to be cut into clauses.")
@click.option("--cluster", metavar="ID", help="Only this cluster; INPUT is a saved analysis.")
@_shared.encoding
@_shared.seed
@_shared.force()
def command(
    inputs: tuple[Path, ...],
    out: Path,
    model: str,
    number: int | None,
    merge: float | None,
    expressions: Path | None,
    clauses: bool,
    cluster: str | None,
    encoding: str | None,
    seed: int,
    **settings: str | int | None,
) -> None:
    """Find topics, print them, and write their probability matrices."""
    from mosta_core.readers.documents import read_text
    from mosta_core.settings import check_seed
    from mosta_core.topics import search, sources, tables
    from mosta_core.topics.models import check_number, fit_topics
    from mosta_core.topics.terms import read_terms

    if clauses and cluster:
        raise click.UsageError("--clauses reads statutes and --cluster an analysis: choose one.")
    chosen, seed = _model(model, settings), check_seed(seed)
    listed = read_text(expressions, encoding).splitlines() if expressions else []
    if clauses:
        corpus = sources.statutes(inputs, encoding, lambda note: _shared.print_report([note]))
    else:
        corpus = sources.judgments(inputs, cluster, encoding)
    _shared.print_report(corpus.report)
    if number is not None:
        check_number(number, len(corpus))
    out.mkdir(parents=True, exist_ok=True)
    counts, results = read_terms(corpus.judgments, listed, keep_names=clauses), {}
    if number is None:
        results["coherence"] = search.cross_validate(counts, chosen, seed)
        number = search.elbow(results["coherence"])
        click.echo(f"Coherence bends at {number} topics.", err=True)
    topics = fit_topics(counts, chosen, number, seed)
    topics = topics.merged(merge) if merge else topics
    if len(topics) < number:
        click.echo(f"{number} topics were merged into {len(topics)}.", err=True)
    for id_ in corpus.ids[topics.sizes == 0]:
        click.echo(f"Warning: {id_}: it holds none of the terms, so it has no topic", err=True)
    results |= {"topics": tables.summary(topics), **tables.matrices(topics, list(corpus.ids))}
    for name, table in results.items():
        _shared.write_table(table, corpus, out / f"{name}.csv")
    _shared.write_table(results["topics"], corpus)
