"""Files that are no config, or too large for one; and the indents that editors leave."""

import pytest

from interjuge import InputError
from interjuge.config.tree import read_yaml
from interjuge.core import limits
from tests.config.typed import short


def content(folder, text):
    (folder / "a.yaml").write_text(text, "utf-8")
    return read_yaml(folder / "a.yaml")[0]


@pytest.mark.parametrize("suffix", ["csv", "TSV", "xlsx", "xls", "ods", "parquet"])
def test_a_rating_file_in_place_of_a_config(tmp_path, suffix):
    with pytest.raises(InputError, match=f"^d.{suffix}: this is a rating file"):
        read_yaml(tmp_path / f"d.{suffix}")


def test_a_config_that_is_not_there(tmp_path):
    with pytest.raises(InputError) as error:
        read_yaml(tmp_path / "a.yaml")
    assert str(error.value) == f"{tmp_path / 'a.yaml'}: there is no such file. Check the path."


def test_a_config_that_cannot_be_opened(tmp_path):
    (tmp_path / "a.yaml").mkdir()
    with pytest.raises(InputError, match=r"a\.yaml: cannot read this config \(\w"):
        read_yaml(tmp_path / "a.yaml")


def test_a_million_bytes_and_no_more(tmp_path):
    assert content(tmp_path, "a: b #".ljust(1_000_000, "x")) == {"a": "b"}
    with pytest.raises(InputError, match="over 1,000,000 bytes"):
        content(tmp_path, "a: b #".ljust(1_000_001, "x"))


def test_twelve_deep_and_no_more(tmp_path):
    assert str(content(tmp_path, "a: " + "[" * 12 + "]" * 12)["a"]) == "[" * 12 + "]" * 12
    with pytest.raises(InputError, match="line 2: nested more than 12 deep"):
        content(tmp_path, "\na: " + "[" * 12 + "x" + "]" * 12)


def test_an_alias_counts_for_all_its_values(tmp_path, monkeypatch):
    text = "a: &a [x, y]\nb: *a"  # the whole, two keys, and twice a list with two entries
    monkeypatch.setattr(limits, "CONFIG_VALUES", 9)
    assert content(tmp_path, text)["b"] == ["x", "y"]
    monkeypatch.setattr(limits, "CONFIG_VALUES", 8)
    with pytest.raises(InputError, match="line 2: more than 8 values"):
        content(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a:\n    b: 1\n\tc: 2", {"b": "1", "c": "2"}),
        ("a:\n # note\n   b:\n      c: 1\n\td: 2", {"b": {"c": "1"}, "d": "2"}),
        ("a:\n\xa0\xa0b: 1\n\tc: 2", {"b": "1", "c": "2"}),
        ("a:\u202f[x,\xa0y,\tz\xa0z]", ["x", "y", "z\xa0z"]),
        ("a:\n-\xa0x\n- -\xa0y", ["x", ["y"]]),
        ("a: {<<: x, b: {c: 1}}", {"<<": "x", "b": {"c": "1"}}),
    ],
    ids=short,
)
def test_what_is_read(tmp_path, text, expected):
    assert content(tmp_path, text) == {"a": expected}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 'c\nd: 2\n", ', line 2, "b: \'c": not valid YAML .found unexpected end'),
        ("a: 1\nb\nc: 2\n", ', line 2, "b": not valid YAML'),
        ("a:\n    b: 1\n  c: 2\nd: 3", ', line 3, "c: 2": not valid YAML'),
        ("a: 1\nb: c: d", ', line 2, "b: c: d": not valid YAML .mapping values are not allowed'),
        ("a: [", r', line \d, "a: \[": not valid YAML'),
        ("a: \x01", r": not valid YAML \(\w+ characters are not allowed\)"),
        ("a: &x 1\nb: &x [*x]", r", line 2: \*x refers to nothing"),
        ("a: [{b: 1},\n {b: 1,\n b: 2}]", ', line 3: "b" is already set on line 2'),
        ("- a", ": this is not a config"),
    ],
    ids=short,
)
def test_where_the_yaml_goes_wrong(tmp_path, text, message):
    with pytest.raises(InputError, match=f"^a.yaml{message}"):
        content(tmp_path, text)
