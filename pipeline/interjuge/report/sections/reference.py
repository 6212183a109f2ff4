"""Each rater against the reference, in each arm."""

from collections.abc import Iterator, Sequence

from interjuge.analyses.pairs import Pair
from interjuge.analyses.reference import Reference
from interjuge.findings.outcome import Reading
from interjuge.findings.weakest import sensitivities
from interjuge.language.phrasebook import NONE
from interjuge.report.document import Element, Table, prose
from interjuge.report.sections.display import key_of
from interjuge.report.sections.ranking import MOST_RATERS, cut, pair_figures, pair_titles, weakest
from interjuge.report.writer import Writer

MOST_ROWS, MOST_ACCURACY_ROWS = 400, 40
Case = tuple[Reading, Pair]


def against_reference(writer: Writer, reading: Reading) -> Iterator[Element]:
    if not (judged := reading.part(Reference)):
        return
    pairs, form, note = list(judged.pairs), "reference", None
    if len(pairs) > MOST_RATERS:
        pairs, form, note = weakest(judged.ranked(), judged.enough), "reference_weakest", cut(writer, judged.enough)
    shown = [arm for arm in reading.arms if arm.against_reference]
    is_cut = len(shown) * len(pairs) > MOST_ROWS
    if len(shown) < 2 or is_cut:
        shown = [reading]
    elif not (reading.distinct or reading.is_inflated):
        shown.append(reading)
    by_rater = [{pair.raters: pair for pair in own.against_reference} for own in shown]
    cases = [
        (own, found[pair.raters])
        for pair in pairs
        for own, found in zip(shown, by_rater, strict=True)
        if pair.raters in found
    ]
    facts = {"reference": writer.rater(judged.pairs[0].raters[0]), "name": writer.name(reading.choice.pair, "short")}
    caption = prose(
        writer.say(f"raters.{form}", **facts),
        note,
        writer.say("raters.first_reading") if writer.is_on_first_reading(reading) else None,
        prose(writer.say("raters.many_arms"), writer.per_arm(reading)) if is_cut else None,
    )
    yield _table(writer, reading, cases, writer.about(shown, caption))
    if len(judged.pairs[0].sensitivity) > 2:
        yield from _by_category(writer, cases, shown)


def _who(writer: Writer, case: Case, cases: Sequence[Case]) -> list[str]:
    return [
        writer.rater(case[1].raters[1]),
        writer.arm(case[0].arm) if cases[0][0].arm is not None or cases[-1][0] is not cases[0][0] else NONE,
    ]


def _accuracy(writer: Writer, pair: Pair, label: str) -> list[str]:
    return [
        f"{writer.percent(own.estimate)} {writer.aside(writer.percent_span(own, bare=True))}" if own.limits else NONE
        for own in (pair.sensitivity[label], pair.specificity[label])
    ]


def _titles(writer: Writer, *names: str) -> list[str]:
    return [writer.say(f"columns.{name}") for name in names]


def _table(writer: Writer, reading: Reading, cases: Sequence[Case], caption: str) -> Table:
    """With two categories, it has the sensitivity and specificity of the first."""
    variable = reading.variable
    labels = variable.categories[:1] if len(cases[0][1].sensitivity) == 2 else ()
    shares = [key for key in ("precision", "recall") if key in cases[0][1].others]
    rows = [
        [
            *_who(writer, (own, pair), cases),
            *pair_figures(writer, pair),
            writer.score(pair.bias.estimate if pair.bias else None),
            *(cell for label in labels for cell in _accuracy(writer, pair, label)),
            *(writer.with_span(pair.others[key]) for key in shares),
        ]
        for own, pair in cases
    ]
    header = [*_titles(writer, "rater", "arm"), *pair_titles(writer, reading)]
    header += [
        writer.in_unit(variable, writer.say("columns.from_reference")),
        *_titles(writer, "sensitivity", "specificity") * len(labels),
        *_titles(writer, *shares),
    ]
    notes = (writer.say("raters.positive", category=writer.category(variable, x), level=writer.level()) for x in labels)
    align, key = "llrrrrr" + "rr" * len(labels) + "r" * len(shares), ("reference", *key_of(reading))
    return Table(
        caption, header, rows, align, note=prose(*notes, writer.say("marks.precision") if shares else None), key=key
    ).without_empty_columns()


def _by_category(writer: Writer, cases: Sequence[Case], shown: Sequence[Reading]) -> Iterator[Table]:
    """Past so many rows for each arm, only the lowest sensitivities."""
    each = [(case, label, value) for case in cases for label, value in case[1].sensitivity.items()]
    form = "accuracy" if len(each) <= min(MOST_ACCURACY_ROWS * len(shown), MOST_ROWS) else "accuracy_lowest"
    if form != "accuracy":
        each = [((own, pair), label, value) for own in shown for pair, label, value in sensitivities(own)]
        each = sorted(each, key=lambda found: round(found[2].estimate or 0, 9))[: MOST_ACCURACY_ROWS // 2]
    rows = [
        [
            *_who(writer, case, cases),
            writer.category(case[0].variable, label),
            writer.integer(getattr(value, "items", 0)),
            *_accuracy(writer, case[1], label),
        ]
        for case, label, value in each
    ]
    header = _titles(writer, "rater", "arm", "category", "in_reference", "sensitivity", "specificity")
    if rows:
        yield Table(
            writer.about(shown, writer.say(f"raters.{form}", level=writer.level())), header, rows, "lllrrr"
        ).without_empty_columns()
