# A Mechanical Turk batch needs no reader of its own: `columns` and `where` are enough. Synthetic data.
title: Tone of messages, by a crowd (synthetic data)
ratings: ../sample_data/synthetic_mturk_batch.csv
columns: {item: Input.message, rater: WorkerId, rating: Answer.tone}
where: {AssignmentStatus: [Approved, Submitted]}
categories: [calm, annoyed, angry]
