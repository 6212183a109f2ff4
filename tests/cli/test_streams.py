"""The text that reaches the terminal, streams that fail, and what comes back from the PDF's process."""

import errno
import io
import multiprocessing
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

from interjuge import InputError, OutputError
from interjuge.cli import console, printer
from interjuge.core.problem import problem


def test_control_characters_are_spelt_out_and_their_neighbours_are_not():
    controls, others = "\x00\x08\x0b\r\x1f\x7f\x9f\u202a\u202e\u2066\u2069", "\t\n ~\xa0é\u202f\u2065\u206a"
    assert console.inert(controls + others) == r"\x00\x08\x0b\r\x1f\x7f\x9f\u202a\u202e\u2066\u2069" + others


class Failing(io.BytesIO):
    def __init__(self, causes):
        super().__init__()
        self.causes = iter(causes)

    def write(self, data):
        if cause := next(self.causes, None):
            raise OSError(cause, errno.errorcode[cause])
        return super().write(data)


@pytest.mark.parametrize(
    ("causes", "lost"),
    [([], None), ([errno.ENOSPC, errno.EIO], "ENOSPC"), ([errno.EPIPE, errno.EIO], None), ([errno.EINVAL], None)],
)
def test_the_first_failure_is_told_unless_the_reader_has_gone(monkeypatch, causes, lost):
    stream = console._forgiving(SimpleNamespace(buffer=Failing(causes)))
    monkeypatch.setattr(console, "sys", SimpleNamespace(stdout=stream))
    assert ([stream.write(text) for text in ("one", "é")], console.lost_output()) == ([3, 1], lost)


@pytest.mark.parametrize(("is_terminal", "written"), [(False, b"\xe9"), (True, rb"\udce9")])
def test_a_name_keeps_its_bytes_for_a_program_and_is_spelt_out_for_a_person(monkeypatch, is_terminal, written):
    buffer = Failing([])
    buffer.isatty = lambda: is_terminal
    monkeypatch.setattr(console, "sys", SimpleNamespace(stdout=console._forgiving(SimpleNamespace(buffer=buffer))))
    console.verbatim()
    console.sys.stdout.write("\udce9")
    assert buffer.getvalue() == written


@pytest.fixture
def print_with(monkeypatch):
    """The second process's part is done in this one, once it has the page. Its engine fails to get ready."""

    def process(target, args, daemon):
        served.append(lambda: target(*args))
        return SimpleNamespace(start=lambda: None, kill=lambda: None)

    def printed(engine):
        ours, theirs = multiprocessing.Pipe()
        end = SimpleNamespace(recv=theirs.recv, send=theirs.send, close=lambda: None)
        monkeypatch.setattr(printer, "processes", lambda: SimpleNamespace(Pipe=lambda: (ours, end), Process=process))
        layout = SimpleNamespace(printed=engine, warm_up=lambda _engine: 1 / 0)
        monkeypatch.setitem(sys.modules, "interjuge.report.layouts.pdf", layout)
        with printer.Printer("plutoprint") as own:
            with theirs:
                pdf = own("page")
                if engine:
                    served.pop()()
            return pdf()

    served = []
    monkeypatch.setattr(printer, "become_worker", lambda: None)
    return printed


def test_the_page_is_printed_by_the_engine_asked_for(print_with):
    assert print_with(lambda page, engine: f"{page} by {engine}".encode()) == b"page by plutoprint"


@pytest.mark.parametrize("kind", [InputError, OutputError])
def test_a_refusal_comes_back_as_it_was(print_with, kind):
    def refuse(*_):
        raise kind(problem("plan.not_a_number"))

    with pytest.raises(kind, match=r"^An option is not a number\.$"):
        print_with(refuse)


def test_a_fault_comes_back_with_its_traceback(print_with):
    with pytest.raises(RuntimeError, match=r"(?s)^Traceback.*KeyError: 'page'"):
        print_with(lambda page, _engine: {}[page])


def test_a_process_that_has_ended_is_a_failure_to_write(print_with):
    with pytest.raises(OutputError) as error:
        print_with(None)
    assert [found.code for found in error.value.found] == ["output.printer_stopped"]


@pytest.mark.parametrize(
    "leave", [lambda _own: None, lambda own: own.close(), lambda own: own("page"), lambda _: 1 / 0]
)
def test_a_process_whose_pdf_is_not_wanted_is_stopped(leave):
    """Left alone, it would load its engine for nothing. A process that ends by itself has no negative exit code."""
    others = set(multiprocessing.active_children())
    with suppress(ZeroDivisionError), printer.Printer() as own:
        (process,) = set(multiprocessing.active_children()) - others
        leave(own)
    process.join(10)
    assert process.exitcode < 0
