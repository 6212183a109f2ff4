# An annotation project, round by round: a gate, decisions, final labels, and two models on trial. Synthetic data.
# Fill in the Decision column of the workbook, save it where it is, and run again.
title:
  en: Intents of support tickets (synthetic data)
  fr: Motifs de tickets d’assistance (données synthétiques)
ratings: ../sample_data/synthetic_tickets/{round}.csv
columns: {item: ticket, rater: annotator, rating: intent, context: text}
categories: [billing, delivery, account, other]
candidates: [large_model, small_model]
require: {estimate: 0.65}
decisions: reports/annotation.disagreements.xlsx
outputs: [pdf, xlsx, labels]
describe:
  raters: {en: annotators, fr: annotateurs}
  items: {en: tickets, fr: tickets}
