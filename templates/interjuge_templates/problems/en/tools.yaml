# The exports of annotation tools.
regions: >-
  the answers under {name:quoted} are spans, regions or boxes. For spans of text, set `type: spans`. Boxes, masks and
  relations are not measured. {remedy}
choose: For another question, choose among {others:listed} with `columns.rating`.
no_other: No question here has one answer for each item.
other_form: this is not in the form that {tool} exports in full. Check `tool`.
doccano_format: >-
  `tool: doccano` reads JSONL or JSON. For CSV, remove `tool`, unpack the files and write  ratings:
  "{{rater}}.csv"  with  columns: {{item: id, rating: label}}.
doccano_shared: >-
  a project with shared annotations does not record who chose each label, so it has no agreement to measure. Turn
  sharing off in doccano, and annotate separately.
rayyan:
  no_notes: >-
    no column "notes", where Rayyan writes the decisions. Its columns are {header:listed 20}. Use articles.csv, from an
    export in CSV format.
  no_decisions: >-
    no note holds a decision (RAYYAN-INCLUSION). In Rayyan, turn blind mode off, and export again with the decisions
    included.
  one_reviewer: >-
    all the decisions are by {name:quoted}, and agreement takes two. In Rayyan, turn blind mode off and export again; or
    list each reviewer's export under `ratings`.
  slipped: >-
    decisions (RAYYAN-INCLUSION) stand outside the column "notes", so cells have slipped or rows have run together.
    Mend the row, or use the file as Rayyan exported it.
  unreadable: >-
    the decisions are cut short or altered. They should read  RAYYAN-INCLUSION: {{"Ana"=>"Included", "Ben"=>"Maybe"}}
  two_stages: >-
    the notes hold several sets of decisions, as when records are imported from an earlier screening. Choose with
    `duplicates: first` or `duplicates: last`. A record that has only one set keeps it, so export only those that were
    screened again.
redcap:
  no_entries: >-
    no record id ends in --1 or --2, as those of double data entry do. Export with an account that sees both entries.
    If the entries are repeat instances, remove `tool`, and write  columns: {{item: record_id, rater:
    redcap_repeat_instance}}  with  raters: [1, 2]
  other_entry: the record id ends in neither --1 nor --2, and yet holds their dashes. Correct it, or remove the row.
argilla:
  as_text: Argilla's lists of responses have become text. Export the records as Parquet or JSON.
  unequal: a question has not as many responses as users and statuses. Export the records again.
label_studio:
  two_servers: >-
    the user {user:quoted} is here and in {other}, {why}. Each server numbers its own users, so these may be two people.
    If each file is one person's, write  ratings: {{ann: {file:typed}, bob: {other:typed}}}  If the files have
    several, list them by file, as in  raters: [{names:typed}]  If a number is the same person everywhere,
    add  confirmed: [rater_names]
  same_items: and rates the same items in both
  other_counters: whose annotations were not numbered by the same server
  two_forms: >-
    users are numbered here ({number:quoted}) and go by e-mail in {other} ({email:quoted}), so one person may count as
    two raters. Export every file in the same way. If they are different people, add  confirmed: [rater_names]
prodigy:
  timestamps: >-
    the sessions {ids:listed} are named by their start and share no item, so they may be one person who came back.
    Export each person's answers to a file, and write  ratings: {{ann: ann.jsonl, bob: bob.jsonl}}  If each session is
    one person, add  confirmed: [rater_names]
  one_or_two: >-
    the sessions {ids:listed} may be one person in two datasets. If so, list the raters without their datasets, as
    in  raters: [{names:typed}]  If each session is one person, add  confirmed: [rater_names]
