"""One analysis of the results JSON: which items each statistic takes, as docs/statistics.md says."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from tests.stats.plain import alpha, bland_altman, candidates, figures, icc, raters, sets, subsets, tables, variances
from tests.stats.plain import coefficients as plain
from tests.stats.plain.coefficients import sizes

YES_NO = 1 - np.eye(2)


def split(key):
    """A coefficient's family, and its weighting or "" for none."""
    family, _, last = key.rpartition("_")
    return (family, last) if last in ("linear", "quadratic", "custom") else (key, "")


class Analysis:
    """`keys` are the config's. `truth` is the reference's column, if there is one.

    A `grid` with a third axis has occasions. Raters are then compared on their mean scores, or their first labels.
    `on_trial` has each candidate's column, by name.
    """

    def __init__(self, grid, cluster, keys, truth=None, on_trial=None):
        self.keys, self.truth, self.on_trial, self.known = keys, truth, on_trial or {}, {}
        self.labels, self.is_continuous = keys.get("categories", []), keys["type"] == "continuous"
        self.readings = grid if grid.ndim == 3 else None
        if grid.ndim == 3:
            grid = np.ma.masked_invalid(grid).mean(2).filled(np.nan) if self.is_continuous else grid[:, :, 0]
        self.sample = figures.Sample(grid, cluster, keys.get("interval", "score"), keys.get("confidence", 0.95))
        self.sample = replace(
            self.sample, readings=self.readings if self.is_continuous else None, is_anonymous=keys["raters"] == []
        )
        self.scores = np.array(keys.get("scores", range(1, len(self.labels) + 1)), float)
        self.has_table = grid.shape[1] == 2 and keys["type"] in ("nominal", "ordinal")
        self.paired = self.sample.pair() if self.has_table else self.sample.rated(2)
        self.counted = self.sample.rated(1 if keys.get("lone_ratings") == "count" else 2)
        weights = keys.get("weights", "linear" if keys["type"] == "ordinal" else "")
        self.weighting = weights if isinstance(weights, str) else "custom"

    def d(self, weighting=""):
        return 1 - np.array(self.keys["weights"]) if weighting == "custom" else plain.weights(weighting, self.scores)

    def on(self, sample):
        """The same settings for other ratings, of which those without a pair never count."""
        return Analysis(sample.every_reading, sample.cluster, self.keys | {"lone_ratings": "ignore"})

    @property
    def takes_icc(self):
        return self.is_continuous or self.keys["headline"].startswith("icc")

    def as_scores(self, sample):
        def scored(x):
            return x if x is None or self.is_continuous else x * 0 + self.scores[np.nan_to_num(x).astype(int)]

        return replace(sample, grid=scored(sample.grid), readings=scored(sample.readings))

    def measured(self):
        return self.as_scores(self.sample.rated(2))

    def reliability(self, model):
        if model not in self.known:
            self.known[model] = icc.inter_rater(self.measured(), model)
        return self.known[model]

    def _of_scores(self, key):
        """The errors of measurement are the headline's, if that is an ICC."""
        sample, headline = self.measured(), self.keys["headline"]
        form = key[4:] if key.startswith("icc_") else headline[4:] if headline.startswith("icc_") else "2_1"
        if form[0] == "3" and not variances.has_levels(sample.scores):
            return {"estimate": None, "undefined": "too_sparse"}
        reliability = self.reliability(int(form[0]))
        if key.startswith("icc_"):
            return icc.intraclass(reliability, form)
        return reliability.errors(icc.averaged(sample.scores, form))[key]

    def statistic(self, key):
        if key not in self.known:
            self.known[key] = self._statistic(key)
        return self.known[key]

    def _statistic(self, key):
        name, _, label = key.removesuffix("]").partition("[")
        if label:
            category = self.labels.index(label)
            if name == "specific_agreement":
                return figures.specific_agreement(self.paired.yes_or_no(category))
            if name == "category_kappa":
                return figures.cohen(self.paired.yes_or_no(category), YES_NO)
            assert name == "fleiss_category_kappa", f"{key} has no plain version"
            return figures.fleiss(self.counted.yes_or_no(category), YES_NO)
        if key.startswith("icc_") or key in ("sem", "mdc"):
            return self._of_scores(key)
        if key.startswith("krippendorff_alpha_"):
            return figures.chance_corrected(*self._alpha(key))
        if key in ("mean_difference", "proportional_bias"):
            return getattr(bland_altman, key)(self.measured())
        if key.endswith("_limit_of_agreement"):
            return bland_altman.limit_of_agreement(self.measured(), 1 if key.startswith("upper") else -1)
        if key == "paired_items_only":
            ignoring = Analysis(self.sample.grid, self.sample.cluster, self.keys | {"lone_ratings": "ignore"})
            return ignoring.statistic(self.keys["headline"])
        family, weighting = split(key)
        d, suffix = self.d(weighting), key.removeprefix(family)
        match family:
            case "percent_agreement":
                return figures.percent_agreement(self.paired, d)
            case "cohen_kappa":
                return figures.cohen(self.paired, d)
            case "scott_pi":
                return figures.fleiss(self.paired, d)
            case "fleiss_kappa":
                return figures.fleiss(self.counted, d)
            case "conger_kappa":
                near = "cohen_kappa" if self.has_table else "fleiss_kappa"
                return figures.conger(self.counted, d, self.statistic(near + suffix))
            case "light_kappa" if self.has_table:
                return self.statistic("cohen_kappa" + suffix)
            case "light_kappa":
                return figures.light(self.paired, d, self.statistic("conger_kappa" + suffix))
            case "pabak":
                return figures.chance_corrected(plain.brennan_prediger, self.paired, d)
            case "brennan_prediger":
                return figures.chance_corrected(plain.brennan_prediger, self.counted, d)
            case "gwet_ac1" | "gwet_ac2":
                return figures.chance_corrected(plain.gwet, self.paired if self.has_table else self.counted, d)
        grid, cluster = self.paired.grid, self.paired.cluster
        others = tables.indices(tables.table(grid, len(d))) | tables.equal_margins(grid, len(d), cluster)
        assert key in others, f"{key} has no plain version"
        return others[key]

    def _alpha(self, key):
        sample, values, metric = self.sample.rated(2), self.scores, key.rpartition("_")[2]
        if metric in sets.DISTANCES:
            return alpha.alpha, sample, sets.distances(metric, list(map(sets.of_bits, self.labels)))
        if self.is_continuous:
            grid, values = alpha.as_levels(sample.grid)
            sample = replace(sample, grid=grid, interval="jackknife" if sample.interval == "score" else "wald")
        return alpha.ordinal_alpha if metric == "ordinal" else alpha.alpha, sample, alpha.distances(metric, values)

    def estimate(self, key):
        """The estimate alone, which is quick."""
        if key.startswith("icc_"):
            return icc.estimate(self.measured(), key[4:])
        if key.startswith("krippendorff_alpha_"):
            coefficient, sample, d = self._alpha(key)
            return alpha.estimate(coefficient, sample.grid, d)
        family, weighting = split(key)
        coefficient = {"fleiss": plain.fleiss, "brennan": plain.brennan_prediger, "gwet": plain.gwet}
        return plain.estimate(coefficient[family.partition("_")[0]], self.counted.grid, self.d(weighting))

    def without(self, rater):
        """Fleiss' kappa stands in for Conger's and Light's, and ICC(2,·) for ICC(3,·) with gaps. Alpha is interval."""
        key, sample = self.keys["headline"], self.sample
        if self.keys["has_gaps"]:
            key = key.replace("icc_3", "icc_2")
        if self.is_continuous and not key.startswith("icc"):
            key = "krippendorff_alpha_interval"
        key = key.replace("conger", "fleiss").replace("light", "fleiss")
        return Analysis(np.delete(sample.every_reading, rater, axis=1), sample.cluster, self.keys).estimate(key)

    @property
    def pair_weighting(self):
        """That of the headline, if it is a kappa or the like; else the variable's."""
        headline = self.keys["headline"]
        return self.weighting if headline.startswith(("icc", "krippendorff")) else split(headline)[1]

    def pair(self, sample, names):
        found = {"raters": names, "n": len(sample.grid)}
        if self.is_continuous:
            return found | {"statistics": {"icc_2_1": icc.intraclass(icc.inter_rater(sample, 2), "2_1")}}
        statistics = {
            "percent_agreement": figures.percent_agreement(sample, self.d()),
            f"cohen_kappa_{self.pair_weighting}".rstrip("_"): figures.cohen(sample, self.d(self.pair_weighting)),
        }
        return found | {"matrix": tables.table(sample.grid, len(self.labels)), "statistics": statistics}

    def against_reference(self, rater):
        """The reference gives the rows, and the bias is the rater less the reference."""
        readings = np.atleast_3d(self.sample.every_reading)[:, [rater, rater]]
        readings[:, 0], readings[:, 0, 0] = np.nan, self.truth
        grid = np.column_stack([self.truth, self.sample.grid[:, rater]])
        sample = replace(self.sample, grid=grid, readings=readings).pair()
        found, (truth, own) = self.pair(sample, [self.keys["reference"], self.keys["raters"][rater]]), sample.grid.T
        if self.is_continuous:
            found["statistics"]["mean_difference"] = bland_altman.mean_difference(sample.pair(1, 0))
        for k, label in enumerate(self.labels):
            found["statistics"] |= {
                f"sensitivity[{label}]": figures.proportion(own[truth == k] == k, sample.only(truth == k)),
                f"specificity[{label}]": figures.proportion(own[truth != k] != k, sample.only(truth != k)),
            }
        return found

    def profile(self, rater):
        if self.is_continuous:
            own = raters.on_scores(self.sample.grid, rater)
        else:
            own = raters.on_categories(self.sample.grid, rater, self.d(self.pair_weighting))
        return {"rater": self.keys["raters"][rater], "without": self.without(rater)} | own

    def counts(self):
        m, k = sizes(self.sample.grid), self.sample.grid.shape[1]
        least = {"items": 0, "rated": 1, "paired": 2, "complete": k}
        return {name: (m >= times).sum() for name, times in least.items()} | {"ratings": m.sum()}

    def everything(self, statistics):
        grid, names, q = self.sample.grid, self.keys["raters"], len(self.labels)
        found = {"n": self.counts(), "statistics": {key: self.statistic(key) for key in statistics}}
        if self.readings is not None or len(self.keys["panel"]) == 1:
            found["repeatability"] = subsets.repeatability(self)
        if "rater_groups" in self.keys:
            found["rater_groups"], found["differences"] = subsets.rater_groups(self)
        if self.keys["type"] == "multilabel":
            return found
        found["candidates"] = [
            candidates.judged(self, name, Analysis(own, self.sample.cluster, self.keys))
            for name, own in self.on_trial.items()
        ]
        if self.keys["type"] == "ordinal":
            found["scores"] = found["values"] = self.scores
        if self.weighting == "custom":
            found["weights"] = self.keys["weights"]
        if self.is_continuous and names:
            columns = dict(zip(names, self.sample.every_reading.swapaxes(0, 1), strict=True))
            columns |= {} if self.truth is None else {self.keys["reference"]: self.truth}
            found["score_ranges"] = [
                {"rater": name, "lowest": np.nanmin(own), "highest": np.nanmax(own)}
                | {"mean": np.nanmean(own), "sd": np.nanstd(own, ddof=1)}
                for name, own in columns.items()
            ]
        elif not self.is_continuous:
            symmetric = alpha.coincidences(grid, q)
            found |= {"matrix": tables.table(self.paired.grid, q)} if self.has_table else {"coincidence": symmetric}
            found["confusions"] = tables.confusions(symmetric, self.d(self.pair_weighting), self.labels)
        if len(names) > 2:
            pairs = combinations(range(len(names)), 2)
            found["pairs"] = [self.pair(self.sample.pair(a, b), [names[a], names[b]]) for a, b in pairs]
            found["rater_summaries"] = list(map(self.profile, range(len(names))))
        if self.truth is not None:
            found["reference"] = list(map(self.against_reference, range(len(names))))
        return found
