from pathlib import Path

import pytest

from geonlplify.lang import de
from geonlplify.lang.de.nouns import CASES, noun_of
from geonlplify.lang.place_tables import places_of, read_lines


def test_each_line_of_the_table_is_a_place_with_a_german_name():
    keys = [key for key, *_ in read_lines(Path(de.__file__).with_name("places.txt"))]
    assert [key for key in keys if not any(map(noun_of, places_of(key)))] == []


@pytest.mark.parametrize(
    ("key", "forms"),
    [
        ("NL", "die Niederlande, die Niederlande, den Niederlanden, der Niederlande"),
        ("Middle East", "der Nahe Osten, den Nahen Osten, dem Nahen Osten, des Nahen Ostens"),
        ("DE/Saarland", "das Saarland, das Saarland, dem Saarland, des Saarlands"),
        ("FR/Alsace", "das Elsass, das Elsass, dem Elsass, des Elsass"),
    ],
)
def test_declension(key, forms):
    noun = noun_of(places_of(key)[0])
    assert ", ".join(f"{noun.article(case)} {noun.form(case)}" for case in CASES) == forms
