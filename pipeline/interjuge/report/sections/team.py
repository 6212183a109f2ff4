"""Each rater round by round, who joined or left, and the workbook's sheet of raters."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report.document import Element, Paragraph, Table, prose
from interjuge.report.sections.display import key_of
from interjuge.report.sections.ranking import MOST_RATERS, by_name
from interjuge.report.writer import Writer

MOST_ROUNDS = 6
SHEET = (
    "rater",
    "alias",
    "variable",
    "round",
    "n",
    "with_others",
    "rest_kappa",
    "bias",
    "deviation",
    "without",
    "flag",
)


def over_time(writer: Writer, history: Sequence[Reading]) -> Iterator[Element]:
    """Of one variable's last rounds, if there is a panel."""
    rounds = [{own.rater: own for own in reading.profiles} for reading in history[-MOST_ROUNDS:]]
    raters, last = by_name(writer, {rater for own in rounds for rater in own}), history[-1]
    if not raters or len(raters) > MOST_RATERS:
        return
    rows = [[writer.rater(rater), *(_standing(writer, own.get(rater)) for own in rounds)] for rater in raters]
    form = "scores" if last.variable.kind.has_scores else "labels"
    hidden = len(history) - len(rounds)
    yield Table(
        writer.captioned(
            last.variable, writer.say(f"team.table.{form}", symbol=writer.name(last.choice.pair, "symbol"))
        ),
        [writer.say("columns.rater"), *(writer.alone("round", str(own.round)) for own in history[-MOST_ROUNDS:])],
        rows,
        "l" + "r" * len(rounds),
        writer.say("comparisons.earlier", count=hidden) if hidden else "",
        key=("team", *key_of(last)),
    )


def _standing(writer: Writer, own: RaterProfile | None) -> str:
    if own is None:
        return NONE
    figure = writer.coefficient(own.coefficient) if own.deviation is None else writer.score(own.deviation)
    return f"{figure} ({writer.integer(own.n)})"


def changes(writer: Writer) -> Iterator[Element]:
    """Who rated any variable in a round, and not in the one before; and the other way round."""
    teams: dict[str | None, set[str]] = {name: set() for name in writer.outcome.rounds[-MOST_ROUNDS:]}
    for reading in writer.outcome.analyses:
        teams.get(reading.round, set()).update(own.rater for own in reading.profiles)
    sentences = [
        writer.say(
            f"team.{way}", round=name, count=len(who), raters=writer.listed(map(writer.rater, by_name(writer, who)))
        )
        for (_, before), (name, after) in pairwise((name, team) for name, team in teams.items() if team)
        for way, who in (("joined", after - before), ("left", before - after))
        if who
    ]
    if sentences:
        yield Paragraph(prose(*sentences), writer.say("team.lead"), "opening")


def sheet(writer: Writer) -> tuple[list[str], list[list[object]]]:
    """Under their real names, the latest round first. A column that would be empty is left out."""
    rows: list[list[object]] = []
    wholes = [reading for reading in writer.outcome.analyses if reading.arm is None]
    wholes = [reading for reading in wholes if not reading.variable.kind.is_a_detail]
    position = {name: index for index, name in enumerate(writer.outcome.rounds)}
    for reading in sorted(wholes, key=lambda own: -position[own.round]):
        panel = reading.part(Panel)
        flagged = set(panel.guessers.raters if panel and panel.guessers else ())
        for own in reading.profiles or [RaterProfile(rater, reading.entries, None) for rater in reading.raters]:
            who = [own.rater, writer.outcome.aliases.get(own.rater), reading.variable.key, reading.round]
            n = own.n if reading.profiles or len(reading.raters) == 2 else None  # of more, some may have skipped items
            figures = [n, own.agreement, own.coefficient, own.bias, own.deviation, own.without]
            rows.append([*who, *figures, writer.say("team.at_chance") if own.rater in flagged else None])
    kept = [at for at in range(len(SHEET)) if any(row[at] is not None for row in rows)]
    symbol = writer.say("team.symbol")
    return [writer.say(f"columns.{SHEET[at]}", symbol=symbol) for at in kept], [
        [row[at] for at in kept] for row in rows
    ]
