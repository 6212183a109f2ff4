"""From disagreements to final labels: the items to settle, the decisions taken on them, and each item's label."""
