"""What is computed for a study: the coefficients of each variable in each slice, their parts, and contrasts."""
