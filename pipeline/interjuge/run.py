"""A run, stage by stage: config, load, statistics, findings, report.

Each stage is imported when it is reached, so that `import interjuge` is quick and a bad config fails fast.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interjuge.core.collector import sparingly
from interjuge.core.problem import Problem, problem
from interjuge.errors import InputError, speaking

if TYPE_CHECKING:
    from interjuge.core.dataset import Dataset
    from interjuge.core.estimate import Value
    from interjuge.core.study import Study
    from interjuge.read.trace import Trace
    from interjuge.results import Results
    from interjuge.settle.decisions import Decisions

Progress = Callable[[Problem], None]
Print = Callable[[str], Callable[[], bytes]]
"""Starts printing a page elsewhere, and gives the way to wait for its PDF."""


def _quiet(_stage: Problem) -> None:
    pass


@sparingly()
def run(
    config: str | Path,
    out: str | Path | None = None,
    outputs: str | Iterable[str] | None = None,
    language: str | None = None,
) -> Results:
    """Do what `interjuge run` does. Raises `InputError` for a bad config or bad data, and then writes nothing.

    A requirement that is not met raises nothing: see `Results.passed`.
    """
    from interjuge.config import read_config
    from interjuge.config.language import language_in

    with speaking(language_in({"language": language})):
        study = read_config(_path("config", config), language, outputs)
    with speaking(study.language):
        return publish(study, None if out is None else _path("out", out))


def _path(name: str, given: object) -> Path:
    if not isinstance(given, str | PathLike) or "\0" in str(given):
        raise InputError(problem("python.not_a_path", name=name, found=type(given).__name__))
    return Path(given)


@sparingly()
def analyze(frame: Any = None, **settings: Any) -> Results:
    """Analyse a Polars or pandas data frame, with the config's keys as arguments. Writes no file."""
    from interjuge.config import from_settings
    from interjuge.config.language import language_in
    from interjuge.frame_settings import completed

    with speaking(language_in(settings)):
        settings = settings if frame is None else completed(frame, settings)
        return examine(from_settings(settings, has_data=frame is not None), frame)


def cohen_kappa(
    first: Any = None,
    second: Any = None,
    interval: str = "score",
    confidence: float = 0.95,
    *,
    weights: Any = None,
    categories: Any = None,
    table: Any = None,
) -> Value:
    """Cohen's kappa of two sequences of labels, which `categories` may order; or of a square `table` of counts.

    A table may come first, and its weights second. `weights` is "linear", "quadratic" or a matrix. The result has
    `estimate`, `se`, `ci_low`, `ci_high` and `p`; if kappa is undefined they are None, and `reason` says why.
    """
    import numpy as np

    from interjuge.config import for_kappa
    from interjuge.core.ratings import Ratings
    from interjuge.stats.coefficients.cohen import CohenKappa
    from interjuge.stats.design import Design

    given = [own for own in (table, first, second) if own is not None]
    study, counts = for_kappa(given, weights, categories, interval=interval, confidence=confidence)
    ratings, (variable,) = Ratings.from_tables(("rows", "columns"), np.array([counts])), study.variables
    design = Design(ratings, variable, study.interval, study.confidence)
    return CohenKappa(variable.weighting).estimate(design)[0]


def check(study: Study) -> tuple[Dataset, Trace]:
    """Everything that a run could refuse in the data, without the statistics."""
    from interjuge.analyses.question import questions
    from interjuge.read import load

    dataset, trace = load(study, keeps="ids" if study.decisions else "items")
    assert trace
    questions(study, _decided(study, dataset, trace)[0])
    return dataset, trace


def _decided(study: Study, dataset: Dataset, trace: Trace | None) -> tuple[Dataset, Decisions | None]:
    if not (study.decisions and trace):
        return dataset, None
    from interjuge.settle.decisions import read_decisions

    decisions = read_decisions(study, trace)
    return decisions.marked(dataset, trace), decisions


def examine(study: Study, frame: Any = None, progress: Progress = _quiet) -> Results:
    progress(problem("command.stages.reading"))
    from interjuge.read import load
    from interjuge.read.frames import as_polars

    frame = None if frame is None else as_polars(frame)
    needs_ids = study.decisions or {"xlsx", "labels"} & {*study.outputs}
    dataset, trace = load(study, frame, keeps="ids" if needs_ids else None)
    dataset, decisions = _decided(study, dataset, trace)
    progress(problem("command.stages.computing"))
    from interjuge.analyses.agreement import analyse
    from interjuge.analyses.contrasts import comparisons, homogeneity
    from interjuge.analyses.question import questions
    from interjuge.findings import aliases, interpret
    from interjuge.findings.requirements import requirements
    from interjuge.results import Results

    analyses = [analyse(question, dataset.slices) for question in questions(study, dataset)]
    rounds = tuple(whole.whole for whole in dataset.slices.wholes)
    ratings = dataset.variables[0].ratings
    readings = tuple(reading for own in analyses for reading in interpret(own, study))
    return Results(
        study,
        readings,
        comparisons=tuple(comparison for own in analyses for comparison in comparisons(own)),
        homogeneity=tuple(test for own in analyses for test in homogeneity(own)),
        requirements=requirements((r for r in readings if r.round == rounds[-1]), study.require),
        rounds=rounds,
        aliases={} if ratings.retested else aliases(dataset.arrivals, study),
        files=(*dataset.files(), *(decisions.files if decisions else ())),
        accounts={data.variable.name: data.account for data in dataset.variables},
        occasions=tuple(name for name in ratings.raters if name != study.reference)
        if ratings.retested
        else ratings.occasions,
        retested=ratings.retested,
        rater_groups=dataset.rater_groups,
        stale=decisions.notices() if decisions else (),
        decisions=decisions,
        frame=frame,
        trace=trace,
        found_at={path: path.absolute() for path in study.inputs},
    )


def publish(study: Study, out: Path | None, progress: Progress = _quiet, printer: Print | None = None) -> Results:
    """Every file is made in memory before any is written."""
    from interjuge.output import not_renewed, targets
    from interjuge.output.writing import write

    paths = targets(study, out)
    results = examine(study, progress=progress)
    progress(problem("command.stages.writing"))
    pdf = printer(results.page(for_print=True)) if printer and "pdf" in paths else None
    folders = [paths["figures"]] if "figures" in paths else []
    files = {folder / name: content for folder in folders for name, content in results.figures().items()}
    files |= {
        path: results.render(own) for own, path in paths.items() if own != "figures" and not (pdf and own == "pdf")
    }
    if pdf:
        files = {paths["pdf"]: pdf(), **files}
    results.not_renewed.extend(not_renewed(study, out))
    results.set_aside.extend(write(files, folders))
    results.written.extend(paths.values())
    return results
