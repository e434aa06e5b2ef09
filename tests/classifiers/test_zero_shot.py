import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.metrics import get_scorer
from sklearn.metrics.pairwise import cosine_similarity

from geonlplify.classifiers import HAZARDS, ZeroShotClassifier

LABELS = {"fire": ["wildfire", "flames"], "flood": ["flood"], "quake": ["earthquake", "tremor"]}


@pytest.mark.parametrize("projection", ["pca", None])
def test_similarity_is_the_cosine_to_the_mean_keyword(projection, encoder, train, held_out):
    classifier = ZeroShotClassifier(LABELS, model=encoder, projection=projection).fit(train.texts)
    texts = encoder.encode(held_out.texts)
    labels = np.array([encoder.encode(keywords).mean(axis=0) for keywords in LABELS.values()])
    if projection:
        pca = PCA(0.5).fit(encoder.encode(train.texts))
        texts, labels = pca.transform(texts), pca.transform(labels)
    similarities = classifier.decision_function(held_out.texts)
    np.testing.assert_allclose(similarities, cosine_similarity(texts, labels), atol=1e-4)


def test_names_are_spelled_out_but_returned_as_given(encoder):
    def fitted(labels):
        return ZeroShotClassifier(labels, model=encoder, projection=None).fit(["unused"])

    named = fitted(["ForestFire", "flash_flood"])
    spelled = fitted({0: "forest fire", 1: "flash flood"})
    np.testing.assert_allclose(named.label_vectors_, spelled.label_vectors_)
    assert named.predict(["the woods are burning"]).tolist() == ["ForestFire"]


def test_hazards_are_ranked_and_a_figurative_flood_scores_low(encoder):
    classifier = ZeroShotClassifier(HAZARDS, model=encoder, projection=None).fit(["unused"])
    texts = [
        "Heavy rain floods the town and sets off a mudslide",
        "A flood of emails about my sale",
    ]
    top = classifier.predict_top_k(texts, k=2)
    assert set(top[0]) == {"flood", "landslide"}
    assert top[:, 0].tolist() == classifier.predict(texts).tolist()
    literal, figurative = classifier.decision_function(texts).max(axis=1)
    assert literal > figurative + 0.2


def test_two_labels_give_one_score_as_scorers_need(encoder, held_out):
    texts, labels = held_out.texts[8:], held_out.labels[8:]
    classifier = ZeroShotClassifier(["flood", "fire"], model=encoder, projection=None).fit(texts)
    scores = classifier.decision_function(texts)
    assert classifier.classes_[(scores > 0) * 1].tolist() == classifier.predict(texts).tolist()
    assert get_scorer("roc_auc")(classifier, texts, labels) > 0.9
    assert classifier.similarities(texts).shape == classifier.predict_top_k(texts).shape == (16, 2)


def test_labelled_rows_choose_the_variance(encoder, train):
    # Told apart by what was hit, which the first components, those of the hazard, do not hold.
    texts = [text for text in train.texts if text.endswith(("homes", "school", "bridges"))]
    labels = [text.split()[-1] for text in texts]
    classifier = ZeroShotClassifier(sorted(set(labels)), model=encoder, variance=0.1)
    narrow = classifier.fit(texts).score(texts, labels)
    classifier.set_params(variance="auto").fit(texts, labels)
    assert classifier.variance_ > 0.1
    assert classifier.score(texts, labels) > narrow


def test_the_autoencoder_keeps_the_topics(encoder, train, held_out):
    classifier = ZeroShotClassifier(LABELS, model=encoder, projection="autoencoder", dimensions=16)
    assert classifier.fit(train.texts).score(*held_out) > 0.85
    assert classifier.label_vectors_.shape == (3, 16)


def test_texts_are_mapped_onto_word_vectors(encoder, held_out):
    topics = ["wildfire blaze burn smoke", "flood water river rain", "seismic quake shake crack"]
    axes = np.eye(3)
    vectors = {word: axes[axis] for axis, words in enumerate(topics) for word in words.split()}
    classifier = ZeroShotClassifier(
        LABELS, model=encoder, projection="word_vectors", word_vectors=vectors
    ).fit(held_out.texts)
    assert classifier.score(*held_out) > 0.85
    np.testing.assert_array_equal(classifier.label_vectors_[:2], axes[:2])
    assert classifier.label_vectors_[2].argmax() == 2  # none of its keywords has a vector


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"labels": None}, "labels must be class names or a mapping to keywords; got None"),
        ({"labels": ["fire"]}, r"labels must hold at least two classes; got only \['fire'\]"),
        ({"labels": [0, 1]}, "labels must hold only strings; got 0"),
        ({"labels": {"fire": [], "flood": "wet"}}, r"labels\['fire'\] must hold at least one"),
        ({"projection": "umap"}, "projection must be one of .* got 'umap'"),
        (
            {"projection": "word_vectors"},
            "word_vectors must be a mapping from words to vectors; got None",
        ),
        ({"variance": 50}, "variance must be .* below 1; got 50"),
        ({"variance": "auto"}, "y must be given when variance is 'auto'; got None"),
        ({"model": 3}, r"model must be a name, a folder or an object with encode\(\); got 3"),
    ],
)
def test_bad_settings(settings, message, train):
    with pytest.raises((TypeError, ValueError), match=message):
        ZeroShotClassifier(LABELS).set_params(**settings).fit(train.texts)


def test_a_projection_needs_several_texts():
    with pytest.raises(ValueError, match="3 distinct texts unless projection=None; got 1"):
        ZeroShotClassifier(LABELS).fit(["flood"] * 5)
