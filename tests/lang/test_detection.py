"""Model-written sentences that no word list was made from."""

import subprocess
import sys

import pytest

import geonlplify as geo
from geonlplify.lang import load
from geonlplify.lang.detection import Detector, _ballots
from geonlplify.text.folding import key_of

TEXTS = {
    "en": [
        "The river burst its banks near Rio de Janeiro",
        "Los Angeles",
        "El Paso, Las Vegas, Los Angeles",
        "Robert De Niro visits La Paz",
        "São Paulo floods",
        "#PrayForChile",
        "ZZYQTON, Vt. (AP) — A barn burned",
        "R e t w e e t Peru",
        "o_O #Peru",
        "omg sooo scared rn",
        "Côte d'Ivoire",
        "https://example.org/de/la/que @el_mundo",
        "",
        "12:30 \ud83d",
    ],
    "fr": [
        "Inondations au Maroc",
        "L'Espagne envoie des secours.",
        "LE PONT S'EST EFFONDRÉ À LYON",
    ],
    "es": ["Terremoto en Chicago", "#PrayForChile fuerza a todos", "se fue la luz otra vez"],
    "pt": [
        "Terremoto no Brasil",
        "Sismo no México",
        "A ponte caiu durante a noite",
        "nao tem agua na minha rua",
    ],
    "it": ["Terremoto a L'Aquila", "Alluvione in Sardegna", "Il ponte è crollato stanotte"],
    "de": ["Frankreichs Küste", "Hilfe geht nach Polen", "Die Bru\u0308cke ist eingestu\u0308rzt"],
    "nl": ["Overstroming in Duitsland", "De brug is vannacht ingestort"],
    "tl": ["tulong mula sa Japan"],
    "tr": ["Ankara'da deprem oldu"],
    "ru": ["В Москве произошёл сильный пожар"],
    "hi": ["बाढ़ में दो लोगों की मौत"],
    "ca": ["El pont s'ha ensorrat aquesta nit a Girona"],
    "lv": ["Pēc spēcīgām lietusgāzēm applūdušas vairākas ielas"],
}
PAIRS = [(text, code) for code, texts in TEXTS.items() for text in texts]


@pytest.mark.parametrize(("text", "code"), PAIRS, ids=ascii)
def test_each_text_gets_its_language(text, code):
    assert Detector().detect([text]) == [code]


@pytest.mark.parametrize("code", ["fr", "es", "pt", "it", "de"])
def test_a_languages_own_words_for_storms_speak_for_it(code):
    words = load(code).words
    own = (words.storms | words.weak_storms) - load("en").words.storms
    ballots = _ballots()
    voting = {
        key_of(word.decode())
        for word in ballots.english_leads
        if ballots.count([word])[ballots.codes.index(code)]
    }
    assert own <= voting


def test_a_headline_is_told_by_its_storm():
    assert Detector().detect(["La borrasca Filomena colapsa Madrid"]) == ["es"]


def test_the_other_texts_do_not_matter():
    texts, codes = zip(*PAIRS[::-1], strict=True)
    assert tuple(Detector().detect(texts)) == codes


def test_a_code_fixes_the_language_and_a_list_narrows_it():
    texts = ["Terremoto no Brasil", "The bridge fell last night", "Le pont est tombé", "Paris"]
    assert Detector("pt-BR").detect(texts) == ["pt"] * 4
    assert Detector(["fr", "en"]).detect(texts)[1:] == ["en", "fr", "en"]
    assert Detector(["es", "FR"]).detect(texts)[::2] == ["es", "fr"]
    assert geo.augment("Londres", language="fr", strategy="generalization") == ["Royaume-Uni"]


@pytest.mark.parametrize("language", ["french", "xx", ["fr", "auto"], [], 3, None])
def test_what_is_no_language_is_refused(language):
    with pytest.raises((TypeError, ValueError), match="language must be"):
        geo.augment("Floods in Kenya", language=language)


def test_english_loads_nothing_of_other_languages():
    code = """import sys, geonlplify as geo
geo.augment(["Floods hit Kenya", "Rio de Janeiro", "#PrayForNepal", "omg fire in LA"])
print([name for name in sys.modules if name.startswith(("py3langid", "geonlplify.lang.fr"))])"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_coverage_counts_by_language():
    texts = ["Floods hit Kenya", "No place here", "Inondations au Maroc", "Ankara'da deprem oldu"]
    coverage = geo.Augmenter().coverage(texts)
    assert list(coverage.by_language) == ["texts", "found", "swapped", "skipped"]
    assert coverage.by_language.T.to_dict("list") == {
        "en": [2, 1, 1, 0],
        "fr": [1, 1, 1, 0],
        "tr": [1, 1, 0, 1],
    }
    assert coverage.by_language.to_string(index_names=False) in repr(coverage)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Il pleut sur l'Île-de-France depuis hier", "ile de france"),
        ("Llueve mucho en Nueva York #NuevaYork", "Nueva York"),
        ("Chove muito em São Paulo", "Sao Paulo"),
        ("Piove molto sull'Emilia-Romagna da ieri", "Emilia Romagna"),
        ("Es regnet in Köln, und Kölns Keller laufen voll", "Köln"),
    ],
)
def test_users_terms_in_each_language(text, name):
    assert geo.find_places(text) and not geo.find_places(text, protect=[name])
    found = geo.find_places(text, places={name: "Allemagne"})
    assert {mention.place.name for mention in found} == {"Germany"}
