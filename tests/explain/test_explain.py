import matplotlib
import numpy as np
import pytest

import geonlplify as geo
from geonlplify.classifiers import SparseBagOfWords
from geonlplify.explain import explain, salience, semantic_extent

TEXT = "Heavy rain closes roads in New Delhi"


def additive(texts):
    return [0.3 + 0.5 * ("New Delhi" in text) - 0.2 * ("roads" in text) for text in texts]


def test_weights_are_those_of_an_additive_model():
    explanation = explain(additive, TEXT, samples=1000)
    assert (explanation.label, explanation.score) == (1, pytest.approx(0.6))
    assert [words for words, _ in explanation.weights[:2]] == ["New Delhi", "roads"]
    weights = [weight for _, weight in explanation.weights]
    assert weights == pytest.approx([0.5, -0.2, 0, 0, 0, 0], abs=0.02)
    assert explain(additive, TEXT, 0, samples=1000).weights[0][1] == pytest.approx(-weights[0])


def test_samples_are_predicted_once_in_bounded_batches():
    batches = []
    explain(lambda texts: batches.append(texts) or additive(texts), TEXT, 1, batch_size=10)
    asked = [text for batch in batches for text in batch]
    assert max(map(len, batches)) == 10
    assert len(asked) == len(set(asked)) == 2**6
    assert all(("New" in text) == ("Delhi" in text) for text in asked)


def test_the_seed_decides():
    def weights(seed):
        return explain(additive, TEXT, samples=50, seed=seed).weights

    assert weights(0) == weights(0) != weights(1)


def test_links_hashtags_and_repeats():
    text = "🙏 #PrayForNepal, Nepal can't wait @aid_now http://t.co/Ab1"
    words = {words for words, _ in explain(additive, text, samples=20).weights}
    assert words == {"PrayFor", "Nepal", "can't", "wait", "@aid_now", "http://t.co/Ab1"}


@pytest.mark.parametrize("text", ["", "!!! 🌊"])
def test_a_text_without_words(text):
    explanation = explain(additive, text)
    assert (explanation.weights, explanation.score) == ([], pytest.approx(0.7))


def test_salience_stands_beside_frequency(planted):
    def model(texts):
        return [0.5 + 0.4 * ("Colorado" in text) for text in texts]

    table = salience(model, planted.text[:8], planted.label[:8], top=1, samples=100).by_type
    fire = table.loc["fire", "place"]
    assert (fire.salient_share, fire.token_share, fire.lift) == pytest.approx((1, 1 / 7, 7))
    # The model ignores every word of these texts, so none is salient.
    assert table.loc["flood"].salient.sum() == 0


def test_salience_by_spacy_entity_type():
    def model(texts):
        return [0.55 + 0.4 * ("Barack Obama" in text) for text in texts]

    texts = ["Barack Obama visited Texas on Monday", None]
    tokens = salience(model, texts, entities="en_core_web_sm", top=1, samples=100).tokens
    types = dict(zip(tokens.words, tokens.type, strict=True))
    assert types.items() >= {"Barack Obama": "PERSON", "Texas": "GPE", "on": "other"}.items()
    assert tokens.words[tokens.salient].tolist() == ["Barack Obama"]


def test_variants_far_from_the_originals_widen_the_extent(planted):
    def encoder(texts):
        return [[len(text), text.count("e"), 1000 * (text not in known)] for text in texts]

    known = set(planted.text)
    arms = {"far": geo.Augmenter(), "idle": geo.Augmenter(levels=["county"])}
    extent = semantic_extent(planted.text, arms, encoder=encoder)
    assert extent.areas.texts.to_dict() == {"original": 32, "far": 32, "idle": 0}
    assert extent.areas.increase["idle"] == 0
    assert extent.areas.increase["far"] > 1
    assert len(extent.plot().axes) == 2


def test_arms_share_one_projection(planted):
    arms = {"one": geo.Augmenter(), "same": geo.Augmenter()}
    points = semantic_extent(planted.text[:8], arms).points
    one, same = (points.loc[points.augmentation == name, ["x", "y"]].to_numpy() for name in arms)
    assert one.shape == (8, 2)
    assert (one == same).all()


def test_charts_keep_labels_as_text_and_leave_no_state(planted):
    labels = planted.label.map({"fire": r"$\nothing$", "flood": "_flood"})
    settings, state = dict(matplotlib.rcParams.copy()), np.random.get_state()[1].copy()  # noqa: NPY002
    encoder = SparseBagOfWords().fit(planted.text).transform
    extent = semantic_extent(planted.text, {"$x^$": geo.Augmenter()}, labels, encoder=encoder)
    salient = salience(additive, planted.text[:2], labels[:2], samples=20)
    for result in extent, salient:
        assert "data:image/png;base64,iVBOR" in result._repr_html_()  # a formula would not parse
    assert {text.get_text() for text in extent.plot().legends[0].get_texts()} > set(labels)
    assert dict(matplotlib.rcParams.copy()) == settings
    assert (np.random.get_state()[1] == state).all()  # noqa: NPY002


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: explain(additive, [TEXT]), "text must be a string"),
        (lambda: explain(additive, TEXT, "fire", samples=9), r"label must be .*\[0, 1\].*'fire'"),
        (lambda: explain(additive, TEXT, samples=1), "samples must be a whole number from 2"),
        (lambda: salience(additive, [TEXT], top=0), "top must be a whole number from 1"),
        (lambda: salience(additive, ["!"]), "at least one word"),
        (lambda: salience(additive, [TEXT], entities="x", protect=["a"]), "None when protect"),
        (lambda: semantic_extent([TEXT], {}), "augmentations must be a mapping"),
        (lambda: semantic_extent([TEXT], {"a": geo.Augmenter()}), "at least 4 distinct texts"),
        (lambda: semantic_extent([*"abcd"], {"a": geo.Augmenter()}, encoder=len), "encoder's out"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()
