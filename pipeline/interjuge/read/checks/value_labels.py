"""Files whose codes are the ratings, and whose value labels show that they code the same answers differently."""

from collections.abc import Iterator, Sequence

from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import fold
from interjuge.read.scan import Scanned


def unlike_codes(scanned: Sequence[Scanned]) -> Iterator[Problem]:
    first: dict[tuple[int, str], tuple[str, Scanned]] = {}
    for file in (file for file in scanned if file.sheet.unread_labels):
        for variable, seats in enumerate(file.picked.ratings):
            for code, label in (pair for seat in seats for pair in file.sheet.unread_labels.get(seat[0], {}).items()):
                other_code, other = first.setdefault((variable, fold(label)), (code, file))
                if other_code != code and other is not file:
                    facts = {"label": label, "code": code, "other_code": other_code, "other": other.sheet.name}
                    yield problem("formats.codes_differ", file.sheet.name, **facts)
                    return
