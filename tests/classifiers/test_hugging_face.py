"""Folders from and for Hugging Face: other architectures, missing parts, and older saves."""

import json
from pathlib import Path

import numpy as np
import pytest
from transformers import AutoConfig, AutoModel, AutoTokenizer, pipeline

from geonlplify.baselines import ContextualEmbedding
from geonlplify.classifiers import TransformerClassifier, ZeroShotClassifier
from geonlplify.classifiers.pretrained import check_tokenizer

TEXTS = ["the river covers two hospitals near the coast", "fire", "a tremor"]
LABELS = ["flood", "fire", "quake"]
SAVED_BY_1_0 = Path(__file__).parent / "saved-1.0.0"


def fit(folder, **settings):
    return TransformerClassifier(folder, epochs=1, progress=False, **settings).fit(TEXTS, LABELS)


def assert_the_pipeline_agrees(classifier, folder):
    answers = pipeline("text-classification", str(folder))(TEXTS, top_k=None, truncation=True)
    scores = [{each["label"]: each["score"] for each in answer} for answer in answers]
    expected = [[score[label] for label in classifier.classes_] for score in scores]
    np.testing.assert_allclose(classifier.predict_proba(TEXTS), expected, atol=1e-4)


@pytest.mark.parametrize("lost", ["tokenizer*", "tokenizer.json"])
@pytest.mark.parametrize(
    "use",
    [
        TransformerClassifier.load,
        fit,
        lambda folder: ZeroShotClassifier(LABELS, model=folder).fit(TEXTS),
        lambda folder: ContextualEmbedding(model=folder).augment(TEXTS),
    ],
)
def test_a_folder_without_its_tokenizer_is_refused(tiny_model, use, lost):
    folder = tiny_model()
    for path in folder.glob(lost):
        path.unlink()
    with pytest.raises(OSError, match="the tokenizer knows no words"):
        use(folder)


@pytest.mark.parametrize(
    "architecture", ["roberta", "xlm-roberta", "deberta-v2", "albert", "xlnet", "gpt2", "t5"]
)
def test_no_family_of_tokenizers_passes_without_its_files(architecture, tmp_path):
    AutoConfig.for_model(architecture).save_pretrained(tmp_path)
    with pytest.raises(ValueError, match="the tokenizer knows no words"):
        check_tokenizer(AutoTokenizer.from_pretrained(tmp_path))


def test_a_folder_without_its_head_is_refused(tiny_model):
    folder = tiny_model()
    config = (folder / "config.json").read_text()
    AutoModel.from_pretrained(folder).save_pretrained(folder)
    (folder / "config.json").write_text(config)
    with pytest.raises(ValueError, match=r"trained text classifier; .* lacks classifier\.bias"):
        TransformerClassifier.load(folder)


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        ("xlnet", {}),
        ("gpt2", {}),
        ("gpt2", {"pad_token_id": None, "tokenizer": {"pad_token": None}}),
        ("gpt2", {"pad_token_id": 4}),
        ("llama", {"tokenizer": {"padding_side": "left"}}),
    ],
)
def test_a_model_that_reads_the_last_token(tiny_model, architecture, settings, tmp_path):
    folder = tiny_model(architecture, **settings)
    assert_the_pipeline_agrees(TransformerClassifier.load(folder), folder)
    classifier = fit(folder)
    classifier.save(tmp_path)
    assert_the_pipeline_agrees(classifier, tmp_path)
    with pytest.raises(ValueError, match=f"^embed needs an encoder .*'{architecture}'"):
        classifier.embed(TEXTS)
    with pytest.raises(ValueError, match=f"^head='linear' needs an encoder .*'{architecture}'"):
        fit(folder, head="linear")


@pytest.mark.parametrize(
    ("architecture", "limit"), [("bert", 128), ("roberta", 126), ("mpnet", 126), ("gpt2", 128)]
)
def test_texts_are_cut_to_the_models_limit(tiny_model, architecture, limit):
    classifier = TransformerClassifier.load(tiny_model(architecture))
    assert classifier.predict_proba(["fire " * 200]).shape == (1, 2)
    assert classifier.network_.tokenize(["fire " * 200])[1].tolist() == [limit]


def test_a_saved_max_length_holds_for_a_pipeline_and_can_be_raised(tiny_model, tmp_path):
    classifier = fit(tiny_model(), max_length=8)
    classifier.save(tmp_path)
    assert_the_pipeline_agrees(classifier, tmp_path)
    for longer in TransformerClassifier.load(tmp_path, max_length=32), fit(tmp_path, max_length=32):
        assert longer.network_.tokenize(TEXTS)[1].max() == 32


@pytest.mark.parametrize(
    "architecture", ["distilbert", "bert", "roberta", "electra", "albert", "mpnet", "modernbert"]
)
def test_a_linear_head_is_saved_as_a_text_classifier(tiny_model, architecture, tmp_path):
    settings = {"classifier_pooling": "mean"} if architecture == "modernbert" else {}
    classifier = fit(tiny_model(architecture, **settings), head="linear")
    expected = classifier.predict_proba(TEXTS)
    classifier.save(tmp_path)
    assert_the_pipeline_agrees(classifier, tmp_path)
    resumed = TransformerClassifier(tmp_path, head="linear", epochs=0).fit(TEXTS, LABELS)
    for same in classifier, TransformerClassifier.load(tmp_path), resumed:
        np.testing.assert_allclose(same.predict_proba(TEXTS), expected, atol=1e-6)


@pytest.mark.parametrize("head", ["standard", "linear"])
def test_a_saved_linear_model_is_a_start_for_other_classes(tiny_model, head, tmp_path):
    fit(tiny_model(), head="linear").save(tmp_path)
    tuned = TransformerClassifier(tmp_path, head=head, epochs=1).fit(["hot", "wet"], ["a", "b"])
    tuned.save(tmp_path / "again")
    assert_the_pipeline_agrees(tuned, tmp_path / "again")
    with pytest.raises(ValueError, match="head must be 'linear', as it was trained"):
        TransformerClassifier.load(tmp_path, head="standard")


def test_a_linear_head_that_fits_no_text_classifier_is_still_saved(tiny_model, tmp_path):
    letters = list("abcdefghi")  # more than half the model's width
    classifier = TransformerClassifier(tiny_model(), head="linear", epochs=0).fit(letters, letters)
    with pytest.warns(UserWarning, match="not with a pipeline"):
        classifier.save(tmp_path)
    loaded = TransformerClassifier.load(tmp_path)
    np.testing.assert_allclose(loaded.predict_proba(TEXTS), classifier.predict_proba(TEXTS))


@pytest.mark.parametrize(
    "settings",
    [
        {"num_labels": 1},
        {"num_labels": 3, "problem_type": "multi_label_classification"},
        {"num_labels": 3, "problem_type": "regression"},
    ],
)
def test_other_kinds_of_output_can_be_tuned_but_not_loaded(tiny_model, settings, tmp_path):
    folder = tiny_model(**settings)
    with pytest.raises(ValueError, match=r"must choose one of several classes; .*num_labels="):
        TransformerClassifier.load(folder)
    classifier = fit(folder)
    classifier.save(tmp_path)
    assert_the_pipeline_agrees(classifier, tmp_path)


def test_labels_that_other_code_changed_after_saving_count(tiny_model, tmp_path):
    fit(tiny_model()).save(tmp_path)
    config = AutoConfig.from_pretrained(tmp_path, id2label=dict(enumerate("abc")))
    config.save_pretrained(tmp_path)
    assert TransformerClassifier.load(tmp_path).classes_.tolist() == ["a", "b", "c"]


@pytest.mark.parametrize("head", ["standard", "linear"])
def test_a_model_saved_by_version_1_0_opens_whole(head):
    expected = json.loads((SAVED_BY_1_0 / "answers.json").read_text())[head]
    loaded = TransformerClassifier.load(SAVED_BY_1_0 / head)
    assert (loaded.head, loaded.max_length, loaded.classes_.tolist()) == (head, 32, [3, 5, 7])
    np.testing.assert_allclose(loaded.predict_proba(TEXTS), expected, atol=1e-5)
