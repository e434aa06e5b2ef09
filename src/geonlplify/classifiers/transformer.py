"""Fine-tuning a Hugging Face encoder: the GeoNLPlify paper's RoBERTa, and CrisisBERT."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np
from scipy.special import softmax
from sklearn.base import TransformerMixin
from sklearn.utils.validation import check_is_fitted

from geonlplify.checks import check_choice, check_integer, refuse, require
from geonlplify.classifiers import checks, pretrained
from geonlplify.classifiers.base import TextClassifier

if TYPE_CHECKING:
    from geonlplify.classifiers.network import Network


class TransformerClassifier(TransformerMixin, TextClassifier):
    """Fine-tune an encoder. In the middle of a pipeline, it passes on `embed`'s vectors.

    Args:
        model: A Hugging Face name or a folder.
        epochs: Passes over the rows. With 0, `embed` gives the base model's vectors.
        word_dropout: The share of words left out of each text, anew in each epoch.
        head: The architecture's own (`"standard"`), or one `"linear"` layer on the first token.
        max_length: Texts are cut to this many tokens, or to the model's limit if that is lower.
        device: A torch device. Default: a GPU if there is one.
        precision: `"auto"` is mixed precision on a CUDA GPU and `"float32"` elsewhere.
        progress: Whether `fit` shows a progress bar.
    """

    def __init__(
        self,
        model: str | PathLike[str] = "FacebookAI/roberta-base",
        *,
        epochs: int = 3,
        batch_size: int = 64,
        learning_rate: float = 4e-5,
        word_dropout: float = 0.0,
        head: Literal["standard", "linear"] = "standard",
        max_length: int = 512,
        device: str | None = None,
        precision: Literal["auto", "float32", "bfloat16", "float16"] = "auto",
        progress: bool = True,
        seed: int = 0,
    ) -> None:
        self.model = model
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.word_dropout = word_dropout
        self.head = head
        self.max_length = max_length
        self.device = device
        self.precision = precision
        self.progress = progress
        self.seed = seed

    @classmethod
    def crisisbert(cls, **overrides: Any) -> Self:
        """Return CrisisBERT (Liu et al., 2020), untrained; keywords override its settings."""
        return cls(
            "distilbert/distilbert-base-uncased",
            head="linear",
            learning_rate=5e-5,
            batch_size=32,
            word_dropout=0.25,
        ).set_params(**overrides)

    def fit(
        self, X: Iterable[str], y: Any, *, eval_set: tuple[Iterable[str], Any] | None = None
    ) -> Self:
        """Fine-tune from `model`. `history_` gets each epoch's loss, on `eval_set` too."""
        texts = checks.check_texts(X)
        classes, targets = checks.find_classes(y, len(texts))
        evaluation = None if eval_set is None else _labelled(*eval_set, classes, "eval_set")
        self._check_settings()
        from geonlplify.classifiers.fine_tuning import fine_tune, seeded

        with seeded(self.seed):
            network = self._network(self.model, [str(label) for label in classes])
            self.history_ = fine_tune(
                network,
                texts,
                targets,
                epochs=self.epochs,
                batch_size=self.batch_size,
                learning_rate=self.learning_rate,
                word_dropout=self.word_dropout,
                progress=self.progress,
                seed=self.seed,
                evaluation=evaluation,
            )
        self.network_, self.classes_ = network, classes
        return self

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        logits = self.network_.infer(self.network_.logits, checks.check_texts(X))
        return softmax(logits.astype(float), axis=1)

    def loss(self, X: Iterable[str], y: Any) -> float:
        """Return the mean cross-entropy on labelled rows."""
        check_is_fitted(self)
        return self.network_.loss(*_labelled(X, y, self.classes_))

    def embed(self, X: Iterable[str]) -> np.ndarray:
        """Return Crisis2Vec: the mean token vector, without the first token and the padding."""
        check_is_fitted(self)
        return self.network_.infer(self.network_.mean_vectors, checks.check_texts(X))

    def transform(self, X: Iterable[str]) -> np.ndarray:
        """`embed`, under the name that a pipeline calls."""
        return self.embed(X)

    def save(self, folder: str | PathLike[str]) -> None:
        """Write a Hugging Face text classifier: safetensors weights, config and tokenizer."""
        check_is_fitted(self)
        Path(folder).mkdir(parents=True, exist_ok=True)
        settings = {
            name: np.asarray(value).item()  # a grid search may have set NumPy numbers
            for name, value in (self.get_params() | {"model": str(self.model)}).items()
            if name not in ("device", "precision")  # these belong to the machine
        }
        self.network_.save(folder, {"settings": settings, "classes": self.classes_.tolist()})

    @classmethod
    def load(cls, model: str | PathLike[str], **overrides: Any) -> Self:
        """Read what `save` wrote, or any single-label sequence classifier, ready to predict."""
        require(cls.__name__, "torch", "transformers")
        from transformers import AutoConfig

        with checks.loading(model):
            config = AutoConfig.from_pretrained(model)
        saved = pretrained.saved_notes(config) or _read_foreign(str(model), config)
        classifier = cls(**saved["settings"])
        if overrides.get("head", classifier.head) != classifier.head:
            refuse("head", f"{classifier.head!r}, as it was trained", overrides["head"])
        classifier.set_params(**overrides)
        classifier._check_settings()
        classifier.network_ = classifier._network(model)
        classifier.classes_ = np.array(saved["classes"])
        return classifier

    def _network(self, model: str | PathLike[str], labels: list[str] | None = None) -> "Network":
        from geonlplify.classifiers.network import Network

        return Network(
            str(model),
            head=self.head,
            max_length=self.max_length,
            device=self.device,
            precision=self.precision,
            labels=labels,
        )

    def _check_settings(self) -> None:
        for name, least in {"epochs": 0, "batch_size": 1, "max_length": 3, "seed": 0}.items():
            check_integer(name, getattr(self, name), least)
        checks.check_positive("learning_rate", self.learning_rate)
        checks.check_share("word_dropout", self.word_dropout)
        check_choice("head", self.head, ("standard", "linear"))
        check_choice("precision", self.precision, ("auto", "float32", "bfloat16", "float16"))
        require(type(self).__name__, "torch", "transformers")


def _read_foreign(name: str, config: Any) -> dict[str, Any]:
    """The settings and classes of a classifier that was trained elsewhere."""
    if not any("SequenceClassification" in each for each in config.architectures or []):
        raise ValueError(
            f"model must be a trained text classifier; got {name!r}, "
            f"whose architectures are {config.architectures}"
        )
    if config.num_labels < 2 or config.problem_type not in (None, "single_label_classification"):
        raise ValueError(
            f"model must choose one of several classes; got {name!r}, with "
            f"num_labels={config.num_labels} and problem_type={config.problem_type!r}"
        )
    labels = [config.id2label[target] for target in range(config.num_labels)]
    return {"settings": {"model": name}, "classes": labels}


def _labelled(
    X: Iterable[str], y: Any, classes: np.ndarray, name: str | None = None
) -> tuple[list[str], np.ndarray]:
    texts = checks.check_texts(X, name or "X")
    return texts, checks.find_targets(y, len(texts), classes, name or "y")
