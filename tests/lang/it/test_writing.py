"""Swaps in Italian, with no option but the pool or the strategy."""

import re

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "pool", "expected"),
    [
        ("Sono arrivati aiuti dagli Stati Uniti", "France", "Sono arrivati aiuti dalla Francia"),
        ("Forte terremoto in Giappone", "United States", "Forte terremoto negli Stati Uniti"),
        ("Forte terremoto in Giappone", "Cuba", "Forte terremoto a Cuba"),
        ("Forte terremoto in Giappone", "United Kingdom", "Forte terremoto nel Regno Unito"),
        ("La Francia ha chiuso i porti", "Yemen", "Lo Yemen ha chiuso i porti"),
        ("Siamo vicini al Giappone", "Italy", "Siamo vicini all'Italia"),
        ("È il treno più veloce d'Italia", "Japan", "È il treno più veloce del Giappone"),
        ("Una forte scossa a Modena", "Ancona", "Una forte scossa ad Ancona"),
        (
            "La grandine ferma i treni https://t.co/x #Grecia",
            "Japan",
            "La grandine ferma i treni https://t.co/x #Giappone",
        ),
        ("Che paura questa notte #Italy", "Germany", "Che paura questa notte #Germany"),
        ("Una forte scossa a Modena", "L'Aquila", "Una forte scossa all'Aquila"),
        ("Gli italiani hanno paura", "Germany", "I tedeschi hanno paura"),
        ("Un crollo a Bondeno (FE) nella notte", "Ancona", "Un crollo ad Ancona nella notte"),
        (
            "Ha parlato il sindaco di Roma Ignazio Marino",
            "Ancona",
            "Ha parlato il sindaco di Ancona Ignazio Marino",
        ),
        ("Le navi russe sono arrivate", "Greece", "Le navi greche sono arrivate"),
        ("Giappone, forte scossa nella notte", "Italy", "Italia, forte scossa nella notte"),
        (
            "La Francia è stata colpita dal maltempo",
            "Spain",
            "La Spagna è stata colpita dal maltempo",
        ),
    ],
)
def test_the_words_around_follow_the_name(text, pool, expected):
    assert geo.augment(text, pool=pool) == [expected]


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("La Francia è stata colpita dal maltempo", "Japan"),
        ("Gli Stati Uniti hanno chiuso i porti", "France"),
        ("Ha vinto la tappa del Giro d'Italia", "France"),
        ("Il libro è scritto in italiano", "France"),
        ("È morto un italiano di trenta anni", "Spain"),
        ("Oggi è scesa in campo una brutta Italia", "Japan"),
        ("Ha parlato il presidente del Calcio Napoli", "Ancona"),
        ("È nato il gruppo di Futuro e Libertà per l'Italia", "France"),
        ("Non è molto buono il mio inglese", "France"),
        ("Ne ha parlato il ministro Ignazio La Russa", "France"),
    ],
)
def test_a_swap_that_could_be_wrong_is_not_made(text, pool):
    assert geo.augment(text, pool=pool) == []


@pytest.mark.parametrize(
    ("strategy", "text", "expected"),
    [
        ("generalization", "Una forte scossa in provincia di Modena", "Una forte scossa in Italia"),
        ("generalization", "Siamo vicini a Modena", "Siamo vicini all'Italia"),
        ("mask", "Sono arrivati aiuti dagli Stati Uniti", "Sono arrivati aiuti da [PLACE]"),
    ],
)
def test_other_strategies(strategy, text, expected):
    assert geo.augment(text, strategy=strategy) == [expected]


@pytest.mark.parametrize("text", ["Una forte scossa tra Modena e Ferrara"])
def test_a_place_that_only_a_town_can_be_is_not_generalized(text):
    assert geo.find_places(text)
    assert geo.augment(text, strategy="generalization") == []


def test_a_region_and_a_country_each_get_their_preposition():
    text = "Alluvione in Sardegna, aiuti dagli Stati Uniti"
    variants = geo.augment(text, pool=["France", "Lazio"], n=30)
    assert "Alluvione nel Lazio, aiuti dalla Francia" in variants


def test_a_shared_preposition_is_repeated():
    variants = geo.augment("La neve è caduta in Francia e Spagna", pool=["Cuba", "Japan"], n=2)
    assert set(variants) == {
        "La neve è caduta a Cuba e in Giappone",
        "La neve è caduta in Giappone e a Cuba",
    }


def test_the_article_of_a_date_follows_its_day():
    variants = geo.augment("La scossa del 20 maggio 2012 fu forte", strategy="time", n=100)
    leads = {re.search(r"(del |dell')(\d+) ", variant).groups() for variant in variants}
    assert {day for lead, day in leads if lead == "dell'"} == {"1", "8", "11"}
    assert not {day for lead, day in leads if lead == "del "} & {"1", "8", "11"}


def test_an_accent_typed_as_an_apostrophe_holds_its_name():
    assert geo.augment("Alluvione a Forli' nella notte, molti sfollati") == []


def test_no_long_name_follows_a_bare_tutta():
    variants = geo.augment("Allerta meteo in tutta Europa per il maltempo", n=10)
    assert variants and all(len(each.split()) == 8 for each in variants)
