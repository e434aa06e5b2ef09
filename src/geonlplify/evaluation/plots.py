"""A comparison's tables, drawn with matplotlib."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import pandas as pd

from geonlplify.checks import require

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def gains(summary: pd.DataFrame, metric: str, ax: "Axes | None") -> "Axes":
    ax = ax or _new_axes(0.4 * len(summary))
    rows = range(len(summary))
    ax.axvline(0, color="grey", linewidth=1)
    ax.hlines(rows, summary["gain_low"], summary["gain_high"])
    ax.plot(summary["gain"], rows, "o")
    ax.set_yticks(rows, _plain(summary.index))
    ax.set(xlabel=f"gain in {metric} (95% interval)", ylim=(len(summary) - 0.5, -0.5))
    return ax


def bars(table: pd.DataFrame, quantity: str, ax: "Axes | None") -> "Axes":
    """A group of bars for each class (the columns), with a bar for each arm (the rows)."""
    ax = ax or _new_axes(0.15 * (len(table) + 1) * len(table.columns))
    by_class = pd.DataFrame(table.to_numpy().T, _plain(table.columns), _plain(table.index))
    # The default cycle has ten colours, and the paper's arms with the controls are eleven.
    by_class.plot.barh(ax=ax, width=0.8, colormap="tab20" if len(table) > 10 else None)
    ax.set_xlabel(quantity)
    ax.invert_yaxis()
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return ax


def _new_axes(height: float) -> "Axes":
    require("Plotting", "matplotlib")
    from matplotlib import pyplot

    return pyplot.subplots(figsize=(8, 1.2 + height), layout="constrained")[1]


def _plain(names: Iterable[Any]) -> list[str]:
    """matplotlib reads the text between two dollar signs as a formula."""
    return [str(name).replace("$", r"\$") for name in names]
