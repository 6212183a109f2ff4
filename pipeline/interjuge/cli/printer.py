"""WeasyPrint in a second process, which gets ready while the first reads and computes."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from interjuge.core.problem import problem
from interjuge.errors import InputError, OutputError


def processes() -> Any:
    """Forking is the quickest start. It is safe on Linux, provided that Polars has not been imported yet."""
    return multiprocessing.get_context("fork" if sys.platform == "linux" and "polars" not in sys.modules else "spawn")


class Printer:
    """Call it once, with the page to print."""

    def __init__(self) -> None:
        self._pipe, theirs = processes().Pipe()
        self._process = processes().Process(target=_serve, args=(theirs, self._pipe), daemon=True)
        self._process.start()
        theirs.close()

    def __call__(self, html: str) -> Callable[[], bytes]:
        with suppress(OSError):
            self._pipe.send(html)
        return self._pdf

    def _pdf(self) -> bytes:
        try:
            answer: bytes | Exception = self._pipe.recv()
        except (EOFError, OSError):
            raise OutputError(problem("output.printer_stopped")) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self._process.kill()
        self._pipe.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _serve(pipe: Any, other_end: Any) -> None:
    from interjuge.report.layouts.pdf import printed, warm_up

    other_end.close()  # so that this process ends if the first one does
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OutputError):
        warm_up()
    with suppress(EOFError, OSError):
        html = pipe.recv()
        try:
            pipe.send(printed(html))
        except (InputError, OutputError) as error:
            pipe.send(error)
