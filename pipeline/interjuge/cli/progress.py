"""A spinner for long work, on a terminal only. Logs and short runs never see it."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from interjuge.cli.console import inert
from interjuge.core.problem import Problem, problem

DELAY = 1.5


@contextmanager
def progress(
    name: str | Problem, say: Callable[[Problem], str], wanted: bool = True
) -> Iterator[Callable[[Problem], None]]:
    """Gives a function that names the current stage. Nothing is worded unless the spinner shows."""
    stages, done = [problem("command.stages.working")], threading.Event()

    def spin() -> None:
        if done.wait(DELAY):
            return
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("") as status:
            while not done.is_set():
                status.update(Text(inert(say(problem("common.at", place=name, text=stages[-1])))))
                done.wait(0.1)

    spinner = threading.Thread(target=spin, daemon=True)
    if shown := wanted and sys.stderr.isatty():
        spinner.start()
    try:
        yield stages.append
    finally:
        done.set()
        if shown:
            spinner.join()
