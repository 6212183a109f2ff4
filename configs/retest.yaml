# One rater on two occasions: a column for each. Synthetic data.
title: Grip strength (synthetic data)
ratings: ../sample_data/synthetic_grip.csv
occasions: [test, retest]
columns: {item: participant}
type: continuous
unit: kg
describe:
  items: {en: participants, fr: participants}
