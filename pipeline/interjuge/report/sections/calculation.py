"""The headline coefficient worked out from this result's own counts, so that a reader can redo it."""

import math

from interjuge.core.estimate import Estimate, Shares
from interjuge.findings.outcome import Reading
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.alpha import Disagreements
from interjuge.stats.coefficients.cohen import TableSums, WeightedSums
from interjuge.stats.coefficients.fleiss import PooledSums
from interjuge.stats.coefficients.icc import MeanSquares, Variances

MOST_TERMS = 6


def calculation(writer: Writer, reading: Reading) -> list[str]:
    result = reading.result
    if not isinstance(result, Estimate):
        return []
    symbol, value = writer.name(reading.coefficient, "symbol"), writer.coefficient(result.estimate, reading.fine_places)
    match reading.calculation:
        case Disagreements(do, de):
            formula = f"{symbol} = 1 − Dₒ / Dₑ = 1 − {writer.score(do, 4)} / {writer.score(de, 4)} = {value}"
            return [formula, writer.say("details.symbols.alpha")]
        case MeanSquares() as squares:
            items, raters, residual = (
                writer.score(x, 4) for x in (squares.ms_items, squares.ms_raters, squares.ms_error)
            )
            k, n = len(reading.compared_raters), writer.integer(result.items)
            return [
                writer.say("details.mean_squares", items=items, raters=raters, error=residual),
                f"{symbol} = ({items} − {residual}) / ({items} + {k - 1} × {residual} "
                f"+ {k} × ({raters} − {residual}) / {n}) = {value}",
            ]
        case Variances(error, total):
            formula = writer.say("details.variances")
            return [f"{symbol} = 1 − {formula} = 1 − {writer.score(error, 4)} / {writer.score(total, 4)} = {value}"]
        case Shares(float(observed), float(chance)) as shares:
            # Enough decimals that the last line holds for the figures as printed, however near chance is to 1.
            places = 4 + max(int(-math.log10(1 - chance) - 0.3), 0)
            po, pe = writer.coefficient(observed, places), writer.coefficient(chance, places)
            (po_terms, pe_terms), form = _terms(writer, shares), reading.coefficient.credit
            return [
                writer.say(f"details.po.{form}", formula=f"pₒ = {po_terms}{po}"),
                writer.say(f"details.pe.{form}", formula=f"pₑ = {pe_terms}{pe}"),
                f"{symbol} = (pₒ − pₑ) / (1 − pₑ) = ({po} − {pe}) / (1 − {pe}) = {value}",
                *[writer.say("details.symbols.weights")] * isinstance(shares, WeightedSums),
            ]
    return []


def _terms(writer: Writer, sums: Shares) -> tuple[str, str]:
    """What goes before pₒ and pₑ, if they come from sums that a reader can find in the matrix."""
    count = writer.integer
    match sums:
        case WeightedSums():
            agreed = f"Σ wᵢⱼ nᵢⱼ / n = {writer.exact(round(sums.agreed, 3))}"
            chance = f"Σ wᵢⱼ rᵢ cⱼ / n² = {writer.exact(round(sums.by_chance, 3))}"
        case TableSums() if len(sums.diagonal) <= MOST_TERMS:
            agreed = f"({' + '.join(map(count, sums.diagonal))})"
            chance = f"({' + '.join(f'{count(r)} × {count(c)}' for r, c in sums.margins)})"
        case TableSums():
            agreed, chance = count(sums.agreed), count(sums.by_chance)
        case PooledSums():
            squares = " + ".join(f"{count(ratings)}²" for ratings in sums.ratings if ratings)
            agreed = writer.exact(round(sums.agreed, 2))
            chance = f"({squares})" if len(sums.ratings) <= MOST_TERMS else count(sums.by_chance)
        case _:
            return "", ""
    return f"{agreed} / {count(sums.n)} = ", f"{chance} / {count(sums.n)}² = "
