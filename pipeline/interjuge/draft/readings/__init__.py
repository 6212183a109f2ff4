"""One file for each way to read a table. To add one, write a function that yields its readings and list it here."""

from collections.abc import Callable, Iterable

from interjuge.draft.reading import Reading
from interjuge.draft.readings import anonymous, counts, frequency, grid, lists, long, pairs, rows, spans, votes, wide
from interjuge.draft.table import Table

READINGS: tuple[Callable[[Table], Iterable[Reading]], ...] = tuple(
    module.readings for module in (spans, counts, votes, frequency, pairs, lists, long, grid, wide, rows, anonymous)
)
"""Among readings that are as well supported, the earlier is offered first."""


def readings_of(table: Table) -> list[Reading]:
    found: dict[str, Reading] = {}
    for reading in (own for read in READINGS for own in read(table)) if table.columns else ():
        same = repr((reading.keys, reading.columns, [variable.name for variable in reading.variables]))
        if same not in found or reading.support > found[same].support:
            found[same] = reading
    return list(found.values())
