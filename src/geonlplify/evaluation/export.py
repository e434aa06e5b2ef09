"""Tables as CSV, Markdown and HTML, in which the user's text stays text."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from geonlplify.evaluation.arms import NONE
from geonlplify.evaluation.scores import METRICS

_FORMULA_STARTS = ("=", "+", "-", "@")
# An underscore inside a word is no markup, and arms' names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def overview(summary: pd.DataFrame) -> pd.DataFrame:
    """The summary as text: each score beside its spread, and the gain beside its interval."""

    def describe(arm: pd.Series) -> pd.Series:
        cells = {
            name: f"{arm[name]:.3f}"
            + (f" ± {std:.3f}" if pd.notna(std := arm[f"{name}_std"]) else "")
            for name in (*METRICS, "loss")
            if pd.notna(arm[name])
        }
        gain = "{gain:+.3f} ({gain_low:+.3f} to {gain_high:+.3f})".format_map(arm)
        cells["gain (95% interval)"] = "" if arm.name == NONE else gain
        return pd.Series(cells | {"added": f"{arm['added']:,.0f}"})

    return summary.apply(describe, axis=1)


def write_csv(table: pd.DataFrame, path: Path) -> None:
    flat = table.reset_index(drop=not any(table.index.names), allow_duplicates=True)
    # The csv module quotes a lone "\r" only if the line end has one.
    flat.map(_no_formula).rename(columns=_no_formula).to_csv(
        path, index=False, lineterminator="\r\n", errors="backslashreplace"
    )


def markdown(verdict: str, protocol: str, sections: Mapping[str, pd.DataFrame]) -> str:
    parts = [f"## {title}\n\n{_markdown_table(table)}" for title, table in sections.items()]
    # An indented line is code, which Markdown shows as it is.
    lines = [line if line.startswith(" ") else _as_text(line) for line in verdict.split("\n")]
    return "\n\n".join(["# Comparison", *lines, protocol, *parts]) + "\n"


def html(verdict: str, protocol: str, sections: Mapping[str, pd.DataFrame]) -> str:
    parts = "".join(f"<h4>{title}</h4>{table.to_html()}" for title, table in sections.items())
    lines = "".join(
        f"<pre>{line.strip()}</pre>" if line.startswith(" ") else f"<p>{line}</p>"
        for line in escape(verdict, quote=False).split("\n")
    )
    # The classes stop Jupyter from reading the text between two dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{lines}<p>{protocol}</p>{parts}</div>'


def _no_formula(cell: Any) -> Any:
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
    )


def _markdown_table(table: pd.DataFrame) -> str:
    header = [table.index.name, *table.columns]
    rows = map(_markdown_row, table.itertuples())
    return "\n".join([_markdown_row(header), "|" + "---|" * len(header), *rows])


def _markdown_row(cells: Iterable[Any]) -> str:
    return f"| {' | '.join(map(_as_text, cells))} |"


def _as_text(value: Any) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
