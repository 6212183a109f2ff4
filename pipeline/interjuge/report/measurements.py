"""The sentences on scores in their own unit: errors of measurement, and two raters' differences."""

from collections.abc import Callable, Iterator
from functools import partial

from interjuge.analyses.scores import Bias
from interjuge.core.estimate import Value
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report.by_slice import in_each, quoted
from interjuge.report.writer import Writer
from interjuge.stats.scores.errors import Errors

MOST_COMPARED = 4


def size_of(reading: Reading, error: Value) -> float | None:
    """What sets the decimals of an error: the result's own SEM, so that all line up, unless this one is far smaller."""
    main = found.sem.estimate if (found := reading.part(Errors)) else None
    return min(main, 10 * error.estimate) if main and error.estimate else None


def bare(writer: Writer, reading: Reading, error: Value) -> str:
    """With its unit, and no interval."""
    return writer.with_unit(reading.variable, writer.measure(error, size_of(reading, error))[0])


def error_cells(writer: Writer, reading: Reading, found: Errors | None) -> list[str]:
    """The SEM and the MDC, for a table."""
    if not found:
        return [NONE, NONE]
    return [writer.beside(*writer.measure(own, size_of(reading, own))) for own in (found.sem, found.mdc)]


def errors(writer: Writer, reading: Reading, of: Callable[[Reading], Errors | None], key: str) -> str | None:
    """`key` is the sentence."""

    def written(value: Value) -> str:
        figure, span = writer.measure(value, size_of(reading, value))
        return writer.beside(writer.with_unit(reading.variable, figure), span)

    def labelled(value: Value) -> str:
        return writer.measure_with_interval(reading.variable, value, size_of(reading, value))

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


def described(writer: Writer, reading: Reading) -> dict[str, list[str]]:
    """Each rater's mean, standard deviation, lowest and highest score, with the same decimals for all raters."""
    each = reading.score_ranges
    spread = max((own.sd or 0 for own in each), default=0)
    ends = writer.as_given([score for own in each for score in (own.lowest, own.highest)], spread)
    return {
        own.rater: [*writer.scores(own.mean, own.sd, like=spread), low, high]
        for own, low, high in zip(each, ends[::2], ends[1::2], strict=True)
    }


def results(writer: Writer, reading: Reading) -> Iterator[str | None]:
    """For the full wording."""
    key = "sem_between" if writer.outcome.occasions and not writer.outcome.retested else "sem"
    yield errors(writer, reading, lambda own: own.part(Errors), f"wording.full.{key}")
    yield _by_arm(writer, reading)
    for own in shown if len(shown := quoted(writer, reading)) <= MOST_COMPARED else ():
        if facts := bias_facts(writer, own):
            yield writer.say(f"wording.full.{'bias' if own is reading else 'bias_in_arm'}", arm=own.arm, **facts)


def _by_arm(writer: Writer, reading: Reading) -> str | None:
    """The error of all arms together may hold for none of them."""
    found = [own for arm in reading.arms if (own := arm.part(Errors)) and own.sem.estimate is not None]
    if len(found) < 2 or writer.is_read_by_arm(reading):
        return None
    found.sort(key=lambda own: own.sem.estimate or 0)
    ends = {
        f"{name}_{end}": bare(writer, reading, value)
        for end, own in (("low", found[0]), ("high", found[-1]))
        for name, value in (("sem", own.sem), ("mdc", own.mdc))
    }
    return writer.say("wording.full.sem_by_arm", **ends) if ends["sem_low"] != ends["sem_high"] else None


def methods(writer: Writer, reading: Reading) -> Iterator[str]:
    if not any(own.result.limits for own in quoted(writer, reading)):
        return
    if (found := reading.part(Errors)) and found.sem.estimate is not None:
        yield writer.say("wording.methods.sem", error=writer.say(f"wording.methods.error.{reading.coefficient.error}"))
    if bias_facts(writer, reading):
        yield writer.say("wording.methods.bland_altman")
