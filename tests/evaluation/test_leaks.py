import re

import pandas as pd
import pytest
from sklearn.model_selection import KFold, cross_val_score

import geonlplify as geo
from geonlplify.evaluation import compare

ARMS = {"equivalence": geo.Augmenter(n=2), "mask": "mask", "corpus": geo.Augmenter(pool="corpus")}


def with_retweets(table):
    retweets = table.assign(text="RT @relay: " + table["text"].str.upper() + " http://t.co/x")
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
        assert set(fit["test"]) <= set(data["text"])
    assert (result.folds["left_out"] > 0).all() == (way != "folds")


def test_a_group_is_on_one_side(noise, model, fits):
    events = [row % 6 for row in range(400)]
    event_of = dict(zip(noise["text"], events, strict=True))
    compare(noise, model, folds=3, group=events)
    for fit in fits[::3]:
        assert not {event_of[text] for text in fit["train"]} & {event_of[t] for t in fit["test"]}


def test_a_corpus_pool_holds_no_place_of_the_test_rows(noise, model, fits):
    test = noise[:50].assign(text=[f"Floods in Mongolia, day {day}" for day in range(50)])
    data = pd.concat([noise.assign(side="train"), test.assign(side="test")])
    result = compare(data, model, geo.Augmenter(pool="corpus", n=9), split="side")
    assert result.summary.loc["equivalence", "added"] > 400
    assert not any("Mongolia" in text for fit in fits for text in fit["train"])


@pytest.mark.parametrize(
    "settings",
    [{}, {"pool": "corpus"}, {"balance": "label"}, {"where": lambda rows: rows.index % 2 == 0}],
)
def test_an_arm_trains_on_what_augmenting_its_training_fold_gives(sample, model, fits, settings):
    augmenter = geo.Augmenter(n=2, **settings)
    compare(sample, model, augmenter, folds=3)
    for fit in fits[2::3]:
        expected = augmenter.augment(sample[~sample["text"].isin(fit["test"])])
        assert fit["train"] == expected["text"].tolist()
        assert fit["labels"] == expected["label"].tolist()


def test_another_kind_of_augmenter_sees_only_training_rows(sample, model, fits):
    seen = []

    class Own:
        def augment(self, table):
            seen.append(table["text"].tolist())
            return geo.augment(table)

    compare(sample, model, Own(), folds=2)
    assert seen == [fit["train"] for fit in fits[::3]]


def test_a_table_of_variants_alone_is_refused(sample):
    with pytest.raises(ValueError, match=r"data must hold original rows; got only \d+ variants"):
        compare(geo.augment(sample, keep_original=False))
