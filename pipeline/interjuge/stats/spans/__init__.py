"""Agreement on spans: which of them match, the F1 that follows, and kappa on the units of text that they cover."""
