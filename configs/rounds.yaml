# Three rounds of coding, a reference, a requirement and every output. Synthetic data.
# A new file in the folder is the next round: this config does not change.
title:
  en: Coding interview excerpts (synthetic data)
  fr: Codage d’extraits d’entretiens (données synthétiques)
ratings: ../sample_data/synthetic_rounds/{round}.csv
raters: [A, B, C]
reference: lead
columns: {item: excerpt}
categories: [barrier, enabler, outcome, other]
require: {estimate: 0.70, ci_low: 0.60}
outputs: [pdf, html, docx, tex, xlsx]
describe:
  raters: {en: coders, fr: codeurs}
  items: {en: excerpts, fr: extraits}
  independent: true
