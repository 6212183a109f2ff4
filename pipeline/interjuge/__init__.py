"""Inter-rater agreement, from rating files to a report fit for a methods section."""

from interjuge.errors import InputError, OutputError
from interjuge.run import analyze, cohen_kappa, run
from interjuge.version import __version__

__all__ = ["InputError", "OutputError", "__version__", "analyze", "cohen_kappa", "run"]
