"""The `audit` function."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.auditing.examples import find_examples
from geonlplify.auditing.flips import run_probes
from geonlplify.auditing.inputs import read_corpus
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.probes import choose_hosts, find_sources, plant
from geonlplify.auditing.pulls import as_table, measure_pulls
from geonlplify.auditing.report import Report
from geonlplify.auditing.ties import levels_by_label, measure_ties
from geonlplify.augmenter import Augmenter
from geonlplify.checks import check_choice, check_integer, refuse
from geonlplify.tables.splitting import family_keys

_OPTIONS = (
    *("pool", "coherent", "levels", "min_km", "max_km", "neighbours"),
    *("recognizer", "geocoder", "countries", "places", "protect", "n_jobs"),
)


def audit(
    model: Any,
    texts: Any,
    labels: Any = None,
    *,
    after: Any = None,
    n: int = 5,
    seed: int = 0,
    max_places: int = 50,
    batch_size: int = 256,
    **options: Any,
) -> Report:
    """Swap the places of `texts`, and report how the predictions of `model` move.

    Args:
        model: A fitted scikit-learn estimator, a Hugging Face pipeline, or a function from a list
            of texts to their labels or scores. With None, only the labels are examined.
        texts: Best ones that the model was not trained on.
        labels: Their true labels.
        after: A second model, trained with augmentation, which gets the same probes.
        n: The most probes of a text.
        max_places: How many of the commonest places have their pull measured.
        batch_size: The most texts that the model gets at once.
        options: `Augmenter`'s options for finding and swapping places, such as `pool`.
    """
    check_integer("max_places", max_places, 0)
    for name in options:
        check_choice("an option of audit", name, _OPTIONS)
    if model is None and labels is None:
        refuse("labels", "given when model is None", labels)
    if model is None and after is not None:
        refuse("model", "given when after is", model)
    models = {"model": model, "after": after}
    predictors = [
        Predictor(each, batch_size, name) for name, each in models.items() if each is not None
    ]
    pipeline = Augmenter(n=n, seed=seed, **options).pipeline
    texts, labels = read_corpus(texts, labels)

    families = family_keys(texts)
    sources = find_sources(pipeline, texts, families)
    tested = [source for source in sources if source.probes]
    ties = levels = None
    if labels is not None:
        ties = as_table(measure_ties(sources, families, labels))
        levels = levels_by_label(sources, labels)
    of_labels = Report(len(tested), len(texts) - len(tested), ties, ties, levels)
    if not predictors:
        return of_labels

    hosts = choose_hosts(tested, seed)
    plantings = list(plant(tested, hosts, max_places))
    # Accuracy needs every text; flips need only those with places.
    rows = (
        [each.row for each in tested] if labels is None else np.flatnonzero(list(map(len, texts)))
    )

    def examine(predictor: Predictor) -> Report:
        predicted = pd.Series(predictor.labels([texts[row] for row in rows]), rows, dtype=object)
        probes = run_probes(predictor, tested, predicted, labels)
        pulls = measure_pulls(predictor, plantings, hosts, probes)
        return replace(
            of_labels,
            places=as_table(pulls),
            probes=probes,
            examples=find_examples(predictor, pulls, tested, plantings, hosts, probes),
            accuracy=None if labels is None else _accuracy(predicted, labels[rows]),
        )

    report, *others = map(examine, predictors)
    return replace(report, after=others[0]) if others else report


def _accuracy(predicted: pd.Series, labels: np.ndarray) -> float | None:
    """None if the model has other names for its classes, such as "LABEL_1" for 1."""
    unknown = set(predicted) - set(labels.tolist())
    # Numbers may overlap by accident: a function's scores are numbered from 0, labels often from 1.
    if unknown == set(predicted) or (unknown and labels.dtype.kind != "U"):
        return None
    return float((predicted.to_numpy() == labels.astype(object)).mean())
