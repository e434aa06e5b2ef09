"""What `compare` and `audit` rely on, checked on each classifier."""

import pickle
import random
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError

from geonlplify.classifiers import BagOfWordsClassifier, TransformerClassifier, ZeroShotClassifier

KEYWORDS = {"quake": "earthquake", "fire": "wildfire", "flood": "flood"}


@pytest.fixture(scope="module", params=["sparse", "dense", "stacked", "transformer", "zero-shot"])
def classifier(request, small_model):
    return {
        "sparse": BagOfWordsClassifier(),
        "dense": BagOfWordsClassifier("dense"),
        "stacked": BagOfWordsClassifier(["sparse", "dense"]),
        "transformer": TransformerClassifier(
            small_model, epochs=2, batch_size=12, learning_rate=2e-4, progress=False
        ),
        "zero-shot": ZeroShotClassifier(KEYWORDS, model=small_model, variance=0.8),
    }[request.param]


@pytest.fixture(scope="module")
def fitted(classifier, train):
    return clone(classifier).fit(*train)


def global_random_state():
    return pickle.dumps((random.getstate(), np.random.get_state(), torch.get_rng_state().tolist()))  # noqa: NPY002


def test_learns(fitted, held_out):
    assert is_classifier(fitted)
    assert fitted.classes_.tolist() == ["fire", "flood", "quake"]
    assert fitted.score(*held_out) >= 0.85


def test_probabilities_sum_to_one_and_agree_with_predictions(fitted, held_out):
    texts = [*held_out.texts, "", "!!!", "洪水 🌊", "very " * 600]
    probabilities = fitted.predict_proba(texts)
    assert probabilities.shape == (len(texts), 3)
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-5)
    assert (
        fitted.predict(texts[:9]).tolist() == fitted.classes_[probabilities[:9].argmax(1)].tolist()
    )


def test_a_prediction_does_not_depend_on_its_neighbours(fitted, held_out):
    alone = [fitted.predict_proba([text])[0] for text in held_out.texts[::3]]
    np.testing.assert_allclose(fitted.predict_proba(held_out.texts)[::3], alone, atol=1e-4)


def test_a_clone_learns_the_same_and_leaves_global_state_alone(fitted, train, held_out):
    index = np.arange(len(train.texts))[::-1]
    torch.rand(1)  # the result must not depend on the global state either
    before = global_random_state()
    again = clone(fitted).fit(pd.Series(train.texts, index), pd.Series(train.labels, index))
    assert global_random_state() == before
    np.testing.assert_allclose(
        again.predict_proba(held_out.texts), fitted.predict_proba(held_out.texts), atol=1e-5
    )


def test_two_integer_classes(classifier, train):
    numbers = {"quake": 10, "fire": -3}
    texts, labels = train.texts[:48], [numbers[label] for label in train.labels[:48]]
    model = clone(classifier)
    if isinstance(model, ZeroShotClassifier):
        model.set_params(labels={number: KEYWORDS[name] for name, number in numbers.items()})
    predicted = model.fit(texts, labels).predict(["flames engulf it", "earthquake shakes it"])
    assert predicted.tolist() == [-3, 10]


def test_can_be_sent_to_another_process(fitted, held_out):
    copy = pickle.loads(pickle.dumps(fitted))
    assert copy.predict(held_out.texts).tolist() == fitted.predict(held_out.texts).tolist()


def test_predicting_needs_a_fit(classifier):
    with pytest.raises(NotFittedError):
        classifier.predict(["flood"])


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        ("abc", ["fire"] * 3, "X must be a sequence of texts; got 'abc'"),
        ([], [], "X must hold at least one text"),
        (["a", None, "c"], ["fire"] * 3, "X must hold only strings; got None in row 1"),
        (pd.DataFrame({"text": ["a"]}), ["fire"], r"one column of texts; .* shape \(1, 1\)"),
        (["a", "b", "c"], ["fire"], r"one label for each of the 3 texts; got shape \(1,\)"),
        (["a", "b", "c"], ["fire", None, "flood"], "no missing label; got None in row 1"),
        (["a", "b", "c"], [0, 1, np.nan], "no missing label; got nan in row 2"),
        (["a", "b", "c"], ["fire", 1, 2], "all strings or all integers"),
        (["a", "b", "c"], [0.5, 1.0, 2.0], "all strings or all integers"),
    ],
)
def test_bad_rows(classifier, texts, labels, message):
    with pytest.raises((TypeError, ValueError), match=message):
        clone(classifier).fit(texts, labels)


@pytest.mark.parametrize("model", [BagOfWordsClassifier(), TransformerClassifier()])
def test_supervised_models_need_labels_of_two_classes(model):
    with pytest.raises(ValueError, match=r"at least two classes; got only \['fire'\]"):
        model.fit(["a", "b"], ["fire", "fire"])
    with pytest.raises(ValueError, match="one label for each of the 2 texts; got None"):
        model.fit(["a", "b"], None)


@pytest.mark.parametrize("model", [TransformerClassifier(), ZeroShotClassifier(KEYWORDS)])
@pytest.mark.parametrize("name", ["", "absent/folder"])
def test_a_model_that_cannot_be_loaded(model, name, train, tmp_path):
    with pytest.raises(OSError, match=r"^model must be a model's folder or .*\)$") as error:
        clone(model).set_params(model=tmp_path / name).fit(*train)
    assert str(tmp_path) in str(error.value)


def test_the_bag_of_words_does_not_import_torch():
    script = (
        "import sys; from geonlplify.classifiers import BagOfWordsClassifier;"
        "BagOfWordsClassifier().fit(['fire', 'flood'], [0, 1]).predict(['fire']);"
        "print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
