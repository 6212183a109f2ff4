"""The names of raters and of each facet's levels, and the rows that `where` keeps."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from interjuge.core import limits
from interjuge.core.arrays import Array, narrowest
from interjuge.core.facets import OCCASION, Facet
from interjuge.core.problem import Place, Problem, nearest, problem
from interjuge.core.spelling import Matcher, fold_name, natural
from interjuge.core.study import Study
from interjuge.errors import InputError, stop_on
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role
from interjuge.read.titles import NOT_NAMES

BLANK, UNLISTED, EXCLUDED = -1, -2, -3
SHOWN_NAMES = 8


def named(rows: CodedRows, role: Role, listed: Sequence[str], most: int) -> tuple[tuple[str, ...], Array]:
    """The names in order, and for each code its position among them, or BLANK or UNLISTED.

    Names that the config does not list come in natural order, each in its commonest spelling.
    """

    def check_count(count: int, limit: int) -> None:
        if count > limit:
            raise InputError(problem("names.too_many", rows.origins.name, count=count, key=role.name, limit=most))

    vocabulary, used = rows.vocabulary(role), rows.used(role)
    check_count(len(used), 5 * most)
    texts = dict(zip(used.tolist(), vocabulary[used], strict=True))
    folded = {code: fold_name(text) for code, text in texts.items()}
    position = np.full(len(vocabulary), BLANK, narrowest(max(len(vocabulary), len(listed))))
    if listed:
        matcher = Matcher(listed)
        for code in filter(folded.get, texts):
            found = matcher.find(texts[code])
            position[code] = UNLISTED if found is None else found
        return tuple(listed), position
    folded = {code: "" if texts[code].strip() in NOT_NAMES else key for code, key in folded.items()}
    uses = np.zeros(len(vocabulary))
    if len(set(folded.values())) < len(folded):
        uses = sum(np.bincount(seat, rows.origins.frequency, len(uses)) for seat in rows.codes[role].T) + uses
    spelling: dict[str, str] = {}
    for code in sorted(filter(folded.get, texts), key=lambda code: (-uses[code], texts[code])):
        spelling.setdefault(folded[code], display(texts[code]))
    check_count(len(spelling), most)
    order = {key: index for index, key in enumerate(sorted(spelling, key=natural))}
    position[used] = [order.get(folded[code], BLANK) for code in texts]
    return tuple(spelling[key] for key in order), position


def raters(
    rows: CodedRows, ratings: Sequence[Role], study: Study, problems: list[Problem]
) -> tuple[tuple[str, ...], Array]:
    """As `named`. The reference takes the config's spelling."""
    files = rows.origins.files
    titled = [name for file in files if file.shape.traits.titles_name_raters for name in file.picked.raters]
    listed = _in_order(titled, study) if titled else study.listed_raters
    unlisted = [name for name in study.exclude if listed and not Matcher(listed).candidates(name)]
    found, position = named(rows, RATER, [*listed, *unlisted], limits.RATERS)
    seated = {name for file in files if len(file.picked.raters) > 1 for name in file.picked.raters}
    present = set(position[rows.used(RATER)].tolist())
    absent = [name for index, name in enumerate(listed) if index not in present and name not in seated]
    if study.reference and not listed:
        if (index := Matcher(found).find(study.reference)) is None:
            absent.append(study.reference)
        else:
            found = (*found[:index], study.reference, *found[index + 1 :])
    excluded = np.zeros(len(found), bool)
    for name in study.exclude:
        own = [at for at in Matcher(found).candidates(name) if at in present or found[at] in seated]
        excluded[own], absent = True, absent + [name] * (not own)
    if absent:
        known = sorted(filter(None, rows.vocabulary(RATER)[rows.used(RATER)][:2_000]), key=natural)
        problems += [
            problem("names.no_such_rater", rows.origins.name, name=name, near=nearest(name, known), known=known)
            for name in absent
        ]
    if excluded.any():
        found, position = _only(~excluded, found, position, EXCLUDED)
        if len(found) < (1 if OCCASION in study.facets else 2):
            problems.append(problem("names.too_few_left", study.config_name, names=found))
    if found and not listed and any(file.shape.traits.list_idle_members for file in files):
        return _without_idle(rows, ratings, found, position)
    return found, position


def _in_order(titled: Sequence[object], study: Study) -> tuple[str, ...]:
    """The raters whom columns name, each in one spelling, with the reference last unless the config lists it."""
    names = [name for name in titled if isinstance(name, str) and (name != study.reference or name in study.raters)]
    spelt = {(name if name in study.raters else fold_name(name)): name for name in reversed(names)}
    ordered = dict.fromkeys(spelt[name if name in study.raters else fold_name(name)] for name in names)
    return tuple(dict.fromkeys([*ordered, *filter(None, [study.reference])]))


def _only(kept: Array, names: tuple[str, ...], position: Array, others: int) -> tuple[tuple[str, ...], Array]:
    moved = np.where(kept, np.cumsum(kept) - 1, others)[np.maximum(position, 0)].astype(position.dtype)
    left = tuple(name for name, is_kept in zip(names, kept, strict=True) if is_kept)
    return left, np.where(position < 0, position, moved)


def _without_idle(
    rows: CodedRows, ratings: Sequence[Role], names: tuple[str, ...], position: Array
) -> tuple[tuple[str, ...], Array]:
    """Members of a project who never labelled anything are no raters."""
    active = np.zeros(len(position), bool)
    for role in ratings:
        labelled = ~rows.vocabulary(role).is_in(["", "[]"]).to_numpy()
        active[np.broadcast_to(rows.codes[RATER], rows.codes[role].shape)[labelled[rows.codes[role]]]] = True
    return _only(np.isin(np.arange(len(names)), position[active]), names, position, UNLISTED)


def levels(
    rows: CodedRows, facet: Facet, listed: tuple[str, ...], problems: list[Problem]
) -> tuple[tuple[str, ...], Array]:
    """As `named`. Rounds and occasions follow one another, so their order must be plain.

    One that is still to come is not the last.
    """
    role = Role(facet.name)
    found, position = named(rows, role, listed, facet.most_levels)
    for code in np.flatnonzero(position == UNLISTED)[:SHOWN_NAMES].tolist():
        text, place = rows.vocabulary(role)[code], rows.origins.place(rows.where(rows.codes[role] == code))
        problems.append(
            problem("names.unlisted", place, text=text, key=facet.plural, listed=listed, near=nearest(text, listed))
        )
    if len(longest := max(found, key=len, default="")) > limits.NAME_LENGTH:
        place = rows.origins.place(rows.where(position[rows.codes[role]] == found.index(longest)))
        place = replace(place, key=facet.name)
        raise InputError(problem("names.too_long", place, text=longest, count=len(longest), limit=limits.NAME_LENGTH))
    if not facet.is_pooled:
        if not listed and not in_plain_order(found):
            problems.append(problem("names.no_order", rows.origins.name, key=facet.name, found=found))
        found = found[: max(position.max(), 0) + 1]
    return found or ("",), position


def in_plain_order(rounds: Sequence[str]) -> bool:
    """Whether natural order is surely the real one: `1` and `2`, `A` and `B` or ISO dates, but not `28/01/2026`."""
    if len(rounds) < 2 or all(
        re.fullmatch(r"(.*[ _-])?[^\W\d]", name) and name[:-1] == rounds[0][:-1] for name in rounds
    ):
        return True
    parts = [re.split(r"(\d+)", fold_name(name)) for name in rounds]
    if len({tuple(re.sub(r"[ _-]", "", text) for text in own[::2]) for own in parts}) > 1:
        return False
    if _has_other_order(rounds, parts):
        return False
    numbers = list(zip(*(own[1::2] for own in parts), strict=True))
    widths = [len(field[0]) for field in numbers if len(set(field)) > 1]
    return len(widths) < 2 or len(numbers[0][0]) == 4 or (len(numbers) == 2 and widths[-1] < 4)


def _has_other_order(rounds: Sequence[str], parts: list[list[str]]) -> bool:
    """As `J-7` and `J0` have, `0.5h` and `0.25h`, or `round_1` and `round 2`, which sort by their separators."""
    ordered = sorted(range(len(rounds)), key=lambda at: natural(rounds[at]))
    wholes = [list(map(int, parts[at][1::2])) for at in ordered]
    decimals = [[float(x.replace(",", ".")) for x in re.findall(r"\d+(?:[.,]\d+)?", rounds[at])] for at in ordered]
    has_minus = {own[0].endswith("-") for own in parts}
    is_before = has_minus == {True} and parts[0][0].strip(" -") in ("", "j", "d")
    is_fraction = len(wholes[0]) == 2 and decimals != sorted(decimals)
    return is_before or is_fraction or len(has_minus) > 1 or wholes != sorted(wholes)


def display(text: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    return tidy[:-2] if tidy.endswith((".0", ",0")) and tidy[:-2].isdigit() else tidy


def wanted_rows(rows: CodedRows, study: Study) -> Array:
    kept, problems = np.ones(len(rows), bool), []
    for index, (column, values) in enumerate(study.where.items()):
        texts, matcher = rows.vocabulary(role := Role("where", index)).to_list(), Matcher(values)
        is_id = column in (*study.columns.item, study.columns.cluster)  # then `007` is not `7`
        fits = [text.strip() in values if is_id else bool(matcher.candidates(text)) for text in texts]
        seen = sorted(filter(None, texts[:2_000]), key=natural)
        dropped = [text for text, is_kept in zip(texts[:2_000], fits, strict=False) if text and not is_kept]
        present = Matcher(text for text, is_kept in zip(texts, fits, strict=True) if is_kept)
        # A value may be absent for now; but not all of them, nor one that looks like a slip for a value dropped.
        for value in (value for value in values if not present.candidates(value)):
            if (near := None if is_id else nearest(value, dropped, 0.8)) or not any(fits):
                place = Place(rows.origins.name, key=problem("cells.columns", count=1, titles=[column]))
                problems.append(
                    problem("names.no_such_value", place, value=value, near=near or nearest(value, seen), seen=seen)
                )
        kept &= np.array(fits)[rows.codes[role][:, 0]]
    stop_on(problems)
    is_truth = np.array([file.source.is_reference for file in rows.origins.files])
    return kept | is_truth[rows.origins.file()] if is_truth.any() else kept
