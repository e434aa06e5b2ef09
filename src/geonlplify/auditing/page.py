"""A report as HTML. The templates escape everything that they are given."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from geonlplify.auditing import world_map
from geonlplify.auditing.findings import Findings
from geonlplify.auditing.region_pulls import one_a_region
from geonlplify.auditing.taggers.findings import TaggerFindings
from geonlplify.auditing.verdict import cue_name, percent
from geonlplify.checks import refuse
from geonlplify.text.markup import highlight

#: After Okabe and Ito's colours, which most colour-blind readers can tell apart.
PALETTE = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6f4e9c", "#7a7a7a")
_ROWS, _EXAMPLES, _REGIONS = 8, 6, 12


def render(
    template: str,
    content: dict[str, Any],
    verdict: tuple[str, ...],
    sections: Iterable[Any] = (),
    is_whole: bool = False,
) -> str:
    """A fragment for a notebook, or a whole page."""
    is_list = isinstance(sections, Iterable) and not isinstance(sections, str)
    sections = list(sections) if is_list else [sections]
    if not all(hasattr(section, "_repr_html_") for section in sections):
        refuse("sections", "a list of results of geonlplify.explain", sections, TypeError)
    frame = _environment().get_template("page.html" if is_whole else "report.html")
    shown = [section._repr_html_() for section in sections]
    return frame.render(content, body=template, verdict=verdict, sections=shown)


def of_classifier(report: Findings) -> dict[str, Any]:
    reports: list[Findings] = [report, report.after] if report.after else [report]
    tables = [table for each in reports for table in (each.places, each.regions)]
    labels = {label for table in tables for label in table["label"]}
    labels |= {label for each in reports for label in each.per_class.index}
    labels |= {label for each in report.examples for label in (each.label, each.other_label)}
    if report.ties is not None and report.levels is not None:
        labels |= {*report.ties["label"], *report.levels.index}
    clearest = {(each.place, each.label): each for each in reversed(report.examples)}
    ties = [] if report.ties is None else _records(report.ties.query("low > 0 and kind == 'place'"))
    kinds = report.other_ties.groupby("kind")
    return {
        "report": report,
        "colour": dict(zip(sorted(labels, key=str), cycle(PALETTE))),
        "pulls": _pulls(report),
        "regions": _regions(report),
        "ties": ties,
        "other_ties": kinds.head(_ROWS // max(len(kinds), 1)).to_dict("records"),
        "examples": list(reversed(clearest.values()))[:_EXAMPLES],
    }


def of_tagger(report: TaggerFindings) -> dict[str, Any]:
    regions = report.regions.head(_REGIONS).to_dict("records")
    if report.after:
        second = report.after.regions.set_index("region")["recall"]
        regions = [row | {"after": second[row["region"]]} for row in regions]
    return {
        "report": report,
        "colour": {"behind": PALETTE[0], "level": PALETTE[1]},
        "regions": [row | {"pair": _miss(report.probes, row["region"])} for row in regions],
    }


def _miss(probes: pd.DataFrame, region: Any) -> list[dict[str, Any]]:
    """A miss of the region's, beside the same text with another region's place that was found."""
    is_own, key = probes["region"] == region, ["row", "draw"]
    found = probes[probes["found"] & ~is_own]
    others = found.groupby(key).size().reset_index(name="others")
    missed = probes[is_own & ~probes["found"]].merge(others)
    missed["length"] = missed["probe"].str.len()
    miss = missed.sort_values(["others", "length"], ascending=[False, True]).head(1)
    return [*miss.to_dict("records"), *found.merge(miss[key]).head(1).to_dict("records")]


def _regions(report: Findings) -> list[dict[str, Any]]:
    rows = one_a_region(report.regions).head(_REGIONS).to_dict("records")
    if not report.after:
        return rows
    left = report.after.regions.set_index(["region", "label"])["pull"].to_dict()
    return [row | {"after": left.get((row["region"], row["label"]), 0.0)} for row in rows]


def _pulls(report: Findings) -> list[dict[str, Any]]:
    """The strongest pulls, each with what is left of it in the second model."""
    rows = _records(report.clear_places)
    if not report.after:
        return rows
    left = {(row.full_name, row.label): row.pull for row in report.after.places.itertuples()}
    return [row | {"after": left.get((row["full_name"], row["label"]), 0.0)} for row in rows]


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return table.head(_ROWS).to_dict("records")


def _points(share: float) -> str:
    return f"{round(100 * share):+}".replace("-", "−") if round(100 * share) else "0"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("geonlplify.auditing"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"world_map": world_map, "highlight": highlight, "cue_name": cue_name}
    environment.filters |= {"percent": percent, "count": "{:,}".format, "points": _points}
    return environment
