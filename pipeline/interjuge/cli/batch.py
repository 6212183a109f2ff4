"""Running studies from the command line: side by side, each failure on its own, with one exit status."""

import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from interjuge.cli.console import inert
from interjuge.cli.misfit import naming_the_shape
from interjuge.cli.printer import Printer
from interjuge.cli.progress import progress
from interjuge.cli.workers import become_worker, processes
from interjuge.core.problem import Problem, problem
from interjuge.errors import InputError, OutputError, speaking

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

    from interjuge.core.study import Study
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

    def say(self, line: Problem) -> str:
        """For the process that hands the study to another, and so has not read its config."""
        return said(line, self._spoken)

    @cached_property
    def _spoken(self) -> str | None:
        from interjuge.config import language_of

        return self.language or language_of(self.config)


@dataclass
class Session:
    """Click's object. `language` is that of the last thing shown, for what remains to be said as the process ends."""

    language: str | None = None


@dataclass(frozen=True)
class Log:
    status: int = DONE
    output: str = ""
    errors: str = ""
    language: str | None = None

    def show(self) -> int:
        click.get_current_context().ensure_object(Session).language = self.language
        for text, is_error in ((self.output, False), (self.errors, True)):
            if text:
                click.echo(inert(text), err=is_error)
        return self.status


def said(line: Problem, language: str | None) -> str:
    from interjuge.language.problems import worded

    return worded(line, language)


def guarded(action: Callable[[], T], language: str | None, *closing: Problem) -> T | Log:
    """Without a `language`, a failure keeps its own: that of the config that it refuses."""
    try:
        with speaking(language):
            return action()
    except InputError as error:
        status, text, language = BAD_INPUT, str(error), error.language
    except OutputError as error:
        status, text, language = FAILED, str(error), error.language
    except Exception:  # a fault of ours must not stop the other studies
        status, text = FAILED, traceback.format_exc() + said(problem("command.fault"), language)
    return Log(status, errors="\n".join([text, *(said(line, language) for line in closing)]), language=language)


def attempt(action: Callable[[], str], language: str | None) -> int:
    """Print what the action gives, or why it failed, and return the exit status."""
    return guarded(lambda: Log(output=action(), language=language), language).show()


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
                yield Log(BAD_INPUT, errors=job.say(problem("command.rival", str(job.config), other=rival.config)))
                continue
            with progress(problem("command.progress", config=job.config, index=index, count=len(jobs)), job.say):
                try:
                    log = future.result()
                except BrokenProcessPool:  # some study was killed, for lack of memory say: give each its own process
                    with _pool(1) as own:
                        killed = (retry := own.submit(_job, job)).exception()
                    ended = problem("command.killed", str(job.config))
                    log = Log(FAILED, errors=job.say(ended)) if killed else retry.result()
            yield log


@contextmanager
def _pool(workers: int) -> "Iterator[ProcessPoolExecutor]":
    """If the command is interrupted, it does not wait for them."""
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, processes(), become_worker)
    yield pool
    pool.shutdown()


def _job(job: Job, is_alone: bool = False) -> Log:
    closing = [] if job.check_only else [problem("command.nothing_written", config=job.config)]
    with ExitStack() as stack:
        started = guarded(lambda: _start(job, is_alone, stack), job.language, *closing)
        if isinstance(started, Log):
            return started
        study, printer = started
        if job.check_only:
            return guarded(lambda: _check(job, study), study.language)
        results = guarded(lambda: _run(job, study, printer, is_alone), study.language, *closing)
    return results if isinstance(results, Log) else guarded(lambda: _log(job, results), study.language)


def _start(job: Job, is_alone: bool, stack: ExitStack) -> "tuple[Study, Printer | None]":
    # WeasyPrint takes as long to start as all the rest takes to run, so it starts first, on another core.
    may_print = is_alone and not job.check_only and "pdf" in (job.outputs or "pdf").lower()
    printer = stack.enter_context(Printer()) if may_print else None
    from interjuge.config import read_config

    study = read_config(job.config, job.language, job.outputs)
    if printer and (study.engine or "pdf" not in study.outputs):
        printer.close()
        printer = stack.enter_context(Printer(study.engine)) if "pdf" in study.outputs else None
    return study, printer


def _check(job: Job, study: "Study") -> Log:
    from interjuge.cli.account import account_of

    with naming_the_shape(study):
        sizes, details = account_of(study)
    valid = problem("command.valid", str(job.config), sizes=sizes)
    account = problem("draft.account.check", str(job.config), details=details)
    return Log(DONE, said(valid, study.language), said(account, study.language), study.language)


def _run(job: Job, study: "Study", printer: Printer | None, is_alone: bool) -> "Results":
    from interjuge.run import publish

    say = partial(said, language=study.language)
    with progress(str(job.config), say, is_alone) as stage, naming_the_shape(study):
        return publish(study, job.out, stage, printer)


def _log(job: Job, results: "Results") -> Log:
    from interjuge.cli.settling import of_kept_file, of_the_round

    language = results.study.language
    notices = [
        *of_the_round(results),
        *(line for path in results.set_aside for line in of_kept_file(path, results)),
        *(problem("command.wrote", path=path) for path in results.written),
        *(problem("command.not_renewed", path=path) for path in results.not_renewed),
    ]
    output = "\n  ".join([str(job.config), *repr(results).splitlines(), *(said(line, language) for line in notices)])
    if results.passed:
        return Log(DONE, output, language=language)
    shortfalls = results.shortfalls()
    shown = shortfalls[:MOST_SHORTFALLS]
    more = [problem("command.more", count=len(shortfalls) - len(shown))] if len(shortfalls) > len(shown) else []
    not_met = problem("command.not_met", str(job.config), shortfalls=[*shown, *more])
    return Log(NOT_MET, output, said(not_met, language), language)
