"""The sentences on the candidates."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from interjuge.analyses.candidates import Candidate, Candidates, Verdict
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import capitalised
from interjuge.report.by_slice import quoted
from interjuge.report.design_wording import quality
from interjuge.report.document import prose
from interjuge.report.writer import Writer

MOST_IN_FULL, MOST_COUNTED = 4, 6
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
    yield from _reservations(writer, cases, tense)


def _reservations(writer: Writer, cases: Sequence[Case], tense: str) -> Iterator[str]:
    """A poor panel is easy to match, and so are the items that a candidate chose to answer."""
    passed = [(reading, own) for reading, own in cases if own.verdict == "as_good"]
    if any((own.panel.result.ci_low or 0) <= 0 for _, own in passed):
        yield writer.say(f"trial.{tense}.poor_panel")
    elif any(reading.finding(kinds.RatersAtChance) for reading, _ in passed):
        yield writer.say(f"trial.{tense}.guessers")
    if partial := [(reading, own) for reading, own in cases if own.own.n < reading.entries]:
        shares = sorted(own.own.n / reading.entries for reading, own in partial)
        names = dict.fromkeys(writer.quote(own.name) for _, own in partial)
        share = writer.stretch(list(map(writer.percent, shares)))
        yield writer.say("trial.partial", count=len(names), names=writer.listed(names), share=share)


def summary(writer: Writer, wholes: Sequence[Reading], tense: str = "present") -> str | None:
    """Of several variables, it only counts: for each candidate, unless they are many."""
    tried = [whole for whole in wholes if whole.part(Candidates)]
    if len(tried) < 2:
        return prose(*(sentence for whole in tried for sentence in verdicts(writer, whole, tense)))
    cases = [case for whole in tried for case in cases_of(quoted(writer, whole))]
    if len(names := dict.fromkeys(own.name for _, own in cases)) > MOST_COUNTED:
        counted = [writer.say(f"trial.{tense}.counted", count=len(cases), list=_counts(writer, cases))]
    else:
        each = {name: [case for case in cases if case[1].name == name] for name in names}
        counted = [
            writer.say(f"trial.{tense}.counted_for", count=len(own), name=writer.quote(name), list=_counts(writer, own))
            for name, own in each.items()
        ]
    return prose(*counted, *_reservations(writer, cases, tense))


def _counts(writer: Writer, cases: Sequence[Case]) -> str:
    found = Counter(own.verdict for _, own in cases)
    return writer.listed(writer.say(f"trial.times.{own}", count=found[own]) for own in get_args(Verdict) if found[own])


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


def gap(writer: Writer, own: Candidate) -> str:
    """Its difference from the panel, with the decimals that bear out the verdict."""
    return writer.beside(*writer.gap(own.difference, bar=-writer.study.margin))


def _figures(writer: Writer, reading: Reading, case: Case) -> Iterator[str]:
    own = case[1]
    facts = {
        "name": _name(writer, reading, case),
        "items": writer.items(own.own.n),
        "panel": writer.with_span(own.panel.result),
    }
    if case[0].distinct:
        facts["items"] = writer.say("trial.entries", count=own.own.n)
    facts |= {
        "own": writer.with_interval(own.own.result),
        "gap": gap(writer, own),
    }
    yield capitalised(writer.say(f"trial.figures.{quality(reading)}", **facts))
    if own.is_constant:
        yield writer.say("trial.constant")
    ranks = {key: writer.coefficient(value.estimate) for key, value in own.ranks.items() if value.estimate is not None}
    if ranks:
        yield writer.say("trial.ranks", **ranks)
    if (test := own.alt_test).duels:
        rate, advantage = (writer.coefficient(x) for x in (test.winning_rate, test.advantage_probability))
        yield writer.say(f"trial.alt_test.{'passed' if test.passed else 'failed'}", rate=rate, advantage=advantage)


def methods(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    if not (cases := cases_of(readings)):
        return
    study = writer.study
    yield writer.say("trial.methods.apart", count=len(study.candidates))
    for form in dict.fromkeys(quality(reading) for reading, _ in cases):
        tried = [own for reading, own in cases if quality(reading) == form]
        names = dict.fromkeys(writer.name(own.panel.coefficient, "the") for own in tried)
        yield writer.say(
            f"trial.methods.{form}", the=next(iter(names)) if len(names) == 1 else writer.say("trial.methods.own")
        )
        interval = (
            "mover" if tried[0].own.coefficient.takes_repeats else "score" if study.interval == "score" else "wald"
        )
        yield writer.say(f"trial.methods.interval.{interval}")
    yield writer.say("trial.methods.verdict", limit=writer.threshold(-study.margin))
    if any(own.is_constant for _, own in cases_of([own for whole in readings for own in (whole, *whole.arms)])):
        yield writer.say("trial.methods.constant")
    if any(own.alt_test.duels for _, own in cases):
        yield writer.say("trial.methods.alt_test", epsilon=writer.threshold(study.epsilon))
