"""The one rounding rule, which printed figures, bands and findings share so that they never disagree."""

from decimal import ROUND_HALF_UP, Context, Decimal

_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def rounded(value: float, places: int) -> Decimal:
    """Half away from zero, once floating-point noise is shed: 0.6049999999999999 gives 0.61. Never -0."""
    result = _WIDE.quantize(Decimal(f"{value:.12g}"), Decimal(1).scaleb(-places))
    return result if result else abs(result)


def below(value: float, limit: float, places: int = 2) -> bool:
    """Whether the value, as printed, is under the limit."""
    return float(rounded(value, places)) < limit
