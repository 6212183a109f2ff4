"""What is refused for its size. Each limit is far above real use, and is stated in the manual."""

CONFIG_BYTES = 1_000_000
CONFIG_DEPTH = 12
CONFIG_VALUES = 300_000
CATEGORIES = 1_000
VARIABLES = 1_000
ARMS = 1_000
ROUNDS = 5_000
OCCASIONS = 100
RATER_GROUPS = 20
CANDIDATES = 100
RATERS = 200_000
COUNT = 10**12
"""Items in one cell of a count table."""
ITEM_COLUMNS = 100_000
"""Of a file whose rows are raters."""
SPREAD_RATINGS = 100_000_000
"""Those that counts of votes, or lists, stand for."""
TABLE_CELLS = 20_000_000
"""Arms × rounds × categories², over all variables."""
ANALYSES = 20_000
"""Arms × rounds × variables."""
RATER_FIGURES = 40_000_000
"""Raters × (categories + 1), over all variables. A rater counts once for each arm and round in which they rate."""
REFERENCE_CELLS = 110_000_000
"""With a reference, about raters × categories × (categories + 100), likewise."""
SPANS_COMPARED = 30_000_000
"""Spans and ratings, each once for every other rater of its document."""
LABELS = 50_000_000
"""Rows of final labels."""
CELL_LENGTH = 32_000
"""Characters in a cell of the workbook. A longer text is cut."""
PDF_CELLS = 110_000
NAME_LENGTH = 1_000
RATER_LENGTH = 300
"""A rater's name heads narrow columns, and a header must fit on a page."""
PHRASE_LENGTH = 2_000
"""Characters in the title, or in a text under `describe`."""
CSS_BYTES = 1_000_000
UNPACKED_BYTES = 2_000_000_000
XLSX_BYTES = 1_400_000_000
"""The XML of the sheets that are loaded."""
ODS_BYTES = 450_000_000
SHEET_CELLS = 200_000_000
"""Rows in use × columns in use."""
