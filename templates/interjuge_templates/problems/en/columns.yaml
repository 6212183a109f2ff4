# The columns that a config names, and those that a file has.
twice: "{count} columns are named {name:quoted} (numbers {numbers}). Rename or remove the extra ones."
absent: >-
  no column {names:listed}.{near:meant} Its columns are {header:listed 20}. Correct the file's header, or the names in
  {config}.{more:after}
in_every_file: Every file needs every column, even if a rater's is empty.
read_twice: column {name:quoted} would be read twice. Check `raters` and `columns.rating`.
which: "which column holds the rating? The candidates are {candidates:listed}. Name it with  columns: {{rating: ...}}"
no_header: the first row holds a rating ({title:quoted}). Add a header row above it.
