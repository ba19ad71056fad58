"""The `mosta` command."""

import atexit
import errno
import gc
import io
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

import click

from mosta_core import commands
from mosta_core.commands._shared import scheduler
from mosta_core.errors import NO_MEMORY, MostaError
from mosta_core.runtime import progress

# Every other command may have work to do for each document.
LOCAL = ("evaluate", "fetch", "share")


class _Stages:
    """Prints each stage once, on standard error."""

    last = ""

    def __call__(self, stage: str, done: float | None) -> None:
        if stage != self.last:
            click.echo(f"{stage}…", err=True)
        self.last = stage


class _Group(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Windows would write redirected output in a code page that lacks most of Europe's letters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with progress.listening(_Stages()):
                return super().invoke(ctx)
        except MemoryError:
            raise click.ClickException(NO_MEMORY) from None
        except (MostaError, OSError) as error:
            # click ends quietly when a reader such as `head` closes the pipe.
            if isinstance(error, OSError) and error.errno == errno.EPIPE:
                raise
            raise click.ClickException(str(error)) from error


@click.group(cls=_Group, invoke_without_command=True)
@click.option("--port", type=click.IntRange(1, 65535), help="The dashboard's port [default: 8501].")
@click.option("--open", "folder", type=Path, metavar="DIR", help="A saved or shared analysis.")
@click.pass_context
def main(ctx: click.Context, port: int | None, folder: Path | None) -> None:
    """Explore case law as overlapping clusters. Without a command, start the dashboard."""
    # Python's last collection of garbage would add most of a second to every command.
    atexit.register(gc.freeze)
    # Commands make millions of small objects and few cycles.
    gc.set_threshold(100_000)
    if ctx.invoked_subcommand is None:
        from mosta_core.workspace.launch import launch

        ctx.exit(launch(port, folder))


for _module in iter_modules(commands.__path__):
    if not _module.name.startswith("_"):
        _command = import_module(f"{commands.__name__}.{_module.name}").command
        main.add_command(_command if _module.name in LOCAL else scheduler(_command), _module.name)
