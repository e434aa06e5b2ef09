"""What must hold in every language that has a folder."""

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

import geonlplify as geo
from geonlplify import lang
from geonlplify.gazetteer import world
from geonlplify.lang.place_tables import places_of, read_lines
from geonlplify.lang.romance import Romance
from geonlplify.strategies import TimeShift


class Sample(NamedTuple):
    #: A report of a flood in Milan, on a date, with help from Switzerland.
    report: str
    milan: str
    germany: str
    #: A year and a count; and a disease and a storm, each named after a place.
    numbers: str
    namesakes: str


SAMPLES = {
    "en": Sample(
        "The river flooded the streets in Milan on {}. Help came from Switzerland.",
        "Milan",
        "Germany",
        "In 2013 the flood drove more than 2000 people from their homes",
        "The Marburg virus and hurricane Florence have both reached Kenya",
    ),
    "fr": Sample(
        "La crue a inondé les rues à Milan le {}. Les secours sont venus de Suisse.",
        "Milan",
        "Allemagne",
        "En 2013 la crue a chassé plus de 2000 personnes de leurs maisons",
        "Le virus de Marburg et l'ouragan Florence sont arrivés au Kenya",
    ),
    "es": Sample(
        "El río inundó las calles en Milán el {}. La ayuda llegó de Suiza.",
        "Milán",
        "Alemania",
        "En 2013 la riada dejó a más de 2000 personas sin casa",
        "El virus de Marburg y el huracán Florence han llegado a Kenia",
    ),
    "pt": Sample(
        "O rio inundou as ruas em Milão no dia {}. A ajuda veio da Suíça.",
        "Milão",
        "Alemanha",
        "Em 2013 a enchente deixou mais de 2000 pessoas sem casa",
        "O vírus de Marburg e o furacão Florence já chegaram ao Quênia",
    ),
    "it": Sample(
        "Il fiume ha allagato le strade a Milano il {}. Gli aiuti sono arrivati dalla Svizzera.",
        "Milano",
        "Germania",
        "Nel 2013 la piena ha lasciato più di 2000 persone senza casa",
        "Il virus di Marburg e l'uragano Florence sono arrivati in Kenya",
    ),
    "de": Sample(
        "Der Fluss hat am {} die Straßen in Mailand überflutet. Die Hilfe kam aus der Schweiz.",
        "Mailand",
        "Deutschland",
        "Im Jahr 2013 hat die Flut mehr als 2000 Menschen obdachlos gemacht",
        "Das Marburg-Virus und der Hurrikan Florence sind jetzt auch in Kenia",
    ),
}
STRATEGIES = ("equivalence", "generalization", "specialization", "mask", "time")
DAY = date(2013, 6, 3)
ROMANCE = [code for code in lang.CODES if isinstance(lang.load(code), Romance)]
every_language = pytest.mark.parametrize("code", lang.CODES)


def report(code, day=DAY):
    return SAMPLES[code].report.format(format_date(day, "long", code))


def rebuilt(text, variant):
    for swap in reversed(variant.swaps):
        assert text[swap.start : swap.end] == swap.old
        assert variant.text[swap.new_start : swap.new_end] == swap.new
        text = text[: swap.start] + swap.new + text[swap.end :]
    return text


@every_language
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_gives_a_variant_that_its_swaps_account_for(code, strategy):
    variants = geo.Augmenter(strategy, n=3).variants(report(code))
    assert variants
    for variant in variants:
        assert variant.text != report(code)
        assert rebuilt(report(code), variant) == variant.text


@every_language
def test_every_new_name_is_the_languages_own(code):
    variants = geo.Augmenter(n=60).variants(report(code))
    swaps = [swap for variant in variants for swap in variant.swaps]
    assert len(swaps) == 120
    for swap in swaps:
        name = swap.new_place.name if code == "en" else swap.new_place.names[code]
        # An article may contract, and an adjective take an ending.
        assert re.split("[ ']", name)[-1] in swap.new


@every_language
def test_pool_and_protect_take_native_names(code):
    sample = SAMPLES[code]
    [variant] = geo.Augmenter(pool=sample.germany, protect=sample.milan).variants(report(code))
    assert [swap.new_place.country_code for swap in variant.swaps] == ["DE"]
    assert sample.germany in variant.text
    assert sample.milan in variant.text


@every_language
def test_diseases_and_storms_keep_their_names(code):
    variants = geo.Augmenter(n=5).variants(SAMPLES[code].namesakes)
    assert len(variants) == 5
    for variant in variants:
        assert [swap.old_place.name for swap in variant.swaps] == ["Kenya"]


@every_language
def test_a_year_moves_and_a_count_stays(code):
    [variant] = geo.Augmenter("time").variants(SAMPLES[code].numbers)
    assert [swap.old for swap in variant.swaps] == ["2013"]


@every_language
def test_a_date_becomes_a_date_on_the_same_weekday(code):
    def plain(text):
        return re.sub(r"(?<=\d)er|(?<=Milano )(il |l')", "", text)

    days = (date.fromordinal(DAY.toordinal() + 7 * weeks) for weeks in range(-53, 54))
    allowed = {plain(report(code, day)) for day in days}
    variants = geo.augment(report(code), strategy=TimeShift(max_years=1), n=60)
    assert len(variants) == 60
    assert set(map(plain, variants)) <= allowed


WORDS = (
    "Lyon|Milano|Le Havre|L'Aquila|France|Brasil|EE. UU.|Schweiz|Polens|français|chilenos|tedeschi"
    "|#PrayForChile|#Italia|au|de|d'|l'|la|en|no|dell'|a|y|e|der|in|ville de|provincia di|que"
    "|1er juin|2013|🌊|İ|\xa0|«"
).split("|")
GAPS = [" ", " ", " ", "", ", ", ". ", "-", "\n", " (", ") ", "’"]
noise = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)).map("".join), max_size=9)


@every_language
@given(pieces=noise, strategy=st.sampled_from(STRATEGIES))
def test_swaps_account_for_every_change_in_any_text(code, pieces, strategy):
    text = "".join(pieces) + "\n" + report(code)
    for variant in geo.Augmenter(strategy, language=code).variants(text):
        assert rebuilt(text, variant) == variant.text


@pytest.mark.parametrize("code", ROMANCE)
def test_every_country_and_area_has_its_entry(code):
    gazetteer, nouns = world(), lang.load(code).nouns
    rows = [*gazetteer.country_rows.tolist(), *range(gazetteer.first_area, len(gazetteer.level))]
    assert [gazetteer.place(row).name for row in rows if row not in nouns.entries] == []
    large = [row for row in gazetteer.country_rows.tolist() if gazetteer.population[row] > 6e6]
    lacking = {gazetteer.place(row).country_code for row in large if row not in nouns.demonyms}
    assert lacking <= {"HK", "CG"}  # no word of their own in every language


@pytest.mark.parametrize("code", ROMANCE)
def test_every_entry_names_a_place(code):
    table = Path(lang.__file__).parent / code / "places.txt"
    assert [key for key, *_ in read_lines(table) if not places_of(key)] == []
