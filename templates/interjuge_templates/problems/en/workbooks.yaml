# Sheets, formulas and merged cells.
empty: the workbook is empty. It needs a header row, then the ratings.
which_sheet: "{count} sheets could hold the ratings ({names:listed}). Choose one, as in  sheet: {name:typed}"
no_sheet: no sheet {name:quoted}. Set `sheet` to one of {names:listed}.
too_large: >-
  sheet {name:quoted} reaches cell {cell}, and its rows and columns in use make more than the limit of {limit:,} cells.
  Delete the stray cells, or save it as CSV.
uncalculated: >-
  {count:# formula|# formulas}, from cell {cell} on, {count:was|were} never calculated. Open the workbook in Excel or
  LibreOffice, recalculate it (Ctrl+Alt+F9, or Ctrl+Shift+F9) and save it.
placeholders: >-
  {count:# formula|# formulas}, from cell {cell} on, {count:was|were} probably never calculated: no result is stored but
  {stored}. Open the workbook in Excel or LibreOffice, recalculate it (Ctrl+Alt+F9, or Ctrl+Shift+F9) and save it. If
  the stored results are real, add  confirmed: [formulas]
empty_result: an empty one
merged: "{text:quoted} is merged over {cells}, {doubt}. Unmerge the cells, and write in each what it holds."
more_merges: "{cells} (and {count:# more merge|# more merges})"
doubts:
  counts: where each count needs its own cell
  columns: and it is not clear to which columns it belongs
  hides: which hides another value
  rows: as is the rest of its row, so these rows may be one item or several
