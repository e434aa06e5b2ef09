"""Matplotlib figures, made without pyplot so that no global state changes."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any

from geonlplify.checks import require

GREY = "#c3c7ce"


def panels(titles: list[str], size: tuple[float, float], **options: Any) -> tuple[Any, list[Any]]:
    """A figure with one panel of `size` inches for each title, at most five in a row."""
    require("A chart", "matplotlib")
    from matplotlib.figure import Figure

    rows = -(-len(titles) // 5)
    columns = -(-len(titles) // rows)
    figure = Figure((size[0] * columns + 1, size[1] * rows + 0.6), layout="constrained")
    grid = figure.subplots(rows, columns, squeeze=False, **options).ravel().tolist()
    for spare in grid[len(titles) :]:
        spare.remove()
    for axes, title in zip(grid, titles, strict=False):
        axes.set_title(title, loc="left", fontsize=10, parse_math=False)
        axes.spines[["top", "right"]].set_visible(False)
    return figure, grid[: len(titles)]


def add_legend(figure: Any, entries: dict[str, str]) -> None:
    """A legend of names and colours. The names stay text, whatever their dollar signs."""
    from matplotlib.patches import Patch

    patches = [Patch(color=colour) for colour in entries.values()]
    legend = figure.legend(
        patches, list(entries), loc="outside lower center", ncols=6, frameon=False
    )
    for text in legend.get_texts():
        text.set_parse_math(False)


def as_html(figure: Any, title: str) -> str:
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=160)
    source = f"data:image/png;base64,{b64encode(picture.getvalue()).decode()}"
    width = round(figure.get_figwidth() * 90)
    return f'<h3>{escape(title)}</h3><img alt="{escape(title)}" width="{width}" src="{source}">'
