"""Floors on finding and resolving, and a text that each step of the recogniser decides."""

import re
from pathlib import Path

import numpy as np
import pytest

import geonlplify as geo
from geonlplify import bundled, lang
from geonlplify.ner.features import SCHEMA, Features
from geonlplify.ner.scorer import Scorer
from geonlplify.ner.vocabulary import vocabulary

MARK = re.compile(r"\[([^|]+)\|(\w\w)\]")


def read(line):
    """The text, and the country of the place at each offset."""
    marks = MARK.finditer(line)
    return MARK.sub(r"\1", line), {len(MARK.sub(r"\1", line[: m.start()])): m[2] for m in marks}


def test_the_floors():
    lines = Path(__file__).with_name("labelled.txt").read_text(encoding="utf-8").splitlines()
    texts, gold = zip(*map(read, lines[1:]), strict=True)
    found = [(m, own) for row, own in zip(geo.find_places(texts), gold, strict=True) for m in row]
    right = [(m.place, own[m.start]) for m, own in found if m.start in own]
    assert 2 * len(right) / (len(found) + sum(map(len, gold))) >= 0.96
    assert np.mean([bool(place) and place.country_code == code for place, code in right]) >= 0.96


@pytest.mark.parametrize(
    "change",
    [
        lambda weights: {"schema": bundled.pack(bundled.unpack(weights["schema"])[::-1])},
        lambda weights: {"vectors": weights["vectors"][1:]},
    ],
)
def test_weights_for_other_features_are_refused(change):
    weights = bundled.load("recognizer_en")
    with pytest.raises(RuntimeError, match="trained on other features"):
        Scorer(
            Features(vocabulary(lang.load("en")), weights).sizes, SCHEMA, weights | change(weights)
        )


def count_found(template, names):
    texts = [template.format(name) for name in names]
    found = geo.find_places(texts)
    return sum(m.text == name for name, row in zip(names, found, strict=True) for m in row)


def test_a_name_keeps_one_sense_in_a_text():
    towns = ["Marion", "Clinton", "Dalton", "Preston", "Lawton", "Benton", "Milton", "Fulton"]
    template = "Roads in {0} are shut. Schools in {0} closed. {0} reported no deaths."
    assert count_found(template, towns) >= 22


def test_sure_places_vouch_for_doubtful_ones_of_their_state():
    towns = ["Madison", "Monroe", "Jefferson", "Perry", "Douglas", "Griffin", "Dalton", "Newnan"]
    lead = "Storms crossed Georgia on Monday, with damage in Atlanta, Savannah, Macon and Valdosta."
    assert count_found(lead + " {} lost power.", towns) >= 4
