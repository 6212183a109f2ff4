"""Interpretation scales, as data. Their names and sources are in the message catalogues."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Self

from interjuge.core.rounding import below, rounded

NOISE = 10
"""The decimals past which a coefficient is floating-point noise."""


@dataclass(frozen=True, slots=True)
class Scale:
    """Bands from the lowest up. `starts` holds the lowest printed value of each band but the first.

    A `gapless` scale bands the value unrounded, and its top band starts just above its limit. One that
    `bands_interval` is read at both confidence limits.
    """

    key: str
    bands: tuple[str, ...]
    starts: tuple[float, ...]
    places: int = 2
    gapless: bool = False
    bands_interval: bool = False

    def __post_init__(self) -> None:
        if len(self.bands) != len(self.starts) + 1 or any(a >= b for a, b in pairwise(self.starts)):
            raise ValueError("each band must start above the one before")

    @classmethod
    def custom(cls, starts: dict[str, float]) -> "Scale":
        """The user's own bands. The lowest also takes whatever lies under its start."""
        bands = sorted(starts, key=starts.__getitem__)
        cuts = tuple(starts[band] for band in bands[1:])
        places = max(-int(Decimal(str(cut)).as_tuple().exponent) for cut in cuts)
        return cls("custom", tuple(bands), cuts, min(max(places, 2), 6))

    def band(self, value: float) -> str:
        """The band of the value, rounded to the precision at which the scale is published if that leaves gaps."""
        if not self.gapless:
            return self.bands[sum(not below(value, start, self.places) for start in self.starts)]
        value = float(rounded(value, NOISE))
        return self.bands[sum(value >= start for start in self.starts[:-1]) + (value > self.starts[-1])]

    def reached(self, value: float | None, limits: tuple[float, float] | None) -> tuple[str, ...]:
        """The value's band, or every band of its interval if the scale is read so."""
        if value is not None and self.bands_interval and limits:
            low, high = (self.bands.index(self.band(limit)) for limit in limits)
            return self.bands[low : high + 1]
        return () if value is None else (self.band(value),)

    def misleads(self, value: float, places: int) -> bool:
        """Whether the value would print as a limit of a gapless scale, although it lies to one side."""
        printed = rounded(value, places)
        return self.gapless and places < NOISE and float(printed) in self.starts and printed != rounded(value, NOISE)


class Places(int):
    """The decimals of a figure that is read on this `scale`, and on no other."""

    scale: Scale

    def __new__(cls, places: int, scale: Scale) -> Self:
        own = super().__new__(cls, places)
        own.scale = scale
        return own


SCALES = {
    scale.key: scale
    for scale in (
        Scale(
            "landis_koch",
            ("poor", "slight", "fair", "moderate", "substantial", "almost_perfect"),
            (0, 0.21, 0.41, 0.61, 0.81),
        ),
        Scale(
            "mchugh",
            ("none", "minimal", "weak", "moderate", "strong", "almost_perfect"),
            (0.21, 0.40, 0.60, 0.80, 0.91),
        ),
        Scale("altman", ("poor", "fair", "moderate", "good", "very_good"), (0.21, 0.41, 0.61, 0.81)),
        Scale("fleiss", ("poor", "fair_to_good", "excellent"), (0.40, 0.75), gapless=True),
        Scale("cicchetti", ("poor", "fair", "good", "excellent"), (0.40, 0.60, 0.75)),
        Scale("krippendorff", ("unreliable", "tentative", "reliable"), (0.667, 0.800), places=3),
        Scale(
            "koo_li", ("poor", "moderate", "good", "excellent"), (0.50, 0.75, 0.90), gapless=True, bands_interval=True
        ),
    )
}

CLINICAL_FLOOR = 0.60
AGREEMENT_BENCHMARK = 0.80
"""McHugh's (2012) least acceptable kappa and raw agreement."""

NO_SCALE = Scale("none", ("",), ())
"""For a figure that has no accepted bands."""
