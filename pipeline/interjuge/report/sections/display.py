"""What every result shows, at whatever length: its figures in a sentence, and its matrix."""

from interjuge.core.estimate import Estimate
from interjuge.findings.outcome import Reading
from interjuge.report import paradox
from interjuge.report.document import Element, prose
from interjuge.report.sections import matrices
from interjuge.report.writer import Writer
from interjuge.stats.tables import Crosstab


def key_of(reading: Reading) -> tuple[str, ...]:
    """The names that set a result apart in the manuscript outputs."""
    return tuple(name for name in (reading.variable.name, reading.variable.label, reading.arm) if name is not None)


def figure_key(writer: Writer, chart: str, reading: Reading) -> tuple[str, ...]:
    """Of an earlier round, with its name."""
    earlier = [] if reading.round == writer.outcome.rounds[-1] else [str(reading.round)]
    return chart, *key_of(reading), *earlier


def result(writer: Writer, reading: Reading, is_brief: bool = False) -> str:
    value = reading.result
    items = writer.under_arms(reading, writer.say("names.items", count=reading.items))
    facts = {"items": items, "agreement": writer.percent(reading.agreement)}
    form = "scored" if reading.variable.kind.has_scores else "agreed"
    if is_brief and reading.table and isinstance(value, Estimate):
        credit, own = paradox.chance_facts(writer, reading)
        form, facts = f"agreed_brief.{credit}", facts | own
    opening = writer.say(f"details.{form}", **facts)
    if not isinstance(value, Estimate):
        return opening
    figures = [writer.equation(reading)]
    if value.z is not None and not is_brief:
        figures.append(f"{'t' if value.clusters else 'z'}\xa0=\xa0{writer.number(value.z, 2)}")
    if value.p is not None:
        figures.append(writer.p(value.p))
    return prose(
        opening,
        writer.say(
            "details.inflated" if reading.is_inflated else "details.result",
            figures=", ".join(figures),
            band=writer.own_band(reading, "phrase"),
            scale=writer.say(f"scales.{reading.scale.key}.the"),
        ),
    )


def matrix(
    writer: Writer, reading: Reading, width: float, key: tuple[str, ...], is_brief: bool = False
) -> list[Element]:
    """Nothing, unless the ratings are categories."""
    if not (table := reading.table):
        return []
    raters = reading.raters if isinstance(table, Crosstab) else None
    text = writer.say(f"details.{'matrix' if raters else 'coincidence'}{'_brief' * is_brief}")
    caption, labels = prose(writer.about(reading, text), writer.per_arm(reading)), writer.categories(reading.variable)
    return matrices.matrix(
        writer, table.counts, labels, raters, caption, width, key, figure_key(writer, "matrix", reading)
    )
