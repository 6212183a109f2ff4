"""The headline coefficient worked out from this result's own counts, so that a reader can redo it."""

import math

from interjuge.core.arrays import Array
from interjuge.core.estimate import Estimate
from interjuge.findings.outcome import Reading
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS

MOST_TERMS = 6


def calculation(writer: Writer, reading: Reading) -> list[str]:
    result = reading.result
    if not isinstance(result, Estimate):
        return []
    symbol, value = writer.name(reading.headline, "symbol"), writer.coefficient(result.estimate, 3)
    if "do" in result.details:
        observed, expected = (writer.score(result.details[key], 4) for key in ("do", "de"))
        return [f"{symbol} = 1 − Dₒ / Dₑ = 1 − {observed} / {expected} = {value}"]
    if reading.headline == "icc_2_1":
        items, raters, error = (writer.score(result.details[f"ms_{key}"], 4) for key in ("items", "raters", "error"))
        k, n = len(reading.raters), writer.integer(result.items)
        return [
            writer.say("details.mean_squares", items=items, raters=raters, error=error),
            f"{symbol} = ({items} − {error}) / ({items} + {k - 1} × {error} "
            f"+ {k} × ({raters} − {error}) / {n}) = {value}",
        ]
    if result.po is None or result.pe is None:
        return []
    # Enough decimals that the last line holds for the figures as printed, however near chance is to 1.
    places = 4 + max(int(-math.log10(1 - result.pe) - 0.3), 0)
    po, pe = writer.coefficient(result.po, places), writer.coefficient(result.pe, places)
    po_terms, pe_terms = _terms(writer, reading, result.po, result.pe)
    form = "weighted" if COEFFICIENTS[reading.headline].weighting else "exact"
    return [
        writer.say(f"details.po.{form}", formula=f"pₒ = {po_terms}{po}"),
        writer.say(f"details.pe.{form}", formula=f"pₑ = {pe_terms}{pe}"),
        f"{symbol} = (pₒ − pₑ) / (1 − pₑ) = ({po} − {pe}) / (1 − {pe}) = {value}",
    ]


def _terms(writer: Writer, reading: Reading, po: float, pe: float) -> tuple[str, str]:
    table, coefficient = reading.matrix, COEFFICIENTS[reading.headline]
    if reading.coincidence is not None and reading.headline == "fleiss_kappa":
        return _pooled_terms(writer, reading.coincidence, po, pe)
    if table is None or coefficient.family.key != "cohen_kappa":
        return "", ""
    n, count = int(table.sum()), writer.integer
    if coefficient.weighting:
        agreed, chance = (writer.exact(round(total, 3)) for total in (po * n, pe * n * n))
        return f"Σ wᵢⱼ nᵢⱼ / n = {agreed} / {count(n)} = ", f"Σ wᵢⱼ rᵢ cⱼ / n² = {chance} / {count(n)}² = "
    margins = [(r, c) for r, c in zip(table.sum(1).tolist(), table.sum(0).tolist(), strict=True) if r or c]
    agreed, chance = count(int(table.trace())), count(sum(r * c for r, c in margins))
    if len(table) <= MOST_TERMS:
        agreed = f"({' + '.join(map(count, table.diagonal().tolist()))})"
        chance = f"({' + '.join(f'{count(r)} × {count(c)}' for r, c in margins)})"
    return f"{agreed} / {count(n)} = ", f"{chance} / {count(n)}² = "


def _pooled_terms(writer: Writer, pairs: Array, po: float, pe: float) -> tuple[str, str]:
    """From the coincidence matrix, if it gives these figures: it does when items have equally many ratings."""
    counts, n = pairs.sum(0).round(), round(pairs.sum())
    if not math.isclose(pairs.trace() / n, po) or not math.isclose(counts @ counts / n**2, pe):
        return "", ""
    squares = " + ".join(f"{writer.integer(count)}²" for count in counts if count)
    chance = f"({squares})" if len(counts) <= MOST_TERMS else writer.integer(counts @ counts)
    return f"{writer.exact(round(pairs.trace(), 2))} / {writer.integer(n)} = ", f"{chance} / {writer.integer(n)}² = "
