# Continuous scores: the ICCs, the error of measurement and a Bland-Altman plot. Synthetic data.
title:
  en: Knee flexion (synthetic data)
  fr: Flexion du genou (données synthétiques)
ratings: ../sample_data/synthetic_knee_angles.csv
raters: [goniometer, camera]
columns: {item: knee}
type: continuous
unit: °
describe:
  items: {en: knees, fr: genoux}
