"""From the distinct texts of a rating column to levels. Each kind of variable chooses its reader."""
