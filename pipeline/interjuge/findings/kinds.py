"""Every kind of finding. To add one, write its class, list it here, and give it its sentences in each catalogue."""

from interjuge.findings.categories import MainConfusion as MainConfusion
from interjuge.findings.categories import PrevalenceParadox as PrevalenceParadox
from interjuge.findings.categories import UnusedCategory as UnusedCategory
from interjuge.findings.finding import Finding
from interjuge.findings.habits import ConstantRater as ConstantRater
from interjuge.findings.habits import ConstantScore as ConstantScore
from interjuge.findings.habits import ProportionalBias as ProportionalBias
from interjuge.findings.habits import RaterBias as RaterBias
from interjuge.findings.headline import BelowClinicalFloor as BelowClinicalFloor
from interjuge.findings.headline import Borderline as Borderline
from interjuge.findings.headline import Negative as Negative
from interjuge.findings.headline import NoCoefficient as NoCoefficient
from interjuge.findings.items import ExcludedItems as ExcludedItems
from interjuge.findings.items import ExtremeItems as ExtremeItems
from interjuge.findings.items import LoneRatings as LoneRatings
from interjuge.findings.items import PairedItemsDiffer as PairedItemsDiffer
from interjuge.findings.occasions import OccasionShift as OccasionShift
from interjuge.findings.pooling import WholeExceedsArms as WholeExceedsArms
from interjuge.findings.prevalence import ArmsDifferInPrevalence as ArmsDifferInPrevalence
from interjuge.findings.spans import ConfusedLabels as ConfusedLabels
from interjuge.findings.spans import FewSpans as FewSpans
from interjuge.findings.spans import MainDispute as MainDispute
from interjuge.findings.spans import NothingMarked as NothingMarked
from interjuge.findings.spans import ReferenceGaps as ReferenceGaps
from interjuge.findings.spans import UnmarkedOrUnseen as UnmarkedOrUnseen
from interjuge.findings.uncertainty import FewClusters as FewClusters
from interjuge.findings.uncertainty import Inconclusive as Inconclusive
from interjuge.findings.uncertainty import RatersDifferInLevel as RatersDifferInLevel
from interjuge.findings.uncertainty import SmallSample as SmallSample
from interjuge.findings.uncertainty import SpansBands as SpansBands
from interjuge.findings.uncertainty import WideInterval as WideInterval
from interjuge.findings.weakest import MissedCategory as MissedCategory
from interjuge.findings.weakest import OutlyingRater as OutlyingRater
from interjuge.findings.weakest import RatersAtChance as RatersAtChance

ORDER: tuple[type[Finding], ...] = (
    NoCoefficient,
    WholeExceedsArms,
    UnmarkedOrUnseen,
    ReferenceGaps,
    NothingMarked,
    ExtremeItems,
    ConstantRater,
    ConstantScore,
    LoneRatings,
    PairedItemsDiffer,
    PrevalenceParadox,
    ArmsDifferInPrevalence,
    Negative,
    Borderline,
    RaterBias,
    OccasionShift,
    RatersDifferInLevel,
    ProportionalBias,
    RatersAtChance,
    OutlyingRater,
    MissedCategory,
    MainConfusion,
    MainDispute,
    ConfusedLabels,
    BelowClinicalFloor,
    Inconclusive,
    SmallSample,
    FewSpans,
    FewClusters,
    SpansBands,
    WideInterval,
    ExcludedItems,
    UnusedCategory,
)
"""From the most pressing down."""
