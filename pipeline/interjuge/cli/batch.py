"""Running studies from the command line: side by side, each failure on its own, with one exit status."""

import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from interjuge.cli.console import inert
from interjuge.cli.misfit import naming_the_shape
from interjuge.cli.printer import Printer
from interjuge.cli.progress import progress
from interjuge.cli.workers import become_worker, processes
from interjuge.core.problem import Problem, problem
from interjuge.errors import InputError, OutputError

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

    from interjuge.results import Results

DONE, FAILED, BAD_INPUT, NOT_MET = 0, 1, 2, 3
GRAVITY = (DONE, NOT_MET, BAD_INPUT, FAILED)
MOST_SHORTFALLS = 10
T = TypeVar("T")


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
                click.echo(inert(text), err=is_error)
        return self.status


def said(line: Problem) -> str:
    from interjuge.language.problems import worded

    return worded(line)


def guarded(action: Callable[[], T], *closing: Problem) -> T | Log:
    try:
        return action()
    except InputError as error:
        status, text = BAD_INPUT, str(error)
    except OutputError as error:
        status, text = FAILED, str(error)
    except Exception:  # a fault of ours must not stop the other studies
        status, text = FAILED, traceback.format_exc() + said(problem("command.fault"))
    return Log(status, errors="\n".join([text, *map(said, closing)]))


def attempt(action: Callable[[], str]) -> int:
    """Print what the action gives, or why it failed, and return the exit status."""
    return guarded(lambda: Log(output=action())).show()


def run_all(jobs: Sequence[Job]) -> int:
    """The gravest status: a failure, then bad input, then a requirement that is not met."""
    jobs = list({job.config.resolve(): job for job in jobs}.values())
    if len(jobs) == 1:
        return _job(jobs[0], is_alone=True).show()
    return max((log.show() for log in _side_by_side(jobs)), key=GRAVITY.index)


def _side_by_side(jobs: Sequence[Job]) -> Iterator[Log]:
    from concurrent.futures.process import BrokenProcessPool

    from interjuge.output import folder_of

    owners: dict[tuple[Path, str], Job] = {}
    places = [(folder_of(job.config, job.out).resolve(), job.config.stem.casefold()) for job in jobs]
    rivals = [owners.setdefault(place, job) for place, job in zip(places, jobs, strict=True)]
    with _pool(min(len(jobs), os.cpu_count() or 1, 8)) as pool:
        futures = [
            pool.submit(_job, job) if rival is job or job.check_only else None
            for job, rival in zip(jobs, rivals, strict=True)
        ]
        for index, (job, rival, future) in enumerate(zip(jobs, rivals, futures, strict=True), 1):
            if future is None:
                yield Log(BAD_INPUT, errors=said(problem("command.rival", str(job.config), other=rival.config)))
                continue
            with progress(said(problem("command.progress", config=job.config, index=index, count=len(jobs)))):
                try:
                    log = future.result()
                except BrokenProcessPool:  # some study was killed, for lack of memory say: give each its own process
                    with _pool(1) as own:
                        killed = (retry := own.submit(_job, job)).exception()
                    ended = problem("command.killed", str(job.config))
                    log = Log(FAILED, errors=said(ended)) if killed else retry.result()
            yield log


@contextmanager
def _pool(workers: int) -> "Iterator[ProcessPoolExecutor]":
    """If the command is interrupted, it does not wait for them."""
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, processes(), become_worker)
    yield pool
    pool.shutdown()


def _job(job: Job, is_alone: bool = False) -> Log:
    if job.check_only:
        return guarded(lambda: _check(job))
    results = guarded(lambda: _run(job, is_alone), problem("command.nothing_written", config=job.config))
    return results if isinstance(results, Log) else guarded(lambda: _log(job, results))


def _check(job: Job) -> Log:
    from interjuge.cli.account import account_of
    from interjuge.config import read_config

    with naming_the_shape(study := read_config(job.config)):
        sizes, details = account_of(study)
    valid = problem("command.valid", str(job.config), sizes=sizes)
    return Log(output=said(valid), errors=said(problem("draft.account.check", str(job.config), details=details)))


def _run(job: Job, is_alone: bool) -> "Results":
    with ExitStack() as stack:
        # WeasyPrint takes as long to start as all the rest takes to run, so it starts first, on another core.
        may_print = is_alone and "pdf" in (job.outputs or "pdf").lower()
        printer = stack.enter_context(Printer()) if may_print else None
        from interjuge.config import read_config
        from interjuge.run import publish

        study = read_config(job.config, job.language, job.outputs)
        if printer and (study.engine or "pdf" not in study.outputs):
            printer.close()
            printer = stack.enter_context(Printer(study.engine)) if "pdf" in study.outputs else None
        stage = stack.enter_context(progress(str(job.config), is_alone))
        stack.enter_context(naming_the_shape(study))
        return publish(study, job.out, stage, printer)


def _log(job: Job, results: "Results") -> Log:
    from interjuge.cli.settling import of_kept_file, of_the_round

    lines = [
        *repr(results).splitlines(),
        *map(said, of_the_round(results)),
        *(said(line) for path in results.set_aside for line in of_kept_file(path, results)),
        *(said(problem("command.wrote", path=path)) for path in results.written),
        *(said(problem("command.not_renewed", path=path)) for path in results.not_renewed),
    ]
    output = "\n  ".join([str(job.config), *lines])
    if results.passed:
        return Log(DONE, output)
    shortfalls = results.shortfalls()
    shown = shortfalls[:MOST_SHORTFALLS]
    more = [problem("command.more", count=len(shortfalls) - len(shown))] if len(shortfalls) > len(shown) else []
    return Log(NOT_MET, output, said(problem("command.not_met", str(job.config), shortfalls=[*shown, *more])))
