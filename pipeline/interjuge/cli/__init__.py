"""The `interjuge` command. Each subcommand imports what it needs, so that help is instant."""

import gc
import json
import os
import sys
from pathlib import Path
from typing import Any

import click

from interjuge.cli import console
from interjuge.cli.batch import Job, Session, attempt, guarded, run_all, said
from interjuge.core.collector import SPARING
from interjuge.core.problem import problem
from interjuge.language import ENGLISH, LANGUAGES
from interjuge.version import __version__

PATH = click.Path(path_type=Path, readable=False)
configs = click.argument("configs", metavar="CONFIG...", nargs=-1, required=True, type=PATH)
LANGUAGE = click.Choice(LANGUAGES, case_sensitive=False)
other_language = click.option("--language", type=LANGUAGE, help="In place of the config's.")


class Figure(click.FloatRange):
    """With a decimal point or comma."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        figure: Any = value.replace(",", ".") if isinstance(value, str) else value
        return float(super().convert(figure, param, ctx))


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="interjuge")
def interjuge() -> None:
    """Inter-rater agreement, from rating files to a PDF fit for a methods section.

    \b
    Start with:  interjuge init ratings.csv --write study.yaml
                 interjuge run study.yaml

    Exit status: 0 done; 2 bad config or data, and nothing was written; 3 written, but a requirement is
    not met; 1 anything else.
    """


@interjuge.command()
@configs
@click.option("--out", type=PATH, metavar="DIR", help="Where to write.  [default: reports/ beside the config]")
@click.option(
    "--outputs",
    metavar="LIST",
    help="Any of pdf,html,docx,tex,xlsx,labels,csv,figures,json. The JSON is always written.",
)
@other_language
def run(configs: tuple[Path, ...], out: Path | None, outputs: str | None, language: str | None) -> None:
    """Analyse each study and write its report."""
    sys.exit(run_all([Job(config, out, outputs, language) for config in configs]))


@interjuge.command()
@configs
@other_language
def check(configs: tuple[Path, ...], language: str | None) -> None:
    """Read and validate each study, and write nothing."""
    sys.exit(run_all([Job(config, language=language, check_only=True) for config in configs]))


@interjuge.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@click.option("--sheet", help="The workbook's sheet.")
@click.option("--write", type=PATH, metavar="FILE", help="Save the config there, if no such file exists.")
@click.option("--language", type=LANGUAGE, default=ENGLISH, help="Of the questions, the draft and its report.")
def init(files: tuple[Path, ...], sheet: str | None, write: Path | None, language: str) -> None:
    """Draft a config from rating files, and ask where they can be read in several ways."""
    from interjuge.cli.drafting import init

    sys.exit(guarded(lambda: init(files, sheet, write, language), language).show())


@interjuge.command()
@click.argument("config", type=PATH)
@other_language
def deps(config: Path, language: str | None) -> None:
    """Print the study's input files, for make prerequisites."""

    def inputs() -> str:
        from interjuge.config import read_config
        from interjuge.core.folders import files_of

        escapes = str.maketrans({character: f"\\{character}" for character in " #:[]*?"})
        paths = (own for path in read_config(config).inputs[1:] for own in files_of(path))
        names = "\n".join(os.path.normpath(path).replace(os.sep, "/") for path in paths)
        console.verbatim()
        return names.translate(escapes)

    sys.exit(attempt(inputs, language))


@interjuge.command()
@click.option("--kappa", type=Figure(0, 1), help="The kappa that you expect.")
@click.option("--prevalence", metavar="SHARES", help="Of the first of two categories (0.3), or of each (0.5,0.3,0.2).")
@click.option("--icc", type=Figure(0, 1), help="For scores: the ICC that you expect of one rating.")
@click.option("--raters", type=click.IntRange(2, 100), help="Raters for each item.  [default: 2]")
@click.option("--cluster-size", type=Figure(1, 1e6), help="Items in a cluster, such as lesions in a patient.")
@click.option("--cluster-correlation", type=Figure(0, 1), help="Of the agreement on two items of a cluster.")
@click.option("--pilot", type=PATH, metavar="FILE", help="A pilot's results JSON, in place of all the above.")
@click.option("--variable", help="Which of the pilot's variables.")
@click.option("--width", type=Figure(0, 2, min_open=True), help="The widest interval wanted, end to end.")
@click.option("--lower", type=Figure(-1, 1), help="The least lower confidence limit wanted.")
@click.option("--confidence", type=Figure(0.5, 0.9999), default=0.95, show_default=True)
@click.option(
    "--assurance",
    type=Figure(0.5, 0.99),
    default=0.8,
    show_default=True,
    help="The chance of reaching the goal.",
)
@click.option("--language", type=LANGUAGE, default=ENGLISH, help="Of the advice.")
def plan(language: str, **options: object) -> None:
    """Find the items needed for an interval's width or lower limit.

    \b
    interjuge plan --kappa 0.7 --prevalence 0.3 --width 0.2
    interjuge plan --icc 0.85 --raters 3 --lower 0.75
    interjuge plan --pilot reports/pilot.results.json --lower 0.6
    """

    def planned() -> str:
        from interjuge.cli.plan import Request, advice

        return advice(Request(**options), language)  # type: ignore[arg-type]

    sys.exit(attempt(planned, language))


@interjuge.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    from interjuge.config.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=2))


def main() -> None:
    """The process is short: it skips garbage collection until a run gets long, and the interpreter's teardown."""
    gc.set_threshold(*SPARING)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and its idle threads spin
    console.open_streams()
    session = Session()
    try:
        interjuge(prog_name="interjuge", obj=session)
    except SystemExit as done:
        if cause := console.lost_output():
            click.echo(said(problem("command.lost_output", cause=cause), session.language), err=True)
        os._exit(int(done.code or 0))
