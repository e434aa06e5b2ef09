"""Swaps in Spanish, with no option but the pool or the strategy."""

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "pool", "expected"),
    [
        (
            "El gobierno mexicano y las tropas de allí",
            "France",
            "El gobierno francés y las tropas de allí",
        ),
        ("Las tropas chilenas llegaron ayer", "France", "Las tropas francesas llegaron ayer"),
        ("La policía canadiense cerró la calle", "Peru", "La policía peruana cerró la calle"),
        ("Llegó la ayuda de Chile", "United Kingdom", "Llegó la ayuda del Reino Unido"),
        ("Fuerte sismo en el Perú esta noche", "Japan", "Fuerte sismo en Japón esta noche"),
        ("Hay heridos y Chile pide ayuda", "Italy", "Hay heridos e Italia pide ayuda"),
        ("Hay heridos e Italia pide ayuda", "Chile", "Hay heridos y Chile pide ayuda"),
        ("Fuerte sismo en Chile este martes", "India", "Fuerte sismo en la India este martes"),
        ("Hay dos muertos en EE. UU.", "Peru", "Hay dos muertos en Perú."),
        ("Hubo un incendio en Madrid", "Cairo", "Hubo un incendio en El Cairo"),
        ("Marcó el argentino Gabriel Batistuta", "France", "Marcó el francés Gabriel Batistuta"),
        ("Chile está preparado para la lluvia", "Peru", "Perú está preparado para la lluvia"),
        ("#FuerzaChile estamos con ustedes", "Japan", "#FuerzaJapón estamos con ustedes"),
        (
            "#PrayForChile fuerza a todos los chilenos",
            "Spain",
            "#PrayForSpain fuerza a todos los españoles",
        ),
    ],
)
def test_the_words_around_follow_the_name(text, pool, expected):
    assert geo.augment(text, pool=pool) == [expected]


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("Chile está preparado para la lluvia", "France"),
        ("Ayer perdió el Barcelona en su casa", "Lima"),
        ("En la segunda vuelta Zuluaga aventaja a Santos", "Lima"),
        ("Hubo un accidente en San José de Sanare", "Lima"),
        ("Empieza la prueba de lengua extranjera (inglés)", "France"),
        ("Una semana después del sismo - Prensa Latina", "Lima"),
        ("Estudia en la Universidad de Chile", "Peru"),
        ("El libro está escrito en español", "France"),
        ("La peste porcina africana avanza", "Asia"),
    ],
)
def test_a_swap_that_could_be_wrong_is_not_made(text, pool):
    assert geo.augment(text, pool=pool) == []


@pytest.mark.parametrize(
    ("strategy", "text", "expected"),
    [
        ("generalization", "Terremoto en Chicago", "Terremoto en Estados Unidos"),
        (
            "generalization",
            "Hubo un incendio en la ciudad de Londres",
            "Hubo un incendio en el Reino Unido",
        ),
        ("generalization", "Hubo un sismo en Lima, Perú", "Hubo un sismo en Perú"),
        ("mask", "Llegó la ayuda del Reino Unido", "Llegó la ayuda de [PLACE]"),
    ],
)
def test_other_strategies(strategy, text, expected):
    assert geo.augment(text, strategy=strategy) == [expected]


@pytest.mark.parametrize("text", ["El alcalde de Lima habló ayer"])
def test_a_place_that_only_a_town_can_be_is_not_generalized(text):
    assert geo.find_places(text)
    assert geo.augment(text, strategy="generalization") == []


def test_a_person_stays_and_the_town_is_spains():
    text = "Pedro Sánchez visita Valencia tras las lluvias"
    assert [mention.place.country_code for mention in geo.find_places(text)] == ["ES"]
    assert geo.augment(text, pool="Lima") == ["Pedro Sánchez visita Lima tras las lluvias"]


def test_each_adjective_agrees():
    variants = geo.augment(
        "El gobierno mexicano y las tropas chilenas", pool=["France", "Germany"], n=2
    )
    assert set(variants) == {
        "El gobierno francés y las tropas alemanas",
        "El gobierno alemán y las tropas francesas",
    }
