# Files and data frames that cannot be opened. A {cause} is in the words of the system or of a library.
unreadable: >-
  cannot read this file ({cause}). Check that it is whole, that its extension matches its content and that it has no
  password, or save it again as CSV.
missing: there is no such file. Check the path.
too_large: unpacks to more than the limit of {limit:,} bytes. Give it as plain CSV.
archive: "this is an archive. Unpack it, or set `tool: doccano` if it is that export."
not_text: >-
  this is not {encoding} text. Save the file as UTF-8, or set `encoding` (mac_roman, for a file from an old Mac).
not_a_frame: Expected a Polars or pandas data frame, and got a {found}.
frame_columns: 'the data frame: several columns are named "{name}". Rename or remove the extra ones.'
large_css: "the stylesheet has {count:,} bytes; the limit is {limit:,}. Remove rules, or embedded images and fonts."
