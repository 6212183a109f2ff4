"""The frozen types that pass between stages, and small helpers. Nothing here imports from another package."""
