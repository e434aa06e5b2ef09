"""How well and how fast places are found and resolved, on texts that were not trained on.

    python benchmarks/places.py DATA_FOLDER

A gold country, state, county or settlement is found if a mention overlaps it. A mention is wrong if
it overlaps no gold span of any type. Demonyms and parts of longer hashtags are left out on both
sides. Resolution is the share of the gold places found that get the right country.

The worldwide newswire marks all entities, and rivers and streets as places. There, recall is over
the gold places whose name the gazetteer has, and a mention is wrong if it overlaps no entity or
only a person.
"""

import argparse
import json
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from geonlplify import find_places
from geonlplify.entities.places import Places
from geonlplify.gazetteer import NameKind, world
from geonlplify.geocoding.offline import OfflineGeocoder
from geonlplify.ner.spacy import reconcile
from geonlplify.options import FindingOptions
from geonlplify.places import LEVELS, Mention, Span
from geonlplify.text.batching import batches
from geonlplify.text.folding import key_of

sys.path.insert(0, str(Path(__file__).parents[1] / "data"))
from corpora import Part, Record, read_spans

SETS = {
    "crisis tweets": ["idrisi_r"],
    "crisis tweets, geocoded": ["idrisi_d"],
    "everyday tweets": ["btc", "wnut17"],
    "news": ["lgl"],
}
SCORED_TYPES = {"Country", "State", "County", "City/town", "P", "A", "LOC", "location"}
UNSCORED = {"type": None}
#: Sentences that start with a city, none of them among the recogniser's training patterns.
OPENINGS = [
    "{} is flooded.",
    "{} has opened two shelters.",
    "{} was without power on Sunday.",
    "{} closes its schools",
    "{} expects more snow tonight.",
    "{} will test its sirens at noon.",
]


def is_left_out(text: str, start: int, end: int) -> bool:
    meaning = world().likeliest(key_of(text[start:end]))
    if meaning and meaning.kind in (NameKind.DEMONYM, NameKind.PEOPLE):
        return True
    start += text[start] == "#"
    tag = re.search(r"#(\w*)$", text[max(0, start - 140) : start])
    return bool(tag and (tag[1] or re.match(r"\w", text[end : end + 1])))


def gold_country(span: Record) -> str | None:
    if "country_geonameid" in span:
        return COUNTRY_CODES.get(span["country_geonameid"])
    return span.get("country")


def judge(record: Record, mentions: list[Mention]) -> Iterator[tuple[str, int, int]]:
    """A verdict, with its offsets, on each gold place and each mention of one text."""
    text = record["text"]
    mentions = [mention for mention in mentions if not is_left_out(text, *mention.span)]
    for mention in mentions:
        hit = any(s["start"] < mention.end and mention.start < s["end"] for s in record["spans"])
        yield "right" if hit else "wrong", *mention.span
    for span in record["spans"]:
        start, end = span["start"], span["end"]
        if span.get("type") in SCORED_TYPES and not is_left_out(text, start, end):
            hits = [mention for mention in mentions if start < mention.end and mention.start < end]
            yield "found" if hits else "missed", start, end
            if hits and (country := gold_country(span)):
                is_right = hits[0].place and hits[0].place.country_code == country
                yield "resolved" if is_right else "misplaced", start, end


def read_sets(folder: Path, part: Part) -> Iterator[tuple[str, list[Record]]]:
    for name, corpora in SETS.items():
        yield name, [record for corpus in corpora for record in read_spans(folder, corpus, part)]
    regions = defaultdict(list)
    for record in read_spans(folder, "worldwide", part):
        text = record["text"]
        spans = [
            span if world().meanings(key_of(text[span["start"] : span["end"]])) else span | UNSCORED
            for span in record["spans"]
            if span["type"] != "PER"
        ]
        regions[record["region"]].append({"text": text, "spans": spans})
    for region, records in sorted(regions.items()):
        yield f"worldwide news, {region}", records


def share_of_opening_cities() -> float:
    """How often a large city of the US, the UK, Canada or Australia is found as a first word."""
    gazetteer = world()
    is_large = (gazetteer.level == LEVELS.index("city")) & (gazetteer.population > 100_000)
    cities = map(gazetteer.place, is_large.nonzero()[0].tolist())
    names = [city.name for city in cities if city.country_code in ("US", "GB", "CA", "AU")]
    found = find_places([opening.format(name) for name in names for opening in OPENINGS])
    return sum(bool(mentions) and mentions[0].start == 0 for mentions in found) / len(found)


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def recognise(name: str, texts: list[str], saved: Path | None) -> Iterator[tuple[str, list, float]]:
    """A label, the spans and the CPU seconds, for each way to use the recogniser."""
    recognizer = Places(FindingOptions(recognizer=name)).recognizer
    recognizer.recognize(["Warm up in Paris."])
    if name == "builtin":
        yield (
            name,
            *timed(lambda: [row for part in batches(texts) for row in recognizer.recognize(part)]),
        )
        return
    if saved and saved.exists():
        rows, seconds = json.loads(saved.read_text())
        entities = [[Span(*span) for span in row] for row in rows]
    else:
        entities, seconds = timed(lambda: recognizer.entities(texts))
        if saved:
            saved.write_text(json.dumps([entities, seconds]))
    yield f"{name}, its entities", entities, seconds
    spans, more = timed(lambda: reconcile(texts, entities))
    yield f"{name}, as recognizer=", spans, seconds + more


def score(
    records: list[Record], spans: list[list[Span]], seconds: float
) -> dict[str, float | None]:
    texts = [record["text"] for record in records]
    found, more = timed(lambda: OfflineGeocoder().geocode(texts, spans))
    n = Counter(
        verdict for pair in zip(records, found, strict=True) for verdict, *_ in judge(*pair)
    )
    precision = n["right"] / (n["right"] + n["wrong"])
    recall = n["found"] / (n["found"] + n["missed"])
    located = n["resolved"] + n["misplaced"]
    return {
        "precision": precision,
        "recall": recall,
        "F1": 2 * precision * recall / (precision + recall),
        "resolution": n["resolved"] / located if located else None,
        "texts/s": float(f"{len(texts) / (seconds + more):.3g}"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=["dev", "test"], default="test")
    parser.add_argument(
        "--recognizers", nargs="+", default=["builtin", "en_core_web_sm", "en_core_web_trf"]
    )
    parser.add_argument(
        "--keep", type=Path, help="a folder in which to keep spaCy's spans for a rerun"
    )
    args = parser.parse_args()
    rows = []
    for name, records in read_sets(args.folder, args.part):
        texts = [record["text"] for record in records]
        for recognizer in args.recognizers:
            saved = args.keep and args.keep / f"{recognizer}-{name}-{args.part}.json"
            for label, spans, seconds in recognise(recognizer, texts, saved):
                row = {"texts": f"{name} ({len(texts):,})", "recogniser": label}
                rows.append(row | score(records, spans, seconds))
    print(pd.DataFrame(rows).round(3).to_string(index=False, na_rep=""))
    print(f"Large cities found as the first word: {share_of_opening_cities():.1%}")


COUNTRY_CODES = {
    country.geonames_id: country.country_code
    for country in map(world().place, world().country_rows.tolist())
}

if __name__ == "__main__":
    main()
