"""Data and methods: where every rating went, why this coefficient, its limits, and the sources."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from interjuge.dataset import Account
from interjuge.estimate import Estimate
from interjuge.findings.outcome import Reading
from interjuge.report.document import Block, Heading, Paragraph, Table, Together, prose
from interjuge.report.sections.scale import has_mchugh
from interjuge.report.words import bibliography
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.metrics import distances
from interjuge.version import __version__

WORD = r"[^\W\d_]+\d*|\d+"
MOST_FILES = 30
MOST_WEIGHTS = 12


def section(writer: Writer) -> Iterator[Block]:
    yield Heading(writer.say("headings.data"))
    yield from _accounts(writer)
    overall = writer.outcome.overall
    choices = dict.fromkeys(sentence for reading in overall for sentence in _choice(writer, reading))
    yield Paragraph(prose(*choices), writer.say("methods.choice_lead"))
    yield from _weights(writer)
    yield Together(list(_closing(writer)))  # so that the last page is never a few stray lines


def _closing(writer: Writer) -> Iterator[Block]:
    if intervals := prose(*_intervals(writer)):
        yield Paragraph(intervals, writer.say("methods.intervals_lead"))
    yield Paragraph(writer.say("methods.limits"), writer.say("methods.limits_lead"))
    yield Heading(writer.say("headings.references"), 3)
    yield from (Paragraph(source, style="small") for source in _references(writer))
    yield Heading(writer.say("headings.files"), 3)
    files = writer.outcome.files
    aliases, hidden = writer.outcome.aliases, _words_to_hide(writer)
    for file in files[-MOST_FILES:]:
        yield Paragraph(f"SHA-256 {file.sha256}", _anonymous(file.name, hidden), "small")
    closing = [
        writer.say("methods.more_files", count=len(files) - MOST_FILES) if len(files) > MOST_FILES else None,
        writer.say("methods.aliases") if aliases else None,
        writer.say("methods.version", version=__version__),
    ]
    yield Paragraph(prose(*closing), style="small")


def _words_to_hide(writer: Writer) -> dict[str, str]:
    """A file is often named after its rater. These words tell the unlisted ones apart, and map to their aliases."""
    study = writer.study
    owners = {source.rater for source in study.sources if source.rater} - {*study.raters, study.reference}
    aliases = dict.fromkeys(sorted(owners), "…") | dict(writer.outcome.aliases)
    words = {name: set(re.findall(WORD, _bare(name.partition("@")[0]))) for name in aliases}
    common = set.intersection(*words.values()) if len(words) > 1 else set()
    return {
        word: aliases[name]
        for name, own in words.items()
        for word in (own - common) | {"".join(re.findall(WORD, _bare(name)))}
        if name in owners or not word.isdigit()
    }


def _bare(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if not unicodedata.combining(c))


def _anonymous(name: str, hidden: dict[str, str]) -> str:
    stem, dot, extension = unicodedata.normalize("NFC", name).rpartition(".")
    return (
        re.sub(
            WORD,
            lambda word: hidden.get(bare := _bare(word[0])) or hidden.get(bare.rstrip("0123456789"), word[0]),
            stem,
        )
        + dot
        + extension
    )


def _accounts(writer: Writer) -> Iterator[Block]:
    accounts, study = writer.outcome.accounts, writer.study
    first = next(iter(accounts.values()))
    if is_counted := bool(study.sources) and all(source.is_table for source in study.sources):
        opening = writer.say("methods.counts", count=len(study.sources), items=writer.integer(first.kept_rows))
    else:
        aside = {"empty": first.empty_rows, "filtered": first.filtered_rows, **first.left_out}
        columns = writer.listed(map(writer.quote, study.where))
        parts = [writer.say(f"methods.aside.{why}", count=n, columns=columns) for why, n in aside.items() if n]
        key = "methods.rows" if parts else "methods.all_rows"
        opening = writer.say(key, count=first.rows, kept=writer.integer(first.kept_rows), aside=writer.listed(parts))
    figures = {name: writer.integer(getattr(first, name)) for name in ("places", "missing", "repeats", "used")}
    is_alike = len({(a.missing, a.repeats) for a in accounts.values()}) == 1
    tally = writer.say(
        f"methods.tally.{'repeats' if first.repeats else 'plain' if first.missing else 'whole'}", **figures
    )
    sentences = [
        opening,
        writer.say(f"methods.tally.{'each' if len(accounts) > 1 else 'only'}", tally=tally)
        if is_alike and (first.missing or not is_counted)
        else None,
        writer.say(f"methods.kept_{study.duplicates}") if any(a.repeats for a in accounts.values()) else None,
        writer.say("methods.all_rounds") if len(writer.outcome.rounds) > 1 else None,
        *(_recoded(writer, *case) for case in accounts.items()),
    ]
    yield Paragraph(prose(*sentences), writer.say("methods.data_lead"))
    if is_alike:
        return
    yield Table(
        writer.say("methods.account"),
        [writer.say(f"columns.{title}") for title in ("variable", "places", "missing", "repeats", "used")],
        [[name or "", *map(writer.integer, (a.places, a.missing, a.repeats, a.used))] for name, a in accounts.items()],
        "lrrrr",
    )


def _recoded(writer: Writer, name: str | None, account: Account) -> str | None:
    recode = next(variable.recode for variable in writer.study.variables if variable.name == name)
    merges = [
        writer.say("methods.merge", label=label, category=recode[label], count=count)
        for label, count in account.recoded.items()
        if count
    ]
    key = "methods.recoded" if name is None else "methods.recoded_in"
    return writer.say(key, variable=name, merges=writer.listed(merges, 30)) if merges else None


def _choice(writer: Writer, reading: Reading) -> Iterator[str]:
    variable, coefficient = reading.variable, COEFFICIENTS[reading.headline]
    if variable.headline and variable.type != "multilabel":
        yield writer.say("methods.choice.own", the=writer.name(reading.headline, "the"))
    elif variable.type in ("multilabel", "continuous"):
        yield writer.say(f"methods.choice.{'sets' if variable.type == 'multilabel' else coefficient.family.kind}")
    else:
        yield writer.say(f"methods.choice.{coefficient.family.key}")
    if reading.coincidence is not None:
        yield writer.say("methods.choice.coincidence")
    if reading.category_ratings is not None:
        if coefficient.is_kappa:
            yield writer.say("methods.choice.companions")
        yield writer.say("methods.choice.specific")
    if writer.study.reference:
        yield writer.say(
            f"methods.choice.{'only_rater' if writer.study.reference in reading.raters else 'reference'}",
            reference=writer.study.reference,
        )


def _weights(writer: Writer) -> Iterator[Block]:
    """Each distinct set of weights once. The user's own are printed whole."""
    sentences: dict[str, None] = {}
    tables: dict[str, Table] = {}
    for reading in writer.outcome.overall:
        variable, weighting = reading.variable, COEFFICIENTS[reading.headline].weighting
        if weighting is None:
            continue
        labels, weights = variable.categories, 1 - distances(variable, weighting)
        steps = {round(b - a, 9) for a, b in pairwise(variable.scores)}
        scores = writer.say("format.semicolon").join(map(writer.exact, variable.scores[:30]))
        spacing = writer.say("methods.weights.equal" if len(steps) == 1 else "methods.weights.scores", scores=scores)
        sentences[writer.say(f"methods.weights.{weighting}", spacing=spacing)] = None
        if weighting == "custom" and len(labels) <= MOST_WEIGHTS:
            rows = [
                [f"{i}. {label}", *(writer.number(w, 2) for w in row)]
                for i, (label, row) in enumerate(zip(labels, weights, strict=True), 1)
            ]
            header = ["", *map(str, range(1, len(labels) + 1))]
            tables[str(rows)] = Table(writer.say("methods.weights.table"), header, rows, "l" + "r" * len(labels))
    if sentences:
        yield Paragraph(prose(*sentences), writer.say("methods.weights.lead"))
    yield from tables.values()


def _methods_used(writer: Writer) -> dict[str, None]:
    """Of the coefficients that the report prints: their families, intervals and tests."""
    used: dict[str, None] = {}
    for reading in writer.outcome.current:
        for key, value in reading.statistics.items():
            if isinstance(value, Estimate) and (key in COEFFICIENTS or key in ("prevalence_index", "mean_difference")):
                used[COEFFICIENTS[key].family.key if key in COEFFICIENTS else key] = None
                used |= dict.fromkeys(
                    filter(None, [value.interval, "clusters" if "clusters" in value.details else None])
                )
        used[COEFFICIENTS[reading.headline].family.key] = None
        if reading.result.z is not None:
            used["null_test"] = None
        if COEFFICIENTS[reading.headline].weighting:
            used["weights"] = None
    if any(comparison.difference.limits for comparison in writer.outcome.comparisons):
        used["mover"] = None
    if any(found.test.p is not None for found in writer.outcome.homogeneity):
        used["homogeneity"] = None
    return used


def _intervals(writer: Writer) -> Iterator[str]:
    used = _methods_used(writer)
    for key in writer.messages:
        if key.startswith("methods.intervals.") and key.rpartition(".")[2] in used:
            yield writer.say(key)


def _references(writer: Writer) -> list[str]:
    used = [*_methods_used(writer), *(reading.scale.key for reading in writer.outcome.current)]
    if any(map(has_mchugh, writer.outcome.current)):
        used.append("mchugh")
    return sorted({source for source, methods in bibliography().items() if set(methods) & set(used)})
