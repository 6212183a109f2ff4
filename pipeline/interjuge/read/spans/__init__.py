"""Rows that hold one span each, to one rating for each rater and document."""
