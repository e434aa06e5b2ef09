import pandas as pd
import pytest

import geonlplify as geo
from geonlplify.evaluation import compare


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


@pytest.mark.parametrize("arm", ["mask", geo.Mask(), geo.PlaceMasker()])
def test_a_masker_masks_training_and_test_rows_alike(sample, model, fits, arm):
    result = compare(sample, model, arm, folds=2)
    assert list(result.summary.index) == ["none", "copies", "mask"]
    for none, masked in zip(fits[::3], fits[2::3], strict=True):
        for side in "train", "test":
            assert masked[side] == geo.PlaceMasker().transform(none[side]) != none[side]
        assert masked["labels"] == none["labels"]


def test_the_default_arms_swap_and_mask(sample, model):
    added = compare(sample, model, folds=2).summary["added"]
    assert list(added.index) == ["none", "copies", "equivalence", "mask"]
    assert added["mask"] == 0 < added["equivalence"]


def test_the_default_arms_take_storm_names_too(noise, model, fits):
    compare(noise.assign(text="Hurricane Sandy: " + noise["text"]), model, folds=2)
    none, _, swapped, masked = fits[:4]
    assert not any("Sandy" in text for text in {*swapped["train"]} - {*none["train"]})
    assert all("[STORM]" in text for text in masked["test"])


def test_masked_variants_do_not_pass_for_the_masker(sample, model):
    arms = compare(sample, model, ["mask", geo.Augmenter("mask")], folds=2).summary.index
    assert list(arms[2:]) == ["mask", "masked variants"]


def test_a_transformer_learns_from_training_rows_alone(noise, model, fits):
    class Remembering:
        def fit(self, X, y):
            self.seen = {*getattr(self, "seen", ()), *X}

        def transform(self, X):
            return ["seen" if text in self.seen else "new" for text in X]

    compare(noise, model, Remembering(), folds=2)
    for fit in fits[2], fits[5]:
        assert (set(fit["train"]), set(fit["test"])) == ({"seen"}, {"new"})


def test_several_columns_are_read_as_one_text_and_share_their_swaps(noise, model, fits):
    data = noise.assign(title=noise["text"].str.split().str[2])
    compare(data, model, text=["title", "text"], folds=2)
    none, _, swapped, masked = fits[:4]
    assert set(none["test"]) < set(data["title"] + "\n" + data["text"])
    variants = set(swapped["train"]) - set(none["train"])
    assert len(variants) == len(none["train"])
    assert all(title in body for title, body in (text.split("\n") for text in variants))
    assert all(text.count("[PLACE]") == 2 for text in masked["test"])
