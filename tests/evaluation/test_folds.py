import re

import pandas as pd
import pytest
from sklearn.model_selection import KFold, cross_val_score

import geonlplify as geo
from geonlplify.evaluation import compare

ARMS = {"equivalence": geo.Augmenter(n=2), "mask": "mask", "corpus": geo.Augmenter(pool="corpus")}


def with_retweets(table):
    retweets = table.assign(text="Wow RT @relay: " + table["text"].str.upper() + " http://t.co/x")
    return pd.concat([table, retweets])


def stories(texts):
    return {re.search(r"w\d+a", text.lower())[0] for text in texts}


@pytest.mark.parametrize("already_augmented", [False, True])
def test_random_labels_score_at_chance_in_every_arm(noise, model, already_augmented):
    data = with_retweets(noise)
    data = geo.augment(data) if already_augmented else data
    result = compare(data, model, ARMS, folds=3)
    assert list(result.summary.index) == ["none", "copies", *ARMS]
    assert result.summary["accuracy"].between(0.4, 0.6).all()
    assert (result.per_class["support"].groupby("arm").sum() == 800).all()

    plain_folds = KFold(5, shuffle=True, random_state=0)
    assert cross_val_score(model, data["text"], data["label"], cv=plain_folds).mean() > 0.8


@pytest.mark.parametrize("way", ["folds", "group", "split", "test"])
def test_nothing_made_from_a_test_text_is_trained_on(noise, model, fits, way):
    data = with_retweets(noise).assign(event=[row // 50 % 7 for row in range(800)])
    data["side"] = ["test"] * 100 + ["train"] * 700
    settings = {
        "folds": {"folds": 3},
        "group": {"folds": 3, "group": "event"},
        "split": {"split": "side"},
        "test": {"test": geo.augment(noise[:100])},
    }
    result = compare(data, model, ARMS, **settings[way])
    assert len(fits) == len(result.folds)
    for fit in fits:
        assert not stories(fit["train"]) & stories(fit["test"])
    assert set(result.predictions["text"]) <= set(data["text"])
    assert (result.folds["left_out"] > 0).all() == (way != "folds")


def test_a_group_is_on_one_side(noise, model, fits):
    events = [row % 6 for row in range(400)]
    event_of = dict(zip(noise["text"], events, strict=True))
    compare(noise, model, "equivalence", folds=3, group=events)
    for fit in fits[::3]:
        assert not {event_of[text] for text in fit["train"]} & {event_of[t] for t in fit["test"]}


def test_a_series_of_groups_is_aligned_by_its_index(noise, model):
    events = pd.Series(noise.index // 70)
    expected, shuffled = (
        compare(noise, model, folds=3, group=each).predictions
        for each in (events, events.sample(frac=1, random_state=0))
    )
    assert shuffled.equals(expected)


def test_one_body_under_two_titles_is_in_one_fold(noise, model, fits):
    data = pd.concat([noise, noise]).assign(title=[f"Report t{row}a t{row}b" for row in range(800)])
    compare(data, model, text=["title", "text"], folds=2)
    assert not any(stories(fit["train"]) & stories(fit["test"]) for fit in fits)


def test_a_table_of_variants_alone_is_refused(sample):
    with pytest.raises(ValueError, match=r"data must hold original rows; got only \d+ variants"):
        compare(geo.augment(sample, keep_original=False))
