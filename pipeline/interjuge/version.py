"""The version, for the package metadata and for the reports."""

__version__ = "0.1.0"
