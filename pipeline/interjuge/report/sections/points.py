"""The findings that the first page states."""

from collections.abc import Iterator, Sequence

from interjuge.findings import kinds
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.report.document import Element, Heading, Paragraph, prose
from interjuge.report.remarks import remark, shared_remark, worth_saying
from interjuge.report.sections.accounts import changed_later, unanalysed
from interjuge.report.writer import Writer

Said = set[tuple[Reading, Finding]]
MOST_POINTS, MOST_TO_FIX = 6, 6
MINOR = (kinds.SpansBands, kinds.Borderline)
SAID_OF_THE_WHOLE = (kinds.ExcludedItems, kinds.Inconclusive, kinds.RaterBias, kinds.PairedItemsDiffer)
TESTED = (kinds.RaterBias, kinds.PairedItemsDiffer, kinds.ProportionalBias, kinds.OccasionShift)
OF_THE_VALUE = (*MINOR, kinds.Inconclusive, kinds.BelowClinicalFloor, kinds.Negative)
TO_FIX = (kinds.RatersAtChance, kinds.OutlyingRater, kinds.MissedCategory, kinds.MainConfusion)
MOST_IN_FULL = {kinds.ExtremeItems: 4, **dict.fromkeys(SAID_OF_THE_WHOLE, 2)}
"""How many results may each state a kind of finding, where that is more than one."""


def floor_matters(writer: Writer, reading: Reading) -> bool:
    """McHugh's floor is for health research: it takes her scale, or stated stakes, to reach the first page."""
    return reading.scale.key == "mchugh" or bool(writer.describe.stakes)


def points(writer: Writer, said: Said) -> Iterator[Element]:
    """Each kind of finding once: in full if one result has it, or if all arms together do, and else in general."""
    readings = writer.outcome.current
    by_kind: dict[type[Finding], list[tuple[Reading, Finding]]] = {kind: [] for kind in kinds.ORDER}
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

    def in_full(reading: Reading, finding: Finding) -> tuple[str, str]:
        said.add((reading, finding))
        is_the_study = reading.arm is None and len(writer.outcome.overall) == 1 and not _is_hidden(writer, reading)
        return "" if is_the_study else writer.place(reading), remark(writer, reading, finding)

    if len(readings) > 1:  # the plot shows it
        by_kind[kinds.SpansBands] = []
    found = [("", text) for text in (unanalysed(writer), changed_later(writer)) if text]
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
            found += [in_full(*whole[0]), (_owners(writer, arms), shared_remark(writer, arms, kind))]
        else:
            found.append((_owners(writer, owners), shared_remark(writer, owners, kind)))
    to_fix = [case for kind in TO_FIX for case in by_kind[kind]]
    to_fix.sort(key=lambda case: case[0].result.estimate or 0)
    for heading, own in (("findings", found), ("to_fix", [in_full(*case) for case in to_fix[:MOST_TO_FIX]])):
        if own:
            yield Heading(writer.say(f"headings.{heading}"), 3)
        by_lead: dict[str | int, list[str]] = {}
        for index, (lead, text) in enumerate(own):
            if not lead and any(isinstance(earlier, str) for earlier in by_lead):  # or it would read as theirs
                lead = writer.place(writer.outcome.overall[0])
            by_lead.setdefault(lead or index, []).append(text)
        for name, texts in by_lead.items():
            yield Paragraph(prose(*texts), f"{name.rstrip('.')}." if isinstance(name, str) else "", "point")


def _is_hidden(writer: Writer, reading: Reading) -> bool:
    """Whether the first page gives its arms, and not its own value."""
    return writer.is_read_by_arm(reading) and not reading.is_inflated


def _owners(writer: Writer, owners: Sequence[Reading]) -> str:
    results = len(writer.outcome.current)
    if len(owners) == results:
        return writer.say("summary.all_results")
    if len(owners) <= 4:
        return writer.say("format.semicolon").join(map(writer.place, owners))
    return writer.say("summary.some_results", count=len(owners), of=writer.integer(results))
