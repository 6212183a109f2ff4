"""Layouts, stylesheets and message catalogues of the reports."""
