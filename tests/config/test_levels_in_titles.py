"""Arms and rounds that the titles of columns give, and those that nothing gives."""

import pytest

from tests.config.typed import COUNTS, STUDY, assert_says, problems, read, short

WITH_IDS = STUDY + "columns: {item: id} | "
BY_ARM = "variables: {p: {rating: '{rater} {arm}'}} | "


@pytest.mark.parametrize(("given", "same_items"), [("", True), ("same_items: false", False)])
def test_a_row_is_read_once_for_each_arm_and_is_one_item_unless_told(tmp_path, given, same_items):
    study = read(tmp_path, WITH_IDS + BY_ARM + "arms: [v, u] | " + given)
    assert ([source.fields for source in study.sources], study.same_items) == ([{"arm": "v"}, {"arm": "u"}], same_items)


def test_a_file_that_names_its_arm_needs_no_list_of_them(tmp_path):
    text = WITH_IDS.replace("study.yaml", "'{arm}.yaml'") + BY_ARM
    assert [source.fields for source in read(tmp_path, text).sources] == [{"arm": "study"}]


def test_a_row_on_two_occasions_says_nothing_of_the_same_items(tmp_path):
    assert read(tmp_path, WITH_IDS + "occasions: [J0, J7]").same_items is None


@pytest.mark.parametrize("text", [STUDY + "rater_groups: {old: a} | ", COUNTS + " | occasions: [J0, J7] | "], ids=short)
def test_groups_and_occasions_that_need_no_column_do_not_excuse_the_arms(tmp_path, text):
    assert_says(problems(tmp_path, text + "arms: [u, v]"), ["5, arms: nothing says which ratings are in which arm."])
