"""Swaps in French, with no option but the pool or the strategy."""

import re

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "pool", "expected"),
    [
        ("L'Espagne envoie des secours.", "Japan", "Le Japon envoie des secours."),
        ("Inondations au Maroc", "France", "Inondations en France"),
        ("Inondations au Maroc", "United States", "Inondations aux États-Unis"),
        ("Inondations au Maroc", "Cuba", "Inondations à Cuba"),
        ("Inondations au Maroc", "Haiti", "Inondations en Haïti"),
        ("Inondations en Grande-Bretagne", "Japan", "Inondations au Japon"),
        ("Les éleveurs espagnols sont inquiets.", "Italy", "Les éleveurs italiens sont inquiets."),
        ("La police belge a fermé la route.", "Greece", "La police grecque a fermé la route."),
        ("Il a battu l'Italienne en finale.", "Japan", "Il a battu la Japonaise en finale."),
        ("Il pleut dans le nord du Maroc.", "Italy", "Il pleut dans le nord de l'Italie."),
        ("Des poulets importés du Maroc", "Italy", "Des poulets importés d'Italie"),
        ("Il reste ferme face au Maroc.", "Italy", "Il reste ferme face à l'Italie."),
        ("Il dit que le Maroc a fermé ses ports.", "Israel", "Il dit qu'Israël a fermé ses ports."),
        ("Le feu s'étend jusqu’en Espagne.", "Portugal", "Le feu s'étend jusqu’au Portugal."),
        ("Maroc : un séisme fait dix morts", "Italy", "Italie : un séisme fait dix morts"),
        ("DE FORTES INONDATIONS AU MAROC", "Italy", "DE FORTES INONDATIONS EN ITALIE"),
        (
            "De fortes inondations au #Maroc",
            "South Africa",
            "De fortes inondations en #AfriqueDuSud",
        ),
        (
            "La police a fermé le marché de Lyon.",
            "Le Havre",
            "La police a fermé le marché du Havre.",
        ),
        ("La police a fermé le marché de Lyon.", "Amiens", "La police a fermé le marché d'Amiens."),
        ("Un incendie a éclaté au Caire.", "Lyon", "Un incendie a éclaté à Lyon."),
        ("Un orage a éclaté en Gironde.", "Finistère", "Un orage a éclaté dans le Finistère."),
        ("Le Maroc est touché par la crue.", "Japan", "Le Japon est touché par la crue."),
    ],
)
def test_the_words_around_follow_the_name(text, pool, expected):
    assert geo.augment(text, pool=pool) == [expected]


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("Le Maroc est touché par la crue.", "France"),
        ("Les États-Unis envoient des secours.", "Japan"),
        ("Toute la France est sous la pluie.", "Japan"),
        ("Il faut apporter de l'aide au Maroc.", "France"),
        ("Le texte est écrit en français.", "Italy"),
        ("La Banque de France a baissé ses taux.", "Italy"),
        ("Il habite dans la rue de Rome.", "Lyon"),
        ("Le sommet franco-allemand a eu lieu.", "Italy"),
        ("La grippe espagnole a tué des millions de gens.", "Italy"),
        ("Le vote a eu lieu pendant le mandat de Hollande.", "Italy"),
        ("Il a neigé dans les Alpes françaises.", "Italy"),
        ("Il y avait à bord trois femmes et un Suisse.", "Belgium"),
    ],
)
def test_a_swap_that_could_be_wrong_is_not_made(text, pool):
    assert geo.augment(text, pool=pool) == []


@pytest.mark.parametrize(
    ("strategy", "text", "expected"),
    [
        (
            "generalization",
            "Un incendie à Lyon, en France, fait un mort",
            "Un incendie en France, fait un mort",
        ),
        ("generalization", "Un incendie dans la ville de Tokyo", "Un incendie au Japon"),
        ("generalization", "Il pleut à Lyon et à Marseille", "Il pleut en France"),
        ("generalization", "Tokyo envoie des secours.", "Le Japon envoie des secours."),
        ("mask", "L'Espagne envoie des secours au Maroc.", "[PLACE] envoie des secours à [PLACE]."),
    ],
)
def test_other_strategies(strategy, text, expected):
    assert geo.augment(text, strategy=strategy) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Le maire de Lyon a parlé.",
        "Lyon et Marseille ont voté hier.",
        "Il va de Lyon à Marseille en train.",
    ],
)
def test_a_place_that_only_a_town_can_be_is_not_generalized(text):
    assert geo.find_places(text)
    assert geo.augment(text, strategy="generalization") == []


def test_only_the_town_changes():
    for variant in geo.augment("La police a fermé le marché de Lyon.", n=20):
        assert re.fullmatch(r"La police a fermé le marché (de |d'|du |des )[^a-z].*\.", variant)
        assert "Lyon" not in variant


def test_a_country_becomes_its_town():
    variants = geo.augment("Inondations au Maroc", strategy="specialization", pool="Casablanca")
    assert variants == ["Inondations à Casablanca"]


@pytest.mark.parametrize("text", ["Inondations en Grande-Bretagne", "Combats au Nord-Kivu, RDC"])
def test_a_compound_name_is_swapped_whole(text):
    variants = geo.augment(text, n=10)
    assert len(variants) == 10
    assert not re.search("Grande-|-Bretagne|Nord-Kivu|-Kivu|RDC", " ".join(variants))


def test_a_division_of_unknown_gender_gets_its_type_word():
    variants = geo.augment("Il pleut en Bavière depuis hier.", pool="Nigeria", n=5)
    assert len(variants) == 5
    assert all(re.match("Il pleut dans l'État (de |d')", variant) for variant in variants)


def test_only_the_first_of_the_month_is_an_ordinal():
    variants = geo.augment("La crue a commencé le 1er juin 2013.", strategy="time", n=200)
    days = {re.search(r"le (\S+) [a-zéû]+ \d{4}", variant)[1] for variant in variants}
    assert {day for day in days if not day.isdigit()} == {"1er"}
    assert "1" not in days
