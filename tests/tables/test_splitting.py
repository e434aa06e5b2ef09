import dask.dataframe as dd
import pandas as pd
import pytest

import geonlplify as geo


@pytest.fixture
def retweeted(sample):
    sample["story"] = sample.index
    copies = (
        "RT @a: rt @b: " + sample["text"].str.upper() + " http://t.co/" + sample.index.astype(str)
    )
    return pd.concat([sample, sample.assign(text=copies)], ignore_index=True)


@pytest.mark.parametrize("seed", range(3))
def test_retweets_and_variants_stay_on_one_side(retweeted, seed):
    train, test = geo.train_test_split(geo.augment(retweeted), seed=seed)
    assert not set(train["story"]) & set(test["story"])
    assert set(test["geo_strategy"]) == {"original"} and "equivalence" in set(train["geo_strategy"])
    assert (len(test), (train["geo_strategy"] == "original").sum()) == (100, 400)


def test_a_variant_that_equals_another_row_joins_it():
    table = geo.augment(
        [f"Flood {n} in {place}" for n in range(30) for place in ("Lyon", "France")],
        strategy="generalization",
    )
    train, test = geo.train_test_split(table, 0.5)
    assert not set(train["text"]) & set(test["text"])


def test_stratified(retweeted):
    for stratify in "label", retweeted["label"]:
        assert set(
            geo.train_test_split(retweeted, stratify=stratify)[1]["label"].value_counts()
        ) == {20}


def test_by_group(retweeted):
    train, test = geo.train_test_split(retweeted, 0.4, group="label")
    assert (train["label"].nunique(), test["label"].nunique(), len(train) + len(test)) == (
        3,
        2,
        500,
    )


def test_a_text_that_all_groups_share_is_not_trained_on(sample):
    table = pd.concat(
        [sample, pd.DataFrame({"text": "Stay safe", "label": sample["label"].unique()})]
    )
    with pytest.warns(UserWarning, match="4 rows"):
        train, test = geo.train_test_split(table, group="label")
    assert "Stay safe" in set(test["text"]) - set(train["text"])


@pytest.mark.parametrize(
    ("texts", "options"), [(["a", "b"], {"test_size": 1.5}), (["a", "RT @x: A"], {}), ([], {})]
)
def test_an_impossible_split_is_refused(texts, options):
    with pytest.raises(ValueError, match=r"test_size must be|at least 2"):
        geo.train_test_split(texts, **options)


@pytest.mark.parametrize("class_size", [2, 3, 7])
def test_many_small_classes_give_the_size_asked_for(class_size):
    table = pd.DataFrame(
        {"text": [f"text {n}" for n in range(420)], "label": [n // class_size for n in range(420)]}
    )
    assert len(geo.train_test_split(table, 0.1, stratify="label")[1]) == 42


def test_a_lazy_table_is_refused(sample):
    with pytest.raises(TypeError, match="a table in memory"):
        geo.train_test_split(dd.from_pandas(sample))


def test_a_retweet_that_was_cut_short_stays_with_its_source():
    texts = [
        f"Story {n}: the river has burst its banks and the town is under water" for n in range(40)
    ]
    cut = [f"RT @a: {text[:58]}{mark}" for text in texts for mark in ("…", " ...")]
    train, test = geo.train_test_split(texts + cut, 0.5)
    assert not set(train["text"].str.extract(r"(\d+)")[0]) & set(
        test["text"].str.extract(r"(\d+)")[0]
    )
    assert len(test) == 60


@pytest.mark.parametrize("form", ["{} via @a", "MT @a: {}", '"@a: {}"', "Wow RT @a: {}", "{} #wx"])
def test_any_form_of_retweet_stays_with_its_source(sample, form):
    sample["story"] = sample.index
    table = pd.concat([sample, sample.assign(text=sample["text"].map(form.format))])
    train, test = geo.train_test_split(table)
    assert not set(train["story"]) & set(test["story"]) and len(test) == 100


def test_one_body_under_two_titles_stays_on_one_side(sample):
    table = pd.concat([sample, sample]).assign(title=[f"Report {n}" for n in range(500)])
    train, test = geo.train_test_split(table, text=["title", "text"])
    assert not set(train["text"]) & set(test["text"]) and len(test) == 100


@pytest.mark.parametrize("argument", ["group", "stratify"])
def test_a_series_is_aligned_by_its_index(sample, argument):
    expected = geo.train_test_split(sample, **{argument: "label"})[1]
    shuffled = sample["label"].sample(frac=1, random_state=0)
    assert geo.train_test_split(sample, **{argument: shuffled})[1].equals(expected)
    texts = geo.train_test_split(sample["text"], **{argument: shuffled})[1]
    assert texts["text"].equals(expected["text"])


@pytest.mark.parametrize("index", [range(1, 251), [*range(125)] * 2])
def test_a_series_with_another_index_is_refused(sample, index):
    with pytest.raises(ValueError, match="group must be a Series with the table's index"):
        geo.train_test_split(sample.set_axis(index), group=sample["label"])


def test_spellings_of_one_label_are_refused(sample):
    sample.loc[[1, 2], "label"] = ["Fire", "fire "]
    with pytest.raises(ValueError, match=r"stratify must .* \['fire', 'Fire', 'fire '\]"):
        geo.train_test_split(sample, stratify="label")
