"""The first page, which must stand alone: the verdict, the requirements, the table, the plot, the findings."""

from collections.abc import Iterator, Sequence

from interjuge.estimate import Estimate
from interjuge.findings import kinds
from interjuge.findings.kinds import Finding
from interjuge.findings.outcome import Reading
from interjuge.report import charts, wording
from interjuge.report.document import Block, Figure, Heading, Paragraph, Table, prose
from interjuge.report.remarks import remark, shared_remark, worth_saying
from interjuge.report.sections import requirements
from interjuge.report.words import NONE, capitalised
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS

Said = set[tuple[Reading, Finding]]
FITS_THE_PAGE = 9
ROWS_OF_A_PLOT = 31
MOST_POINTS, MOST_TO_FIX = 6, 6
MINOR = (kinds.SpansBands, kinds.Borderline)
SAID_OF_THE_WHOLE = (kinds.ExcludedItems, kinds.Inconclusive, kinds.RaterBias)
TO_FIX = (kinds.OutlyingRater, kinds.MissedCategory, kinds.MainConfusion)


def subtitle(writer: Writer) -> str:
    outcome = writer.outcome
    raters = {rater for reading in outcome.overall for rater in reading.raters}
    parts = [
        writer.say("summary.raters", count=len(raters)),
        writer.say("names.items", count=max(reading.n.items for reading in outcome.overall)),
    ]
    counts = {"variables": len(outcome.study.variables), "arms": len(outcome.overall[0].arms)}
    parts += [writer.say(f"summary.{what}", count=count) for what, count in counts.items() if count > 1]
    if outcome.rounds[-1] is not None:
        parts.append(writer.say("summary.round", count=len(outcome.rounds), name=outcome.rounds[-1]))
    return " · ".join([*parts, *filter(None, [outcome.study.date])])


def one_line(writer: Writer, reading: Reading) -> str:
    """A result for a terminal or a log."""
    place, agreement = writer.dated_place(reading), writer.percent(reading.agreement)
    value = writer.with_interval(reading.result, reading.places) if reading.band else writer.say("names.undefined")
    parts = [
        f"{writer.name(reading.headline, 'symbol')} = {value}",
        reading.band and writer.band(reading.scale, reading.band),
        reading.agreement is not None and writer.say("summary.agreeing", agreement=agreement),
        f"n = {writer.integer(reading.items)}",
        reading.finding(kinds.PrevalenceParadox) and writer.say("summary.dominated"),
    ]
    return writer.say("format.pair", first=place, second=", ".join(str(part) for part in parts if part))


def first_page(writer: Writer) -> tuple[list[Block], Said]:
    """Also the findings that it states in full, which later pages then leave out."""
    readings = writer.outcome.current
    said: Said = set()
    points = list(_points(writer, said))
    display = [table(writer, readings), *_plots(writer, readings)]
    body = [*display, *points] if len(readings) <= FITS_THE_PAGE else [*points, *display]
    return [Paragraph(verdict(writer), style="verdict"), *requirements.notice(writer), *body], said


def verdict(writer: Writer) -> str:
    overall = writer.outcome.overall
    by_key: dict[str, list[Reading]] = {}
    for reading in (reading for reading in overall if reading.band):
        by_key.setdefault(reading.headline, []).append(reading)
    if len(overall) == 1:
        return _single(writer, overall[0])
    return prose(*(_range(writer, own) for own in by_key.values())) or writer.say("summary.none_defined")


def _range(writer: Writer, readings: list[Reading]) -> str:
    """Several variables, of one coefficient: different ones do not rank against each other."""
    low, *_, high = sorted(readings * 2, key=lambda reading: reading.result.estimate or 0)
    form = "one" if len(readings) == 1 else "equal" if writer.headline(low) == writer.headline(high) else "range"
    facts: dict[str, object] = {"count": len(readings), "the": writer.name(low.headline, "brief")}
    for end, reading in (("low", low), ("high", high)):
        facts[end], facts[f"{end}_name"] = writer.headline(reading), writer.variable(reading.variable)
        facts[f"{end}_band"] = writer.band(reading.scale, reading.band, "phrase")
    return capitalised(writer.say(f"summary.variables_{form}", **facts))


def _single(writer: Writer, reading: Reading) -> str:
    if not isinstance(reading.result, Estimate):
        return wording.short(writer, reading)
    sentence = writer.say(
        "summary.result",
        the=writer.name(reading.headline, "the"),
        value=writer.with_interval(reading.result, reading.places),
        band=writer.band(reading.scale, reading.band, "phrase"),
        scale=writer.say(f"scales.{reading.scale.key}.the"),
    )
    agreement = writer.percent(reading.agreement)
    return prose(
        wording.in_context(writer, reading, sentence),
        writer.say("summary.agreement", agreement=agreement) if reading.agreement is not None else None,
        wording.change(writer, reading),
        _arms_differ(writer, reading) if writer.arms_differ(reading) else None,
    )


def _arms_differ(writer: Writer, reading: Reading) -> str:
    low, *_, high = sorted((arm for arm in reading.arms if arm.band), key=lambda arm: arm.result.estimate or 0)
    figures = {"low": writer.headline(low), "high": writer.headline(high)}
    return writer.say("summary.arms_differ", **figures, low_name=low.arm, high_name=high.arm)


def table(writer: Writer, readings: Sequence[Reading]) -> Table:
    keys, scales = {reading.headline for reading in readings}, dict.fromkeys(reading.scale for reading in readings)
    has_paradox = any(reading.finding(kinds.PrevalenceParadox) for reading in readings)
    failed = {requirement.analysis for requirement in writer.outcome.requirements if not requirement.met}
    symbol = writer.name(readings[0].headline, "symbol") if len(keys) == 1 else writer.say("columns.value")

    def ac1(reading: Reading) -> str:
        found = reading.statistics.get("gwet_ac1")
        return writer.coefficient(found.estimate) if found and has_paradox and keys != {"gwet_ac1"} else NONE

    columns: list[tuple[str, str, list[str]]] = [
        ("", "l", [writer.place(r) for r in readings]),
        (writer.say("columns.n"), "r", [writer.integer(r.items) for r in readings]),
        (writer.say("columns.observed"), "r", [writer.percent(r.agreement) for r in readings]),
        (writer.say("columns.expected"), "r", [writer.percent(r.expected) for r in readings]),
        ("", "r", [writer.name(r.headline, "symbol") if len(keys) > 1 else NONE for r in readings]),
        (symbol, "r", [writer.headline(r) if r.band else writer.say("names.undefined") for r in readings]),
        (
            writer.say("columns.interval", level=writer.level()),
            "r",
            [writer.span(r.result, r.places) for r in readings],
        ),
        (writer.say("columns.band"), "l", [writer.flagged_band(r) for r in readings]),
        (writer.name("gwet_ac1", "symbol"), "r", [ac1(r) for r in readings]),
    ]
    if writer.outcome.requirements:
        columns.append(
            (
                writer.say("columns.requirement"),
                "l",
                [writer.say(f"names.{'unmet' if r in failed else 'met'}") for r in readings],
            )
        )
    header, align, cells = zip(*columns, strict=True)
    coefficients = writer.listed(dict.fromkeys(writer.name(reading.headline) for reading in readings))
    on = writer.listed(writer.say(f"scales.{scale.key}.the") for scale in scales)
    weighted = any(COEFFICIENTS[key].weighting for key in keys)
    caption = capitalised(writer.say("summary.table", coefficients=coefficients, scales=on))
    note = prose(
        writer.say("summary.weighted") if weighted else None,
        writer.say("summary.dagger") if has_paradox else None,
    )
    if len(readings) > FITS_THE_PAGE:  # the foot of the table may be on the next page
        caption, note = prose(caption, note), ""
    return Table(
        caption,
        header,
        list(zip(*cells, strict=True)),
        "".join(align),
        note=note,
        bold_rows=frozenset(index for index, reading in enumerate(readings) if reading.arms),
        key=("summary",),
    ).without_empty_columns()


def _plots(writer: Writer, readings: Sequence[Reading]) -> Iterator[Block]:
    required, line = requirements.lines(writer)
    for scale in dict.fromkeys(reading.scale for reading in readings):
        own = [reading for reading in readings if reading.scale == scale]
        plots = -(-len(own) // ROWS_OF_A_PLOT)
        for part in (own[index * len(own) // plots : (index + 1) * len(own) // plots] for index in range(plots)):
            if not any(isinstance(reading.result, Estimate) for reading in part):
                continue
            caption = prose(
                writer.say(
                    "summary.forest",
                    count=len(part),
                    level=writer.level(),
                    scale=writer.say(f"scales.{scale.key}.the"),
                ),
                writer.say("summary.hollow") if any(r.finding(kinds.PrevalenceParadox) for r in part) else None,
                line,
            )
            yield Figure(caption, charts.forest(writer, part, required))


def _points(writer: Writer, said: Said) -> Iterator[Block]:
    """Each kind of finding once: in full if one result has it, or if all arms together do, and else in general."""
    readings = writer.outcome.current
    by_kind: dict[type[Finding], list[tuple[Reading, Finding]]] = {kind: [] for kind in kinds.ORDER}
    for reading in readings:
        for finding in worth_saying(reading):
            if isinstance(finding, kinds.WideInterval) or (isinstance(finding, kinds.Undefined) and len(readings) == 1):
                said.add((reading, finding))  # the first goes under its table, and the second is the verdict
                continue
            # Among many arms, a few tests come out significant by chance.
            by_chance = isinstance(finding, kinds.RaterBias) and finding.p * len(readings) >= 0.05
            if reading.arm is None or not (isinstance(finding, MINOR + TO_FIX) or by_chance):
                by_kind[type(finding)].append((reading, finding))

    def in_full(reading: Reading, finding: Finding) -> tuple[str, str]:
        said.add((reading, finding))
        is_the_study = reading.arm is None and len(writer.outcome.overall) == 1
        return "" if is_the_study else writer.place(reading), remark(writer, reading, finding)

    if len(readings) > 1:  # the plot shows it
        by_kind[kinds.SpansBands] = []
    points = []
    pressing = [(kind, cases) for kind, cases in by_kind.items() if cases and kind not in TO_FIX]
    for kind, cases in pressing[:MOST_POINTS]:
        owners = list(dict.fromkeys(reading for reading, _ in cases))
        whole = [case for case in cases if case[0].arm is None]
        if len(whole) == 1 and kind in SAID_OF_THE_WHOLE:
            points.append(in_full(*whole[0]))
        elif len(owners) == 1 or (len(owners) == 2 and kind in SAID_OF_THE_WHOLE):
            points += [in_full(*case) for case in cases]
        else:
            points.append((_owners(writer, owners), shared_remark(writer, owners, kind)))
    to_fix = [case for kind in TO_FIX for case in by_kind[kind]]
    to_fix.sort(key=lambda case: case[0].result.estimate or 0)
    for heading, own in (("findings", points), ("to_fix", [in_full(*case) for case in to_fix[:MOST_TO_FIX]])):
        if own:
            yield Heading(writer.say(f"headings.{heading}"), 3)
        by_lead: dict[str | int, list[str]] = {}
        for index, (lead, text) in enumerate(own):
            if not lead and any(isinstance(earlier, str) for earlier in by_lead):  # or it would read as theirs
                lead = writer.place(readings[0])
            by_lead.setdefault(lead or index, []).append(text)
        for name, texts in by_lead.items():
            yield Paragraph(prose(*texts), f"{name.rstrip('.')}." if isinstance(name, str) else "", "point")


def _owners(writer: Writer, owners: Sequence[Reading]) -> str:
    results = len(writer.outcome.current)
    if len(owners) == results:
        return writer.say("summary.all_results")
    if len(owners) <= 4:
        return writer.say("format.semicolon").join(map(writer.place, owners))
    return writer.say("summary.some_results", count=len(owners), of=writer.integer(results))
