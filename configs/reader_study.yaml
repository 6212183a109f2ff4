# A reader study: two methods, senior and junior readers, two readings, and a reference. Synthetic data.
title:
  en: Thyroid nodule reader study (synthetic data)
  fr: Lecture de nodules thyroïdiens (données synthétiques)
ratings: ../sample_data/synthetic_nodules.csv
columns:
  item: [patient, nodule]
  cluster: patient
  arm: method
  rater: reader
  rater_group: experience
  occasion: reading
raters: [S1, S2, J1, J2]
arms: [standard, contrast]
same_items: true
variables:
  grade: {title: Grade, categories: [1, 2, 3, 4, 5], type: ordinal}
  size: {title: {en: Diameter, fr: Diamètre}, type: continuous, unit: mm}
  call:
    title: {en: Malignant or benign, fr: Malin ou bénin}
    rating: grade
    categories: [malignant, benign]
    recode: {1: benign, 2: benign, 3: benign, 4: malignant, 5: malignant}
    reference: {column: cytology}
describe:
  raters: {en: radiologists, fr: radiologues}
  items: {en: nodules, fr: nodules}
  clusters: {en: patients, fr: patients}
outputs: [pdf, docx]
