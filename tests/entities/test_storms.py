import re

import pytest

import geonlplify as geo
from geonlplify.ner.storms import storm_names

MASKER = geo.PlaceMasker(storms=True)


@pytest.mark.parametrize(
    "marked",
    [
        "Hurricane <Katrina> floods the coast",
        "hurricane <sandy> knocked out our power",
        "TYPHOON <HAGUPIT> MAKES LANDFALL",
        "Storm <Ciara> closes schools",
        "Cyclone <Zzyqa> nears land. <Zzyqa> is slow.",
        "Tropical storm <Chan-hom> turns north",
        "<Irma> is now a Category 5",
        "<Florence> is now a Category 4",
        "<Katrina> makes landfall at dawn",
        "Relief for the victims of <Nargis>",
        "#tropicalstorm<dorian>",
        "Still no power after <Wilma>",
        "Relief for the victims of <Ketsana>",
        "Hurricanes <Katrina>, <Rita> and <Wilma> broke records",
        "Typhoon <Ketsana> (<Ondoy>) kills dozens",
        "Hurricane <Ivan> is near. <Ivan>'s eye is wide.",
        "Stay safe everyone #<Sandy>",
        "We need water #<Yolanda>PH",
        "#Hurricane<Katrina> #typhoon<ketsana> #<idai>update #After<Wilma>",
        "L'ouragan <Irma> a dévasté les îles. <Irma> est maintenant de catégorie 5.",
        "O furacão <Milton> chega hoje",
        "La tempesta <Vaia> ha abbattuto milioni di alberi",
        "Der Orkan <Kyrill> hat viele Wälder zerstört",
        "El huracán <Otis> tocó tierra",
    ],
)
def test_storms_are_found(marked):
    text = re.sub("[<>]", "", marked)
    [draft] = geo.Augmenter(storms=True).pipeline.run([text])
    found = [mention.text for mention in draft.mentions if mention.kind == "storm"]
    assert found == re.findall("<(.+?)>", marked)


@pytest.mark.parametrize(
    "text",
    [
        "Irma lost her home in the storm",
        "Katrina Lopez fled the hurricane",
        "Steve Harvey sends aid to hurricane victims",
        "Mr Andrew says that the storm is over",
        "Hurricane Season Starts Today",
        "The hurricane may turn north",
        "Happy birthday #Sandy",
        "Vigil tonight #SandyHook #Hope #WaldoFire",
        "Storms all night #PolandFloods #annapolis #MarylandRain",
        "Follow @HurricaneSandy at http://t.co/Katrina",
    ],
)
def test_people_and_words_are_no_storms(text):
    assert "STORM" not in MASKER.transform([text])[0]


def test_storms_stay_by_default_and_are_no_towns():
    assert geo.augment("Florence is now a Category 4") == []
    assert geo.augment("Hurricane Irma hits Cuba", pool=["Peru"]) == ["Hurricane Irma hits Peru"]
    assert geo.find_places("Floods in Florence")[0].place.country_code == "IT"


def test_masking():
    assert MASKER.transform(["Hurricane Irma hits Cuba #IrmaRelief"]) == [
        "Hurricane [STORM] hits [PLACE] #[STORM]Relief"
    ]


def test_one_storm_gets_one_name_and_two_get_two():
    text = "An Irma victim fears Hurricane Katrina. Hurricane Irma: #irmarelief IRMA"
    variants = geo.augment(text, storms=True, n=30)
    assert len(variants) == 30
    for variant in variants:
        match = re.fullmatch(
            r"An ([AEIO]\w+) victim fears Hurricane (\w+)\. Hurricane \1: #(\w+)relief (\w+)",
            variant,
        )
        first, second, tag, shouted = match.groups()
        assert len({first, second, "Irma", "Katrina"}) == 4
        assert (tag, shouted) == (first.lower(), first.upper())


def test_a_protected_storm_stays():
    assert geo.augment("Hurricane Irma is near", storms=True, protect=["Irma"]) == []


def test_no_name_is_cut_short():
    names = set(storm_names().values())
    assert {"Priscilla", "Charlotte", "Fernand"} <= names
    assert not {"Priscill", "Charlott"} & names
