"""One table for many variables, where each would have had its own."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from interjuge.analyses.raters import enough_items
from interjuge.core.estimate import ChiSquare
from interjuge.findings.outcome import Reading
from interjuge.findings.overview import records
from interjuge.language.phrasebook import NONE, capitalised
from interjuge.report import by_arm
from interjuge.report.document import Element, MatrixCell, Table, prose
from interjuge.report.sections.ranking import MOST_RATERS, by_name, cut, weakest
from interjuge.report.writer import Writer

MOST_ROUNDS = 5


def each(
    writer: Writer, blocks: Callable[[Reading], Iterable[Element]], wholes: Iterable[Reading]
) -> Iterator[Element]:
    """Each variable's blocks. Of those that are summarised, tables of one kind are joined, under a row for each."""
    joined: dict[object, tuple[Table, list[Sequence[str | MatrixCell]], dict[int, Reading]]] = {}
    for whole in wholes:
        for block in blocks(whole):
            if whole in writer.featured or not isinstance(block, Table):
                yield block
                continue
            name = writer.variable(whole.variable) or ""
            caption = capitalised(block.caption.removeprefix(name.rstrip(".")).lstrip(".,").lstrip())
            kind = caption, tuple(block.header), block.note
            _, rows, bold = joined.setdefault(kind, (replace(block, caption=caption, key=()), [], {}))
            bold.update(dict.fromkeys([len(rows), *(len(rows) + 1 + at for at in block.bold_rows)], whole))
            own = [[f"\u2003{row[0]}", *row[1:]] if at in block.bold_rows else row for at, row in enumerate(block.rows)]
            rows += [[name, *[""] * (len(block.header) - 1)], *own]
    captions = Counter(table.caption for table, *_ in joined.values())
    for table, rows, bold in joined.values():
        which = (
            capitalised(writer.named(list(dict.fromkeys(bold.values())), 3)) + "."
            if captions[table.caption] > 1
            else None
        )
        yield replace(table, caption=prose(which, table.caption), rows=rows, bold_rows=frozenset(bold))


def arms(writer: Writer, wholes: Sequence[Reading]) -> Table:
    """With two arms, their difference. With more, the lowest and the highest."""
    rows = []
    for whole in wholes:
        found, gaps = writer.homogeneity(whole), writer.differences(whole)
        ends = by_arm.ends(whole) if len(whole.arms) > 2 and any(arm.is_defined for arm in whole.arms) else ()
        rows.append(
            [
                writer.variable(whole.variable) or "",
                *([f"{writer.headline(arm)} ({writer.arm(arm.arm, follows=True)})" for arm in ends] or [NONE, NONE]),
                writer.with_span(gaps[0].difference, whole.places, signed=True)
                if len(whole.arms) == 2 and gaps
                else NONE,
                writer.chi_square(found.test) if found and isinstance(found.test, ChiSquare) else NONE,
            ]
        )
    first, *_, last = (arm.arm for arm in wholes[0].arms)
    header = [writer.say(f"overview.columns.{title}") for title in ("lowest_arm", "highest_arm", "test")]
    header.insert(2, writer.say("comparisons.minus", first=first, second=last))
    paired = any(comparison.paired for whole in wholes for comparison in writer.differences(whole))
    note = prose(writer.say(f"comparisons.{'paired' if paired else 'independent'}"), writer.say("overview.unadjusted"))
    caption = writer.say("overview.arms" if len(wholes[0].arms) > 2 else "overview.two_arms", level=writer.level())
    return Table(writer.dated(caption), ["", *header], rows, "lllrr", note).without_empty_columns()


def rounds(writer: Writer, histories: Sequence[Sequence[Reading]]) -> Table:
    names, rows = writer.outcome.rounds[-MOST_ROUNDS:], []
    for history in histories:
        last, change = history[-1], writer.change(history[-1])
        gap = writer.with_span(change.difference, last.places, signed=True) if change else NONE
        symbol = writer.name(last.coefficient, "symbol")
        rows.append([writer.variable(last.variable) or "", symbol, *map(writer.headline, history[-MOST_ROUNDS:]), gap])
    hidden = len(writer.outcome.rounds) - len(names)
    note = prose(
        writer.say("comparisons.unadjusted"), writer.say("comparisons.earlier", count=hidden) if hidden else None
    )
    header = ["", "", *(writer.alone("round", str(name)) for name in names), writer.say("columns.change")]
    return Table(writer.say("overview.rounds", level=writer.level()), header, rows, "ll" + "r" * (len(names) + 1), note)


def raters(writer: Writer, wholes: Sequence[Reading]) -> Iterator[Table]:
    """Over the variables whose ratings are categories."""
    found = {own.usual.rater: own for own in records(wholes)}
    if not found:
        return
    shown, caption = by_name(writer, found), writer.say("overview.raters", which=writer.counted(wholes))
    if len(shown) > MOST_RATERS:
        enough = enough_items(own.usual.n for own in found.values())
        ranked = sorted((found[name].usual for name in shown), key=lambda own: round(own.standing, 9))
        shown, caption = [own.rater for own in weakest(ranked, enough)], prose(caption, cut(writer, enough))
    rows = [
        [
            writer.rater(name),
            writer.integer(own.usual.n),
            writer.percent(own.usual.agreement),
            writer.coefficient(own.usual.kappa),
            writer.coefficient(own.lowest),
            writer.variable(own.weakest.variable) or "",
            writer.integer(own.at_chance) if own.at_chance else NONE,
        ]
        for name in shown
        for own in [found[name]]
    ]
    titles = [
        writer.say(f"overview.columns.{title}") for title in ("agreement", "kappa", "lowest", "weakest", "at_chance")
    ]
    note = prose(
        writer.say("overview.raters_note"),
        writer.say("overview.own_weights") if any(whole.choice.pair.weighting for whole in wholes) else None,
        writer.say("raters.pooled_above") if any(whole.is_inflated for whole in wholes) else None,
        writer.per_arm(wholes[0]),
    )
    yield Table(
        writer.dated(caption), [writer.say("columns.rater"), writer.say("columns.n"), *titles], rows, "lrrrrlr", note
    ).without_empty_columns()
