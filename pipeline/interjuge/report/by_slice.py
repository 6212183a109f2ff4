"""A figure of a whole study, or of each of its arms where those take the lead."""

from collections.abc import Callable, Sequence

from interjuge.core.estimate import Value
from interjuge.findings.outcome import Reading
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.base import Coefficient

MOST_LISTED = 4


def quoted(writer: Writer, reading: Reading) -> Sequence[Reading]:
    """The results that a sentence gives."""
    return [arm for arm in reading.arms if arm.n.rated] if writer.is_read_by_arm(reading) else [reading]


def second_opinion(writer: Writer, reading: Reading) -> Coefficient | None:
    """What the full wording quotes beside the headline of a whole: alpha beside Fleiss' kappa."""
    other = reading.choice.second_opinion
    is_quoted = other and reading.is_defined and not writer.is_read_by_arm(reading)
    return other if other and is_quoted and reading.coefficients[other].estimate is not None else None


def in_each(
    writer: Writer, reading: Reading, value: Callable[[Reading], Value | None], written: Callable[[Value], str]
) -> str | None:
    """Those that are defined, each with its arm. Of many, the lowest and the highest."""
    found = [(own, figure) for own in quoted(writer, reading) if (figure := value(own)) and figure.estimate is not None]
    if not found or found[0][0] is reading:
        return written(found[0][1]) if found else None
    if len(found) > MOST_LISTED:
        found.sort(key=lambda case: case[1].estimate or 0)
    each = [writer.say("wording.arms.bare", arm=own.arm, value=written(figure)) for own, figure in found]
    if len(each) > MOST_LISTED:
        return writer.say("wording.arms.ends", low=each[0], high=each[-1], count=len(each))
    return writer.figures(each)
