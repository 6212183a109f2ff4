# Delimited text, JSON, SPSS and Stata.
empty: the file is empty. It needs a header row, then the ratings.
not_text: >-
  this is not text. If it is a workbook, give it the extension .xlsx or .xls; if it is UTF-16, set `encoding:
  utf-16-le`.
nul: >-
  NUL bytes stand in place of text, as when a save or a copy is cut short, so rows may be lost. Restore the file or
  export it again; if it is whole, delete these bytes.
open_quote: >-
  a cell opens with a quote (") and does not end with one. Remove the stray quote, or double the quotes within a quoted
  cell. If the quotes of this file are all plain text, add  confirmed: [quotes]
not_json: not valid JSON ({cause}). Mend that line, or export the file again.
too_deep: nested too deep
not_an_object: 'expected an object such as {{"item": 1, "rating": "yes"}}.'
no_records: no records are under the key {key:quoted}.{near:meant} {remedy}
keys:
  these: There are some under {keys:listed}. Correct `records`.
  none: Correct `records`, or remove it if the file is a list of records.
which_records: "the file holds records under {keys:listed}. Say which to read, as in  records: {key:typed}"
unequal_lists: >-
  {key:quoted} lists {size:# value|# values} and {other:quoted} lists {other_size:,}, so they cannot be paired. Write
  null for a missing rating. If the records are under one key, name it with `records`.
not_split: >-
  each row under "data" needs one value for each of the "columns", whose names must differ. Export the file again.
which_way: >-
  the columns could be the outer keys ({outer:listed 4}) or the inner ones ({inner:listed 4}). Name the columns as the
  file does, under `raters` or `columns`; or save it as a list of records, as pandas does with  orient="records"
too_many_keys: more than {limit:,} different keys. Give one record for each item or rating.
half_a_character: a text holds half of a Unicode character. Export the file again.
no_pyreadstat: SPSS and Stata files need the `spss` extra. Run  pip install pyreadstat  or save as CSV.
two_meanings: >-
  the code {code} {here} in column {column:quoted}, and {there} in {other:quoted}, so it may mean two things. Give every
  rating column its value labels and list those under `categories`; or, if the codes are the ratings, remove the labels.
labelled: is labelled {label:quoted}
unlabelled: has no label
codes_differ: >-
  {label:quoted} has the code {code} here, and {other_code} in {other}. List the labels under `categories`; or, if the
  codes are the ratings, remove the labels.
no_grid: "`header_rows` and `cells` are for text files and workbooks. Remove them."
empty_block: "`cells` holds nothing. Check its corners."
block_moved: >-
  the table goes on past `cells`, which holds an empty row: a line may have been added. Correct its corners, or leave its
  end open, as in B3:F; if the table does end there, add  confirmed: [cells]
one_column_or_two: >-
  its commas may be decimal marks, or may separate two columns. Add `decimal: comma` or `decimal: point`.
