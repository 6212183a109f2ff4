"""The reference is in no figure of the panel, and nobody is compared with their own annotation."""

import json

from interjuge.analyses.conflicts import Conflicts
from tests.support import study


def task(number, labels, author):
    """Raters 1 to 3 give these labels, and the `author`'s is marked as the truth."""
    return {
        "id": number,
        "data": {},
        "annotations": [
            {
                "id": 10 * number + who,
                "completed_by": who,
                "ground_truth": who == author,
                "result": [{"from_name": "tone", "type": "choices", "value": {"choices": [label]}}],
            }
            for who, label in enumerate(labels, 1)
        ],
    }


def of_tasks(folder, *tasks):
    files = {"e.json": json.dumps(tasks)}
    keys = {"ratings": "e.json", "tool": "label_studio", "categories": ["x", "y"], "reference": "ground_truth"}
    return study(folder, files, **keys, interval="wald").analysis()


def test_the_author_of_the_truth_stays_in_the_panel_and_is_judged_on_the_other_items(tmp_path):
    cases = [("xxy", 1), ("yxy", 1), ("xyy", 2), ("xxx", None), ("yyx", 1)]
    found = of_tasks(tmp_path, *(task(number, *case) for number, case in enumerate(cases)))
    assert (found.raters, found.n.complete) == (("1", "2", "3"), 5)
    assert {own.raters[1]: own.matrix.tolist() for own in found.against_reference} == {
        "1": [[0, 0], [1, 0]],
        "2": [[1, 0], [1, 1]],
        "3": [[0, 1], [1, 2]],
    }


def test_an_item_that_only_the_reference_disputes_is_neither_settled_nor_superseded(tmp_path):
    """The panel differs on 1, 3 and 5 in the first round. Items 1 and 2 are rated again, and 3 and 4 are decided."""
    rows = ["1,1,x,y,x,x", "1,2,x,x,x,y", "1,3,x,y,y,x", "1,4,y,y,y,x", "1,5,x,x,y,y", "2,1,x,x,x,y", "2,2,y,x,x,x"]
    files = {"d.csv": "\n".join(["round,id,A,B,C,G", *rows]), "mine.csv": "Item,Round,Decision\n3,1,x\n4,1,x\n"}
    keys = {"ratings": "d.csv", "raters": list("ABC"), "reference": "G", "categories": ["x", "y"], "interval": "wald"}
    keys |= {"columns": {"item": "id", "round": "round"}, "same_items": True, "decisions": "mine.csv"}
    results = study(tmp_path, files, **keys)
    assert [own.part(Conflicts) for own in results.analyses] == [Conflicts(3, 1, 1, 1), Conflicts(1, 0, 0, 1)]


def test_nor_is_a_single_rater_compared_with_their_own_truth(tmp_path):
    """The one rater has an annotation beside the truth on the first two tasks, and only the truth on the third."""
    tasks = [task(1, "xy", 2), task(2, "yy", 2), task(3, "x", 1)]
    for own in tasks:
        own["annotations"][-1]["completed_by"] = 1
    assert of_tasks(tmp_path, *tasks).matrix.tolist() == [[0, 1], [0, 1]]
