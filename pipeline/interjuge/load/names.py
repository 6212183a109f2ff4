"""The names of raters, arms and rounds, and the rows that `where` keeps."""

import unicodedata
from collections.abc import Sequence

import numpy as np

from interjuge import limits
from interjuge.arrays import Array, narrowest
from interjuge.errors import InputError, listing, quoted, suggestion
from interjuge.load.rows import CodedRows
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
        if not any(fits):
            seen = sorted(filter(None, texts[:2_000]), key=natural)
            problems.append(
                f"{rows.files[0].sheet.name}, column {quoted(column)}: no row holds {listing(values)}."
                f"{suggestion(''.join(values[:1]), seen)} It holds {listing(seen)}. Correct `where`."
            )
        kept &= np.array(fits)[rows[role]]
    if problems:
        raise InputError(*problems)
    return kept
