import pandas as pd
import polars as pl
import pytest

import geonlplify as geo

CELLS = {"title": ["Tornado in Paris", None], "body": ["Texas and Dallas mourn", "Fire in Lyon"]}


@pytest.mark.parametrize("library", [pd, pl])
def test_a_table_gives_a_list_for_each_row(library):
    found = geo.find_places(library.DataFrame(CELLS), text="title")
    assert [[mention.text for mention in row] for row in found] == [["Paris"], []]


def test_several_columns_are_read_together_and_keep_their_own_offsets():
    first, second = geo.find_places(pd.DataFrame(CELLS), text=["title", "body"])
    assert [mention.span for mention in first["body"]] == [(0, 5), (10, 16)]
    assert [mention.text for mention in first["title"]] == ["Paris"]
    assert second["title"] == [] and second["body"].source == "Fire in Lyon"


def test_a_missing_column_is_named():
    with pytest.raises(ValueError, match=r"\('title', 'body'\); got 'text'"):
        geo.find_places(pd.DataFrame(CELLS))
