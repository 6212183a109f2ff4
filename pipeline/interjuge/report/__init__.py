"""An `Outcome` to a `Document`, and a `Document` to each output format."""
