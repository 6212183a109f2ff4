"""The report's sections, each a function from a `Writer` to blocks. `assembly` puts them in order."""
