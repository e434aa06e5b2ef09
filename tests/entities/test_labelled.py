"""Labels drive the swaps. A text is written with its spans as [words|LABEL]."""

import pickle
import re

import pandas as pd
import pytest

import geonlplify as geo
from geonlplify.lang import as_document
from geonlplify.text import batching
from geonlplify.text.labels import PLACE, Label, with_labels

MARKED = re.compile(r"\[([^|\]]+)\|([^\]]*)\]")


def table_of(*marked):
    rows = []
    for text in marked:
        spans = []
        while match := MARKED.search(text):
            text = text[: match.start()] + match[1] + text[match.end() :]
            ends = match.start(), match.start() + len(match[1])
            spans.append((*ends, match[2]) if match[2] else ends)
        rows.append({"text": text, "spans": spans})
    return pd.DataFrame(rows)


def variants(*marked, **options):
    table = geo.augment(table_of(*marked), spans="spans", keep_original=False, **options)
    result = []
    for text, spans in zip(table["text"], table["spans"], strict=True):
        for start, end, *label in reversed(spans):
            text = f"{text[:start]}[{text[start:end]}|{''.join(label)}]{text[end:]}"
        result.append(text)
    return result


@pytest.mark.parametrize(
    ("old", "pool", "new"),
    [
        ("Fire in [Zzyqton|LOC]", "Mombasa", "Fire in [Mombasa|LOC]"),
        ("Fire in [zzyqton|location]", "Mombasa", "Fire in [mombasa|location]"),
        ("[East Zzyq Moor|GPE] burns", "Mombasa", "[Mombasa|GPE] burns"),
        ("[El Zzyq|LOC] burns", "Mombasa", "[Mombasa|LOC] burns"),
        ("[Zzyqia|Country] burns", "Kenya", "[Kenya|Country] burns"),
        ("Fire in [Zzyq province|LOC]", "Tuscany", "Fire in [Tuscany region|LOC]"),
        ("Pray for #[Zzyqton|LOC]", "Buenos Aires", "Pray for #[BuenosAires|LOC]"),
        ("Pray for [#Rome|LOC]", "Buenos Aires", "Pray for [#BuenosAires|LOC]"),
        ("[Hollywood|LOC] said no", "Mombasa", "[Mombasa|LOC] said no"),
        ("Floods in [the United States|GPE].", "Kenya", "Floods in [Kenya|GPE]."),
        ("Floods in [Peru|GPE] end", "Philippines", "Floods in the [Philippines|GPE] end"),
        (
            "Une bombe explose au coeur [d'Istanbul|LOC]",
            "Nairobi",
            "Une bombe explose au coeur [de Nairobi|LOC]",
        ),
        ("[Peru's|LOC] army", "Kenya", "[Kenya's|LOC] army"),
        ("Rain in [Northern Peru|LOC]", "Kenya", "Rain in [Northern Kenya|LOC]"),
        ("Rain in [Lima Metropolitan Area|LOC]", "Nairobi", "Rain in [Nairobi|LOC]"),
        ("[Air Peru|ORG] left [Peru|LOC]", "Kenya", "[Air Peru|ORG] left [Kenya|LOC]"),
        ("[Paris Hilton|PER] is in Rome", "Mombasa", "[Paris Hilton|PER] is in Mombasa"),
        ("It is [in Rome|], he said", "Mombasa", "It is [in Mombasa|], he said"),
        (
            "[Peruvian|NORP] troops left [Peru|LOC]",
            "Kenya",
            "[Kenyan|NORP] troops left [Kenya|LOC]",
        ),
        ("The [Peruvian|LOC] army", "Kenya", "The [Kenyan|LOC] army"),
        (
            "Il pleut sur [la France|LOC]. Il pleut dans le nord de [la France|LOC]",
            "Japan",
            "Il pleut sur [le Japon|LOC]. Il pleut dans le nord du [Japon|LOC]",
        ),
    ],
)
def test_a_labelled_place_is_swapped_whole(old, pool, new):
    assert variants(old, pool=[pool]) == [new]


def test_the_places_of_one_label_move_together():
    (new,) = variants("Rain in [Durban, South Africa|LOC]", pool=["Kenya"])
    city = re.fullmatch(r"Rain in \[(.+), Kenya\|LOC]", new)[1]
    assert geo.find_places(f"in {city}, Kenya")[0].place.country_code == "KE"


@pytest.mark.parametrize(
    "marked",
    [
        "[Manchester United|ORG] beat [Leeds|ORG]",
        "Talks with [Kenya|ORG] failed",
        "Coach [French|PER] praised the [Indians|ORG] players",
        "The [French Open|MISC] and the [Kenya Cup|MISC]",
        "A crash on [De Villiers Street|LOC]",
        "A crash on [Oxford Street|LOC]",
        "Boats on the [Napo River|LOC] and the [Zzyq|LOC]",
        "Boats on Lake [Victoria|LOC]",
        "Boats on the [Nile|LOC]",
        "Climbers on [Everest|LOC]",
        "Talks at the [White House|LOC]",
        "Une bombe explose au coeur [d'|LOC]un parc",
        "A car from ([ZZQ|LOC])",
        "Un accident dans la rue de [Zzyq|LOC] et sur le [boulevard Voltaire|LOC]",
        "Ein Unfall auf der [Zzyqstraße|LOC] ist nicht selten",
    ],
)
def test_other_spans_and_features_stay(marked):
    assert variants(marked) == []


def test_place_labels_replace_the_usual_ones():
    marked = "From [Zzyqton|WHERE] to [Rome|LOC]"
    new = variants(marked, place_labels=["where"], pool=["Mombasa"])
    assert new == ["From [Mombasa|WHERE] to [Rome|LOC]"]


def test_labels_that_mark_no_place_get_a_warning():
    with pytest.warns(UserWarning, match="None of the labels 'L3' marks a place"):
        assert variants("Fire in [Rome|L3]") == []
    with pytest.warns(UserWarning, match="place_labels"):
        assert variants("Fire in [Rome|LOC]", place_labels="GPE") == []


def test_equal_texts_keep_their_own_labels():
    new = variants("[Leeds|ORG] won", "[Leeds|LOC] won", "[Leeds|ORG] won", pool=["Mombasa"])
    assert new == ["[Mombasa|LOC] won"]


def test_labels_cross_processes(monkeypatch):
    text = as_document(with_labels("Zzyq", [Label(0, 4, PLACE)]), "fr")
    copy = pickle.loads(pickle.dumps(text))
    assert (copy.labels, copy.language) == (text.labels, text.language)
    monkeypatch.setattr(batching, "_BATCH_CHARACTERS", 20)
    marked = [f"[Leeds|ORG] won {at} in [Zzyq|LOC]" for at in range(10)]
    assert variants(*marked, n_jobs=2) == variants(*marked) != []


def test_an_edit_keeps_out_of_other_labels():
    assert variants("Rain in [Austin|LOC], [TX|LOC] [78701|ZIP]", levels=["state"]) == []
    assert variants("Rain in [the|X] [United States|LOC].", pool=["Kenya"]) == []
    assert variants("[Chennai|LOC], [India|LOC]", strategy="generalization") == []
    assert variants("[Chennai, India|LOC]", strategy="generalization") == ["[India|LOC]"]


def test_nested_spans():
    table = pd.DataFrame({"text": ["The Bank of England, in Leeds"]})
    table["spans"] = [[(12, 19, "LOC"), (4, 19, "ORG"), (24, 29, "LOC"), (24, 29, "GPE")]]
    new = geo.augment(table, spans="spans", pool=["Mombasa"])["text"][1]
    assert new == "The Bank of England, in Mombasa"


def test_protected_terms_own_places_storms_and_dates():
    marked = "From [Zzyq|LOC] to [Rome|LOC]"
    assert variants(marked, protect=["Zzyq"], pool=["Mombasa"]) == [
        marked.replace("Rome", "Mombasa")
    ]
    own = variants("[Zzyq|LOC] and [Zzyq|PER]", places={"Zzyq": "Peru"}, pool=["Kenya"])
    assert own == ["[Kenya|LOC] and [Zzyq|PER]"]
    assert variants("[Hurricane Florence|EVENT] nears", storms=True) == []
    assert variants("Hurricane Florence nears [Bo|PER]", storms=True) != []
    assert variants("It was on [3 March 2019|DATE]", strategy="time") != []
    assert variants("It was the [3 March 2019|ORG] front", strategy="time") == []


def test_each_text_column_has_its_own_labels():
    table = pd.DataFrame({"title": ["Leeds won"], "body": ["Leeds won in Zzyq"]})
    table["a"], table["b"] = [[(0, 5, "ORG")]], [[(0, 5, "ORG"), (13, 17, "LOC")]]
    spans = {"a": "title", "b": "body"}
    new = geo.augment(table, text=["title", "body"], spans=spans, pool=["Mombasa"]).iloc[1]
    assert (new["title"], new["body"]) == ("Leeds won", "Leeds won in Mombasa")
    assert new["b"] == [(0, 5, "ORG"), (13, 20, "LOC")]


@pytest.mark.parametrize(
    ("options", "leaves_some"), [({}, True), ({"share": 1}, False), ({"pool": ["Africa"]}, False)]
)
def test_labelled_data_keeps_some_of_its_names(options, leaves_some):
    new = variants("From [Peru|LOC] to [Japan|LOC]", n=12, **options)
    assert any("Peru" in each or "Japan" in each for each in new) == leaves_some


def test_a_share_swaps_some_countries_and_at_least_one():
    text = "Aid from Peru, Japan and Norway reached Chennai, India"
    found = geo.Augmenter(n=40, share=0.3).variants(text)
    swapped = [{swap.old_place.name for swap in variant.swaps} for variant in found]
    assert 1 <= min(map(len, swapped)) <= sum(map(len, swapped)) / 40 < 3
    assert all(("Chennai" in names) == ("India" in names) for names in swapped)
    with pytest.raises(ValueError, match="share must be above 0"):
        geo.Augmenter(share=0)
