import numpy as np
import pytest
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from transformers import AutoConfig, AutoModel, AutoTokenizer, pipeline

from geonlplify.classifiers import TransformerClassifier
from geonlplify.classifiers.fine_tuning import drop_words, seeded
from geonlplify.classifiers.network import AFTER_LAST_ATTENTION


@pytest.fixture(scope="module")
def fitted(small_model, train, held_out):
    classifier = TransformerClassifier(small_model, epochs=2, batch_size=12, learning_rate=2e-4)
    return classifier.fit(*train, eval_set=held_out)


@pytest.fixture(scope="module")
def miniature(small_model, tmp_path_factory):
    """Return a function that saves a small, untrained encoder of an architecture."""
    tokenizer = AutoTokenizer.from_pretrained(small_model)

    def save(architecture, **settings):
        folder = tmp_path_factory.mktemp(architecture)
        sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
        config = AutoConfig.for_model(architecture, vocab_size=len(tokenizer), **sizes, **settings)
        with seeded(0):
            AutoModel.from_config(config).save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        return folder

    return save


def test_the_loss_falls_and_is_the_cross_entropy(fitted, held_out):
    first, last = fitted.history_
    assert last["loss"] < first["loss"]
    assert last["eval_loss"] < first["eval_loss"]
    expected = log_loss(held_out.labels, fitted.predict_proba(held_out.texts))
    assert fitted.loss(*held_out) == pytest.approx(expected, abs=1e-5)
    assert last["eval_loss"] == pytest.approx(expected, abs=1e-5)


def test_the_loss_needs_known_labels(fitted):
    with pytest.raises(ValueError, match=r"y must hold only \['fire', .* got 'lava'"):
        fitted.loss(["hot"], ["lava"])


@pytest.mark.parametrize("architecture", [*AFTER_LAST_ATTENTION, "mpnet"])
def test_the_shortcuts_change_no_prediction(architecture, miniature, train):
    classifier = TransformerClassifier(miniature(architecture, initializer_range=0.5), epochs=1)
    network = classifier.fit(*train).network_
    inputs = network.tokenizer(train.texts, padding=True, return_tensors="pt")
    plain = network.model(inputs["input_ids"], inputs["attention_mask"]).logits.softmax(dim=1)
    np.testing.assert_allclose(classifier.predict_proba(train.texts), plain.detach(), atol=1e-4)


def test_training_matches_a_plain_loop(miniature, train):
    folder = miniature("bert", hidden_dropout_prob=0, attention_probs_dropout_prob=0)
    texts, labels = train.texts * 2, train.labels * 2  # more tokens than one pass holds
    classifier = TransformerClassifier(folder, epochs=0, batch_size=999, learning_rate=0.01)
    network = classifier.fit(texts, labels).network_
    inputs = network.tokenizer(texts, padding=True, return_tensors="pt")
    targets = torch.tensor(np.searchsorted(classifier.classes_, labels))
    optimizer = torch.optim.AdamW(network.model.parameters())
    for rate in (0.01, 0.005):
        optimizer.param_groups[0]["lr"] = rate
        network.model(**inputs, labels=targets).loss.backward()
        torch.nn.utils.clip_grad_norm_(network.model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    plain = classifier.embed(texts)
    ours = classifier.set_params(epochs=2).fit(texts, labels).embed(texts)
    np.testing.assert_allclose(ours, plain, atol=2e-3)


@pytest.mark.parametrize("precision", ["bfloat16", "float16"])
def test_mixed_precision_learns(precision, miniature, train):
    folder = miniature("bert", intermediate_size=16)
    classifier = TransformerClassifier(
        folder, epochs=12, batch_size=24, learning_rate=0.02, precision=precision
    )
    assert classifier.fit(*train).score(*train) > 0.6


def test_seeds_and_word_dropout_change_the_training(miniature, train):
    folder = miniature("bert")
    losses = {
        TransformerClassifier(folder, epochs=1, **settings).fit(*train).history_[0]["loss"]
        for settings in ({}, {"seed": 1}, {"word_dropout": 0.25})
    }
    assert len(losses) == 3


def test_word_dropout_drops_its_share_but_never_everything():
    rng = np.random.default_rng(0)
    assert len(drop_words("word " * 4000, 0.25, rng).split()) == pytest.approx(3000, abs=100)
    assert drop_words("flood", 0.999, rng) == "flood"


@pytest.mark.parametrize("progress", [True, False])
def test_progress(progress, miniature, train, capsys):
    TransformerClassifier(miniature("bert"), epochs=1, progress=progress).fit(*train)
    assert ("72/72" in capsys.readouterr().err) == progress


def test_embed_is_the_mean_without_the_first_token_and_padding(fitted):
    texts = ["fire", "the river covers two hospitals near the coast"]
    for text, vector in zip(texts, fitted.embed(texts), strict=True):
        inputs = fitted.network_.tokenizer(text, return_tensors="pt")
        tokens = fitted.network_.model.base_model(**inputs).last_hidden_state[0].detach()
        np.testing.assert_allclose(vector, tokens[1:].mean(dim=0), atol=1e-4)


def test_embeddings_feed_another_classifier(small_model, train, held_out):
    steps = make_pipeline(TransformerClassifier(small_model, epochs=0), LogisticRegression())
    assert steps.fit(*train).score(*held_out) > 0.9


def test_a_saved_model_is_plain_hugging_face(fitted, held_out, tmp_path):
    fitted.save(tmp_path)
    assert {path.suffix for path in tmp_path.iterdir()} == {".json", ".safetensors"}
    answers = pipeline("text-classification", str(tmp_path))(held_out.texts)
    assert [answer["label"] for answer in answers] == fitted.predict(held_out.texts).tolist()
    assert TransformerClassifier.load(tmp_path).get_params() == fitted.get_params()


def test_crisisbert_keeps_its_linear_head_and_integer_classes_on_disk(miniature, train, tmp_path):
    classifier = TransformerClassifier.crisisbert(model=miniature("distilbert"), seed=np.int64(1))
    classifier.fit(train.texts, [len(text) % 2 * 7 for text in train.texts]).save(tmp_path)
    loaded = TransformerClassifier.load(tmp_path)
    names = {name for name, _ in loaded.network_.model.named_parameters() if "classifier" in name}
    assert names == {"classifier.weight", "classifier.bias"}
    assert (loaded.learning_rate, loaded.batch_size, loaded.word_dropout) == (5e-5, 32, 0.25)
    assert loaded.classes_.tolist() == [0, 7]
    np.testing.assert_allclose(loaded.predict_proba(["fire"]), classifier.predict_proba(["fire"]))


def test_loads_a_classifier_trained_elsewhere(fitted, held_out, tmp_path):
    fitted.save(tmp_path)
    config = AutoConfig.from_pretrained(tmp_path)
    del config.geonlplify
    config.save_pretrained(tmp_path)
    loaded = TransformerClassifier.load(tmp_path)
    assert loaded.predict(held_out.texts).tolist() == fitted.predict(held_out.texts).tolist()


def test_a_saved_model_can_be_tuned_on_other_classes(miniature, train, tmp_path):
    TransformerClassifier(miniature("bert"), epochs=0).fit(*train).save(tmp_path)
    tuned = TransformerClassifier(tmp_path, epochs=1).fit(["hot", "wet"], ["a", "b"])
    assert tuned.predict_proba(["hot"]).shape == (1, 2)


def test_load_refuses_an_encoder_without_a_head(small_model):
    with pytest.raises(ValueError, match=r"must be a trained text classifier; .*BertModel"):
        TransformerClassifier.load(small_model)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("epochs", 1.5),
        ("batch_size", 0),
        ("learning_rate", -1),
        ("word_dropout", 1),
        ("head", "deep"),
        ("precision", "int8"),
    ],
)
def test_bad_settings(name, value, train):
    with pytest.raises(ValueError, match=f"^{name} must be .*; got {value!r}$"):
        TransformerClassifier(**{name: value}).fit(*train)
