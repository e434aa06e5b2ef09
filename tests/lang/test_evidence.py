"""Names that are found, but that the words around them show to be something else."""

import pytest

import geonlplify as geo

LONGER_NAMES = """\
fr | Un élu de La France insoumise a pris la parole. | France
fr | La France insoumise a déposé une motion. | France
pt | A France 3 transmitiu o debate. | France
pt | A Itália 1 transmitiu o debate. | Itália
pt | CNN Brasil - Chuva deixa dez feridos | Brasil
pt | Caiu ontem um Embraer 120RT Brasilia com dez pessoas. | Brasilia
pt | Ela mora perto de Belém do Pará. | Pará
pt | Há capivaras ao longo do Rio Paraná. | Rio
pt | Ele dirige o Port of Lisboa há anos. | Lisboa
it | Promosse Millwall, Burnley, Sheffield Wednesday, Reading, Fulham. | Sheffield
it | Che partita stasera #ForzaMilan | Milan
it | Una stagione da dimenticare #ClevelandBrowns | Cleveland
de | Berlin/Mülheim/Ruhr (dpa) - Der Streit ist vorbei. | Ruhr
de | Das meldet der Kölner Stadt-Anzeiger. | Kölner
de | Der Bau des nun Sydney genannten Schiffs stockt. | Sydney"""
TITLES = """\
it | Ha recitato in "Ultimo treno per Mosca" da giovane. | Mosca
pt | Ela leu «O espião inglês» nas férias. | inglês
pt | Abriu a mostra «Cem Anos de Pintura e Desenho em Macau» ontem. | Macau
es | Ganó el torneo “Ciudad de Barcelona” en mayo. | Barcelona
de | Sie las „Nachtzug nach Lissabon“ im Urlaub. | Lissabon"""
FOREIGN_NAMES = """\
pt | O prémio foi entregue à Jordan no domingo. | Jordan
it | Ha vinto due tappe al Tour de France da giovane. | France
de | Sie schwärmt seit Jahren von Munich und hört nichts anderes. | Munich"""
PEOPLE = """\
de | Das bestätigte gestern Patrick von Brunn. | Brunn
de | Das Schloss gehörte dem Grafen von Oldenburg. | Oldenburg
de | Andrea merkt, dass es sich bei Miranda um ein Talent handelt. | Miranda
pt | Todos foram ao funeral de Pereira. | Pereira
pt | A decisão prejudicou a família Maranhão. | Maranhão
it | Berlusconi deluso da #Alfano: parla da solo | Alfano
it | Abdallah a Kerry: vogliamo la pace | Kerry
it | Alberto di Monaco e la moglie aspettano un figlio | Monaco
it | Appalti truccati: Angelo #Paris ai domiciliari | Paris
it | P. Lombardi: il viaggio è confermato | Lombardi"""
WORDS_AND_ACRONYMS = """\
de | Wir begrüßen ihn in unserer Mitte in Berlin. | Mitte
de | Einer deiner Favoriten hat verloren. | Favoriten
it | La sonda è arrivata in orbita intorno a Giove. | Giove
pt | Pediu a adesão ao Conselho da Europa (CE) em maio. | CE
pt | Falou a secretária de Estado do Orçamento, Ana Lopes. | Orçamento
it | Elezioni USA, la Chiesa cattolica si schiera | USA"""
LANGUAGES = """\
pt | Ele sorri e responde até em chinês ou até japonês. | japonês
de | Das Wort kommt vom englischen "to flatter" her. | englischen"""
GRAMMAR = """\
pt | O pai tinha levado a Inglaterra os dois filhos. | Inglaterra
de | Der syrische US-Botschafter in den USA reiste ab. | US-"""
SURE = """\
it | "Domani partiamo tutti quanti per Mosca in treno", ha detto. | Mosca
de | Damals zog Patrick von Köln nach Bonn. | Köln
pt | SOS Brasil: a chuva não para | Brasil
pt | Choveu muito em Recife (PE) ontem. | PE
pt | Há estudos americanos sobre isso. | americanos
fr | La France leur a répondu. | France"""


def rows(*tables):
    return [line.split(" | ") for table in tables for line in table.splitlines()]


def is_swapped(language, text, name):
    at = text.rindex(name)
    assert any(each.start == at for each in geo.find_places(text, language=language))
    variants = geo.Augmenter(language=language, n=5).variants(text)
    return any(swap.start <= at < swap.end for variant in variants for swap in variant.swaps)


@pytest.mark.parametrize(
    ("language", "text", "name"),
    rows(LONGER_NAMES, TITLES, FOREIGN_NAMES, PEOPLE, WORDS_AND_ACRONYMS, LANGUAGES, GRAMMAR),
)
def test_a_name_in_doubt_stays(language, text, name):
    assert not is_swapped(language, text, name)


@pytest.mark.parametrize(("language", "text", "name"), rows(SURE))
def test_a_place_that_only_looks_like_one_is_swapped(language, text, name):
    assert is_swapped(language, text, name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ela tinha ido a Inglaterra estudar", "Ela tinha ido à Guiné estudar"),
        ("Ele acha que Espanha vai ganhar", "Ele acha que a Guiné vai ganhar"),
    ],
)
def test_a_name_that_portugal_writes_bare_gives_way_to_one_with_its_article(text, expected):
    assert geo.augment(text, pool="GN", language="pt") == [expected]


def test_a_subject_that_a_comma_parts_from_its_verb_is_no_label():
    text = "Portugal, por seu lado, paga o resto."
    assert geo.augment(text, pool="JP", language="pt") == []
    assert geo.augment(text, pool="CU", language="pt") == ["Cuba, por seu lado, paga o resto."]


def test_porto_is_the_city_before_it_is_the_district():
    (found,) = geo.find_places("Ela nasceu no Porto.", language="pt")
    assert found.level == "city"


def test_no_name_of_a_bare_list_gets_an_article():
    text, pool = "Siamo nel girone con Australia e Ghana", ["CN", "JP", "CU"]
    variants = geo.augment(text, pool=pool, n=9, language="it")
    assert variants
    assert not any(" la " in each or " il " in each for each in variants)
