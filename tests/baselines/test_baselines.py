import random

import nltk
import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import geonlplify as geo
from geonlplify.baselines import ContextualEmbedding, Synonym, paper_arms, synonym
from geonlplify.evaluation import compare

SMALL_BERT = "distilbert/distilbert-base-uncased"
FIXED = ["@storm", "3,000  ", "!! http://t.co/river", "#house", "&amp;", "help@water.org", "\n🌊"]
TWEET = "@storm 3,000  people fled!! http://t.co/river #house &amp; help@water.org\n🌊 Big flood"


@pytest.fixture(params=["synonym", "contextual_embedding"])
def baseline(request):
    return Synonym if request.param == "synonym" else small_bert


def small_bert(**settings):
    return ContextualEmbedding(model=SMALL_BERT, **settings)


def test_only_words_change(baseline):
    variants = geo.Augmenter(baseline(share=1), n=2).variants(TWEET)
    assert len(variants) == 2
    for variant in variants:
        assert all(part in variant.text for part in FIXED)
        assert {swap.old for swap in variant.swaps} <= {"people", "fled", "Big", "flood"}
        for swap in variant.swaps:
            assert swap.new == (swap.new.capitalize() if swap.old == "Big" else swap.new.lower())


def test_rows_keep_their_labels_and_get_provenance(baseline):
    texts = ["", "The river flooded the town", None, "!!!", "A fire burns the big house"]
    table = baseline().augment(pd.DataFrame({"text": texts, "label": list("abcde")}))
    assert "".join(table["label"]) == "abbcdee"
    added = table[table["geo_strategy"] == baseline().name]
    assert added["geo_source"].tolist() == [1, 4]
    assert added["geo_swaps"].str.contains("→").all()


def test_variants_depend_on_the_seed_and_the_text_alone(baseline):
    def global_state():
        return random.getstate(), repr(np.random.get_state()), torch.get_rng_state().tolist()  # noqa: NPY002

    texts = ["Rescue boats reach the old village", "Strong wind damages many houses"]
    before = global_state()
    forwards = set(baseline().augment(texts)["text"])
    assert global_state() == before
    assert set(baseline().augment(texts[::-1])["text"]) == forwards
    assert set(baseline().augment(texts, seed=1)["text"]) != forwards


def test_a_long_text_changes_in_few_words(baseline):
    text = "Heavy rain [MASK] floods big houses. " * 200
    [variant] = geo.Augmenter(baseline(max_words=2)).variants(text)
    assert 1 <= len(variant.swaps) <= 2


def test_a_baseline_combines_with_ours_and_spares_protected_terms(baseline):
    augmenter = geo.Augmenter(["equivalence", baseline(share=1)], protect=["flood"])
    variants = augmenter.variants("A big flood hits Kenya")
    assert [variant.strategy for variant in variants] == ["equivalence", baseline().name]
    assert all(" flood " in variant.text for variant in variants)


def test_synonyms_are_wordnets():
    known = {name for each in nltk.corpus.wordnet.synsets("quake") for name in each.lemma_names()}
    variants = Synonym().augment("the quake", n=3)
    assert len(variants) == 3
    assert {variant.removeprefix("the ") for variant in variants} <= known


def test_a_text_of_determiners_has_no_synonyms():
    assert Synonym().augment("the #flood") == []


def test_the_language_model_reads_the_context():
    variants = small_bert(top_k=3, share=0.1).augment("She drank a cup of tea", n=20)
    assert "She drank a glass of tea" in variants


def test_missing_data_gives_the_command_and_starts_no_download(monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setattr(nltk, "download", lambda *_: pytest.fail("a hidden download"))
    nltk.tag._get_tagger.cache_clear()
    synonym._load.cache_clear()
    with pytest.raises(FileNotFoundError, match=r"python -m nltk\.downloader wordnet"):
        Synonym()


@pytest.mark.parametrize("settings", [{"share": 0}, {"share": "0.3"}, {"max_words": 0}])
def test_bad_settings(baseline, settings):
    with pytest.raises(ValueError, match=f"{next(iter(settings))} must be"):
        baseline(**settings)


def test_the_papers_ten_arms_run_on_the_embedded_back_ends():
    model = make_pipeline(TfidfVectorizer(), MultinomialNB())
    arms = paper_arms(contextual=small_bert())
    assert len(arms) == 10
    assert not any(arm.pipeline.finder.uses_network for arm in arms.values() if arm)
    texts = ["Floods hit Nairobi", "Floods hit Peru", "Fire hits Sydney", "Fire hits Spain"]
    data = pd.DataFrame({"text": texts, "label": ["flood", "flood", "fire", "fire"]})
    added = compare(data, model, arms, folds=2).summary["added"] * 2
    # The paper swaps and generalises only cities, and specialises only countries.
    assert added.filter(regex="^geonlplify").tolist() == [2, 2, 2]
    assert added["combined_geonlplify_all"] == 6
    assert added["combined_geonlplify_nlpaug"] == added["combined_nlpaug"] + 4 == added["copies"]


def test_an_option_goes_to_the_arms_that_have_it():
    arms = paper_arms(contextual=small_bert(), pool=["Kenya"])
    [variant] = arms["geonlplify_equivalence"].variants("Floods hit Sydney")
    assert variant.swaps[0].new_place.country_code == "KE"
    assert arms["nlpaug_synonym"].augment("The big storm wrecked many houses")
