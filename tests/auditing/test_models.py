import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import geonlplify as geo
from geonlplify.auditing.predictor import Predictor
from geonlplify.explain import explain

OUTPUTS = {
    "labels": (lambda hits: np.where(hits, "fire", "flood"), "fire"),
    "integers": (lambda hits: pd.Series(hits.astype(int) + 3, index=hits), 4),
    "one probability": (lambda hits: 0.1 + 0.8 * hits, 1),
    "probabilities": (lambda hits: np.column_stack([0.8 * hits, 1 - 0.8 * hits]), 0),
    "table": (lambda hits: pd.DataFrame({"flood": 0.5, "fire": 1.0 * hits}), "fire"),
    "mappings": (lambda hits: [{"flood": 0.5, "fire": float(hit)} for hit in hits], "fire"),
    "top label": (lambda hits: [{"label": "ab"[int(hit)], "score": 0.9} for hit in hits], "b"),
    "zero-shot": (
        lambda hits: [{"labels": ["a", "b"], "scores": [0.5, float(hit)]} for hit in hits],
        "b",
    ),
}


def assert_colorado_pulls(model, label, planted):
    top = geo.audit(model, planted.text, batch_size=7).places.iloc[0]
    assert (top.place, top.label) == ("Colorado", label)
    explanation = explain(model, planted.text[0], samples=200)
    assert (explanation.label, explanation.weights[0][0]) == (label, "Colorado")
    assert explanation.weights[0][1] > 0


@pytest.mark.parametrize("kind", OUTPUTS)
def test_functions(kind, planted):
    answer, label = OUTPUTS[kind]
    assert_colorado_pulls(
        lambda texts: answer(np.array(["Colorado" in text for text in texts])), label, planted
    )


@pytest.mark.parametrize("last", [LogisticRegression(C=100), LinearSVC(), RidgeClassifier()])
def test_estimators(last, planted):
    model = make_pipeline(CountVectorizer(), last).fit(planted.text, planted.label)
    assert_colorado_pulls(model, "fire", planted)
    model.fit(planted.text, planted.text.str.extract("(Colorado|Kenya)")[0].fillna("other"))
    assert explain(model, planted.text[1], samples=200).weights[0][0] == "Kenya"


def test_an_object_that_only_predicts(planted, shortcut):
    assert_colorado_pulls(type("Rules", (), {"predict": staticmethod(shortcut)})(), "fire", planted)


def test_an_estimators_own_threshold_decides(planted):
    always_flood = FixedThresholdClassifier(LogisticRegression(C=100), threshold=0.0)
    model = make_pipeline(CountVectorizer(), always_flood).fit(planted.text, planted.label)
    assert geo.audit(model, planted.text).flip_rate == 0


def test_batches_are_bounded(planted, shortcut):
    sizes = []
    geo.audit(lambda texts: sizes.append(len(texts)) or shortcut(texts), planted.text, batch_size=9)
    assert max(sizes) == 9


def test_positions_of_scores_are_not_mistaken_for_labels(planted, shortcut):
    def model(texts):
        return [[label == "fire", label == "flood"] for label in shortcut(texts)]

    def accuracy(**numbers):
        return geo.audit(model, planted.text, planted.label.map(numbers)).accuracy

    assert accuracy(fire=0, flood=1) == 1
    assert accuracy(fire=1, flood=2) is None


def test_a_hugging_face_pipeline(sentiment_model):
    from transformers import pipeline

    model = pipeline("text-classification", sentiment_model)
    texts = ["I loved every day in Lisbon", "A terrible night in Oslo"]
    report = geo.audit(model, texts, ["POSITIVE", "NEGATIVE"], n=2)
    assert (report.accuracy, report.flip_rate, len(report.probes)) == (1, 0, 4)
    assert explain(model, texts[1], samples=60).weights[0][0] == "terrible"
    assert explain(model, "! " * 600).weights == []  # longer than the model can read


def pipeline_of(folder, task="text-classification", **settings):
    from transformers import pipeline

    return pipeline(task, str(folder), **settings)


@pytest.mark.parametrize(
    ("settings", "most"),
    [
        ({}, 7),
        ({"batch_size": 3}, 3),
        ({"task": "zero-shot-classification", "candidate_labels": ["fire", "flood"]}, 7),
    ],
)
def test_a_pipeline_gets_whole_batches(tiny_model, planted, settings, most):
    model, sizes = pipeline_of(tiny_model(), **settings), []
    model.model.register_forward_hook(lambda _, __, output: sizes.append(len(output.logits)))
    geo.audit(model, planted.text[:4], batch_size=7, n=2)
    assert max(sizes) == most


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        ("bert", {}),
        ("xlnet", {}),
        ("xlnet", {"tokenizer": {"padding_side": "left"}}),
        ("gpt2", {"pad_token_id": None}),
        ("gpt2", {"tokenizer": {"padding_side": "left"}}),
    ],
)
def test_batches_change_no_score_of_a_pipeline(tiny_model, architecture, settings):
    model, texts = pipeline_of(tiny_model(architecture, **settings)), ["the river rises", "fire"]
    alone = [{each["label"]: each["score"] for each in model(text, top_k=None)} for text in texts]
    scores = Predictor(model, 8).scores(texts)
    np.testing.assert_allclose(scores, pd.DataFrame(alone)[scores.columns], atol=1e-5)


def test_a_pipeline_is_cut_to_its_models_limit_and_left_as_it_was(tiny_model):
    model = pipeline_of(tiny_model("roberta"))
    scores = Predictor(model, 8).scores(["fire " * 100, "fire " * 200])
    np.testing.assert_allclose(scores.iloc[0], scores.iloc[1], atol=1e-6)
    assert model.tokenizer.model_max_length > 10**6


def test_a_pipeline_without_its_tokenizer_files_is_refused(tiny_model):
    folder = tiny_model()
    for path in folder.glob("tokenizer*"):
        path.unlink()
    with pytest.raises(ValueError, match="the tokenizer knows no words"):
        geo.audit(pipeline_of(folder), ["Fire in Peru"])


def test_a_pipelines_one_logit_is_a_yes_or_a_no(tiny_model):
    model = pipeline_of(tiny_model(num_labels=1))
    yes = model("fire")[0]["score"]
    scores = Predictor(model, 8).scores(["fire"])
    assert scores.iloc[0].to_dict() == pytest.approx({0: 1 - yes, 1: yes})
    with pytest.raises(ValueError, match="classifies texts; got 'regression'"):
        Predictor(pipeline_of(tiny_model(num_labels=1, problem_type="regression")), 8)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (lambda texts: "fire", "for each of the 1 texts; got 'fire'"),
        (lambda texts: ["fire"], "for each of the 5 texts"),
        (lambda texts: [None] * len(texts), "no missing label"),
        (lambda texts: [float("nan")] * len(texts), "scores that are numbers"),
        (lambda texts: [["a", "b"]] * len(texts), "scores that are numbers"),
        (lambda texts: [2.5] * len(texts), "from 0 to 1"),
    ],
)
def test_bad_output(model, message):
    with pytest.raises(ValueError, match=f"model's output must .*{message}"):
        geo.audit(model, ["Fire in Peru"])
