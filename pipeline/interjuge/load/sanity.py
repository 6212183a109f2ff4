"""Signs that the files do not say what the config thinks they say, though every row could be read."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from interjuge import limits
from interjuge.arrays import Array, spans
from interjuge.errors import InputError, listing, plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.load.counts import TOTALS
from interjuge.load.items import Items
from interjuge.load.scan import Scanned
from interjuge.ratings import Ratings
from interjuge.spelling import fold
from interjuge.study import Source, Study

LEAST_OVERLAP = 1 / 3
MOST_COMPARED_IDS = 50_000
SPREADSHEET_ROWS = 2**20
SUMMARIES = TOTALS | {"mean", "average", "moyenne", "median", "médiane", "sd", "std", "écart-type", "min", "max"}


def check_size(cleaned: Cleaned, study: Study) -> None:
    groups = (len(cleaned.arms) + (len(cleaned.arms) > 1)) * len(cleaned.rounds)
    questions = sum(1 + len(v.categories) * (v.type == "multilabel") for v in study.variables)
    cells = sum(len(v.categories) ** 2 for v in study.variables if v.type != "multilabel")
    if study.reference:
        cells *= 1 + len(cleaned.raters) // 100
    for found, limit, what in (
        (questions, limits.ANALYSES, "analyses"),
        (cells, limits.TABLE_CELLS, "matrix cells"),
    ):
        if groups * found > limit:
            raise InputError(
                f"{study.config_name}: these arms, rounds, variables and categories make {groups * found:,} {what}; "
                f"the limit is {limit:,}. Split the study into several configs, with `where`."
            )


def check_items(cleaned: Cleaned, items: Items, study: Study) -> None:
    problems = [*_summary_rows(cleaned, study)]
    if "rater" in cleaned.rows and not study.pair_by:
        lone = np.sort(items.first[items.size == 1])
        by_file = not study.tool and any(source.rater for source in study.sources)
        if by_file and not study.overlap and len(lone) < len(cleaned.rows):
            problems += _low_overlap(cleaned, lone)
        if len(lone) and not study.overlap and not problems:
            problems += _split_by_spelling(cleaned, items)
    if problems:
        raise InputError(*problems)


def _summary_rows(cleaned: Cleaned, study: Study) -> Iterator[str]:
    """A row of totals under a column of scores reads as one more item. Under labels it is refused as such."""
    rows = cleaned.rows
    if all(variable.type != "continuous" for variable in study.variables) or rows.starts[-1] > SPREADSHEET_ROWS:
        return
    yield from _unlabelled_totals(cleaned)
    ends = np.searchsorted(rows.row, rows.starts[1:])
    last = np.unique(np.clip(ends[:, None] - np.arange(1, 9), 0, None)) if len(rows) else ends[:0]
    for file, own, within in rows.by_file(last):
        for position, cells in zip(last[own], file.sheet.rows(within).rows(), strict=True):
            if fold(title := next(filter(None, cells), "")).rstrip(" :") in SUMMARIES and _is_first_of_its_kind(
                file, title
            ):
                place = rows.place(np.array([position]))
                yield f"{place}: {quoted(title)} looks like a summary, not an item. Remove the row."


def _unlabelled_totals(cleaned: Cleaned) -> Iterator[str]:
    rows = cleaned.rows
    for index, meanings in enumerate(cleaned.meanings):
        if meanings.scores is not None and "item" not in rows and "weight" not in rows and len(rows) > 4:
            scores = np.array(
                [
                    np.where(rows[slot] < 0, 0, meanings.scores[np.maximum(rows[slot], 0)])
                    for slot in cleaned.slots(index)
                ]
            )
            if (scores[:, -1] > scores[:, :-1].max(1)).all() and np.allclose(
                scores[:, -1], scores[:, :-1].sum(1), atol=0
            ):
                yield f"{rows.place(np.array([len(rows) - 1]))}: this row is the sum of the others. Remove it."


def _is_first_of_its_kind(file: Scanned, title: str) -> bool:
    """A word that other rows start with too is a value, such as an arm named `all`."""
    return int(file.sheet.frame.select((pl.first() == title).sum()).collect().item()) <= 1


def _low_overlap(cleaned: Cleaned, lone: Array) -> Iterator[str]:
    """Some rater's ids are mostly unknown to the others, and theirs to that rater."""
    rows, raters = cleaned.rows, len(cleaned.raters)
    own, alone = (np.bincount(rows["rater"][chosen], minlength=raters) for chosen in (slice(None), lone))
    for rater in np.flatnonzero(own - alone < LEAST_OVERLAP * np.minimum(own, own.sum() - own))[:1].tolist():
        yield (
            f"{quoted(cleaned.raters[rater])} shares only {own[rater] - alone[rater]:,} of "
            f"{plural(own[rater], 'item id')} "
            f"with the other raters. {_examples(cleaned, lone, rater)} Write the ids the same way in every file, or "
            "add `overlap: partial` if only some items were meant to be rated twice."
        )


def _examples(cleaned: Cleaned, among: Array, rater: int) -> str:
    rows = cleaned.rows
    sides = [among[side] for side in (rows["rater"][among] == rater, rows["rater"][among] != rater) if side.any()]
    return " ".join(
        f"{quoted(cleaned.raters[rows['rater'][side[0]]])} has {rows.id_list(side)} ({rows.place(side[:1])})."
        for side in sides
    )


def _split_by_spelling(cleaned: Cleaned, items: Items) -> Iterator[str]:
    """Ids are text, so a rater who writes `p01` or `7` for the others' `P01` or `007` would go unpaired."""
    rows, chosen = cleaned.rows, np.argsort(items.size, kind="stable")[:MOST_COMPARED_IDS]
    seen: dict[tuple[object, ...], tuple[int, str]] = {}
    pairs, by_case = [], False
    for item, parts in zip(chosen.tolist(), rows.ids(items.first[chosen]), strict=True):
        text = "\n".join(parts).casefold()
        key = (rows["group"][items.first[item]], *(part.lstrip("0").removesuffix(".0") for part in text.split("\n")))
        other, other_text = seen.setdefault(key, (item, text))
        if other != item and items.size[other] == 1:
            pairs.append(np.array([other, item]))
            by_case |= other_text == text
    # They are different ids if one rater has both; and one or two zeros may be chance.
    if by_case or len(pairs) > 2:
        raters = [rows["rater"][items.order[spans(items.size, pair)]].tolist() for pair in pairs[:50]]
        if all(own[0] not in own[1:] for own in raters):
            pair = np.sort(min((items.first[pair] for pair in pairs), key=min))
            yield (
                f"{rows.place(pair)}: the ids {rows.id_list(pair)} differ only in spelling, and come from different "
                f"raters ({plural(len(pairs), 'such item')} in all). Write an item's id the same way everywhere, or "
                "add `overlap: partial` if they are different items."
            )


def check_shared(cleaned: Cleaned, ratings: Sequence[Ratings], study: Study) -> None:
    if any((own.size >= 2).any() for own in ratings):
        return
    rows, name = cleaned.rows, cleaned.rows.files[0].sheet.name
    if not any(len(own.value) for own in ratings):
        raise InputError(f"{name}: no ratings are left to compare. Check the data, `where`, `raters` and `missing`.")
    if len(cleaned.raters) < 2:
        raise InputError(
            f"{name}: the only rater is {listing(cleaned.raters)}, and agreement takes two. Check `columns.rater`."
        )
    if "rater" in rows:
        examples = _examples(cleaned, np.arange(len(rows)), rows["rater"][0])
    else:
        sides = (
            (rater, np.flatnonzero(rows[slot] >= 0))
            for rater, slot in zip(cleaned.raters, cleaned.slots(0), strict=True)
        )
        examples = " ".join([f"{quoted(rater)} rated {rows.id_list(at) or 'nothing'}." for rater, at in sides][:2])
    raise InputError(
        f"{name}: the raters have no item in common. {examples} Check that `columns.item` names the id that "
        "they share, and that it is written the same way for each."
    )


def check_copies(digests: Mapping[Path, bytes], study: Study) -> None:
    """The same rows read twice would pass for more items, or for two raters who always agree."""
    tells_apart = "{rater}" in f"{study.sheet} {[variable.rating for variable in study.variables]}"
    seen: dict[tuple[object, ...], Source] = {}
    for source in study.sources:
        if source.path is None:
            continue
        digest = digests[source.path]
        keys: list[tuple[object, ...]] = (
            [] if study.columns.item or study.tool else [(digest, source.rater, source.arm, source.round)]
        )
        if not tells_apart:
            keys.append((source.path.resolve(), source.arm, source.round))
        for other in (seen.setdefault(key, source) for key in keys):
            if other is not source and other.path:
                raise InputError(
                    f"{source.path.name}: the same ratings would be read twice"
                    f"{'' if other.path == source.path else f', here and in {other.path.name}'}. "
                    "Correct `ratings`, or remove the copy."
                )
