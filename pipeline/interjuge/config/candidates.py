"""The raters on trial, and whether they fit the rest of the config."""

from dataclasses import replace

from interjuge.config.complaints import Complaints
from interjuge.config.schema import Keys
from interjuge.core import limits
from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study

MOST_ALLOWED = 0.5


def with_candidates(study: Study, config: Keys, complaints: Complaints) -> Study:
    """A list of `raters` may name them or not."""
    for key, value in (("margin", config.margin), ("epsilon", config.epsilon)):
        if value is not None and not config.candidates:
            complaints.add((key,), problem("config.candidates.none"), "candidates")
        elif value is not None and not 0 <= value <= MOST_ALLOWED:
            complaints.add((key,), problem("config.candidates.allowance", found=value, most=MOST_ALLOWED))
    if not config.candidates:
        return study
    at, listed = ("candidates",), Matcher(study.raters)
    names = tuple(name if (found := listed.find(name)) is None else study.raters[found] for name in config.candidates)
    if len(names) > limits.CANDIDATES:
        complaints.add(
            at, problem("config.facets.too_many", count=len(names), key="candidate", limit=limits.CANDIDATES)
        )
    if study.is_anonymous or any(source.is_table for source in study.sources):
        complaints.add(at, problem("config.candidates.unnamed"), "raters", "counts")
    others = Matcher([*study.exclude, study.reference or "", *(r for own in study.rater_groups.values() for r in own)])
    for index, name in enumerate(names[: limits.CANDIDATES]):
        if Matcher(names[:index]).candidates(name):
            complaints.add(at, problem("config.listed_twice", name=name))
        elif others.candidates(name):
            complaints.add(at, problem("config.candidates.other_role", name=name), "reference", "exclude")
    return replace(
        study, candidates=names, raters=tuple(dict.fromkeys([*study.raters, *names])) if study.raters else ()
    )
