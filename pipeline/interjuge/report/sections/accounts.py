"""What became of every row and rating, and which files they came from."""

from collections.abc import Iterator
from itertools import count

from interjuge.core.dataset import Account
from interjuge.core.study import Variable
from interjuge.report.document import Element, Paragraph, Table, prose
from interjuge.report.spans import details as spans
from interjuge.report.writer import Writer
from interjuge.version import __version__

MOST_FILES = 30


def section(writer: Writer) -> Iterator[Element]:
    accounts, study = writer.outcome.accounts, writer.study
    first = next(iter(accounts.values()))
    if study.is_counted:
        opening = writer.say("methods.counts", count=len(study.sources), items=writer.integer(first.kept_rows))
    else:
        aside = {"empty": first.empty_rows, "filtered": first.filtered_rows, **first.left_out}
        columns = writer.listed(map(writer.quote, study.where))
        parts = [writer.say(f"methods.aside.{why}", count=n, columns=columns) for why, n in aside.items() if n]
        key = "methods.rows" if parts else "methods.all_rows"
        opening = writer.say(key, count=first.rows, kept=writer.integer(first.kept_rows), aside=writer.listed(parts))
    figures = {name: writer.integer(getattr(first, name)) for name in ("places", "missing", "repeats", "used")}
    is_alike = len({(a.missing, a.repeats, a.used) for a in accounts.values()}) == 1
    repeats = "averaged" if first.averaged else "repeats"
    tally = writer.say(
        f"methods.tally.{repeats if first.repeats else 'plain' if first.missing else 'whole'}", **figures
    )
    hidden = max(account.hidden_rows for account in accounts.values())
    sentences = [
        writer.say("methods.export") if study.tool else None,
        writer.say("methods.frequency") if study.columns.frequency else None,
        *(writer.say(f"methods.each_{facet.name}") for facet in study.column_facets),
        opening,
        _excluded(writer, list(accounts.values())),
        writer.say("methods.hidden", count=hidden) if hidden else None,
        writer.say(f"methods.tally.{'each' if len(accounts) > 1 else 'only'}", tally=tally)
        if is_alike and (first.missing or not study.is_counted)
        else None,
        writer.say("methods.with_reference") if study.reference and not study.is_counted else None,
        writer.say(f"methods.kept_{study.duplicates}") if any(a.repeats for a in accounts.values()) else None,
        writer.say("methods.all_rounds") if len(writer.outcome.rounds) > 1 else None,
        spans.account(writer, first),
        *(_recoded(writer, *case) for case in accounts.items()),
        unanalysed(writer),
    ]
    yield Paragraph(prose(*sentences), writer.say("methods.data_lead"))
    if is_alike:
        return
    yield Table(
        writer.say("methods.account"),
        [writer.say(f"columns.{title}") for title in ("variable", "places", "missing", "repeats", "used")],
        [
            [
                writer.title(_variable(writer, name)) or "",
                *map(writer.integer, (a.places, a.missing, a.repeats, a.used)),
            ]
            for name, a in accounts.items()
        ],
        "lrrrr",
    )


def _excluded(writer: Writer, accounts: list[Account]) -> str | None:
    ratings = writer.say("wording.methods.their_ratings", count=sum(own.excluded_ratings for own in accounts))
    count = accounts[0].excluded_raters
    return writer.say("wording.methods.excluded", count=count, ratings=ratings) if count else None


def _variable(writer: Writer, name: str | None) -> Variable:
    return next(variable for variable in writer.study.variables if variable.name == name)


def _recoded(writer: Writer, name: str | None, account: Account) -> str | None:
    variable = _variable(writer, name)
    merges = [
        writer.say(
            "methods.merge",
            label=writer.as_typed(label),
            category=writer.label(variable, variable.recode[label]),
            count=count,
        )
        for label, count in account.recoded.items()
        if count
    ]
    key = "methods.recoded" if name is None else "methods.recoded_in"
    return writer.say(key, variable=writer.title(variable), merges=writer.listed(merges, 30)) if merges else None


def unanalysed(writer: Writer) -> str | None:
    """What an export holds beside the answers that the study reads."""
    accounts = writer.outcome.accounts.values()
    counts = {what: max(account.unanalysed.get(what, 0) for account in accounts) for what in ("regions", "questions")}
    parts = [writer.say(f"methods.unanalysed.{what}", count=number) for what, number in counts.items() if number]
    return writer.say("methods.unanalysed.text", what=writer.listed(parts)) if parts else None


def changed_later(writer: Writer) -> str | None:
    """What a cumulative export adds to the items of earlier rounds."""
    count = next(iter(writer.outcome.accounts.values())).left_out.get("changed_later")
    return writer.say("methods.changed_later", count=count) if count else None


def provenance(writer: Writer) -> Iterator[Element]:
    """A name that the config does not spell may be a rater's, and is not printed."""
    files, numbers = writer.outcome.files, count(1)
    names = [file.name if file.is_named else writer.say("methods.file", count=next(numbers)) for file in files]
    for name, file in list(zip(names, files, strict=True))[-MOST_FILES:]:
        yield Paragraph(f"SHA-256 {file.sha256}", name, "small")
    closing = [
        writer.say("methods.more_files", count=len(files) - MOST_FILES) if len(files) > MOST_FILES else None,
        writer.say("methods.unnamed") if not all(file.is_named for file in files) else None,
        writer.say("methods.aliases") if writer.outcome.aliases else None,
        writer.say("methods.version", version=__version__),
    ]
    yield Paragraph(prose(*closing), style="small")
