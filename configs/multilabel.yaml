# Several labels for each item: agreement on exact sets, then label by label. Synthetic data.
title:
  en: Topics of comments (synthetic data)
  fr: Thèmes de commentaires (données synthétiques)
ratings: ../sample_data/synthetic_comments.csv
raters: [coder_a, coder_b]
columns: {item: comment}
type: multilabel
categories: [cost, delay, staff]
no_label: [none]
describe:
  raters: {en: coders, fr: codeurs}
  items: {en: comments, fr: commentaires}
