"""The `audit` function."""

from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.auditing.examples import find_examples
from geonlplify.auditing.flips import run_probes
from geonlplify.auditing.hosts import as_hosts, shuffled
from geonlplify.auditing.inputs import read_columns
from geonlplify.auditing.options import AuditOptions
from geonlplify.auditing.plantings import HOSTS, plant
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.pulls import as_table, measure_pulls
from geonlplify.auditing.report import Report
from geonlplify.auditing.sources import find_sources
from geonlplify.auditing.ties import levels_by_label, measure_ties
from geonlplify.checks import check_integer, refuse
from geonlplify.options import takes
from geonlplify.tables import documents
from geonlplify.text.copies import copy_groups


@takes(AuditOptions)
def audit(model: Any, **given: Any) -> Report:
    """Swap the places of `texts`, and report how the predictions of `model` move.

    Args:
        model: A fitted scikit-learn estimator, a Hugging Face pipeline, or a function from a list
            of texts to their labels or scores. With None, only the labels are examined.
    """
    options = AuditOptions(**given)
    check_integer("max_places", options.max_places, 0)
    if model is None and options.labels is None and options.label is None:
        refuse("labels", "given when model is None", None)
    if model is None and options.after is not None:
        refuse("model", "given when after is", model)
    models = {"model": model, "after": options.after}
    predictors = [
        Predictor(each, options.batch_size, name)
        for name, each in models.items()
        if each is not None
    ]
    pipeline = options.augmenter().pipeline
    columns, labels = read_columns(options.texts, options.labels, options.text, options.label)
    texts = documents.join(columns, range(len(columns[0])))

    pipeline = pipeline.for_corpus(texts)
    sources = find_sources(pipeline, texts, copy_groups(*columns).tolist())
    tested = [source for source in sources if source.probes]
    ties = levels = None
    if labels is not None:
        ties = as_table(measure_ties(sources, labels))
        levels = levels_by_label(sources, labels)
    of_labels = Report(len(tested), len(texts) - len(tested), ties, ties, levels)
    if not predictors:
        return of_labels

    hosts = list(islice(as_hosts(shuffled(tested, options.seed)), HOSTS))
    plantings = list(plant(tested, hosts, options.max_places, pipeline.strategies[0].supply))
    # Accuracy needs every text; flips need only those with places.
    rows = [each.row for each in (tested if labels is None else sources) if each.text.strip()]

    def examine(predictor: Predictor) -> Report:
        predicted = pd.Series(predictor.labels([texts[row] for row in rows]), rows, dtype=object)
        probes = run_probes(predictor, tested, predicted, labels)
        pulls = measure_pulls(predictor, plantings, hosts)
        return replace(
            of_labels,
            places=as_table(pulls),
            probes=probes,
            examples=find_examples(predictor, pulls, tested, plantings),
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
