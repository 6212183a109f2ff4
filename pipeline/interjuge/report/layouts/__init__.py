"""One module for each output format. Each only lays out what it is given, and escapes the user's text."""
