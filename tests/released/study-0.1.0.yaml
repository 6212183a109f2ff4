# Two readers and three arms, from a wide file: one row per image, one column per reader. Synthetic data.
title:
  en: Reading wrist radiographs (synthetic data)
  fr: Lecture de radiographies du poignet (données synthétiques)
ratings: ../../sample_data/synthetic_radiographs.csv
raters: [senior, junior]
columns: {item: image, arm: protocol}
categories: [normal, suspect, fracture]
describe:
  raters: {en: radiologists, fr: radiologues}
  items: {en: radiographs, fr: radiographies}
  stakes: {en: a missed fracture delays treatment, fr: une fracture manquée retarde le traitement}
  independent: true
  blinded: true
