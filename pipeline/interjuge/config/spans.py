"""What a variable of spans needs of a config, and the keys that do not apply to it."""

from interjuge.config.complaints import Complaints, Location
from interjuge.config.schema import Keys
from interjuge.core.facets import OCCASION, RATER_GROUP
from interjuge.core.marks import UNITS
from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study

TOOLS = ("label_studio", "prodigy", "doccano", "brat")


def check_spans(study: Study, config: Keys, complaints: Complaints) -> None:
    columns = study.columns
    if not study.has_spans:
        for place in [*(("columns", key) for key in columns.of_spans), *[("tool",)] * (study.tool == "brat")]:
            complaints.add(place, problem("spans.config.needs_type"), "type", "categories")
        return
    variable = next(own for own in study.variables if "passages" in own.kind.traits)
    unfit: dict[Location, object] = {
        ("candidates",): study.candidates,
        ("decisions",): config.decisions,
        ("counts",): study.is_counted,
        ("items",): study.items,
        ("weights",): config.weights not in (None, "none"),
        ("scores",): config.scores,
        ("pair_by",): study.pair_by,
        ("scale",): variable.scale,
        (OCCASION.plural,): OCCASION in study.facets or getattr(config, OCCASION.plural),
        (RATER_GROUP.plural,): study.rater_groups or RATER_GROUP in study.facets,
        ("columns", "votes"): columns.votes,
        ("columns", "frequency"): columns.frequency,
        ("require", "agreement"): "agreement" in study.require,
    }
    settings: dict[Location, tuple[object, str]] = {
        ("raters",): (study.is_anonymous and not columns.votes, "raters: anonymous"),
        ("outputs",): ("labels" in study.outputs, "outputs: labels"),
        ("interval",): (study.interval != "score", f"interval: {study.interval}"),
        ("duplicates",): (
            study.duplicates and (not study.tool or study.duplicates == "mean"),
            f"duplicates: {study.duplicates}",
        ),
        ("tool",): (study.tool and study.tool not in TOOLS, f"tool: {study.tool}"),
    }
    for at, (is_set, name) in ({at: (own, ".".join(map(str, at))) for at, own in unfit.items()} | settings).items():
        if is_set:
            complaints.instead(at, problem("spans.config.unfit", name=name))
    if variable.reference:
        complaints.add(("reference",), problem("spans.config.reference"))
    of_a_span = Matcher(
        [own for own in (variable.rating, *map(columns.of_spans.get, ("start", "end"))) if isinstance(own, str)]
    )
    for name in filter(of_a_span.candidates, study.where):
        complaints.add(("where", name), problem("spans.filtered", name=name))
    if len(study.variables) > 1:
        complaints.add(("variables",), problem("spans.config.alone"))
    if variable.unit not in (None, *UNITS):
        complaints.add(("unit",), problem("spans.config.unit", found=variable.unit, units=UNITS))
    if study.tool:
        for key in {"start", "end"} & columns.of_spans.keys():
            complaints.add(("columns", key), problem("spans.config.needless_offsets"))
        return
    is_long = len(columns.raters) == 1 or any(source.rater for source in study.sources)
    if not (
        {"start", "end"} <= columns.of_spans.keys()
        and columns.item
        and is_long
        and isinstance(variable.rating or "", str)
    ):
        complaints.add(("columns",), problem("spans.config.columns"), "ratings", "tool", "counts")
    elif variable.unit and "text" not in columns.of_spans:
        complaints.add(("unit",), problem("spans.config.no_text"), "columns")
