# Rows that are broken, that lack a key, or that are no items.
none: there are no ratings under the header. Add them, or leave the file out.
swallowed: >-
  a cell opens with a quote (") that only closes on a later line, which would hide the rows between. Remove the stray
  quotes, and write out what a ditto mark stands for. If the cell is really that, add  confirmed: [quotes]
short: >-
  fewer fields than the header has, so a cell is lost or in the wrong column. Give each its field. If the cells are in
  their columns, add  confirmed: [row_lengths]
long: >-
  more fields than the header has. Put quotes around a cell that holds the separator (a decimal comma, say). If the
  cells are in their columns, add  confirmed: [row_lengths]
row_names: >-
  every row has one field more than the header, as when R writes row names. Add a title for the first column. If the
  cells are in their columns, add  confirmed: [row_lengths]
overflow: >-
  more fields than the header has. Put quotes around a cell that holds the separator (a decimal comma, say), or remove
  the extra field. If the first column holds row names, add a title for it.
no_id: >-
  a rating, but no item id. Write the item id out on every row (NA and ditto marks are none), or remove the row.
  {way_out}
no_key: >-
  a rating, but no {key}. Write the {key} out on every row (NA and ditto marks are none), or remove the row. {way_out}
real:
  item: "If NA is a real id, add  confirmed: [ids]"
  cluster: "If NA is a real cluster, add  confirmed: [ids]"
  name: If NA is a real {key}, list the {key}s in the config.
  export: If the export does not say who rated, give each rater's file under `ratings`.
size: "{file} has {count:# row|# rows}"
gap: >-
  an empty row, so `pair_by: row` cannot line the files up ({sizes:joined} with content). Write NA in it if it is an
  item without a rating; otherwise remove it.
unequal: "`pair_by: row` needs files of equal length, but {sizes:joined}. Add the missing rows, or use item ids."
note_or_item: >-
  {title:quoted} may be a note, or an item that everyone left blank. Put an empty row above a note; for an item,
  add  confirmed: [ids]
heading_or_item: >-
  {title:quoted} may be a heading, or an item that everyone left blank. Remove a heading; for an item, add  confirmed:
  [ids]
titled: >-
  {title:quoted} looks like a summary, not an item. Remove the row; if it is a real item, add  confirmed:
  [summary_rows]
summary: >-
  this row is the {figure} of the others, and looks like a summary. Remove the row; if it is a real item,
  add  confirmed: [summary_rows]
apart: >-
  this row is not titled like the items, and its scores lie beyond all of theirs, so it looks like a summary. Remove the
  row; if it is a real item, add  confirmed: [summary_rows]
figures:
  sum: sum
  mean: mean
  median: median
  deviation: standard deviation
  quartile: quartile
  spread: spread
  minimum: minimum
  maximum: maximum
  count: count
code: >-
  the score {score:.10g} ({count:# row|# rows}) looks like a code for "not rated", as the other scores run from
  {lowest:.10g} to {highest:.10g}. If it is, add  missing: [{score:typed}]  If it is a real score, give the lowest and
  highest possible ones, as in  range: [{low:typed}, {high:typed}]
