import re
from datetime import date

import pytest

import geonlplify as geo

MONTHS = (
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
)


def shifted(text):
    return geo.augment(text, strategy="time", n=20)


@pytest.mark.parametrize("weekday", ["Montag,", "Montagabend,", "Mo.,"])
def test_a_date_keeps_its_form_and_its_weekday(weekday):
    variants = shifted(f"Der Sturm kam am {weekday} 3. Mai 2021 an die Küste.")
    assert len(variants) == 20
    for variant in variants:
        day, month, year = re.search(r" (\d\d?)\. (\w+) (\d{4}) an", variant).groups()
        assert date(int(year), MONTHS.index(month) + 1, int(day)).weekday() == 0


def test_a_date_in_digits_may_have_spaces():
    variants = shifted("Das Urteil fiel am 22. 08. 2013 und ist nun gültig.")
    assert all(re.search(r"am \d\d\. \d\d\. \d{4} und", each) for each in variants)
    assert any("22. 08." not in each for each in variants)


@pytest.mark.parametrize(
    "text", ["Seit 2004 Mitglied der Wehr", "Im Jahr 2004 Bäume gepflanzt", "2004 kam die Flut"]
)
def test_a_year_moves(text):
    assert shifted(text)


@pytest.mark.parametrize(
    "text",
    ["Es kamen 2000 Menschen.", "Der Bau von 2000 neuen Häusern", "Das kostet ab 1999 Euro."],
)
def test_a_count_stays(text):
    assert shifted(text) == []


def test_both_years_of_a_range_move():
    for variant in shifted("Seine Amtszeit von 1989 bis 1992 verlief ruhig."):
        first, last = map(int, re.findall(r"\d{4}", variant))
        assert last - first == 3
