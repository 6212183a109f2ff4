"""Anchors, merge keys and documents, with libyaml and without."""

import pytest
import yaml

from interjuge import InputError
from interjuge.config import tree


@pytest.fixture(params=[tree._PARSER, yaml.BaseLoader], ids=["default", "python"])
def read(request, tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "_PARSER", request.param)

    def content(text):
        (tmp_path / "a.yaml").write_text(text)
        return tree.read_yaml(tmp_path / "a.yaml")

    return content


def test_own_keys_win_over_merged_ones(read):
    content, lines = read("a: &a {x: 01, y: no}\nb:\n  y: ''\n  <<: *a\n  z:\n---\n")
    assert content["b"] == {"x": "01", "y": "", "z": None}
    assert (lines["b",], lines["b", "z"]) == (2, 5)


def test_an_anchor_may_be_set_again(read):
    assert read("a: [&x 1, *x, &x 2, *x]")[0] == {"a": ["1", "1", "2", "2"]}


def test_a_long_chain_of_aliases(read):
    assert len(read("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(700)))[0]) == 701


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: &a [*a]", r"line 1: \*a refers to nothing"),
        ("a: 1\n---\nb: 2", "line 3: a second YAML document"),
        ("a: 1\n[b]: 2", "line 2: a key must be text"),
        ("a: " + "[" * 13 + "]" * 13, "nested more than 12"),
        ("a: 1\nb: [c\nd: 2", r'line 2, "b: \[c": not valid YAML'),
        ("", "this is not a config"),
    ],
)
def test_refusals(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
