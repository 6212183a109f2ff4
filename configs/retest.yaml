# One rater on two occasions: a column for each. Synthetic data.
title:
  en: Grip strength (synthetic data)
  fr: Force de préhension (données synthétiques)
ratings: ../sample_data/synthetic_grip.csv
occasions: [test, retest]
columns: {item: participant}
type: continuous
unit: kg
describe:
  items: {en: participants, fr: participants}
