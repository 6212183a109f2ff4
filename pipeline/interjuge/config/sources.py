"""The files and counts that a config names, with patterns expanded."""

import glob
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from interjuge.config.complaints import Complaints, Location
from interjuge.config.schema import Keys, LevelSection
from interjuge.core.facets import FACETS, Slice
from interjuge.core.problem import Problem, nearest, problem
from interjuge.core.spelling import Matcher, natural
from interjuge.core.study import Source
from interjuge.language.decoding import legible

_FIELD = re.compile(rf"\{{({'|'.join(['rater', *(facet.name for facet in FACETS)])})\}}")
_WILD = re.compile(rf"[*?]|{_FIELD.pattern}")
_NEVER_RATINGS = re.compile(r"^~\$|\.results\.(json|csv)$|\.labels\.csv$|\.disagreements(\.edited-\d+)?\.xlsx$")
"""Excel's lock files, and our own outputs."""


def sources(config: Keys, folder: Path, complaints: Complaints) -> tuple[Source, ...]:
    """In the config's order, and in natural order within a pattern. A file named twice is read once."""
    places: list[tuple[Location, Keys | LevelSection, Source]] = [((), config, Source())]
    for facet in FACETS:
        key, parts = facet.plural, config.parts(facet)
        if any(map(_has_data, parts.values())):
            if _has_data(config) or len(places) > 1:
                complaints.add((key,), problem("config.facets.data_twice", key=facet.name), "columns")
            for name, part in parts.items():
                if not _has_data(part):
                    complaints.add((key, name), problem("config.facets.no_data"), "ratings", "counts")
                places.append(((key, name), part, Source(slice=Slice().at(facet, name))))
    found: dict[tuple[object, ...], Source] = {}
    for at, holder, base in places:
        if holder.ratings is not None and holder.counts is not None:
            complaints.add((*at, "counts"), problem("config.ratings_and_counts"), "ratings", "counts")
        for source in _of(holder, base, at, folder, complaints, config.tool == "brat"):
            found.setdefault((source.path and source.path.resolve(), source.rater, source.slice), source)
    each, ratings = list(found.values()), [config.columns.rating, *(own.rating for own in config.variables.values())]
    everyone = [*(config.raters or ()), *(config.candidates or ())]
    if isinstance(config.reference, str) and Matcher(everyone).find(config.reference) is None:
        everyone.append(config.reference)
    for role, names in (
        ("rater", config.raters and dict.fromkeys(everyone)),
        *((facet.name, config.parts(facet)) for facet in FACETS),
    ):
        patterns = f"{config.sheet} {'' if role == 'rater' else ratings}"
        if names and f"{{{role}}}" in patterns and not any(role in source.fields for source in each):
            each = [_named(source, {role: name}) for source in each for name in names]
    return tuple(each)


def _named(source: Source, fields: Mapping[str, str]) -> Source:
    """With the rater and the levels that it does not have yet."""
    fields = {**fields, **source.fields}
    levels = tuple((facet, fields[facet.name]) for facet in FACETS if facet.name in fields)
    return replace(source, rater=fields.get("rater"), slice=Slice(levels))


def _has_data(part: Keys | LevelSection) -> bool:
    return bool(part.ratings or part.counts)


def _of(
    part: Keys | LevelSection, base: Source, at: Location, folder: Path, complaints: Complaints, are_folders: bool
) -> Iterator[Source]:
    """If they `are_folders`, a pattern for all the files in them stands for the folders."""
    patterns: list[tuple[Location, str, Source]] = []
    if isinstance(part.counts, str):
        patterns.append(((*at, "counts"), part.counts, replace(base, is_table=True)))
    elif part.counts:
        yield replace(base, counts=part.counts, is_table=True)
    if isinstance(part.ratings, Mapping):
        for rater, names in part.ratings.items():
            patterns += [((*at, "ratings", rater), name, replace(base, rater=rater)) for name in names]
    else:
        patterns += [((*at, "ratings"), name, base) for name in part.ratings or ()]
    for place, pattern, source in patterns:
        pattern = re.sub(r"(^|[/\\])(\*\*[/\\])?\*\.ann$", "", pattern) or "." if are_folders else pattern
        if not (found := matching(pattern, folder, source, is_wanted=Path.is_dir if are_folders else Path.is_file)):
            complaints.add(
                place, problem("spans.brat.no_folder", name=pattern) if are_folders else not_found(pattern, folder)
            )
        yield from found


def located(name: str, folder: Path) -> Path:
    """A path as a config gives it: from the config's folder, with either kind of slash."""
    return folder / Path(name.strip().replace("\\", "/")).expanduser()


def not_found(name: str, folder: Path) -> Problem:
    if re.search("[\0-\x1f\x7f-\x9f\u2028\u2029]", name):
        return problem("config.escaped_path", name=name)
    if os.path.isdir(located(name, folder)):  # noqa: PTH112 (a Path raises on a name that is too long)
        return problem("config.a_folder", name=name)
    beside = glob.glob("*", root_dir=folder / Path(name[:200]).parent)  # noqa: PTH207
    return problem("config.no_file", name=name, near=nearest(Path(name).name, beside[:2_000]))


def matching(
    pattern: str,
    folder: Path,
    base: Source,
    never: re.Pattern[str] = _NEVER_RATINGS,
    is_wanted: Callable[[Path], bool] = Path.is_file,
) -> list[Source]:
    """The files that a name or a pattern finds, less those whose names say that they are `never` meant."""
    try:
        return list(_matches(pattern, folder, base, never, is_wanted))
    except (OSError, ValueError, re.error):
        return []


def is_pattern(name: str) -> bool:
    return bool(_WILD.search(name))


def _matches(
    pattern: str, folder: Path, base: Source, never: re.Pattern[str], is_wanted: Callable[[Path], bool]
) -> Iterator[Source]:
    if is_wanted(literal := located(pattern, folder)):
        yield replace(base, path=literal)
        return
    # What is spelt exactly starts the search. From there on, case and Unicode form make no difference.
    parts, root = list(located(pattern, Path()).parts), folder
    while len(parts) > 1 and not _WILD.search(parts[0]) and (root / parts[0]).is_dir():
        root /= parts.pop(0)
    wildcard = "/".join(part if part in ("**", "..") else ".*" if part.startswith(".") else "*" for part in parts)
    fields = _fields(normalize("NFC", "/".join(parts)))
    names = glob.glob(wildcard, root_dir=root, recursive=True)  # noqa: PTH207
    matches = {name: match for name in names if (match := fields.fullmatch(normalize("NFC", Path(name).as_posix())))}
    for name in sorted(matches, key=natural):
        if is_wanted(root / name) and not never.search(Path(name).name):
            caught = pattern if _WILD.search(pattern) or len(matches) > 1 else None
            given = {role: legible(text) for role, text in matches[name].groupdict().items()}
            yield _named(replace(base, path=root / name, pattern=caught), given)


def _fields(pattern: str) -> re.Pattern[str]:
    """The pattern as a regular expression that captures each `{field}`."""
    expression = ""
    for token in re.findall(rf"(?s){_FIELD.pattern.replace('(', '(?:')}|\*\*/|\*\*$|.", pattern):
        if field := _FIELD.fullmatch(token):
            repeated = f"(?P<{field[1]}>" in expression
            lazy = "" if field[1] == "rater" else "?"  # a rater's name is likeliest to hold a separator
            expression += f"(?P={field[1]})" if repeated else f"(?P<{field[1]}>[^/]+{lazy})"
        else:
            expression += {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}.get(token, re.escape(token))
    return re.compile(expression, re.IGNORECASE | re.DOTALL)
