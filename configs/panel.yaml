# Five raters who each see only some items, on an ordered scale, from a long file. Synthetic data.
title:
  en: Grading slides (synthetic data)
  fr: Gradation de lames (données synthétiques)
ratings: ../sample_data/synthetic_slides.csv
columns: {item: slide, rater: pathologist, rating: grade}
raters: [P1, P2, P3, P4, P5]
categories: [absent, mild, moderate, severe]
type: ordinal
coefficients: [conger_kappa_linear, light_kappa_linear]
describe:
  raters: {en: pathologists, fr: pathologistes}
  items: {en: slides, fr: lames}
