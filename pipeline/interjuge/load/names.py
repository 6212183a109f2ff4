"""The names of raters, arms and rounds, and the rows that `where` keeps."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from interjuge import limits
from interjuge.arrays import Array, narrowest
from interjuge.errors import InputError, listing, quoted, suggestion
from interjuge.load.rows import CodedRows
from interjuge.load.scan import NOT_IDS
from interjuge.spelling import Matcher, fold_name, natural
from interjuge.study import Study

BLANK, UNLISTED = -1, -2
LIMITS = {"rater": limits.RATERS, "arm": limits.ARMS, "round": limits.ROUNDS}


def named(rows: CodedRows, role: str, listed: Sequence[str]) -> tuple[tuple[str, ...], Array]:
    """The names in order, and for each code its position among them, or BLANK or UNLISTED.

    Names that the config does not list come in natural order, each in its commonest spelling.
    """
    vocabulary, used = rows.vocabulary(role), rows.used(role)
    if len(used) > 5 * LIMITS[role]:
        raise _too_many(rows, role, len(used))
    texts = dict(zip(used.tolist(), vocabulary[used], strict=True))
    folded = {code: fold_name(text) for code, text in texts.items()}
    position = np.full(len(vocabulary), BLANK, narrowest(max(len(vocabulary), len(listed))))
    if listed:
        matcher = Matcher(listed)
        for code in filter(folded.get, texts):
            found = matcher.find(texts[code])
            position[code] = UNLISTED if found is None else found
        return tuple(listed), position
    folded = {code: "" if texts[code].strip() in NOT_IDS else key for code, key in folded.items()}
    spelling: dict[str, str] = {}
    is_plain = len(set(folded.values())) == len(folded)
    uses = np.zeros(len(vocabulary)) if is_plain else np.bincount(rows[role], rows.columns.get("weight"))
    for code in sorted(filter(folded.get, texts), key=lambda code: (-uses[code], texts[code])):
        spelling.setdefault(folded[code], display(texts[code]))
    if len(spelling) > LIMITS[role]:
        raise _too_many(rows, role, len(spelling))
    order = {key: index for index, key in enumerate(sorted(spelling, key=natural))}
    position[used] = [order.get(folded[code], BLANK) for code in texts]
    return tuple(spelling[key] for key in order), position


def in_plain_order(rounds: Sequence[str]) -> bool:
    """Whether natural order is surely the real one: `1` and `2`, `A` and `B` or ISO dates, but not `28/01/2026`."""
    if len(rounds) < 2 or all(
        re.fullmatch(r"(.*[ _-])?[^\W\d]", name) and name[:-1] == rounds[0][:-1] for name in rounds
    ):
        return True
    parts = [re.split(r"(\d+)", fold_name(name)) for name in rounds]
    if len({tuple(re.sub(r"[ _-]", "", text) for text in own[::2]) for own in parts}) > 1:
        return False
    numbers = list(zip(*(own[1::2] for own in parts), strict=True))
    widths = [len(field[0]) for field in numbers if len(set(field)) > 1]
    return len(widths) < 2 or len(numbers[0][0]) == 4 or (len(numbers) == 2 and widths[-1] < 4)


def display(text: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    return tidy[:-2] if tidy.endswith((".0", ",0")) and tidy[:-2].isdigit() else tidy


def _too_many(rows: CodedRows, role: str, found: int) -> InputError:
    return InputError(
        f"{rows.files[0].sheet.name}: {found:,} different {role}s; the limit is {LIMITS[role]:,}. "
        f"Check that `columns.{role}` names the right column."
    )


def unknown(rows: CodedRows, role: str, name: str) -> str:
    """For a name that the config gives and the data lacks."""
    known = sorted(filter(None, rows.vocabulary(role)[rows.used(role)][:2_000]), key=natural)
    return (
        f"{rows.files[0].sheet.name}: no rating by {quoted(name)}.{suggestion(name, known)} "
        f"The {role}s are {listing(known)}. Correct `raters` or `reference`."
    )


def wanted_rows(rows: CodedRows, study: Study) -> Array:
    kept, problems = np.ones(len(rows), bool), []
    for index, (column, values) in enumerate(study.where.items()):
        texts, matcher = rows.vocabulary(role := f"where {index}").to_list(), Matcher(values)
        is_id = column in (*study.columns.item, study.columns.cluster)  # then `007` is not `7`
        fits = [text.strip() in values if is_id else bool(matcher.candidates(text)) for text in texts]
        seen = sorted(filter(None, texts[:2_000]), key=natural)
        dropped = [text for text, is_kept in zip(texts[:2_000], fits, strict=False) if text and not is_kept]
        present = Matcher(text for text, is_kept in zip(texts, fits, strict=True) if is_kept)
        # A value may be absent for now; but not all of them, nor one that looks like a slip for a value dropped.
        for value in (value for value in values if not present.candidates(value)):
            if (near := "" if is_id else suggestion(value, dropped, 0.8)) or not any(fits):
                problems.append(
                    f"{rows.files[0].sheet.name}, column {quoted(column)}: no row holds {quoted(value)}."
                    f"{near or suggestion(value, seen)} It holds {listing(seen)}. Correct `where`."
                )
        kept &= np.array(fits)[rows[role]]
    if problems:
        raise InputError(*problems)
    return kept
