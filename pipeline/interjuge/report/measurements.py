"""The sentences on scores in their own unit: errors of measurement, and two raters' differences."""

from collections.abc import Callable, Iterator
from functools import partial

from interjuge.analyses.scores import Bias
from interjuge.core.estimate import Value
from interjuge.findings.outcome import Reading
from interjuge.report.by_slice import in_each, quoted
from interjuge.report.writer import Writer
from interjuge.stats.scores.errors import Errors

MOST_COMPARED = 4


def errors(writer: Writer, reading: Reading, of: Callable[[Reading], Errors | None], key: str) -> str | None:
    """`key` is the sentence."""

    def written(value: Value) -> str:
        figure, span = writer.measure(value)
        return writer.beside(writer.with_unit(reading.variable, figure), span)

    labelled = partial(writer.measure_with_interval, reading.variable)

    def figure(own: Reading, name: str) -> Value | None:
        return getattr(of(own), name, None)

    sem, mdc = (
        in_each(writer, reading, partial(figure, name=name), written if writer.is_read_by_arm(reading) else labelled)
        for name in ("sem", "mdc")
    )
    return writer.say(key, sem=sem, mdc=mdc) if sem else None


def bias_facts(writer: Writer, reading: Reading, is_bare: bool = False) -> dict[str, str] | None:
    """Of two raters, with their intervals unless it `is_bare`."""
    if not (bias := reading.part(Bias)) or not bias.limits:
        return None
    like = max(map(abs, bias.limits))

    def written(value: Value) -> str:
        if is_bare:
            return writer.with_unit(reading.variable, writer.measure(value, like)[0])
        return writer.measure_with_interval(reading.variable, value, like)

    first, second = map(writer.who, reading.raters)
    return {
        "first": first,
        "second": second,
        "bias": written(bias.mean),
        "low": written(bias.lower),
        "high": written(bias.upper),
    }


def results(writer: Writer, reading: Reading) -> Iterator[str | None]:
    """For the full wording."""
    key = "sem_between" if writer.outcome.occasions and not writer.outcome.retested else "sem"
    yield errors(writer, reading, lambda own: own.part(Errors), f"wording.full.{key}")
    for own in shown if len(shown := quoted(writer, reading)) <= MOST_COMPARED else ():
        if facts := bias_facts(writer, own):
            yield writer.say(f"wording.full.{'bias' if own is reading else 'bias_in_arm'}", arm=own.arm, **facts)


def methods(writer: Writer, reading: Reading) -> Iterator[str]:
    if not any(own.result.limits for own in quoted(writer, reading)):
        return
    if (found := reading.part(Errors)) and found.sem.estimate is not None:
        yield writer.say("wording.methods.sem", error=writer.say(f"wording.methods.error.{reading.coefficient.error}"))
    if bias_facts(writer, reading):
        yield writer.say("wording.methods.bland_altman")
