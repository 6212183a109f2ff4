"""The same ratings read twice would pass for more items, or for one more rater who always agrees."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

import polars as pl

from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import Matcher, fold_name
from interjuge.core.study import Source, Study
from interjuge.read.scan import Scanned
from interjuge.read.unpack import File

BACKUP = re.compile(
    r"(?<![^\W_])(cop(y|ie|ia)|kopie|old|ancien(ne)?|bak|backup|sauvegarde|orig(inal)?|final|new|corr\w*|conflict\w*"
    r"|v\d+)(?![^\W\d_])|\(\d+\)|^$"
)
ROLE = re.compile(r"(rat|cod|read|review|observ)er|(annotat|[ée]valuat|lect|cod)(or|eur)|jud?ge")
ALIKE, NEARLY_EQUAL = 0.6, 0.95
LEAST_ROWS, MOST_VERSIONS = 10, 10


def copies(scanned: Sequence[Scanned], files: Mapping[Path, File], study: Study) -> Iterator[Problem]:
    listed = Matcher(study.listed_raters)
    read = [
        file
        for file in scanned
        if file.source.path
        and not file.source.is_reference
        and not (study.raters and file.source.rater and not listed.candidates(file.source.rater))
    ]
    yield from _read_twice(read, files, study)
    if "copies" not in study.confirmed:
        yield from _backups(read, study)


def _read_twice(scanned: Sequence[Scanned], files: Mapping[Path, File], study: Study) -> Iterator[Problem]:
    """One file given to two raters; or, with no ids to show it, two parts of a study with the very same bytes."""
    tells_apart = "{rater}" in f"{study.sheet} {[variable.rating for variable in study.variables]}"
    by_bytes = "copies" not in study.confirmed and len(files) > 1
    seen: dict[tuple[object, ...], Source] = {}
    for file in scanned:
        source = file.source
        assert source.path
        keys: list[tuple[object, ...]] = [] if tells_apart else [(source.path.resolve(),)]
        if by_bytes and not file.shape.item and (file.picked.frequency is not None or file.codes.height >= LEAST_ROWS):
            keys.append((files[source.path].content, source.rater))
        for other in (seen.setdefault((*key, source.slice), source) for key in keys):
            if other is not source and other.path == source.path:
                yield problem("items.read_twice", source.path.name)
            elif other is not source and other.path:
                yield problem("items.same_bytes", source.path.name, other=other.path.name)


def _backups(scanned: Sequence[Scanned], study: Study) -> Iterator[Problem]:
    """A file that a pattern caught, whose name extends another's and whose rows are much the same."""
    by_name: dict[str, list[Scanned]] = {}
    versions: dict[str, list[Scanned]] = {}
    for file in scanned:
        by_name.setdefault(_name(file), []).append(file)
        versions.setdefault(_unmarked(_name(file)), []).append(file)
    for file in (file for file in reversed(scanned) if file.source.pattern):
        name = _name(file)
        extended = ((other, extra) for shorter, extra in _shortened(name) for other in by_name.get(shorter, ()))
        suspects = chain(
            (
                other
                for other, extra in extended
                if other.source.path != file.source.path and _is_copy(file, other, extra, study)
            ),
            (other for other in versions[_unmarked(name)][:MOST_VERSIONS] if _is_version(file, other)),
        )
        if other := next(suspects, None):
            yield problem("items.copy", file.sheet.name, other=other.sheet.name)
            return


def _unmarked(name: str) -> str:
    """Without the marks of a copy, wherever they stand."""
    return re.sub(r"[^\w/]+|_", "", re.sub(rf"(?:{BACKUP.pattern})(?: of | de )?", "", fold_name(name)))


def _is_version(file: Scanned, other: Scanned) -> bool:
    """Of names that differ only by such marks, as `bob_v1` and `bob_v2` do. `old` and `new` may be two raters."""
    mine, theirs = file.source, other.source
    if len(_name(file)) < len(_name(other)) or mine.path == theirs.path or mine.slice != theirs.slice:
        return False
    if not BACKUP.search(_name(file)) or (mine.rater and not _unmarked(mine.rater)):
        return False
    return _shared(file, other) >= ALIKE


def _name(file: Scanned) -> str:
    """With its folders, since those are copied too, and without its extension."""
    assert file.source.path
    path = file.source.path
    return fold_name((path.parent / Path(path.name.removesuffix(".gz")).stem).as_posix())


def _shortened(name: str) -> Iterator[tuple[str, str]]:
    """Each name that this one extends, at the end or the start of a file's or a folder's name, with what it adds."""
    yield name, ""
    parts = name.split("/")
    for index, part in enumerate(parts):
        cuts = [found.start() for found in re.finditer(r"[\W_]|(?<=[^\W\d])(?=\d)|(?=old$|bak$|copy$|copie$)", part)]
        ways = [(part[:cut], part[cut:]) for cut in cuts if cut] + [(part[cut + 1 :], part[: cut + 1]) for cut in cuts]
        for kept, extra in [*ways, *([("", part)] if BACKUP.search(part) else [])]:
            yield "/".join([*parts[:index], *filter(None, [kept]), *parts[index + 1 :]]), extra


def _is_copy(file: Scanned, other: Scanned, extra: str, study: Study) -> bool:
    """Two raters may agree on every row, so between raters it takes a name that says so, or `Ann` and `Ann 2`.

    `Jean-Luc` is not `Jean`, nor is `coder2` `coder`.
    """
    says_so, shared = bool(BACKUP.search(extra)), _shared(file, other)
    if file.source.rater != other.source.rater:
        if extra.isdigit() and ROLE.fullmatch(fold_name(other.source.rater or "")):
            return False
        return (says_so and shared > 0) or (
            shared == 1 and not re.fullmatch(r"-[^\W\d_]+|[^\W\d_]+-", extra) and not study.raters
        )
    if file.source.slice != other.source.slice and not says_so:
        return False
    return shared >= (ALIKE if says_so else NEARLY_EQUAL)


def _shared(file: Scanned, other: Scanned) -> float:
    """The share of the shorter file's rows that the other holds: anywhere if rows are distinctive, else in place."""
    titles = {
        other.sheet.header[at]: title for title in file.sheet.header for at in other.sheet.titles.titled(title)[:1]
    }
    if not titles:
        return 0

    def hashes(own: Scanned, spelt: Iterable[str]) -> pl.Series:
        return own.sheet.titled(spelt, own.codes.height).select(pl.all().str.strip_chars()).hash_rows()

    short, long = sorted([hashes(file, titles.values()), hashes(other, titles)], key=len)
    if short.n_unique() > len(short) / 2:
        return float(short.is_in(long.implode()).sum()) / len(short)
    # Where one kind of row fills both files, they match by chance.
    chance = float(short.value_counts(normalize=True)["proportion"].pow(2).sum())
    shifts = {*range(-3, 4), len(long) - len(short)}
    same = max(float((short == long.shift(-shift).head(len(short))).sum()) for shift in shifts) / len(short)
    return 1 if same == 1 and (chance < 1 or len(short) == len(long)) else (same - chance) / max(1 - chance, 1e-9)
