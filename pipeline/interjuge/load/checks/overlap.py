"""Who shares items with whom: nobody at all, a rater who shares nothing, camps, and panels given as arms."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from interjuge.arrays import BLOCK, Array, factorize
from interjuge.errors import InputError, listing, plural, quoted
from interjuge.load.checks.spellings import examples
from interjuge.load.clean import Cleaned
from interjuge.load.items import Items
from interjuge.ratings import Ratings
from interjuge.study import Study

PANEL, STRAY_RATINGS = 10, 10
"""Past a panel, it is chance when a few ratings meet no other."""
BY_DESIGN = "If this is by design, add `overlap: partial`."


def check_overlap(cleaned: Cleaned, items: Items, ratings: Sequence[Ratings], study: Study) -> None:
    if not any((own.size >= 2).any() for own in ratings):
        raise _nothing_shared(cleaned, ratings)
    problems = [*_panels(cleaned, items, ratings, study)]
    if len(cleaned.raters) > 2 and not study.overlap:
        problems += [*_apart(cleaned, ratings, study)][:3]
    if problems:
        raise InputError(*problems)


def _nothing_shared(cleaned: Cleaned, ratings: Sequence[Ratings]) -> InputError:
    rows, name = cleaned.rows, cleaned.rows.files[0].sheet.name
    if not any(len(own.value) for own in ratings):
        return InputError(f"{name}: no ratings are left to compare. Check the data, `where`, `raters` and `missing`.")
    if len(cleaned.raters) < 2:
        return InputError(
            f"{name}: the only rater is {listing(cleaned.raters)}, and agreement takes two. Check `columns.rater`."
        )
    if "rater" in rows:
        shown = examples(cleaned, np.arange(len(rows)), rows["rater"][0])
    else:
        sides = ((rater, _rows_of(cleaned, index)) for index, rater in enumerate(cleaned.raters[:2]))
        shown = " ".join(f"{quoted(rater)} rated {rows.id_list(at) or 'nothing'}." for rater, at in sides)
    return InputError(
        f"{name}: the raters have no item in common. {shown} Check that `columns.item` names the id that "
        "they share, and that it is written the same way for each."
    )


def _rows_of(cleaned: Cleaned, rater: int) -> Array:
    rows = cleaned.rows
    return np.flatnonzero(rows["rater"] == rater if "rater" in rows else rows[cleaned.slots(0)[rater]] >= 0)


def _seats(ratings: Ratings) -> Array:
    """Each rating's seat: one rater in one group."""
    raters = len(ratings.raters)
    narrow = np.min_scalar_type(-ratings.groups * raters - 1)
    seats: Array = np.repeat((ratings.group * raters).astype(narrow), ratings.size) + ratings.rater
    return seats


def _camps(ratings: Sequence[Ratings]) -> tuple[Array, Array, Array]:
    """The seats that have ratings; how many each has; and the first seat of those that shared items link it to.

    Importing scipy.sparse.csgraph for this would add more than a tenth to a small run.
    """
    keys, seat = factorize(np.concatenate([_seats(own) for own in ratings]))
    size = np.concatenate([own.size for own in ratings])
    weight = np.concatenate([own.frequency for own in ratings])
    counts = np.bincount(seat, np.repeat(weight, size) if weight.max() > 1 else None)
    linked = np.ones(len(seat) + 1, bool)
    linked[np.cumsum(size) - size] = False
    camp, groups = np.arange(len(keys)), len(np.unique(keys // len(ratings[0].raters)))
    for start in range(1, len(seat), BLOCK):
        at = start + np.flatnonzero(linked[:-1][start : start + BLOCK])
        a, b = seat[at - 1], seat[at]
        while (camp[a] != camp[b]).any():
            np.minimum.at(camp, np.maximum(camp[a], camp[b]), np.minimum(camp[a], camp[b]))
            while (camp[camp] != camp).any():
                camp = camp[camp]
        if np.count_nonzero(camp == np.arange(len(keys))) == groups:
            break
    return keys, counts, camp


def _apart(cleaned: Cleaned, ratings: Sequence[Ratings], study: Study) -> Iterator[str]:
    rows, names = cleaned.rows, cleaned.raters
    keys, counts, camp = _camps(ratings)
    (group, rater), least = np.divmod(keys, len(names)), STRAY_RATINGS if len(names) > PANEL else 1
    members, held = np.bincount(camp)[camp], np.bincount(camp, counts)[camp]
    for index in np.setdiff1d(np.arange(len(names)), rater).tolist() if least == 1 else ():
        own = _rows_of(cleaned, index)
        yield (
            f"{rows.place(own) if len(own) else rows.files[0].sheet.name}: {quoted(names[index])} gave no rating, and "
            f"would be counted as a rater. Leave them out of `raters`. {BY_DESIGN}"
        )
    # A rater may work alone in one arm, but not in all the arms of a round in which others share items.
    round_ = group // len(cleaned.arms)
    stints, stint = factorize(round_ * len(names) + rater)
    alone = (np.bincount(stint, members > 1) == 0) & (np.bincount(stint, counts) >= least)
    for when, index in zip(*np.divmod(stints[alone], len(names)), strict=True):
        if (members[round_ == when] > 1).any():
            in_round = np.flatnonzero(rows["group"] // np.int32(len(cleaned.arms)) == when)
            own = np.intersect1d(_rows_of(cleaned, index), in_round)
            yield (
                f"{rows.place(own[:1])}: {quoted(names[index])} shares no item with any other rater. "
                + (f"{examples(cleaned, in_round, index)} " if "rater" in rows else "")
                + f"Write the ids the same way for all, or leave this rater out of `raters`. {BY_DESIGN}"
            )
    # In a wide file a row is an item, so nothing is lost to the spelling of an id.
    if "rater" not in rows or study.pair_by:
        return
    heads = np.flatnonzero(
        (camp == np.arange(len(keys))) & (members > 1) & (held >= (least if least == 1 else 5 * least))
    )
    for first, second in pairwise(heads):
        if group[first] == group[second]:
            sides = [rater[camp == head] for head in (first, second)]
            among = (rows["group"] == group[first]) & np.isin(rows["rater"], [sides[0][0], sides[1][0]])
            one, other = (listing([names[index] for index in side], 4) for side in sides)
            yield (
                f"{rows.files[0].sheet.name}: the raters form camps that share no item: {one}; and {other}. "
                f"{examples(cleaned, np.flatnonzero(among), sides[0][0])} Write the ids the same way for all. "
                f"{BY_DESIGN}"
            )


def _panels(cleaned: Cleaned, items: Items, ratings: Sequence[Ratings], study: Study) -> Iterator[str]:
    """The same items under several arms, each with raters of its own: no pair across panels would be compared."""
    arms, names = len(cleaned.arms), cleaned.raters
    if items.identity is None or arms < 2 or "panels" in study.confirmed:
        return
    round_ = cleaned.rows["group"][items.first] // np.int32(arms)
    again = np.flatnonzero((np.diff(items.identity) == 0) & (np.diff(round_) == 0))
    group, rater = np.divmod(factorize(np.concatenate([_seats(own) for own in ratings]))[0], len(names))
    kept = rater != (names.index(study.reference) if study.reference in names else -1)
    seated = np.bincount(factorize((group // arms * len(names) + rater)[kept])[1])
    if len(again) and len(names) <= 5 * PANEL and (seated > 1).mean() < 0.5:
        pair = items.first[[again[0], again[0] + 1]]
        yield (
            f"{cleaned.rows.place(pair)}: item {cleaned.rows.id_list(pair[:1])} is in two arms that have different "
            f"raters ({plural(len(np.unique(items.identity[again])), 'such item')} in all), so raters of different "
            "panels would never be compared. If the arms are panels of raters, remove the arms and `same_items`, or "
            "run each panel with `raters`. If they are conditions, each with its own raters, add  confirmed: [panels]"
        )
