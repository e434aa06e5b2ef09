from collections import Counter

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn import metrics
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import geonlplify as geo
from geonlplify.classifiers import BagOfWordsClassifier, TransformerClassifier
from geonlplify.evaluation import compare, fitting
from geonlplify.evaluation.scores import METRICS


def test_scores_are_scikit_learns(sample, model):
    result = compare(sample[:220], model, folds=4, metric="macro_f1")
    for arm, rows in result.predictions.groupby("arm"):
        pair = rows["label"], rows["predicted"]
        assert result.summary.loc[arm, list(METRICS)].tolist() == pytest.approx(
            [
                metrics.accuracy_score(*pair),
                metrics.f1_score(*pair, average="macro"),
                metrics.f1_score(*pair, average="weighted"),
            ]
        )
        by_class = metrics.precision_recall_fscore_support(*pair)
        np.testing.assert_allclose(result.per_class.loc[arm].T, by_class)
        assert sorted(rows["row"]) == list(range(220))
    summary = result.summary
    assert summary["gain"].equals(summary["macro_f1"] - summary.loc["none", "macro_f1"])


def test_macro_f1_is_scikit_learns_where_the_test_rows_lack_a_class(sample, model):
    test = sample[100:].query("label == 'fire'")
    result = compare(sample[:100], model, test=test)
    rows = result.predictions.query("arm == 'none'")
    assert rows["predicted"].nunique() > 1
    expected = metrics.f1_score(rows["label"], rows["predicted"], average="macro")
    assert result.summary.loc["none", "macro_f1"] == pytest.approx(expected)
    assert result.folds["macro_f1"][0] == pytest.approx(expected)


def test_spellings_of_one_label_are_refused(sample):
    with pytest.raises(ValueError, match=r"label must .* \['fire', 'Fire'\]"):
        compare(sample[:200], test=sample[200:].replace({"label": {"fire": "Fire"}}))


def test_the_loss_is_the_cross_entropy_where_there_are_probabilities(sample, model):
    train, test = sample[:200], sample[200:]
    loss = compare(train, model, test=test).summary.loc["none", "loss"]
    model.fit(train["text"], train["label"])
    assert loss == pytest.approx(metrics.log_loss(test["label"], model.predict_proba(test["text"])))
    svm = compare(train, make_pipeline(TfidfVectorizer(), LinearSVC()), test=test)
    assert svm.summary["loss"].isna().all()
    assert "loss" not in repr(svm)


def test_arms_share_stratified_folds_which_each_seed_shuffles(sample, model, fits):
    result = compare(sample, model, "equivalence", folds=5, seed=[0, 1])
    tests = [tuple(fit["test"]) for fit in fits]
    assert tests[::3] == tests[1::3] == tests[2::3]
    assert len(set(tests)) == 10
    assert (result.predictions.groupby(["arm", "seed", "fold", "label"]).size() == 10).all()
    assert compare(sample, model, "equivalence", folds=5, seed=[0, 1]).summary.equals(
        result.summary
    )


def test_seeds_reach_the_augmenter_and_the_classifier(sample, model, fits):
    compare(sample[:200], model, "equivalence", test=sample[200:], seed=[0, 1])
    assert fits[2]["train"] != fits[5]["train"]
    assert fitting.seeded(BagOfWordsClassifier(seed=5), 2).seed == 7
    assert fitting.seeded(make_pipeline(LinearSVC()), 2)[0].random_state == 2


def test_the_control_copies_as_many_rows_as_the_largest_arm_adds(sample, model, fits):
    result = compare(sample, model, {"one": "equivalence", "three": geo.Augmenter(n=3)}, folds=2)
    none, copies, one, three = fits[:4]
    assert set(copies["train"]) == set(none["train"])
    assert Counter(copies["labels"]) == Counter(three["labels"])
    assert len(none["train"]) < len(one["train"]) < len(copies["train"])
    added = Counter(three["labels"] + fits[7]["labels"]) - Counter(sample["label"])
    assert (result.added.loc["three"] * 2).to_dict() == added


def test_a_shortcut_shows_as_a_gain(model):
    def posts(events, days):
        return pd.DataFrame(
            (f"{word if day % 2 else 'Trouble'} in {place}, day {day}", word)
            for word, place in events.items()
            for day in days
        ).set_axis(["text", "label"], axis=1)

    train = posts({"Fire": "Kenya", "Flood": "Peru"}, range(100, 200))
    test = posts({"Fire": "Peru", "Flood": "Kenya"}, range(201, 300, 2))
    model.set_params(words__use_idf=False, bayes__alpha=1)
    summary = compare(train, model, geo.Augmenter(pool="corpus"), test=test).summary
    assert summary.loc["equivalence", "gain_low"] > 0.5
    assert summary.loc["copies", "gain_low"] <= 0 <= summary.loc["copies", "gain_high"]


def test_new_errors_are_right_without_augmentation_and_name_their_places(sample, model):
    result = compare(sample, model, folds=3)
    right = result.predictions.query("label == predicted").groupby("arm")["row"].agg(set)
    errors = result.new_errors.query("arm == 'equivalence'")
    assert set(errors["row"]) == right["none"] - right["equivalence"]
    assert errors["text"].tolist() == sample["text"][errors["row"]].tolist()
    assert errors["places"].str.len().any()
    for text, places in zip(errors["text"], errors["places"], strict=True):
        assert all(mention.text in places for mention in geo.find_places(text))


def test_other_tables_names_and_labels_give_the_same_scores(sample, model):
    expected = compare(sample, model, folds=2).summary
    other = sample.assign(label=pd.factorize(sample["label"], sort=True)[0])
    other = other.set_axis(["tweet", "kind"], axis=1).set_axis([7] * len(sample))
    for table in other, pl.from_pandas(other):
        result = compare(table, model, text="tweet", label="kind", folds=2)
        pd.testing.assert_frame_equal(result.summary, expected)


def test_a_mask_picks_rows_of_the_whole_table(sample, model):
    result = compare(sample, model, geo.Augmenter(where=sample["label"] == "fire"), folds=2)
    added = result.added.loc["equivalence"]
    assert added[added > 0].index.tolist() == ["fire"]


def test_a_row_without_text_is_still_scored(sample, model):
    sample.loc[0, "text"] = None
    assert compare(sample, model, folds=2).per_class.loc["none", "support"].sum() == 250


def test_a_transformer_is_fine_tuned_and_resumed(sample, tmp_path):
    small = TransformerClassifier("sentence-transformers/all-MiniLM-L6-v2", epochs=1)
    rows = sample.groupby("label").head(2)
    first, second = (compare(rows, small, test=sample[-9:], results=tmp_path) for _ in range(2))
    assert first.summary["loss"].between(1, 2).all()
    assert second.reused == 4
    assert second.summary.equals(first.summary)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"folds": 51}, "distinct texts of the rarest class, and 'fire' has 50; got 51"),
        ({"folds": 1}, "folds must be a whole number from 2; got 1"),
        ({"group": [0, 1] * 125}, "folds must be at most the number of groups, 2; got 10"),
        ({"group": [None, 1] * 125}, "group must have a value in every row; got none in row 0"),
        ({"group": "label", "folds": 5}, "every class must have training rows in every fold"),
        ({"group": "label", "split": "label"}, "at most one of .* got group and split"),
        ({"split": "label"}, "split must be a column of 'train' and 'test'"),
        ({"label": "kind"}, r"label must be one of the table's columns \('text', 'label'\)"),
        ({"seed": [1, 1]}, "seed must be .* different ones"),
        ({"metric": "auc"}, "metric must be one of"),
        ({"augmentations": {"copies": "mask"}}, "augmentations must be .* not 'none' or 'copies'"),
        ({"augmentations": ["mask", "mask"]}, "augmentations must be a mapping from names"),
        ({"text": []}, "text must be one of the table's columns"),
        ({"augmentations": geo.PlaceMasker}, r"objects, such as PlaceMasker\(\)"),
        ({"augmentations": TfidfVectorizer()}, "a text for each text, unlike TfidfVectorizer"),
        ({"classifier": "roberta"}, "classifier must be a scikit-learn classifier"),
    ],
)
def test_bad_arguments(sample, settings, message):
    with pytest.raises((ValueError, TypeError), match=message):
        compare(sample, **settings)


@pytest.mark.parametrize("missing", [None, ""])
def test_a_missing_label_is_refused(sample, missing):
    sample.loc[3, "label"] = missing
    with pytest.raises(ValueError, match="label must have no missing label; got None in row 3"):
        compare(sample)
