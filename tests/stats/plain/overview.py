"""Several results at a glance: medians and ranges, and the pooled kappa of De Vries et al. (2008)."""

from statistics import median


def spread(estimates):
    return {"n": len(estimates), "median": median(estimates), "lowest": min(estimates), "highest": max(estimates)}


def pooled(kappas, sizes):
    """From the mean observed and the mean chance agreement."""
    observed, chance = (
        sum(n * kappa[key] for kappa, n in zip(kappas, sizes, strict=True)) / sum(sizes) for key in ("po", "pe")
    )
    return {"agreement": observed, "estimate": (observed - chance) / (1 - chance)}


def of_labels(found, expected):
    """A multilabel variable in its last round, with the arms together: the whole sets, then their labels."""
    whole, *labels = (
        (plain["statistics"][own["headline"]], plain["n"]["paired"])
        for own, plain in zip(found, expected, strict=True)
        if own["arm"] is None and own["round"] == found[-1]["round"]
    )
    kappas, sizes = zip(*labels, strict=True)
    return {
        "coefficients": [spread([whole[0]["estimate"]]), spread([kappa["estimate"] for kappa in kappas])],
        "pooled": [pooled(kappas, sizes)],
    }
