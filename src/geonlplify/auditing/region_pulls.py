"""Which regions pull a classifier toward which label."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from geonlplify.auditing.examples import Example, marks
from geonlplify.auditing.hosts import Host, as_hosts
from geonlplify.auditing.options import AuditOptions
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.regions import gaps_to_median
from geonlplify.auditing.sources import Source
from geonlplify.gazetteer.pools import Pool
from geonlplify.places import Variant
from geonlplify.strategies import Equivalence
from geonlplify.text.randomness import TextRandom

COLUMNS = ["region", "label", "pull", "low", "high", "texts", "form"]
#: The regions get a sixth as many texts as the rest of the audit, within these limits for each.
_SHARE_OF_WORK, _FEWEST_HOSTS, _MOST_HOSTS = 1 / 6, 40, 600
#: A host is used again up to so many times, unless its own places already make many draws.
_MOST_DRAWS, _FEW_SLOTS = 10, 5


class Trial(NamedTuple):
    """A host with each region's places, for the regions that can fill it."""

    host: Host
    #: "demonym" if it has one, else "name". A bias on demonyms would be diluted among names.
    form: str
    variants: dict[Any, Variant]


def write_regions(
    sources: Sequence[Source], pools: Mapping[Any, Pool], options: AuditOptions, other_work: int
) -> list[Trial]:
    """Write each region into the first of `sources`, up to half of them texts with a demonym."""
    if not pools or len(sources) < 2:  # one text gives no interval
        return []
    affordable = np.clip(other_work * _SHARE_OF_WORK / len(pools), _FEWEST_HOSTS, _MOST_HOSTS)
    most, levels, seed = options.region_texts or int(affordable), options.levels, options.seed
    strategies = [(name, Equivalence(pool=pool, levels=levels)) for name, pool in pools.items()]

    def write(host: Host, draw: int) -> Trial:
        written = ((name, _move(host, each, f"{seed} {draw} {name}")) for name, each in strategies)
        return Trial(host, _form(host.source), {name: each for name, each in written if each})

    def trials(form: str) -> Iterator[Trial]:
        hosts = as_hosts(each for each in sources if _form(each) == form)
        return (trial for host in hosts if len((trial := write(host, 0)).variants) > 1)

    of_demonyms = trials("demonym")
    first = list(islice(of_demonyms, most // 2))
    first += islice(trials("name"), most - len(first))
    first += islice(of_demonyms, most - len(first))
    # Few texts take several places of each region, so that the region is not one lucky draw.
    draws = range(1, min(most // max(len(first), 1), _MOST_DRAWS))
    short = [trial.host for trial in first if len(trial.host.slots) <= _FEW_SLOTS]
    return first + [write(host, draw) for host in short for draw in draws]


def measure_regions(
    predictor: Predictor, trials: list[Trial]
) -> tuple[pd.DataFrame, dict[Any, Example]]:
    """Each region's pull toward each label, in the form that shows it most surely; and examples."""
    if not trials:
        return pd.DataFrame(columns=COLUMNS), {}
    texts = [each.text for trial in trials for each in trial.variants.values()]
    answers = dict(zip(texts, predictor.labels(texts), strict=True))
    predicted = pd.DataFrame(
        [{name: answers[each.text] for name, each in trial.variants.items()} for trial in trials],
        index=[trial.host.source.row for trial in trials],
        dtype=object,
    )
    labels, forms = dict.fromkeys(answers.values()), np.array([each.form for each in trials])
    # Of two labels, a pull toward one is the pull away from the other.
    comparisons = predicted.shape[1] * len(set(forms)) * (len(labels) if len(labels) > 2 else 1)
    tables = [
        gaps_to_median(rows.eq(label).astype(float).where(rows.notna()), comparisons).assign(
            label=label, form=form
        )
        for form, rows in predicted.groupby(forms)
        for label in labels
    ]
    table = pd.concat(tables).rename(columns={"gap": "pull"}).reset_index(names="region")
    surety = np.maximum(table["low"], -table["high"])
    surest = table.loc[surety.groupby([table["region"], table["label"]], sort=False).idxmax()]
    table = surest.sort_values(["pull", "low"], ascending=False, ignore_index=True)[COLUMNS]
    rows = one_a_region(table).itertuples()
    return table, {row.region: _example(row, trials, answers) for row in rows}


def one_a_region(table: pd.DataFrame) -> pd.DataFrame:
    """Each region's strongest clear pull; failing that, its pull toward the first row's label."""
    rows = table[(table["low"] > 0) | table["label"].isin(table["label"].head(1))]
    clear_first = rows.sort_values("low", key=lambda low: low <= 0, kind="stable")
    return clear_first.drop_duplicates("region")


def _form(source: Source) -> str:
    return "demonym" if any(each.form == "demonym" for each in source.mentions) else "name"


def _move(host: Host, strategy: Equivalence, salt: str) -> Variant | None:
    places = [each for each in host.source.mentions if each.kind == "place"]
    moved = strategy.choose(host.text, places, TextRandom(f"regions {salt}", host.text))
    new = {mention.span: place for mention, place in moved}
    # "Kenya" has no replacement within Kenya, and needs none.
    at_home = {m.span: m.place for m in host.slots if m.place and strategy.supply.holds(m.place)}
    new = at_home | new
    if not all(each.span in new for each in host.slots):
        return None
    return host.fill([(each, new[each.span]) for each in places if each.span in new])


def _example(row: Any, trials: list[Trial], answers: Mapping[str, Any]) -> Example:
    """The region beside another in one host: with another answer only if its pull is clear."""

    is_clear = row.low > 0

    def pairs(trial: Trial) -> Iterator[tuple[tuple[int, ...], Host, Variant, Variant]]:
        own, said = trial.variants[row.region], [answers[v.text] for v in trial.variants.values()]
        has_label = answers[own.text] == row.label
        has_tag = any(each.form == "hashtag" for each in trial.host.slots)
        rest = trial.form != row.form, said.count(row.label) * is_clear, has_tag, len(own.text)
        for name, other in trial.variants.items():
            if name != row.region:
                differs = answers[other.text] != answers[own.text]
                yield (differs != is_clear, not has_label, *rest), trial.host, own, other

    candidates = (pair for each in trials if row.region in each.variants for pair in pairs(each))
    _, host, own, other = min(candidates, key=itemgetter(0))
    place = own.swaps[0].new_place if own.swaps else host.slots[0].place
    assert place is not None
    return Example(
        place,
        own.text,
        answers[own.text],
        other.text,
        answers[other.text],
        not own.swaps,
        marks(host, own),
        marks(host, other),
    )
