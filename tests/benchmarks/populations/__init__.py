"""Synthetic studies with a known coefficient, many at a time: each is one group of a `Ratings`."""
