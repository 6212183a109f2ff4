"""How a file lays its ratings out. To add a shape, write its file and list it here, before any that would fit too."""

from interjuge.core.study import Source, Study
from interjuge.read.shapes.anonymous import Anonymous
from interjuge.read.shapes.counts import CountTable
from interjuge.read.shapes.export import ToolExport
from interjuge.read.shapes.long import Long
from interjuge.read.shapes.one_rater import OneRater
from interjuge.read.shapes.per_rater import PerRater
from interjuge.read.shapes.raters_in_rows import RatersInRows
from interjuge.read.shapes.shape import Shape
from interjuge.read.shapes.truths import ReferenceFile
from interjuge.read.shapes.wide import Wide

SHAPES: tuple[type[Shape], ...] = (
    ReferenceFile,
    CountTable,
    ToolExport,
    RatersInRows,
    Anonymous,
    OneRater,
    PerRater,
    Long,
    Wide,
)


def shape_of(study: Study, source: Source) -> Shape:
    return next(own for shape in SHAPES if (own := shape(study, source)).fits())
