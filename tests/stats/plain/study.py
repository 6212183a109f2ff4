"""A whole study: the table that the product reads, and the JSON that the plain versions expect of it."""

from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
import polars as pl

from tests.stats.plain import comparisons, disputes, findings, overview
from tests.stats.plain.analysis import Analysis
from tests.stats.plain.coefficients import sizes

LABELS_ONLY = {"type": "nominal", "categories": ["yes", "no"]}


@dataclass
class Study:
    """`keys` are the config's. `part` is each row's arm or round, as `between` says, and `item` its id if ids recur.

    A multilabel rating is a number whose bits are its labels. The `grid` may have a third axis, for the occasions.
    """

    grid: np.ndarray
    keys: dict
    truth: np.ndarray = None
    cluster: np.ndarray = None
    part: np.ndarray = None
    item: np.ndarray = None
    between: str = "arm"

    def _cell(self, rating):
        if self.keys["type"] == "continuous":
            return str(rating)
        if self.keys["type"] == "multilabel":
            return ";".join(c for bit, c in enumerate(self.keys["categories"]) if int(rating) >> bit & 1) or "[]"
        return self.keys["categories"][int(rating)]

    def inputs(self):
        """The frame and the keys for `interjuge.analyze`."""
        readings, is_anonymous = np.atleast_3d(self.grid), self.keys["raters"] == "anonymous"
        readings = readings.swapaxes(1, 2) if is_anonymous else readings
        row, occasion = np.indices(readings[:, 0].shape).reshape(2, -1)
        ratings = dict(
            zip(["rating"] if is_anonymous else self.keys["raters"], readings[row, :, occasion].T, strict=True)
        )
        ratings |= {} if self.truth is None else {self.keys["reference"]: np.where(occasion, np.nan, self.truth[row])}
        cells = {name: [None if np.isnan(x) else self._cell(x) for x in own] for name, own in ratings.items()}
        roles = {"item": self._ids, "cluster": self.cluster, self.between: self.part}
        roles = {role: [f"{role}{x}" for x in column[row]] for role, column in roles.items() if column is not None}
        roles |= {"occasion": [f"occasion{x}" for x in occasion]} if self.grid.ndim == 3 else {}
        keys = {"columns": {role: role for role in roles}} | ({} if self.item is None else {"same_items": True})
        return pl.DataFrame(roles | cells), self.keys | keys

    @property
    def _ids(self):
        return np.arange(len(self.grid)) if self.item is None else self.item

    def _plain(self, found, name, by_item=False):
        """The plain analysis of the same variable as `found`, in one part or else in all."""
        rows = slice(None) if name is None else self.part == int(name.removeprefix(self.between))
        grid, keys = self.grid, self.keys | {"headline": found["headline"], "asked": "headline" in self.keys}
        keys["raters"] = keys["panel"] = [] if keys["raters"] == "anonymous" else keys["raters"]
        if len(keys["panel"]) == 1:
            grid, keys["raters"] = grid[:, 0], [f"occasion{x}" for x in range(grid.shape[2])]
        if found["label"] is not None:
            grid, keys = 1 - grid // 2 ** keys["categories"].index(found["label"]) % 2, keys | LABELS_ONLY
        elif keys["type"] == "multilabel":
            sets = np.union1d(self.grid[~np.isnan(self.grid)], [0, 1])  # the study's, the empty one and the first label
            grid = np.where(np.isnan(grid), np.nan, np.searchsorted(sets, grid))
            keys |= {"categories": list(sets)}
        on_trial = {name: grid[rows][:, [keys["raters"].index(name)]] for name in keys.get("candidates", [])}
        grid = np.delete(grid, [keys["raters"].index(name) for name in on_trial], axis=1)
        keys["raters"], keys["panel"] = (
            [name for name in keys[key] if name not in on_trial] for key in ("raters", "panel")
        )
        keys["has_gaps"] = bool(np.isnan(Analysis(grid, self._ids, keys).paired.grid).any())
        cluster = self._ids if self.cluster is None or by_item else self.cluster
        return Analysis(grid[rows], cluster[rows], keys, None if self.truth is None else self.truth[rows], on_trial)

    def _analysis(self, found, parts):
        name = found[self.between]
        analysis = parts[name]
        whole = analysis.everything(found["statistics"])
        if name is None and self.item is not None:
            if self.cluster is not None:
                _widen(whole, self._plain(found, None, by_item=True).everything(found["statistics"]))
            most = np.array([sizes(analysis.sample.grid[self.item == item]).max() for item in np.unique(self.item)])
            whole["distinct"] = {"items": len(most), "paired": (most > 1).sum()}
            whole["distinct"]["complete"] = (most == analysis.sample.grid.shape[1]).sum()
        has_conflicts = found["label"] is None and not analysis.is_continuous
        has_majorities = self.keys["type"] != "multilabel" and analysis.sample.grid.shape[1] > 2
        whole["conflicts"] = disputes.conflicts(analysis.sample.grid, has_majorities) if has_conflicts else None
        arms = {name: part for name, part in parts.items() if name}
        return whole | {"findings": [findings.figures(own, analysis, whole, arms) for own in found["findings"]]}

    def expected(self, found):
        """Only names are taken from the JSON that was `found`: of the analyses, the statistics and the findings."""
        expected = {"analyses": [], "comparisons": [], "homogeneity": [], "requirements": []}
        if "candidates" in self.keys:
            expected["design"] = {"margin": self.keys.get("margin", 0.05), "epsilon": self.keys.get("epsilon", 0.15)}
        for variable in dict.fromkeys(own["variable"] for own in found["analyses"]):
            own = [analysis for analysis in found["analyses"] if analysis["variable"] == variable]
            parts = {analysis[self.between]: self._plain(analysis, analysis[self.between]) for analysis in own}
            wholes = [self._analysis(analysis, parts) for analysis in own]
            expected["analyses"] += wholes
            results = {name: part.statistic(own[0]["headline"]) for name, part in parts.items() if name}
            unlinked = 0 if own[0]["headline"].startswith("icc") else 5
            for a, b in self._compared(list(results)):
                links, shared = comparisons.correlations([results[a].error.pulls, results[b].error.pulls], unlinked)
                names = {"first": a, "second": b, "paired": shared > 0, "interval": "mover"}
                expected["comparisons"].append(names | comparisons.mover(results[a], results[b], links[0, 1]))
            expected["comparisons"] += [gap for whole in wholes for gap in whole.pop("differences", [])]
            if results and self.between == "arm":
                links = comparisons.correlations([result.error.pulls for result in results.values()])
                centres, errors = np.transpose([result.stable() for result in results.values()])
                expected["homogeneity"].append(comparisons.homogeneity(centres, errors, *links))
        for analysis, whole in zip(found["analyses"], expected["analyses"], strict=True):
            statistics = whole["statistics"]
            values = statistics[analysis["headline"]] | {"items": whole["n"]["paired"]}
            values["agreement"] = statistics.get("percent_agreement", {}).get("estimate")
            expected["requirements"] += [
                {"criterion": name, "minimum": least, "value": values[name], "met": values[name] >= least}
                for name, least in self.keys.get("require", {}).items()
            ]
        if self.keys["type"] == "multilabel":
            expected["overview"] = overview.of_labels(found["analyses"], expected["analyses"])
        return expected

    def _compared(self, names):
        if self.between == "round":
            return pairwise(names)
        return combinations(names, 2) if len(names) <= 4 else [(names[0], name) for name in names[1:]]


def _widen(own, other):
    """With clusters and the same items in several arms, each limit is the farther of the two."""
    for key, inner in own.items() if isinstance(own, dict) else enumerate(own):
        if isinstance(inner, dict | list):
            _widen(inner, other[key])
        elif str(key).rpartition("_")[0] in ("ci", "wald", "other_raters"):
            own[key] = (min if key.endswith("low") else max)(inner, other[key])


def leaves(tree, path=()):
    """Each value in nested dictionaries and lists, by its path."""
    if not isinstance(tree, dict | list | np.ndarray):
        return {path: tree}
    branches = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {where: leaf for key, branch in branches for where, leaf in leaves(branch, (*path, key)).items()}
