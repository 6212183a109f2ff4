"""Ratings to estimates. Numbers only: no files and no words."""
