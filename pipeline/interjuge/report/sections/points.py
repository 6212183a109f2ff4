"""The findings that the first page states."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, groupby
from typing import NamedTuple

from interjuge.findings import kinds
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.report.document import Element, Heading, Paragraph, prose
from interjuge.report.remarks import remark, shared_remark, worth_saying
from interjuge.report.sections.accounts import changed_later, unanalysed
from interjuge.report.writer import Writer

Said = set[tuple[Reading, Finding]]
MOST_POINTS, MOST_TO_FIX, MOST_IN_LEAD, MOST_NAMED = 6, 6, 4, 20
MINOR = (kinds.SpansBands, kinds.Borderline)
SAID_OF_THE_WHOLE: tuple[type[Finding], ...] = (
    kinds.ExcludedItems,
    kinds.Inconclusive,
    kinds.RaterBias,
    kinds.PairedItemsDiffer,
)
SAID_OF_THE_WHOLE += (kinds.UnmarkedOrUnseen, kinds.ReferenceGaps, kinds.NothingMarked)
TESTED = (kinds.RaterBias, kinds.PairedItemsDiffer, kinds.ProportionalBias, kinds.OccasionShift)
OF_THE_VALUE = (*MINOR, kinds.Inconclusive, kinds.BelowClinicalFloor, kinds.Negative)
TO_FIX = (
    kinds.RatersAtChance,
    kinds.OutlyingRater,
    kinds.MissedCategory,
    kinds.MainConfusion,
    kinds.MainDispute,
    kinds.ConfusedLabels,
)
MOST_IN_FULL: dict[type[Finding], int] = {kinds.ExtremeItems: 4, **dict.fromkeys(SAID_OF_THE_WHOLE, 2)}
"""How many results may each state a kind of finding, where that is more than one."""


class Point(NamedTuple):
    """Those that have the same `lead`, and say the same of `which` results it means, make one paragraph."""

    lead: str
    text: str
    which: str = ""


def floor_matters(writer: Writer, reading: Reading) -> bool:
    """McHugh's floor is for health research: it takes her scale, or stated stakes, to reach the first page."""
    return reading.scale.key == "mchugh" or bool(writer.describe.stakes)


def points(writer: Writer, said: Said) -> Iterator[Element]:
    """Each kind of finding once: in full if one result has it, or if all arms together do, and else in general."""
    readings = writer.outcome.current
    by_kind: dict[type[Finding], list[tuple[Reading, Finding]]] = {kind: [] for kind in kinds.ORDER}
    slight: dict[type[Finding], set[Reading]] = {kind: set() for kind in kinds.ORDER}
    by_arm = {whole.variable.key for whole in writer.outcome.overall if whole.distinct}
    for reading in readings:
        for finding in worth_saying(reading):
            is_verdict = isinstance(finding, kinds.NoCoefficient) and len(readings) == 1
            if is_verdict or isinstance(finding, kinds.WholeExceedsArms | kinds.WideInterval):
                said.add((reading, finding))  # in the verdict, or under its table
                continue
            if isinstance(finding, kinds.BelowClinicalFloor) and not floor_matters(writer, reading):
                continue
            if isinstance(finding, OF_THE_VALUE) and _is_hidden(writer, reading):
                continue
            # Among many arms, a few tests come out significant by chance.
            by_chance = isinstance(finding, TESTED) and finding.p * len(readings) >= 0.05
            leads = reading.arm is None or (
                isinstance(finding, kinds.MissedCategory) and reading.variable.key in by_arm
            )
            if leads or not (isinstance(finding, MINOR + TO_FIX) or by_chance):
                by_kind[type(finding)].append((reading, finding))
            else:  # it raises no remark, but a list of results would be wrong without it
                slight[type(finding)].add(reading)

    def in_full(reading: Reading, finding: Finding) -> Point:
        said.add((reading, finding))
        is_the_study = (reading,) == writer.outcome.leading and not _is_hidden(writer, reading)
        return Point("" if is_the_study else writer.place(reading), remark(writer, reading, finding))

    if len(readings) > 1:  # the plot shows it
        by_kind[kinds.SpansBands] = []
    found = [Point("", text) for text in (unanalysed(writer), changed_later(writer)) if text]
    pressing = [(kind, cases) for kind, cases in by_kind.items() if cases and kind not in TO_FIX]
    for kind, cases in pressing[:MOST_POINTS]:
        owners = list(dict.fromkeys(reading for reading, _ in cases))
        whole = [case for case in cases if case[0].arm is None]
        if len(whole) == 1 and kind in SAID_OF_THE_WHOLE:
            found.append(in_full(*whole[0]))
        elif len(owners) <= MOST_IN_FULL.get(kind, 1):
            found += [in_full(*case) for case in cases]
        elif len(whole) == 1 and kind is kinds.ExtremeItems:
            arms = [reading for reading in owners if reading.arm is not None]
            found += [in_full(*whole[0]), _shared(writer, arms, kind)]
        else:
            found.append(_shared(writer, list(filter((set(owners) | slight[kind]).__contains__, readings)), kind))
    to_fix = [case for kind in TO_FIX for case in by_kind[kind]]
    to_fix.sort(key=lambda case: case[0].result.estimate or 0)
    for heading, own in (("findings", found), ("to_fix", [in_full(*case) for case in to_fix[:MOST_TO_FIX]])):
        if own:
            yield Heading(writer.say(f"headings.{heading}"), 3)
        paragraphs: dict[tuple[str, str, int], list[str]] = {}
        for index, (lead, text, which) in enumerate(own):
            if not lead and any(earlier for earlier, *_ in paragraphs):  # or it would read as theirs
                lead = writer.place(writer.outcome.overall[0])
            paragraphs.setdefault((lead, which, 0 if lead else index), []).append(text)
        for (lead, which, _), texts in paragraphs.items():
            yield Paragraph(prose(*texts, which), lead and f"{lead.rstrip('.')}.", "point")


def _is_hidden(writer: Writer, reading: Reading) -> bool:
    """Whether the first page gives its arms, and not its own value."""
    return writer.is_read_by_arm(reading) and not reading.is_inflated


def _shared(writer: Writer, owners: Sequence[Reading], kind: type[Finding]) -> Point:
    """A few results are its lead. More are counted there, and named at its end."""
    text, results = shared_remark(writer, owners, kind), writer.outcome.current
    if kind in OF_THE_VALUE:
        results = tuple(own for own in results if not _is_hidden(writer, own))
    of = "results"
    if len(owners) > MOST_IN_LEAD and all(own.is_defined for own in owners) and not all(x.is_defined for x in results):
        results, of = tuple(own for own in results if own.is_defined), "defined"
    if len(owners) == len(results):
        return Point(writer.say(f"summary.all_{of}"), text)
    if len(owners) <= MOST_IN_LEAD:
        return Point(writer.say("format.semicolon").join(_names(writer, owners, is_lead=True)), text)
    others = list(filterfalse(set(owners).__contains__, results))
    shown, key = (others, "all_but") if 2 * len(others) < len(owners) else (owners, "these")
    which = writer.say(f"summary.{key}", count=len(shown), names=writer.listed(_names(writer, shown), MOST_NAMED))
    return Point(writer.say(f"summary.some_{of}", count=len(owners), of=writer.integer(len(results))), text, which)


def _names(writer: Writer, readings: Sequence[Reading], is_lead: bool = False) -> Iterator[str]:
    """Each of several variables once, with its arms unless all that the page shows have the finding."""
    wholes = {whole.variable.key: whole for whole in writer.outcome.overall}
    if len(wholes) == 1:
        yield from map(writer.place, readings) if is_lead else _arms(writer, readings)
        return
    by_arm = {reading.arm: reading for reading in readings}
    if not is_lead and None not in by_arm and len(readings) == len(by_arm) * len(wholes):  # those arms, throughout
        yield from _arms(writer, list(by_arm.values()))
        return
    for key, group in groupby(readings, lambda reading: reading.variable.key):
        own, whole = list(group), wholes[key]
        name = writer.variable(whole.variable) or "" if is_lead else writer.named([whole], 1)
        if set(own) >= {*whole.arms, *([] if _is_hidden(writer, whole) else [whole])}:
            yield name
        elif is_lead and len(own) == 1:
            yield writer.place(own[0])
        else:
            arms = (writer.arm(None, follows=True) if x.arm is None else writer.quote(x.arm) for x in own)
            yield f"{name} ({writer.listed(arms)})"


def _arms(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    """Of one variable, within a sentence."""
    arms = [writer.quote(reading.arm) for reading in readings if reading.arm is not None]
    if len(arms) < len(readings):
        yield writer.say("summary.overall")
    if arms:
        yield writer.say("summary.in_arms", count=len(arms), names=writer.listed(arms, MOST_NAMED))
