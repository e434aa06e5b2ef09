"""`compare`: train every arm on every fold."""

from collections.abc import Iterable, Sequence
from functools import partial
from os import PathLike
from typing import Any

import numpy as np

from geonlplify.checks import check_choice, check_integer, refuse
from geonlplify.classifiers import BagOfWordsClassifier
from geonlplify.evaluation import fitting
from geonlplify.evaluation.arms import as_arms, line_of_code
from geonlplify.evaluation.corpus import Corpus
from geonlplify.evaluation.fold_texts import FoldTexts
from geonlplify.evaluation.folds import Fold, by_column, by_group, by_table, stratified
from geonlplify.evaluation.result import Comparison, Fit
from geonlplify.evaluation.saved_fits import SavedFits
from geonlplify.evaluation.scores import METRICS
from geonlplify.text.batching import progress_bar


def compare(
    data: Any,
    classifier: Any = None,
    augmentations: Any = None,
    *,
    text: str | Sequence[str] = "text",
    label: str = "label",
    folds: int = 10,
    group: Any = None,
    split: Any = None,
    test: Any = None,
    seed: int | Sequence[int] = 0,
    metric: str = "weighted_f1",
    results: str | PathLike[str] | None = None,
    progress: bool = True,
) -> Comparison:
    """Score a classifier with each arm, with none, and with exact copies, and say which to use.

    Only training rows are augmented, only originals are scored, and no near copy of a test text is
    trained on. Of a table that is already augmented, only the originals are used.

    Args:
        classifier: A scikit-learn classifier of texts. Default: `BagOfWordsClassifier()`.
        augmentations: `{name: arm}`, one arm, or a list of them. An `Augmenter` or a strategy adds
            training rows. A transformer of texts, such as `PlaceMasker()` or "mask", rewrites the
            training and test rows alike. Default: equivalence and the masker, both with storms.
        text: The text column, or several, which the classifier reads as one text.
        folds: The number of stratified folds, unless `split` or `test` is given.
        group: A column (or its values), such as the event, each value of which stays in one fold.
        split: A column (or its values) of "train" and "test".
        test: A table to test on, after training on `data`.
        seed: One seed or several. Each shuffles the folds, and is added to the seeds of the
            classifier and of the augmenters.
        metric: What the gain is measured in: "weighted_f1", "macro_f1" or "accuracy".
        results: A folder that keeps each finished fit, so that an interrupted run resumes.
        progress: Whether to show a progress bar, in a terminal or a notebook.
    """
    classifier = BagOfWordsClassifier() if classifier is None else classifier
    fitting.check_classifier(classifier)
    check_choice("metric", metric, METRICS)
    check_integer("folds", folds, 2)
    ways = {"group": group, "split": split, "test": test}
    if len(given := [name for name, value in ways.items() if value is not None]) > 1:
        raise ValueError(f"give at most one of group, split and test; got {' and '.join(given)}")
    arms = as_arms(augmentations)
    corpus = Corpus(data, test, text, label)

    def divide(seed: int) -> list[Fold]:
        if test is not None:
            return by_table(corpus)
        if split is not None:
            return by_column(corpus, split)
        if group is not None:
            return by_group(corpus, group, folds, seed)
        return stratified(corpus, folds, seed)

    plan = {each: divide(each) for each in _as_seeds(seed)}
    saved = SavedFits(results, fitting.seeded(classifier, 0))
    train = partial(fitting.fit, classes=corpus.classes)
    total = sum(map(len, plan.values())) * (len(arms) + 2)
    fits = []
    with progress_bar("fits", wanted=progress, total=total) as bar:
        for run, run_folds in plan.items():
            model = fitting.seeded(classifier, run)
            fold_texts = FoldTexts(arms, corpus, run_folds, run)
            for number, fold in enumerate(run_folds):
                for arm, ((texts, sources, is_added), tested) in fold_texts.of(fold).items():
                    task = fitting.Task(
                        model,
                        texts.tolist(),
                        corpus.labels(sources),
                        tested.tolist(),
                        corpus.labels(fold.test),
                    )
                    predicted, loss = saved.outcome(task, train)
                    added = np.bincount(
                        corpus.targets[sources[is_added]], minlength=len(corpus.classes)
                    )
                    fits.append(Fit(arm, run, number, fold, added, np.array(predicted), loss))
                    bar.update()
    code = {name: line_of_code(arm, text) for name, arm in arms.items()}
    return Comparison(corpus, fits, metric, saved.reused, code, has_random_folds=not given)


def _as_seeds(seed: Any) -> list[int]:
    seeds = list(seed) if isinstance(seed, Iterable) else [seed]
    for each in seeds:
        check_integer("seed", each, 0, 2**31)
    if not seeds or len(set(seeds)) < len(seeds):
        refuse("seed", "a whole number, or several different ones", seed)
    return list(map(int, seeds))
