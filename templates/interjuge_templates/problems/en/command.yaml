# What the command says of a run.
valid: "valid. {sizes:joined}."
sizes:
  items: "{count:# item|# items}"
  raters: "{count:# rater|# raters}"
  anonymous: anonymous raters
  ratings: "{count:# rating|# ratings}"
  spans: "{count:# span|# spans}"
  variables: "{count:# variable|# variables}"
  levels: "{count:,} {key:nouns}"
progress: "{config} ({index} of {count})"
stages:
  working: working
  reading: reading the ratings
  computing: computing
  writing: writing the report
kept: Kept your edited file as {path}
wrote: Wrote {path}
not_renewed: "Not renewed: {path} is from an earlier run, and may not match."
lost_output: The standard output is incomplete ({cause}).
exists: this file exists, and is left as it is. Choose another name, or remove it.
cannot_write: cannot write this file ({cause}).
not_met: a requirement is not met.{shortfalls:indented}
more: ... and {count:,} more.
nothing_written: Nothing was written for {config}.
rival: its reports would replace those of {other}. Rename one, or use another `--out`.
killed: the run was killed.
fault: This is a fault in interjuge.
