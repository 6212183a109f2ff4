"""Ratings to estimates. Numbers only: no files and no words.

Everything runs on all groups at once. Shapes are given in these terms:

    groups   arms, rounds, pairs of raters, categories or simulated studies
    units    sets of items that were rated alike; `ratings` are theirs, unit after unit
    cells    the ways to rate an item: q² for two raters' table, and otherwise the patterns of counts
    rows     the items of one group, and of one cluster, that fall in one cell
    seats    one rater in one group
    q, k, n  the categories or distinct scores, the raters, and a group's items
"""
