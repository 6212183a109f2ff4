"""Every coefficient on offer, one family a file.

To add one, write its file and list it here. Name it in each message catalogue, and cite it in `references.yaml`.
"""

from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.coefficients.alpha import IntervalAlpha, NominalAlpha, OrdinalAlpha, RatioAlpha
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.brennan_prediger import BrennanPrediger, Pabak
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.conger import CongerKappa
from interjuge.stats.coefficients.fleiss import FleissKappa, ScottPi
from interjuge.stats.coefficients.gwet import GwetAc
from interjuge.stats.coefficients.icc import Icc
from interjuge.stats.coefficients.light import LightKappa
from interjuge.stats.coefficients.set_alpha import JaccardAlpha, MasiAlpha
from interjuge.stats.coefficients.span_f1 import OverlapF1, SpanF1

FAMILIES: tuple[type[Coefficient], ...] = (
    PercentAgreement,
    CohenKappa,
    ScottPi,
    FleissKappa,
    CongerKappa,
    LightKappa,
    Pabak,
    BrennanPrediger,
    GwetAc,
    NominalAlpha,
    OrdinalAlpha,
    IntervalAlpha,
    RatioAlpha,
    MasiAlpha,
    JaccardAlpha,
    Icc,
    SpanF1,
    OverlapF1,
)
"""In the order of the results."""

COEFFICIENTS = {coefficient.key: coefficient for family in FAMILIES for coefficient in family.forms()}
