"""The parts of a report, read from its document rather than from a layout."""

from dataclasses import replace
from string import ascii_letters

from interjuge.report import methods_wording
from interjuge.report.document import Figure, Heading, Paragraph, Table, flattened
from interjuge.report.sections.assembly import document
from interjuge.report.writer import Writer
from tests.findings.staging import textbook
from tests.support import plain


def blocks(results, heading=None):
    """All of them, or those from a heading to the next of its level. The first page's heading is ``""``."""
    found = list(flattened(document(results).blocks))
    if heading is None:
        return found
    found = [Heading(""), *found]
    start = next((i for i, block in enumerate(found) if isinstance(block, Heading) and block.text == heading), None)
    if start is None:
        return []
    rest, level = found[start + 1 :], found[start].level
    return rest[: next((i for i, b in enumerate(rest) if isinstance(b, Heading) and b.level <= level), len(rest))]


def of(kind, elements):
    return [block for block in flattened(elements) if isinstance(block, kind)]


def lines(elements):
    """Each paragraph with its lead."""
    return [plain(f"{block.lead} {block.text}") for block in of(Paragraph, elements)]


def text(elements):
    return " ".join(lines(elements))


def headings(elements):
    return [block.text for block in of(Heading, elements)]


def captions(elements):
    return [plain(block.caption) for block in of(Table | Figure, elements)]


def captioned(elements, start):
    (block,) = (block for block in of(Table | Figure, elements) if block.caption.startswith(start))
    return block


def column(table, title):
    index = table.header.index(title) if isinstance(title, str) else title
    return [plain(row[index]) for row in table.texts()]


def staged(results, change):
    """With `change` made to each result."""
    arms = {own: change(own) for own in results.analyses if not own.arms}
    readings = [arms.get(own) or change(replace(own, arms=tuple(map(arms.get, own.arms)))) for own in results.analyses]
    return replace(results, analyses=tuple(readings))


def variables(*readings):
    """One study of these results, as its variables a, b, c..."""

    def named(reading, name):
        arms = tuple(named(arm, name) for arm in reading.arms)
        return replace(reading, variable=replace(reading.variable, name=name), arms=arms)

    results, wholes = textbook(), list(map(named, readings, ascii_letters))
    study = replace(results.study, variables=tuple(whole.variable for whole in wholes))
    accounts = {whole.variable.name: results.accounts[None] for whole in wholes}
    analyses = tuple(own for whole in wholes for own in (whole, *whole.arms))
    return replace(results, study=study, analyses=analyses, accounts=accounts)


def shown(module, results):
    """The blocks of one section."""
    return list(module.section(Writer(results)))


def say(form, results, reading=None):
    """What a function of the wording says of a result."""
    return plain(form(Writer(results), reading or results.analysis()) or "")


def methods(writer, reading):
    """The paragraph of one result, as `say` takes it."""
    return methods_wording.methods(writer, [reading], [reading])


def printed(results, engine):
    return replace(results, study=replace(results.study, engine=engine)).render("pdf")
