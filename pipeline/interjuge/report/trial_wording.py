"""The sentences on the candidates."""

from collections.abc import Iterator, Sequence
from typing import get_args

from interjuge.analyses.candidates import Candidate, Candidates, Verdict
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import capitalised
from interjuge.report.by_slice import quoted
from interjuge.report.design_wording import quality
from interjuge.report.document import prose
from interjuge.report.writer import Writer

MOST_IN_FULL = 4
Case = tuple[Reading, Candidate]


def cases_of(readings: Sequence[Reading]) -> list[Case]:
    return [(reading, own) for reading in readings if (part := reading.part(Candidates)) for own in part.each]


def verdicts(writer: Writer, reading: Reading, tense: str) -> Iterator[str]:
    """Who is as good as the panel, who is worse, and who may be either."""
    cases = cases_of(quoted(writer, reading))
    for verdict in get_args(Verdict):
        if names := [_name(writer, reading, case) for case in cases if case[1].verdict == verdict]:
            facts = {"names": writer.listed(names), "margin": writer.threshold(writer.study.margin)}
            yield writer.say(f"trial.{tense}.{verdict}", count=len(names), **facts)
    if any(own.verdict == "as_good" and (own.panel.result.ci_low or 0) <= 0 for _, own in cases):
        yield writer.say(f"trial.{tense}.poor_panel")


def summary(writer: Writer, wholes: Sequence[Reading]) -> str | None:
    """For the first page. Of several variables, it only counts."""
    tried = [whole for whole in wholes if whole.part(Candidates)]
    if len(tried) < 2:
        return prose(*(sentence for whole in tried for sentence in verdicts(writer, whole, "present")))
    found = [own.verdict for whole in tried for _, own in cases_of(quoted(writer, whole))]
    counts = {verdict: writer.integer(found.count(verdict)) for verdict in get_args(Verdict)}
    return writer.say("trial.counted", count=len(found), **counts)


def _name(writer: Writer, reading: Reading, case: Case) -> str:
    arm, name = case[0].arm, writer.quote(case[1].name)
    return name if case[0] is reading else writer.say("trial.in_arm", name=name, arm=arm)


def results(writer: Writer, reading: Reading) -> Iterator[str]:
    """For the full wording. Of many, only the best has its figures."""
    cases = cases_of(quoted(writer, reading))
    defined = [case for case in cases if case[1].difference.estimate is not None]
    if len(defined) > MOST_IN_FULL:
        defined.sort(key=lambda case: case[1].own.result.estimate or 0)
        low, high = (writer.coefficient(case[1].own.result.estimate) for case in (defined[0], defined[-1]))
        yield writer.say(f"trial.range.{quality(reading)}", low=low, high=high)
        defined = defined[-1:]
    for case in defined:
        yield from _figures(writer, reading, case)
    yield from verdicts(writer, reading, "past")


def _figures(writer: Writer, reading: Reading, case: Case) -> Iterator[str]:
    own = case[1]
    facts = {
        "name": _name(writer, reading, case),
        "items": writer.items(own.own.n),
        "panel": writer.with_span(own.panel.result),
    }
    if case[0].distinct:
        facts["items"] = writer.say("trial.entries", count=own.own.n)
    facts |= {"own": writer.with_interval(own.own.result), "gap": writer.with_span(own.difference, signed=True)}
    yield capitalised(writer.say(f"trial.figures.{quality(reading)}", **facts))
    if own.is_constant:
        yield writer.say("trial.constant")
    ranks = {key: writer.coefficient(value.estimate) for key, value in own.ranks.items() if value.estimate is not None}
    if ranks:
        yield writer.say("trial.ranks", **ranks)
    if (test := own.alt_test).duels:
        rate, advantage = map(writer.coefficient, (test.winning_rate, test.advantage_probability))
        yield writer.say(f"trial.alt_test.{'passed' if test.passed else 'failed'}", rate=rate, advantage=advantage)


def methods(writer: Writer, reading: Reading) -> Iterator[str]:
    if not (cases := cases_of([reading])):
        return
    own, study = cases[0][1], writer.study
    yield writer.say("trial.methods.apart", count=len(study.candidates))
    interval = "mover" if own.own.coefficient.takes_repeats else "score" if study.interval == "score" else "wald"
    yield writer.say(f"trial.methods.{quality(reading)}", the=writer.name(own.panel.coefficient, "the"))
    yield writer.say(f"trial.methods.interval.{interval}")
    yield writer.say("trial.methods.verdict", limit=writer.threshold(-study.margin))
    if any(own.alt_test.duels for _, own in cases):
        yield writer.say("trial.methods.alt_test", epsilon=writer.threshold(study.epsilon))
