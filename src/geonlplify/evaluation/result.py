"""The result of a comparison, as a verdict and as tables."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from geonlplify.api import find_places
from geonlplify.evaluation import export, plots, scores
from geonlplify.evaluation.arms import NONE
from geonlplify.evaluation.corpus import Corpus
from geonlplify.evaluation.folds import Fold
from geonlplify.evaluation.gains import Gains
from geonlplify.evaluation.verdict import Verdict, judge
from geonlplify.files.replacing import replacing, replacing_files

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_TABLES = ("summary", "per_class", "added", "folds", "new_errors", "predictions")


class Fit(NamedTuple):
    arm: str
    seed: int
    number: int
    fold: Fold
    #: The rows that the arm added to each class.
    added: np.ndarray
    predicted: np.ndarray
    loss: float | None


class Comparison:
    """What `compare` found. `reused` counts the fits that came from the results folder."""

    def __init__(
        self,
        corpus: Corpus,
        fits: Sequence[Fit],
        metric: str,
        reused: int,
        code: Mapping[str, str],
        has_random_folds: bool,
    ) -> None:
        self.metric, self.reused = metric, reused
        self._corpus, self._code, self._has_random_folds = corpus, code, has_random_folds
        self._fits = {
            arm: [fit for fit in fits if fit.arm == arm]
            for arm in dict.fromkeys(fit.arm for fit in fits)
        }
        self._seeds = list(dict.fromkeys(fit.seed for fit in fits))
        self._fold_count = fits[-1].number + 1
        # Every seed scores the same rows, each in one fold.
        self._scored = np.unique(np.concatenate([fit.fold.test for fit in self._fits[NONE]]))
        self._true = corpus.targets[self._scored]

    @property
    def best(self) -> str:
        """The arm that gains most among those that surely beat both controls, or "none"."""
        return self._verdict.best

    @property
    def verdict(self) -> str:
        """Which arm to use, with its gain and the code that applies it, and which arms hurt."""
        return self._verdict.words

    @cached_property
    def summary(self) -> pd.DataFrame:
        """A row for each arm. `gain_low` to `gain_high` is the gain's 95% confidence interval."""
        by_arm = self.folds.groupby("arm", sort=False)
        means = {
            arm: pd.DataFrame(scores.overall_scores(self._true, row) for row in of_seeds).mean()
            for arm, of_seeds in self._predicted.items()
        }
        table = pd.DataFrame(means).T.rename_axis("arm").assign(loss=by_arm["loss"].mean())
        spread = by_arm[list(table.columns)].std().add_suffix("_std")
        gain = table[self.metric] - table.loc[NONE, self.metric]
        low, high = zip(*(self._gains.of(arm, NONE).interval() for arm in self._fits), strict=True)
        table = table.assign(gain=gain, gain_low=low, gain_high=high, added=by_arm["added"].mean())
        return table.join(spread)

    @cached_property
    def per_class(self) -> pd.DataFrame:
        """Precision, recall, F1 and support, for each arm and class."""
        index = pd.Index(self._corpus.classes, name="class")
        tables = {
            arm: sum(
                pd.DataFrame(scores.class_scores(self._true, row, len(index)), index)
                for row in of_seeds
            )
            for arm, of_seeds in self._predicted.items()
        }
        return (pd.concat(tables, names=["arm"]) / len(self._seeds)).astype({"support": int})

    @cached_property
    def added(self) -> pd.DataFrame:
        """The rows that each arm adds to each class, in the mean training fold."""
        means = [np.mean([fit.added for fit in fits], axis=0) for fits in self._fits.values()]
        return pd.DataFrame(means, pd.Index(self._fits, name="arm"), self._corpus.classes)

    @cached_property
    def folds(self) -> pd.DataFrame:
        """The scores and sizes of every fit."""
        return pd.DataFrame(
            {
                "arm": fit.arm,
                "seed": fit.seed,
                "fold": fit.number,
                **scores.overall_scores(self._corpus.targets[fit.fold.test], fit.predicted),
                "loss": np.nan if fit.loss is None else fit.loss,
                "train": len(fit.fold.train),
                "added": fit.added.sum(),
                "left_out": fit.fold.left_out,
                "test": len(fit.fold.test),
            }
            for fits in self._fits.values()
            for fit in fits
        )

    @cached_property
    def predictions(self) -> pd.DataFrame:
        """Every prediction. `row` is the text's position in the table that it came from."""
        corpus = self._corpus
        tables = (
            pd.DataFrame(
                {
                    "arm": fit.arm,
                    "seed": fit.seed,
                    "fold": fit.number,
                    "row": corpus.positions[fit.fold.test],
                    "text": corpus.texts[fit.fold.test],
                    "label": corpus.labels(fit.fold.test),
                    "predicted": corpus.classes[fit.predicted],
                }
            )
            for fits in self._fits.values()
            for fit in fits
        )
        return pd.concat(tables, ignore_index=True)

    @cached_property
    def new_errors(self) -> pd.DataFrame:
        """The texts that an arm gets wrong and no augmentation gets right, with their places."""
        table = self.predictions
        is_right = (table["label"] == table["predicted"]).to_numpy()
        was_right = np.tile(is_right[table["arm"] == NONE], len(self._fits))
        errors = table[was_right & ~is_right].reset_index(drop=True)
        names = (
            dict.fromkeys(mention.text for mention in mentions)
            for mentions in find_places(errors["text"].tolist())
        )
        return errors.assign(places=list(map("; ".join, names)))

    def plot_gains(self, ax: "Axes | None" = None) -> "Axes":
        """Each arm's gain, with its interval."""
        return plots.gains(self.summary.drop(NONE), self.metric, ax)

    def plot_per_class(self, ax: "Axes | None" = None) -> "Axes":
        """Each class's F1 in each arm."""
        return plots.bars(self._f1_by_class(), "F1", ax)

    def plot_added(self, ax: "Axes | None" = None) -> "Axes":
        """The rows that each arm adds to each class."""
        return plots.bars(self.added.drop(NONE), "rows added to a training fold", ax)

    def to_csv(self, folder: str | PathLike[str]) -> None:
        """Write each table to a file of its name in `folder`."""
        with replacing_files(Path(folder)) as staging:
            for name in _TABLES:
                export.write_csv(getattr(self, name), staging / f"{name}.csv")

    def to_markdown(self, path: str | PathLike[str] | None = None) -> str:
        """A report, which is also written to `path` if there is one."""
        report = export.markdown(self.verdict, self._protocol(), self._sections())
        if path is not None:
            with replacing(Path(path)) as temporary:
                temporary.write_text(report, encoding="utf-8", errors="backslashreplace")
        return report

    def _repr_html_(self) -> str:
        return export.html(self.verdict, self._protocol(), self._sections())

    def __repr__(self) -> str:
        table = export.overview(self.summary).to_string()
        return f"{self.verdict}\n\n{self._protocol()}\n{table}"

    def _sections(self) -> dict[str, pd.DataFrame]:
        errors = self.new_errors.drop_duplicates(["arm", "row"]).groupby("arm").head(5)
        return {
            "Scores": export.overview(self.summary),
            "F1 by class": self._f1_by_class().map("{:.3f}".format),
            "Rows added to a training fold": self.added.map("{:,.0f}".format),
            "Texts that only the augmented model gets wrong (five an arm)": errors.set_index("arm")[
                ["text", "label", "predicted", "places"]
            ],
        }

    def _protocol(self) -> str:
        control = self.folds[self.folds["arm"] == NONE]
        tested = control["test"].sum() // len(self._seeds)
        division = f"{self._fold_count} folds" if self._fold_count > 1 else "one split"
        seeds = f"{len(self._seeds)} seeds" if len(self._seeds) > 1 else "1 seed"
        protocol = f"{tested:,} texts scored in {division}, {seeds}. The gain is in {self.metric}."
        if left_out := control["left_out"].max():
            protocol += (
                f" Training rows left out of a fold for repeating a test text: up to {left_out:,}."
            )
        return protocol

    def _f1_by_class(self) -> pd.DataFrame:
        return self.per_class["f1"].unstack().loc[list(self._fits)]

    @cached_property
    def _verdict(self) -> Verdict:
        return judge(self._gains, self._code, self.metric, self._has_random_folds)

    @cached_property
    def _gains(self) -> Gains:
        fold = self._by_seed_and_row(NONE, "number")
        family = self._corpus.family[self._scored]
        return Gains(scores.METRICS[self.metric], self._true, family, fold, self._predicted)

    @cached_property
    def _predicted(self) -> dict[str, np.ndarray]:
        """A seed's folds are scored together: a fold of one event may hold a single class."""
        return {arm: self._by_seed_and_row(arm, "predicted") for arm in self._fits}

    def _by_seed_and_row(self, arm: str, field: str) -> np.ndarray:
        values = np.zeros((len(self._seeds), len(self._corpus.texts)), np.intp)
        for fit in self._fits[arm]:
            values[self._seeds.index(fit.seed), fit.fold.test] = getattr(fit, field)
        return values[:, self._scored]
