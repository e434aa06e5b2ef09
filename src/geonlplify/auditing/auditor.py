"""The `audit` function."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.auditing.examples import find_examples
from geonlplify.auditing.flips import run_probes
from geonlplify.auditing.hosts import as_hosts, shuffled
from geonlplify.auditing.options import AuditOptions
from geonlplify.auditing.plantings import HOSTS, plant
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.pulls import as_table, measure_pulls
from geonlplify.auditing.region_pulls import measure_regions, write_regions
from geonlplify.auditing.report import Report
from geonlplify.auditing.sources import Corpus, read_sources
from geonlplify.auditing.tagger_auditor import audit_tagger
from geonlplify.auditing.taggers.tagger import is_tagger
from geonlplify.auditing.ties import levels_by_label, measure_ties
from geonlplify.checks import check_integer, refuse
from geonlplify.options import takes


@takes(AuditOptions)
def audit(model: Any, **given: Any) -> Report | Any:  # `Any` spares type checkers a narrowing
    """Write other places into `texts`, and report how the answers of `model` move.

    A classifier gets a `Report`, and an entity tagger a `TaggerReport`.

    Args:
        model: A fitted scikit-learn estimator, a Hugging Face or spaCy pipeline, or a function from
            a list of texts to their labels or scores. With None, only the labels are examined.
    """
    options = AuditOptions(**given)
    check_integer("max_places", options.max_places, 0)
    if options.region_texts is not None:
        check_integer("region_texts", options.region_texts, 2)
    if model is None and options.labels is None and options.label is None:
        refuse("labels", "given when model is None", None)
    if model is None and options.after is not None:
        refuse("model", "given when after is", model)
    models = {"model": model, "after": options.after}
    models = {name: each for name, each in models.items() if each is not None}
    if is_tagger(model):
        return audit_tagger(models, options)
    if is_tagger(options.after):
        refuse("after", "a classifier, as model is", options.after, TypeError)
    if options.place_tags is not None:
        refuse("place_tags", "left out, since model is no tagger", options.place_tags)
    predictors = [Predictor(each, options.batch_size, name) for name, each in models.items()]
    corpus = read_sources(options)
    of_labels = _examine_labels(corpus, options)
    if not predictors:
        return of_labels
    report, *others = _examine_models(predictors, corpus, options, of_labels)
    return replace(report, after=others[0]) if others else report


def _examine_labels(corpus: Corpus, options: AuditOptions) -> Report:
    places = ties = levels = None
    if corpus.labels is not None:
        ties = measure_ties(corpus.sources, corpus.labels)
        places = ties[ties["kind"] == "place"].drop(columns=["kind", "name"]).reset_index(drop=True)
        levels = levels_by_label(corpus.sources, corpus.labels)
    tested, swaps_storms = len(corpus.tested), bool(options.storms)
    return Report(tested, len(corpus.sources) - tested, places, ties, levels, swaps_storms)


def _examine_models(
    predictors: list[Predictor], corpus: Corpus, options: AuditOptions, of_labels: Report
) -> Iterator[Report]:
    tested, labels = corpus.tested, corpus.labels
    sample = shuffled(tested, options.seed)
    hosts = list(islice(as_hosts(sample), HOSTS))
    plantings = list(plant(tested, hosts, options.max_places, corpus.pool))
    work = sum(len(each.probes) for each in tested) + sum(len(each.variants) for each in plantings)
    trials = write_regions(sample, corpus.regions, options, work)
    # Accuracy needs every text; flips need only those with places.
    read = [each for each in (tested if labels is None else corpus.sources) if each.text.strip()]
    rows = [each.row for each in read]
    for predictor in predictors:
        predicted = pd.Series(predictor.labels([each.text for each in read]), rows, dtype=object)
        probes = run_probes(predictor, tested, predicted, labels)
        pulls = measure_pulls(predictor, plantings, hosts)
        regions, region_examples = measure_regions(predictor, trials)
        yield replace(
            of_labels,
            places=as_table(pulls),
            probes=probes,
            examples=find_examples(predictor, pulls, tested, plantings),
            regions=regions,
            region_examples=region_examples,
            accuracy=None if labels is None else _accuracy(predicted, labels[rows]),
        )


def _accuracy(predicted: pd.Series, labels: np.ndarray) -> float | None:
    """None if the model has other names for its classes, such as "LABEL_1" for 1."""
    unknown = set(predicted) - set(labels.tolist())
    # Numbers may overlap by accident: a function's scores are numbered from 0, labels often from 1.
    if unknown == set(predicted) or (unknown and labels.dtype.kind != "U"):
        return None
    return float((predicted.to_numpy() == labels.astype(object)).mean())
