"""The variances behind the ICC and the errors of measurement, on scores that may be incomplete or repeated."""
