"""Choose the name that a newspaper would write, or none."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache

from babel.languages import get_territory_language_info
from gazetteer_build.drafts import read_curated
from gazetteer_build.type_words import holds_type_word
from unidecode import unidecode

from geonlplify.lang.en.words import DIRECTIONS, DIVISION_WORDS
from geonlplify.places import Place
from geonlplify.text.folding import key_of
from names_build.sources import Attested

_SHARED_DIRECTIONS = set("norte sur sul este oeste centro nord sud est ouest".split())
ENGLISH_DIRECTIONS = DIRECTIONS - _SHARED_DIRECTIONS
ENGLISH_WORDS = {
    *ENGLISH_DIRECTIONS,
    *DIVISION_WORDS,
    *(word for (line,) in read_curated("english_words") for word in line.split()),
}
#: English words that are the language's own too, in its own countries: Saint-Denis, Port-Gentil.
NATIVE_WORDS = {
    "fr": {"saint", "st", "port", "fort", "grand", "centre", "village", "plateau", "isle"},
    "de": {"st"},
}
#: Where an English name is the place's own.
ENGLISH_SPEAKING = set("US CA GB IE AU NZ ZA JM BS BB TT BZ GY".split())
#: Each language transcribes Cyrillic in its own way. These are the English letters that it changes.
CYRILLIC = set("RU UA BY KZ KG TJ BG MN".split())
RESPELLED = {
    "fr": r"[sczk]h|y|u|g[ei]|[aeio]s[aeio]",
    "es": r"kh|y[aeu]|[iy]y",
    "pt": r"kh|y[aeu]|[iy]y",
    "it": r"kh|y[aeu]|[iy]y",
    "de": r"[sck]h|[yvz]|ts",
}
LATIN_1 = re.compile(r"[ -\xffœŒ]*")
GERMAN_DIRECTION = re.compile("nord|süd|ost|west|zentral|mittel|ober|nieder|unter|klein|groß", re.I)
#: How alike two keys must be to count as spellings of one name.
ALIKE = 0.7
#: One doubted source is believed for an exonym only in a city so large that it was surely checked.
WELL_KNOWN = 250_000


@cache
def is_home(country_code: str | None, code: str) -> bool:
    """Whether the language is official in the country, or in a part of it."""
    return bool(
        get_territory_language_info(country_code or "").get(code, {}).get("official_status")
    )


def are_alike(first: str, second: str) -> bool:
    return SequenceMatcher(None, key_of(first), key_of(second)).ratio() >= ALIKE


def choose_name(place: Place, attested: Attested | None, code: str) -> str | None:
    if place.level in ("country", "region"):
        name = attested and attested.trusted[code]
        return as_printed(name, place, code) if name else None
    if place.type_word and place.name.endswith(place.type_word.title()):
        return None  # Harris County, Eastern Province
    if not attested:
        return place.name if is_same_everywhere(place, code) else None
    trusted, doubted = (
        name if is_usable(name := names.get(code, ""), place, code) else ""
        for names in (attested.trusted, attested.doubted)
    )
    if name := trusted or doubted:
        if is_credible(name, place, attested, code):
            return as_printed(name, place, code)
        if trusted or not is_home(place.country_code, code):
            return None
    if is_translated(place, attested) or not is_same_everywhere(place, code):
        return None
    if key_of(attested.local) == key_of(place.name) and is_home(place.country_code, code):
        return as_printed(attested.local.replace("’", "'"), place, code)
    return place.name


def is_usable(name: str, place: Place, code: str) -> bool:
    """Whether a source's entry is a name in this language, and not a label or untranslated."""
    key, english = key_of(name), key_of(place.name)
    if not (name[:1].isupper() and key.isascii()) or name.isupper() or re.search(r"[\d,/]", name):
        return False
    words = english_words(name, place, code)
    if key == english:
        is_own = place.level == "city" or not words & ENGLISH_DIRECTIONS
        return not words or (is_own and place.country_code in ENGLISH_SPEAKING)
    if set(key.split()) <= DIRECTIONS or holds_type_word(name, code) or is_longer_form(name, place):
        return False
    return not (words - NATIVE_WORDS.get(code, set()) - {"central", "capital", "federal"})


def is_longer_form(name: str, place: Place) -> bool:
    """Coahuila de Zaragoza, Gyeonggi-do."""
    return key_of(name) != key_of(place.name) and f" {key_of(place.name)} " in f" {key_of(name)} "


def is_credible(name: str, place: Place, attested: Attested, code: str) -> bool:
    """Whether newspapers use it. The sources have dead and learned names too: Temeswar, Donec'k."""
    if key_of(name) == key_of(place.name):
        return True
    others = [other for language, other in attested.trusted.items() if language != code]
    is_trusted = name == attested.trusted.get(code)
    is_borne_out = any(are_alike(name, other) for other in others)
    is_plausible = is_borne_out or are_alike(name, place.name)
    if is_home(place.country_code, code):
        return is_trusted or is_plausible
    if not LATIN_1.fullmatch(name) or ("'" in name and are_alike(name, place.name)):
        return False
    if words := english_words(place.name, place, code):
        # German's sources keep the local form, "Jawa Barat", where its papers translate.
        is_local = code == "de" and words & ENGLISH_DIRECTIONS and not GERMAN_DIRECTION.search(name)
        return not is_local and (is_trusted or is_borne_out)
    if code == "pt" and place.continent in ("Africa", "Asia", "Oceania"):
        return False  # Portugal's old names, which Brazil does not use: Palimbão
    if is_trusted:
        has_same_stem = key_of(name)[:3] == key_of(place.name)[:3]  # Saxe
        return is_plausible or has_same_stem or place.level == "city"
    if place.country_code in CYRILLIC:
        return is_plausible
    return is_borne_out and (place.population or 0) >= WELL_KNOWN


def is_translated(place: Place, attested: Attested) -> bool:
    """Whether most other languages have names of their own, so that the English one may be too."""
    names = [name for name in (attested.doubted | attested.trusted).values() if name]
    differing = [name for name in names if key_of(place.name) not in key_of(name)]
    return len(differing) > max(1, len(names) / 2)


def is_same_everywhere(place: Place, code: str) -> bool:
    if place.country_code in CYRILLIC and re.search(RESPELLED[code], place.name.lower()):
        return False
    return not english_words(place.name, place, code) and not re.search(r"[\d,/]", place.name)


def english_words(name: str, place: Place, code: str) -> frozenset[str]:
    words = _english_words(name)
    if words and is_home(place.country_code, "fr") and "-" in name:
        words -= NATIVE_WORDS["fr"]
    if words and is_home(place.country_code, code):
        words -= NATIVE_WORDS.get(code, set())
    return words


@cache
def _english_words(name: str) -> frozenset[str]:
    return frozenset(key_of(name).split()) & ENGLISH_WORDS


def as_printed(name: str, place: Place, code: str) -> str:
    """Newspapers drop the marks of encyclopaedias: Ōsaka, Khulnâ, Níngxià."""
    name = unicodedata.normalize("NFC", name)
    is_learned = not LATIN_1.fullmatch(name) or place.country_code == "CN"
    is_learned |= place.subregion == "Southern Asia" and bool(re.search("[âîû]", name))
    if is_learned and key_of(name).replace(" ", "") == key_of(place.name).replace(" ", ""):
        return place.name
    if code == "pt" and not is_home(place.country_code, code) and name != place.name:
        # Brazil closes these vowels: Saxónia is Saxônia.
        name = re.sub("[óé](?=[mn][aeiou])", lambda vowel: {"ó": "ô", "é": "ê"}[vowel[0]], name)
    return "".join(each if LATIN_1.fullmatch(each) else unidecode(each) for each in name)
