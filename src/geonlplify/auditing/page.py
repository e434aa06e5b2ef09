"""A report as HTML. The templates escape everything that they are given."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from geonlplify.auditing import world_map
from geonlplify.auditing.findings import Findings
from geonlplify.auditing.verdict import percent, verdict
from geonlplify.checks import refuse
from geonlplify.text.markup import highlight

#: After Okabe and Ito's colours, which most colour-blind readers can tell apart.
PALETTE = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6f4e9c", "#7a7a7a")
_ROWS, _EXAMPLES = 8, 6


def render(report: Findings, template: str, sections: Iterable[Any] = ()) -> str:
    is_list = isinstance(sections, Iterable) and not isinstance(sections, str)
    sections = list(sections) if is_list else [sections]
    if not all(hasattr(section, "_repr_html_") for section in sections):
        refuse("sections", "a list of results of geonlplify.explain", sections, TypeError)
    reports = [report, report.after] if report.after else [report]
    labels = {label for each in reports for label in (*each.per_class.index, *each.places["label"])}
    labels |= {label for each in report.examples for label in (each.label, each.other_label)}
    labels |= set() if report.levels is None else set(report.levels.index)
    clearest = {(each.place, each.label): each for each in reversed(report.examples)}
    return (
        _environment()
        .get_template(template)
        .render(
            report=report,
            verdict=verdict(report),
            reports=reports,
            colour=dict(zip(sorted(labels, key=str), cycle(PALETTE))),
            pulls=_pulls(report),
            ties=[] if report.ties is None else _records(report.ties.query("low > 0")),
            examples=list(reversed(clearest.values()))[:_EXAMPLES],
            sections=[section._repr_html_() for section in sections],
        )
    )


def _pulls(report: Findings) -> list[dict[str, Any]]:
    """The strongest pulls, each with what is left of it in the second model."""
    rows = _records(report.clear_places)
    if not report.after:
        return rows
    left = {(row.full_name, row.label): row.pull for row in report.after.places.itertuples()}
    return [row | {"after": left.get((row["full_name"], row["label"]), 0.0)} for row in rows]


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return table.head(_ROWS).to_dict("records")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("geonlplify.auditing"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"world_map": world_map, "highlight": highlight}
    environment.filters |= {"percent": percent, "count": "{:,}".format}
    return environment
