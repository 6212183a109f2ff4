# The exports of annotation tools.
regions: >-
  the answers under {name:quoted} are spans, regions or boxes, whose agreement interjuge does not measure. {remedy}
choose: Choose among {others:listed} with `columns.rating`.
no_other: It needs a question that has one answer for each item.
other_form: this is not in the form that {tool} exports in full. Check `tool`.
doccano_format: >-
  `tool: doccano` reads JSONL or JSON. For CSV, remove `tool`, unpack the files and write  ratings:
  "{{rater}}.csv"  with  columns: {{item: id, rating: label}}.
doccano_shared: >-
  a project with shared annotations does not record who chose each label, so it has no agreement to measure. Turn
  sharing off in doccano, and annotate separately.
