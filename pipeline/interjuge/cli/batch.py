"""Running studies from the command line: side by side, each failure on its own, with one exit status."""

import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import click

from interjuge.cli.printer import Printer, processes
from interjuge.cli.progress import progress
from interjuge.errors import InputError, OutputError, plural

DONE, FAILED, BAD_INPUT, NOT_MET = 0, 1, 2, 3
GRAVITY = (DONE, NOT_MET, BAD_INPUT, FAILED)
MOST_SHORTFALLS = 10


@dataclass(frozen=True)
class Job:
    config: Path
    out: Path | None = None
    outputs: str | None = None
    language: str | None = None
    check_only: bool = False


@dataclass(frozen=True)
class Log:
    status: int = DONE
    output: str = ""
    errors: str = ""

    def show(self) -> int:
        for text, is_error in ((self.output, False), (self.errors, True)):
            if text:
                click.echo(text, err=is_error)
        return self.status


def _guarded(action: Callable[[], Log], closing: str = "") -> Log:
    try:
        return action()
    except InputError as error:
        return Log(BAD_INPUT, errors=f"{error}{closing}")
    except OutputError as error:
        return Log(FAILED, errors=f"{error}{closing}")
    except Exception:  # a fault of ours must not stop the other studies
        return Log(FAILED, errors=f"{traceback.format_exc()}This is a fault in interjuge.{closing}")


def attempt(action: Callable[[], str]) -> int:
    """Print what the action gives, or why it failed, and return the exit status."""
    return _guarded(lambda: Log(output=action())).show()


def run_all(jobs: Sequence[Job]) -> int:
    """The gravest status: a failure, then bad input, then a requirement that is not met."""
    jobs = list({job.config.resolve(): job for job in jobs}.values())
    if len(jobs) == 1:
        return _job(jobs[0], is_alone=True).show()
    return max((log.show() for log in _side_by_side(jobs)), key=GRAVITY.index)


def _side_by_side(jobs: Sequence[Job]) -> Iterator[Log]:
    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    from interjuge.output import folder_of

    owners: dict[tuple[Path, str], Job] = {}
    places = [(folder_of(job.config, job.out).resolve(), job.config.stem.casefold()) for job in jobs]
    rivals = [owners.setdefault(place, job) for place, job in zip(places, jobs, strict=True)]
    with ProcessPoolExecutor(min(len(jobs), os.cpu_count() or 1, 8), processes()) as pool:
        futures = [
            pool.submit(_job, job) if rival is job or job.check_only else None
            for job, rival in zip(jobs, rivals, strict=True)
        ]
        for index, (job, rival, future) in enumerate(zip(jobs, rivals, futures, strict=True), 1):
            if future is None:
                text = f"{job.config}: its reports would replace those of {rival.config}."
                yield Log(BAD_INPUT, errors=f"{text} Rename one, or use another `--out`.")
                continue
            with progress(f"{job.config} ({index} of {len(jobs)})"):
                try:
                    log = future.result()
                except BrokenProcessPool:  # some study was killed, for lack of memory say: give each its own process
                    with ProcessPoolExecutor(1, processes()) as own:
                        killed = (retry := own.submit(_job, job)).exception()
                    log = Log(FAILED, errors=f"{job.config}: the run was killed.") if killed else retry.result()
            yield log


def _job(job: Job, is_alone: bool = False) -> Log:
    closing = "" if job.check_only else f"\nNothing was written for {job.config}."
    return _guarded(lambda: _check(job) if job.check_only else _run(job, is_alone), closing)


def _check(job: Job) -> Log:
    from interjuge.config import read_config
    from interjuge.run import check

    dataset = check(read_config(job.config))
    ratings = [data.ratings for data in dataset.variables]
    counts = {"variable": len(ratings), "arm": len(dataset.arms), "round": len(dataset.rounds)}
    parts = [
        plural(int(ratings[0].frequency.sum()), "item"),
        plural(len(ratings[0].raters), "rater"),
        plural(sum(data.account.used for data in dataset.variables), "rating"),
        *(plural(count, what) for what, count in counts.items() if count > 1),
    ]
    return Log(output=f"{job.config}: valid. {', '.join(parts)}.")


def _run(job: Job, is_alone: bool) -> Log:
    with ExitStack() as stack:
        # WeasyPrint takes as long to start as all the rest takes to run, so it starts first, on another core.
        may_print = is_alone and "pdf" in (job.outputs or "pdf").lower()
        printer = stack.enter_context(Printer()) if may_print else None
        from interjuge.config import read_config
        from interjuge.run import publish

        study = read_config(job.config, job.language, job.outputs)
        if printer and "pdf" not in study.outputs:
            printer.close()
        stage = stack.enter_context(progress(str(job.config), is_alone))
        results = publish(study, job.out, stage, printer)
    lines = [
        *repr(results).splitlines(),
        *(f"Kept your edited file as {path}" for path in results.set_aside),
        *(f"Wrote {path}" for path in results.written),
    ]
    output = "\n  ".join([str(job.config), *lines])
    if results.passed:
        return Log(DONE, output)
    shortfalls = results.shortfalls()
    more = [f"... and {len(shortfalls) - MOST_SHORTFALLS:,} more."] if len(shortfalls) > MOST_SHORTFALLS else []
    return Log(
        NOT_MET,
        output,
        "\n  ".join([f"{job.config}: a requirement is not met.", *shortfalls[:MOST_SHORTFALLS], *more]),
    )
