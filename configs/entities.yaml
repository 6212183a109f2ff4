# Spans of text, a row for each. A row without offsets means "seen, and nothing marked". Synthetic data.
title: Entities in clinical notes (synthetic data)
ratings: ../sample_data/synthetic_entities.csv
type: spans
columns: {item: note, rater: annotator, start: start, end: end, rating: label, text: text}
categories: [drug, dose, symptom, diagnosis]
outputs: [pdf, xlsx]
