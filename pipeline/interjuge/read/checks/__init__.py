"""Signs that the files do not say what the config thinks they say. One doubt a file; each names its way out."""
