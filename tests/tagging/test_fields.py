import pandas as pd
import pytest

import geonlplify as geo

PARIS_TEXAS = {
    "geonameid": 4717560,
    "name": "Paris",
    "type": "P",
    "fclass": "P",
    "fcode": "PPLA2",
    "lat": 33.66,
    "lon": -95.55,
    "country": "United States",
    "country_geonameid": 6252001,
    "admin1": "Texas",
}


def augment(fields, name="Paris", **options):
    span = {"start": 8, "end": 8 + len(name), "text": name, **fields}
    table = pd.DataFrame({"text": [f"Fire in {name}"], "spans": [[span]]})
    return geo.augment(table, spans="spans", keep_original=False, **options)


def test_the_fields_describe_the_new_place():
    ((new,),) = augment(PARIS_TEXAS | {"wikidata": "Q830149", "id": 7}, pool=["Nairobi"])["spans"]
    assert (new.pop("lat"), new.pop("lon")) == pytest.approx((-1.28, 36.82), abs=0.02)
    assert new.pop("admin1").startswith("Nairobi")
    assert new == {
        **{"start": 8, "end": 15, "text": "Nairobi", "geonameid": 184745, "name": "Nairobi"},
        **{"type": "P", "fclass": "P", "fcode": "PPLC", "country": "Kenya"},
        **{"country_geonameid": 192950, "wikidata": None, "id": 7},
    }


def test_other_spellings_keep_their_style():
    fields = {"label": "LOC", "geonames_id": "4717560", "Latitude": 33.7, "lng": -95.6}
    ((new,),) = augment(fields | {"country": "us", "height": 183}, pool=["Nairobi"])["spans"]
    assert (new["geonames_id"], new["country"], new["height"]) == ("184745", "ke", None)
    assert (round(new["Latitude"]), round(new["lng"])) == (-1, 37)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"wikidata": "Q90"}, {"wikidata": None}),
        ({"label": "LOC", "name": "Paris", "note": 1}, {"name": "Nairobi", "note": 1}),
    ],
)
def test_no_field_is_left_stale(old, new):
    ((span,),) = augment(old, pool=["Nairobi"])["spans"]
    assert new.items() <= span.items()


def test_the_level_follows_a_generalization():
    ((new,),) = augment(PARIS_TEXAS, strategy="generalization")["spans"]
    assert [new[key] for key in ("type", "fcode", "admin1")] == ["A", "PCLI", None]


@pytest.mark.parametrize(
    ("fields", "name", "country"),
    [
        ({"label": "LOC"}, "Paris", "France"),
        ({"geonameid": 4717560}, "Paris", "the United States"),
        ({"lat": 33.66, "lon": -95.55}, "Paris", "the United States"),
        ({"label": "LOC", "country": "US"}, "Paris", "the United States"),
        ({"geonameid": 99999999, "country": "Peru"}, "Paris", "Peru"),
        ({"lat": -9.0, "lon": -77.0, "country": "PE"}, "Zzyq", "Peru"),
    ],
)
def test_the_fields_say_which_place_is_meant(fields, name, country):
    assert augment(fields, name, strategy="generalization")["text"][0] == f"Fire in {country}"


def test_a_river_and_an_organisation_keep_their_fields():
    assert augment({"geonameid": 1, "fclass": "H", "fcode": "STM"}).empty
    assert augment({"label": "ORG", "lat": 48.8, "lon": 2.3}).empty


def test_a_dict_of_lists_is_read_and_written():
    cell = {"start": [0, 8], "end": [4, 12], "label": ["ORG", "LOC"], "country": [None, "IT"]}
    table = pd.DataFrame({"text": ["Lyon in Rome"], "spans": [cell]})
    new = geo.augment(table, spans="spans", pool=["Nairobi"]).iloc[1]
    assert new["text"] == "Lyon in Nairobi"
    assert new["spans"] == cell | {"end": [4, 15], "country": [None, "KE"]}


@pytest.mark.parametrize(
    ("spans", "message"),
    [
        ([(0, 10, "ORG"), (8, 12, "LOC")], r"\(0, 10\) and \(8, 12\) overlap in part.*\(row 1\)"),
        ([(8, 99, "LOC")], r"offsets inside their text.*\(row 1\)"),
        ([{"start": 8, "end": 12, "lat": "north", "lon": 3}], r"lat must be a number.*\(row 1\)"),
    ],
)
def test_bad_spans_are_refused_with_their_row(spans, message):
    table = pd.DataFrame({"text": ["No fire", "Fire in Rome"], "spans": [[], spans]})
    with pytest.raises(ValueError, match=message):
        geo.augment(table, spans="spans")
