"""What is refused for its size. Each limit is far above real use, and is stated in the manual."""

CONFIG_BYTES = 1_000_000
CONFIG_DEPTH = 12
CONFIG_VALUES = 300_000
CATEGORIES = 1_000
VARIABLES = 1_000
ARMS = 1_000
ROUNDS = 5_000
RATERS = 200_000
COUNT = 10**12
"""Items in one cell of a count table."""
TABLE_CELLS = 20_000_000
"""Arms × rounds × categories², over all variables."""
ANALYSES = 20_000
"""Arms × rounds × variables."""
UNPACKED_BYTES = 2_000_000_000
SHEET_CELLS = 200_000_000
