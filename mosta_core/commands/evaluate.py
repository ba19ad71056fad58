from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared
from mosta_core.errors import MostaError


@click.command()
@_shared.folder
@click.option("--subjects", is_flag=True, help="Give each subject's best cluster at one k and λ.")
@click.option("--methods", is_flag=True, help="Compare the methods at one k.")
@_shared.k
@_shared.lam
@click.option(
    "--memberships",
    type=click.FloatRange(1, 100),
    help="With --methods: the mean number of clusters a judgment, for NEO-K-Means.",
)
@click.option(
    "--transformer", metavar="MODEL", help="With --methods: also try this Hugging Face model."
)
@_shared.output
def command(
    folder: Path,
    subjects: bool,
    methods: bool,
    k: int | None,
    lam: float | None,
    memberships: float | None,
    transformer: str | None,
    output: Path | None,
) -> None:
    """Score a saved analysis at every k and λ of a grid, and recommend a setting."""
    from mosta_core.evaluation.competitors import compare, competitors
    from mosta_core.evaluation.scoring import best_clusters, has_subjects
    from mosta_core.evaluation.sweep import sweep

    if subjects and methods:
        raise click.UsageError("Choose either --subjects or --methods.")
    if not methods and (memberships or transformer):
        raise click.UsageError("--memberships and --transformer go with --methods.")
    if (lam is not None and not subjects) or (k is not None and not (subjects or methods)):
        raise click.UsageError("-k goes with --subjects or --methods, --lambda with --subjects.")
    analysis = mosta_core.load(folder)
    if subjects:
        if not has_subjects(analysis):
            raise MostaError(f"The judgments in {folder} came without subjects.")
        table = best_clusters(analysis, k, lam)
    elif methods:
        table = compare(analysis, analysis.resolve(k)[0], competitors(memberships, transformer))
    else:
        table = sweep(analysis)
        best = table[table["recommended"]].iloc[0]
        click.echo(f"Recommended: -k {best['k']} --lambda {best['lambda']:g}", err=True)
    _shared.write_table(table.round(4), analysis.corpus, output)
