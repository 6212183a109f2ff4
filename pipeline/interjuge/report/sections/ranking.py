"""What the tables of raters share: who is listed of a crowd, and the columns of a pair."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import RaterProfile
from interjuge.findings.outcome import Reading
from interjuge.findings.weakest import HANDFUL
from interjuge.report.writer import Writer

Ranked = TypeVar("Ranked", RaterProfile, Pair)
MOST_RATERS, WEAKEST, WEAKEST_OF_ALL = 50, 15, 5


def weakest(ranked: Sequence[Ranked], enough: int) -> list[Ranked]:
    """The weakest of those with `enough` items, and a few of all: raters with few items would crowd the others out."""
    busy = [own for own in ranked if own.n >= enough][:WEAKEST]
    anyone = [own for own in ranked if own.n >= HANDFUL][:WEAKEST_OF_ALL]
    return [own for own in ranked if own in busy or own in anyone]


def cut(writer: Writer, enough: int) -> str:
    counts = {"most": WEAKEST, "enough": enough, "few": WEAKEST_OF_ALL, "handful": HANDFUL}
    key = "raters.two_cuts" if enough > HANDFUL else "raters.cut"
    return writer.say(key, **{name: writer.integer(count) for name, count in counts.items()})


def pair_figures(writer: Writer, pair: Pair) -> list[str]:
    value, agreement = pair.result, pair.agreement
    figure = writer.say("names.undefined") if value.estimate is None else writer.coefficient(value.estimate)
    return [
        writer.integer(pair.n),
        writer.percent(agreement.estimate if agreement else None),
        figure,
        writer.span(value),
    ]


def pair_titles(writer: Writer, reading: Reading) -> list[str]:
    n, observed, interval = (writer.say(f"columns.{t}", level=writer.level()) for t in ("n", "observed", "interval"))
    return [n, observed, writer.name(reading.choice.pair, "symbol"), interval]


def by_name(writer: Writer, raters: Iterable[str]) -> list[str]:
    """Those that the config lists, in its order; then the others by the name that the report gives them."""
    listed = {name: at for at, name in enumerate(writer.study.raters)}
    return sorted(raters, key=lambda own: (listed.get(own, len(listed)), len(name := writer.rater(own)), name))
