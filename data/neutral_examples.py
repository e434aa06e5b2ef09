"""Labelled texts for the scorer that the languages share, with altered copies."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

import numpy as np
from corpora import Record
from gazetteer_build.drafts import read_curated
from language_corpora import training_records

from geonlplify.gazetteer import world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.base import Language
from geonlplify.lang.index import is_at_home, name_index
from geonlplify.places import LEVELS
from geonlplify.text.folding import key_of

TEMPLATE_COPIES = 25
#: The shares of the texts that get a copy in lower case, in capitals and as a headline.
RECASINGS = (str.lower, 0.15), (str.upper, 0.05), (str.title, 0.05)
STATE_CODES = "SP RJ MG RS SC PR BA PE".split()


@cache
def fillings(language: Language) -> dict[str, tuple[list[str], str]]:
    """For each slot of a template, what can fill it and its label."""
    gazetteer, names, index = world(), names_in(language.code), name_index(language)

    def named(chosen: np.ndarray) -> list[str]:
        return [names.name(row) for row in np.flatnonzero(chosen & names.is_known).tolist()]

    people, at_home = gazetteer.population, is_at_home(language)
    is_city, is_country = (gazetteer.level == LEVELS.index(each) for each in ("city", "country"))
    is_state = (gazetteer.level == LEVELS.index("state")) & at_home & (people > 500_000)
    countries = named(is_country & gazetteer.replaces)
    known = named(is_city & (people > np.where(at_home, 150_000, 900_000)) | is_state)
    towns = named(is_city & at_home & (people > 5000))
    surnames = [
        name
        for name in towns + named(is_city & ~at_home & (people > 5000))[::10]
        if name.isalpha() and all(each.prior < 5.3 for each in index.meanings(key_of(name)))
    ]
    return {
        "town": (towns + 5 * named(is_city & at_home & (people > 50_000)), "LOC"),
        "place": (known + 3 * countries, "LOC"),
        "country": (countries, "LOC"),
        "code": (STATE_CODES, "LOC"),
        "first": ([name.title() for name in sorted(language.words.first_names)], "PER"),
        "given": (
            [n.title() for n in sorted(language.words.first_names) if index.meanings(n)],
            "PER",
        ),
        "last": (surnames, "PER"),
        "other": (surnames, "MISC"),
    }


def assemble(pieces: list[tuple[str, str | None]]) -> Record:
    """A record from stretches of text, each with its label or none."""
    text, spans = "", []
    for piece, label in pieces:
        if label:
            spans.append({"start": len(text), "end": len(text) + len(piece), "type": label})
        text += piece
    return {"text": text, "spans": spans}


def written(language: Language, rng: random.Random) -> Iterator[Record]:
    for (template,) in read_curated(f"{language.code}/templates") * TEMPLATE_COPIES:
        pieces = []
        for literal, slot, *_ in Formatter().parse(template):
            pieces.append((literal, None))
            if slot:
                names, label = fillings(language)[slot]
                name = rng.choice(names)
                pieces.append((name.replace(" ", "") if literal.endswith("#") else name, label))
        yield assemble(pieces)


def renamed(record: Record, language: Language, rng: random.Random) -> Record:
    """Small towns for places and for surnames, so that only the words around can tell."""
    pieces, done, text = [], 0, record["text"]
    for span in sorted(record["spans"], key=lambda span: span["start"]):
        name, label = text[span["start"] : span["end"]], span["type"]
        if span["start"] < done:
            continue
        if name.istitle() and label == "PER" and " " in name and rng.random() < 0.25:
            name = re.sub(r"^\w+", rng.choice(fillings(language)["given"][0]), name)
        elif name.istitle() and label == "PER":
            name = re.sub(r"\w+$", rng.choice(fillings(language)["last"][0]), name)
        elif name.istitle() and name.isalpha() and label == "LOC" and rng.random() < 0.6:
            name = rng.choice(fillings(language)["town"][0])
        pieces += (text[done : span["start"]], None), (name, label)
        done = span["end"]
    return assemble([*pieces, (text[done:], None)])


def examples_in(folder: Path, language: Language, rng: random.Random) -> list[Record]:
    """Each has a `source`, which its copies share. `is_original` marks those of the corpora."""
    records = [each | {"is_original": True} for each in training_records(folder, language.code)]
    examples = []
    for source, record in enumerate([*records, *written(language, rng)]):
        copies, text = [record], record["text"]
        for recase, share in RECASINGS:
            if rng.random() < share and len(recase(text)) == len(text):
                copies.append({"text": recase(text), "spans": record["spans"]})
        if record.get("is_original") and record["spans"] and rng.random() < 0.5:
            copies.append(renamed(record, language, rng))
        examples += [copy | {"source": source} for copy in copies]
    return examples
