"""One face for scikit-learn estimators, Hugging Face pipelines and functions of texts."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import softmax

from geonlplify.checks import check_integer, refuse
from geonlplify.classifiers import pretrained
from geonlplify.classifiers.checks import check_labels
from geonlplify.tables.table import is_instance
from geonlplify.text.batching import progress_bar

_ALL_SCORES = {"top_k": None, "truncation": True}
_OPTIONS_BY_TASK = {
    "text-classification": _ALL_SCORES,
    "sentiment-analysis": _ALL_SCORES,
    "zero-shot-classification": {},
}


class Predictor:
    """Asks a model about each distinct text once, `batch_size` texts at a time."""

    def __init__(self, model: Any, batch_size: int, argument: str = "model") -> None:
        check_integer("batch_size", batch_size, 1)
        if isinstance(model, type) or not (hasattr(model, "predict") or callable(model)):
            rule = "a fitted estimator, a Hugging Face pipeline or a function of texts"
            refuse(argument, rule, model, TypeError)
        if (columns := getattr(model, "feature_names_in_", None)) is not None:
            rule = "fitted on texts, not on a table's columns; wrap it in a function of texts"
            refuse(argument, rule, list(columns), TypeError)
        self._model, self._batch_size, self._argument = model, batch_size, argument
        self._is_pipeline = is_instance(model, "transformers", "Pipeline")
        if self._is_pipeline:
            self._model = _pipeline_function(model, batch_size, argument)
        self._is_estimator = hasattr(self._model, "predict")
        self._known: dict[str, Any] = {}

    def labels(self, texts: Sequence[str]) -> np.ndarray:
        """The predicted label of each text."""
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, self._ask(self._labels, new).tolist(), strict=True))
        return np.array([self._known[text] for text in texts], dtype=object)

    def scores(self, texts: Sequence[str]) -> pd.DataFrame:
        """A row a text and a column a label, from 0 to 1. A model without scores gives 0 or 1."""
        return self._ask(self._scores, texts).fillna(0.0)

    def _ask(self, question: Callable[[list[str]], Any], texts: Sequence[str]) -> Any:
        distinct = list(dict.fromkeys(map(str, texts)))
        if self._is_pipeline:
            distinct.sort(key=len)  # a batch is padded to its longest text
        starts = range(0, len(distinct), self._batch_size)
        answers = [
            question(distinct[start : start + self._batch_size])
            for start in progress_bar("batches", starts, delay=2)
        ]
        positions = {text: at for at, text in enumerate(distinct)}
        return pd.concat(answers).iloc[[positions[text] for text in texts]].reset_index(drop=True)

    def _labels(self, batch: list[str]) -> pd.Series:
        # An estimator's own threshold may differ from its highest score.
        if self._is_estimator:
            return self._as_labels(self._model.predict(batch), batch)
        return self._scores(batch).idxmax(axis=1)

    def _scores(self, batch: list[str]) -> pd.DataFrame:
        model = self._model
        if not self._is_estimator:
            return self._as_scores(model(batch), batch)
        classes = getattr(model, "classes_", None)
        if classes is not None and hasattr(model, "predict_proba"):
            return pd.DataFrame(np.asarray(model.predict_proba(batch)), columns=classes)
        if classes is not None and hasattr(model, "decision_function"):
            margins = np.asarray(model.decision_function(batch))
            margins = np.column_stack([-margins, margins]) if margins.ndim == 1 else margins
            return pd.DataFrame(softmax(margins, axis=1), columns=classes)
        return pd.get_dummies(self._labels(batch), dtype=float)

    def _as_labels(self, output: Any, batch: list[str]) -> pd.Series:
        labels = check_labels(output, len(batch), f"{self._argument}'s output")
        return pd.Series(labels.tolist(), dtype=object)

    def _as_scores(self, output: Any, batch: list[str]) -> pd.DataFrame:
        name = f"{self._argument}'s output"
        if isinstance(output, str) or not hasattr(output, "__len__") or len(output) != len(batch):
            refuse(name, f"a label or a row of scores for each of the {len(batch)} texts", output)
        if isinstance(output, list) and (records := [_scores_by_label(row) for row in output])[0]:
            output = pd.DataFrame(records)
        elif np.ndim(output) == 1 and np.asarray(output).dtype.kind != "f":
            return pd.get_dummies(self._as_labels(output, batch), dtype=float)
        scores = pd.DataFrame(output)
        is_numeric = all(map(pd.api.types.is_numeric_dtype, scores.dtypes))
        if not is_numeric or scores.isna().all(axis=1).any():
            refuse(name, "labels, or scores that are numbers", output)
        if scores.shape[1] > 1 or isinstance(output, pd.DataFrame):
            return scores.astype(float)
        probability = scores.iloc[:, 0]
        if not probability.between(0, 1).all():
            refuse(name, "from 0 to 1 where it is one score a text", output)
        return pd.DataFrame({0: 1 - probability, 1: probability})


def fit_for_batches(pipeline: Any, batch_size: int) -> tuple[Any, int]:
    """A Hugging Face pipeline that knows its model's limit, and the batch size that is safe."""
    model, tokenizer = pipeline.model, pipeline.tokenizer
    pretrained.check_tokenizer(tokenizer)
    if (limit := pretrained.length_limit(model)) < tokenizer.model_max_length:
        pipeline = copy(pipeline)
        pipeline.tokenizer = copy(tokenizer)
        pipeline.tokenizer.model_max_length = limit
    # Padding on the left shifts positions, and a pipeline cannot take XLNet's batches apart.
    if not pretrained.padding_side(model, tokenizer) == tokenizer.padding_side == "right":
        batch_size = 1
    # A pipeline's own batch size is what its owner found to fit in memory.
    return pipeline, min(batch_size, getattr(pipeline, "_batch_size", None) or batch_size)


def _pipeline_function(pipeline: Any, batch_size: int, argument: str) -> Callable[[list[str]], Any]:
    """A function from texts to all of a Hugging Face pipeline's scores for them."""
    if pipeline.task not in _OPTIONS_BY_TASK:
        refuse(argument, "a pipeline that classifies texts", pipeline.task)
    model = pipeline.model
    if model.config.problem_type == "regression" and model.config.num_labels == 1:
        refuse(argument, "a pipeline that classifies texts", "regression")
    pipeline, batch_size = fit_for_batches(pipeline, batch_size)

    def scores(texts: list[str]) -> Any:
        rows = pipeline(texts, batch_size=batch_size, **_OPTIONS_BY_TASK[pipeline.task])
        is_one_logit = model.config.num_labels == 1 and isinstance(rows[0], list)
        return [row[0]["score"] for row in rows] if is_one_logit else rows

    return scores


def _scores_by_label(row: Any) -> Mapping[Any, float] | None:
    """Read what a Hugging Face pipeline gives for one text, or a plain mapping."""
    if isinstance(row, list) and row and isinstance(row[0], Mapping):
        return {each["label"]: each["score"] for each in row}
    if not isinstance(row, Mapping):
        return None
    if "labels" in row:
        return dict(zip(row["labels"], row["scores"], strict=True))
    return _scores_by_label([row]) if "label" in row else row
