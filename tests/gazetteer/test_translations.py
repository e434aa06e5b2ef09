import pickle

import numpy as np
import pytest

from geonlplify import bundled
from geonlplify.gazetteer import NameKind, translations, world
from geonlplify.gazetteer.names import country_codes, named_place
from geonlplify.gazetteer.translations import languages, names_in
from geonlplify.text.folding import key_of

CODES = ("fr", "es", "pt", "it", "de")


def place(name):
    return named_place("name", name)


@pytest.mark.parametrize(
    "line",
    [
        "United States|États-Unis|Estados Unidos|Estados Unidos|Stati Uniti|Vereinigte Staaten",
        "Hong Kong|Hong Kong|Hong Kong|Hong Kong|Hong Kong|Hongkong",
        "Iran|Iran|Irán|Irã|Iran|Iran",
        "Asia|Asie|Asia|Ásia|Asia|Asien",
        "Siberia|Sibérie|Siberia|Sibéria|Siberia|Sibirien",
        "Bavaria|Bavière|Baviera|Baviera|Baviera|Bayern",
        "Scotland|Écosse|Escocia|Escócia|Scozia|Schottland",
        "Saxony|Saxe|Sajonia|Saxônia|Sassonia|Sachsen",
        "Borno|Borno|Borno|Borno|Borno|Borno",
        "Gyeonggi|Gyeonggi|Gyeonggi|Gyeonggi|Gyeonggi|Gyeonggi",
        "Milan|Milan|Milán|Milão|Milano|Mailand",
        "London|Londres|Londres|Londres|Londra|London",
        "Mexico City|Mexico|Ciudad de México|Cidade do México|Città del Messico|Mexiko-Stadt",
        "Khulna|Khulna|Khulna|Khulna|Khulna|Khulna",
        "Lodwar|Lodwar|Lodwar|Lodwar|Lodwar|Lodwar",
    ],
)
def test_places_have_the_names_that_newspapers_write(line):
    english, *expected = line.split("|")
    assert [place(english).names[code] for code in CODES] == expected


@pytest.mark.parametrize("name", ["Harris County", "Sadr City", "South Tangerang"])
def test_an_untranslated_english_name_is_not_sure(name):
    assert dict(place(name).names) == {}
    assert place(name).name_in("de") == name


@pytest.mark.parametrize("code", CODES)
def test_every_country_has_a_name_that_is_no_label(code):
    names = [names_in(code).name(row) for row in world().country_rows.tolist()]
    assert all(names) and len(set(names)) == len(names)
    assert not [name for name in names if set(name) & set("(,") or "Kinshasa" in name]


@pytest.mark.parametrize("code", CODES)
def test_a_name_means_its_place(code):
    names = names_in(code)
    rows = np.flatnonzero(names.is_known & world().replaces & (world().population > 300_000))
    assert len(rows) > 2000
    for row in rows.tolist():
        assert row in [meaning.row for meaning in names.meanings(key_of(names.name(row)))]


@pytest.mark.parametrize(
    ("code", "written", "english", "kind"),
    [
        ("fr", "RDC", "DRC", NameKind.CODE),
        ("fr", "Grande-Bretagne", "United Kingdom", NameKind.ALIAS),
        ("fr", "Angleterre", "England", NameKind.NAME),
        ("es", "EE. UU.", "United States", NameKind.CODE),
        ("es", "Holanda", "Netherlands", NameKind.ALIAS),
        ("pt", "Moscovo", "Moscow", NameKind.ALIAS),
        ("pt", "MG", "Minas Gerais", NameKind.CODE),
        ("it", "Medio Oriente", "Mideast", NameKind.NAME),
        ("de", "Muenchen", "Munich", NameKind.ALIAS),
    ],
)
def test_aliases_and_codes(code, written, english, kind):
    likeliest = names_in(code).index[key_of(written)][0]
    assert (likeliest.row, likeliest.kind) == (place(english).row, kind)


def test_an_english_exonym_is_no_name_at_home():
    assert place("Milan").row not in [meaning.row for meaning in names_in("it").meanings("milan")]
    assert names_in("de").meanings("no such place") == []


def test_arguments_take_native_names_where_english_has_none():
    assert country_codes(["Allemagne", "Elfenbeinküste", "EE. UU."]) == ("DE", "CI", "US")
    assert place("Mailand") == place("Milan") == place("Milan, Lombardei")
    assert place("Bavière") == place("Bavaria")
    assert (place("Monaco").level, place("Mexico").level) == ("country", "country")


def test_names_travel_with_a_pickled_place():
    packed = pickle.dumps(place("Milan"))
    assert len(packed) < 2000
    assert tuple(pickle.loads(packed).names) == languages() == tuple(sorted(CODES))


def test_names_of_another_gazetteer_are_refused(monkeypatch):
    stale = bundled.load("names_de") | {"gazetteer": np.array(1)}
    monkeypatch.setattr(translations.bundled, "load", lambda name: stale)
    with pytest.raises(RuntimeError, match=r"names_de\.npz was built for another gazetteer"):
        names_in.__wrapped__("de")
