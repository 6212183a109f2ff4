"""Errors, intervals and tests, written once for all the coefficients."""
