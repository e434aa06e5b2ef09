import re

import datasets
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import geonlplify as geo

TAGGED = {"tokens": "tokens", "tags": "tags"}


def table_of(tokens, tags, **columns):
    columns = {"tokens": tokens, "tags": tags, **columns}
    return pd.DataFrame({name: [values.split()] for name, values in columns.items()})


def variant(table, pool, **options):
    row = geo.augment(table, **TAGGED, pool=[pool], **options).iloc[1]
    return [" ".join(map(str, row[name])) for name in table.columns]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("O O B-LOC", "O O B-LOC I-LOC"),
        ("O O I-LOC", "O O I-LOC I-LOC"),
        ("O O U-LOC", "O O B-LOC L-LOC"),
        ("O O S-GPE", "O O B-GPE E-GPE"),
        ("o o b_loc", "o o b_loc i_loc"),
        ("O O LOCATION", "O O LOCATION LOCATION"),
    ],
)
def test_tags_come_back_in_their_scheme(short, long):
    assert variant(table_of("Fire in Rome", short), "Buenos Aires") == [
        "Fire in Buenos Aires",
        long,
    ]
    assert variant(table_of("Fire in Buenos Aires", long), "Rome") == ["Fire in Rome", short]


@pytest.mark.parametrize(
    ("old", "pool", "new"),
    [
        ("Peru/B 's army came", "Philippines", "The Philippines/B ' army came"),
        ("Peru/B ’ s army came", "Philippines", "The Philippines/B ’ army came"),
        ("The Philippines/B ' army came", "Peru", "Peru/B 's army came"),
        ("Rain in the U./B S./I , he said", "Peru", "Rain in Peru/B , he said"),
        ("Rain in the/B United/I States/I .", "Peru", "Rain in Peru/B ."),
        ("Rain in northern Peru/B .", "United States", "Rain in the northern United/B States/I ."),
        ("a Peru/B - based firm", "Italy", "an Italy/B - based firm"),
        ("a Rome-based firm", "Buenos Aires", "a Buenos Aires-based firm"),
        ("Pray for #Rome/B", "Buenos Aires", "Pray for #BuenosAires/B"),
        ("Pray for # Rome/B", "Buenos Aires", "Pray for # BuenosAires/B"),
        ("Fire in Port/B -/I Louis/I .", "Nairobi", "Fire in Nairobi/B ."),
        ("Il pleut en France/B .", "Japan", "Il pleut au Japon/B ."),
        ("Il pleut sur l' Espagne/B .", "Japan", "Il pleut sur le Japon/B ."),
        ("Il pleut dans le nord du Japon/B", "Spain", "Il pleut dans le nord de l' Espagne/B"),
        ("Il pleut dans le nord de l' Espagne/B", "Japan", "Il pleut dans le nord du Japon/B"),
        ("Piove molto nel nord dell' Italia/B", "Japan", "Piove molto nel nord del Giappone/B"),
        ("Chove muito no Brasil/B , não é", "France", "Chove muito na França/B , não é"),
        ("Llueve mucho en España/B , dice", "Germany", "Llueve mucho en Alemania/B , dice"),
    ],
)
def test_the_grammar_changes_tokens_outside_the_span(old, pool, new):
    def columns(text):
        pairs = [re.fullmatch(r"(.+?)(?:/([BI]))?", each).groups() for each in text.split()]
        return [
            " ".join(word for word, _ in pairs),
            " ".join(f"{tag}-LOC" if tag else "O" for _, tag in pairs),
        ]

    assert variant(table_of(*columns(old)), pool) == columns(new)


def test_other_columns_stay_aligned():
    table = table_of(
        "The rains hit Peru .",
        "O O O B-LOC O",
        pos="DT NNS VBD NNP .",
        chunk="B-NP I-NP B-VP B-NP O",
        lemma="the rain hit peru .",
        id="1 2 3 4 5",
        head="2 3 0 3 3",
    )
    assert variant(table, "United States") == [
        "The rains hit the United States .",
        "O O O O B-LOC I-LOC O",
        "DT NNS VBD DT NNP NNP .",
        "B-NP I-NP B-VP B-NP I-NP I-NP O",
        "the rain hit the united states .",
        "1 2 3 4 5 6 7",
        "2 3 0 6 6 3 3",
    ]


def test_a_value_for_each_token_can_be_a_list():
    table = table_of("In Rome", "O B-LOC").assign(boxes=[[[0, 2], [3, 7]]])
    new = geo.augment(table, **TAGGED, pool=["Buenos Aires"])["boxes"][1]
    assert new == [[0, 2], [3, 7], [3, 7]]


def test_a_text_and_its_spans_follow_the_tokens():
    table = table_of("Fire in Rome , again", "O O B-LOC O O")
    table["text"], table["spans"] = "Fire  in Rome, again", [[(9, 13, "LOC")]]
    new = geo.augment(table, **TAGGED, spans="spans", pool=["Buenos Aires"]).iloc[1]
    assert (new["text"], new["spans"]) == ("Fire  in Buenos Aires, again", [(9, 21, "LOC")])
    table["spans"] = [[{"start": 15, "end": 20}]]
    assert geo.augment(table, **TAGGED, pool=["Nairobi"])["spans"][1] == [{"start": 18, "end": 23}]
    table = table.drop(columns="spans").assign(text="Fire in Rome , again")
    assert geo.augment(table, **TAGGED, pool=["Lyon"])["text"][1] == "Fire in Lyon , again"


@pytest.mark.parametrize("make", [pl.DataFrame, pa.table, datasets.Dataset.from_dict])
def test_every_library(make):
    columns = {"tokens": [["In", "Rome"], [], None], "tags": [["O", "B-LOC"], [], None]}
    result = geo.augment(
        make(columns | {"pos": [[1, 7], [], None]}), **TAGGED, pool=["Buenos Aires"]
    )
    assert type(result) is type(make(columns))
    row = result[1] if hasattr(result, "features") else pl.DataFrame(result).row(1, named=True)
    assert (row["tags"], row["pos"]) == (["O", "B-LOC", "I-LOC"], [1, 7, 7])


@pytest.fixture
def dataset():
    features = {
        "tokens": datasets.List(datasets.Value("string")),
        "tags": datasets.List(datasets.ClassLabel(names=["O", "B-LOC", "I-LOC", "B-ORG"])),
    }
    columns = {"tokens": [["Leeds", "in", "Rome"]], "tags": [[3, 0, 1]]}
    return datasets.Dataset.from_dict(columns, datasets.Features(features))


def test_class_labels(dataset):
    result = geo.augment(dataset, **TAGGED, pool=["Buenos Aires"])
    assert result.features["tags"] == dataset.features["tags"]
    assert (result[1]["tokens"], result[1]["tags"]) == (
        "Leeds in Buenos Aires".split(),
        [3, 0, 1, 2],
    )


def test_on_the_fly(dataset):
    augmenter = geo.Augmenter(**TAGGED, tag_names=dataset.features, pool=["Buenos Aires"])
    transform = augmenter.on_the_fly(1)
    new = {"tokens": "Leeds in Buenos Aires".split(), "tags": [3, 0, 1, 2]}
    assert dataset.with_transform(transform)[0] == transform(dataset[0]) == new
    spans = geo.Augmenter(spans="spans", pool=["Lyon"]).on_the_fly(1)
    row = {"text": "In Zzyqton", "spans": [(3, 10, "LOC")]}
    assert spans(row) == {"text": "In Lyon", "spans": [(3, 7, "LOC")]}


def test_a_split_keeps_copies_and_variants_together():
    topics = "fire flood storm drought quake frost".split()
    table = pd.concat([table_of(f"Big {topic} in Rome", "O O O B-LOC") for topic in topics * 2])
    train, test = geo.train_test_split(geo.augment(table, **TAGGED), 4, tokens="tokens")
    assert (len(train), len(test)) == (16, 4)
    assert set(train["tokens"].str[1]).isdisjoint(test["tokens"].str[1])


def test_coverage_and_a_second_pass():
    table = table_of("Leeds won in Zzyq and Rome", "B-ORG O O B-LOC O B-LOC")
    counts = geo.Augmenter(**TAGGED, share=1).coverage(table).by_level
    assert counts.loc["city"].tolist() == [2, 1, 2, 0]
    once = geo.augment(table, **TAGGED)
    assert len(geo.augment(once, **TAGGED)) == 2
    assert len(geo.augment(once, **TAGGED, n=3)) == 4


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"tags": [["O"], ["O"], ["O"]]}, r"tags must have a value for each of the 2 tok.*row 2"),
        ({"tags": [["O"], ["O"], None]}, r"each of the 2 tokens; got None \(row 2\)"),
        ({"pos": [["X"], ["X"], ["X"]]}, r"pos must have a value for each of the 2 tok.*row 2"),
        ({"tags": [[0], [0], [0, 5]]}, "numbers with their names in tag_names"),
        ({"tokens": [["a"], ["b"], "In Rome"]}, r"lists of strings; got 'In Rome' \(row 2\)"),
    ],
)
def test_bad_rows_are_refused(columns, message):
    good = {"tokens": [["a"], ["b"], ["In", "Rome"]], "tags": [["O"], ["O"], ["O", "B-LOC"]]}
    with pytest.raises((ValueError, TypeError), match=message):
        geo.augment(pd.DataFrame(good | columns), **TAGGED)


PHRASES = st.sampled_from(
    """the|The|a|in|of|'s|'|’ s|,|.|-|(|)|#|and|northern|state of|en|au|de l'|l'|de la|dell'|im|der|
    Peru|Peruvian|United States|the Philippines|U. S.|U.S.|Rome|Paris , Texas|TX 75001|Zzyq|Japon|
    Espagne|l'Iran|Le Havre|Schweiz|Türkei|#PrayForPeru|Peru-Chile|Peru's|Sichuan province|
    3 March 2019|Hurricane Florence""".replace("\n    ", "").split("|")
).map(str.split) | st.lists(st.text(max_size=3), min_size=1, max_size=2)
# Places and the words that grammar edits come up often, so that they often meet.
PLACES = st.sampled_from(["Peru", "United States", "New York", "Japon"]).map(str.split)
GRAMMAR = st.sampled_from(["the", "a", "en", "'s"]).map(str.split)
LABELS = st.sampled_from([None, "LOC", "PER", "MISC"])
SENTENCES = st.lists(
    st.tuples(PLACES, st.just("LOC")) | st.tuples(GRAMMAR, LABELS) | st.tuples(PHRASES, LABELS),
    min_size=2,
    max_size=10,
)


def encode(parts, scheme):
    tags, before = [], None
    for words, label in parts:
        prefixes = ["B"] + ["I"] * (len(words) - 1)
        if scheme == "IOB1" and label != before:
            prefixes[0] = "I"
        if scheme in ("LU", "ES"):
            prefixes[-1] = scheme[len(words) == 1]
        tags += [f"{prefix}-{label}" if label else "O" for prefix in prefixes]
        before = label
    return tags


def decode(tokens, tags):
    parts = []
    for token, tag in zip(tokens, tags, strict=True):
        label = tag[2:] or None
        if label and parts and parts[-1][1] == label and tag[0] in "ILE":
            parts[-1][0].append(token)
        else:
            parts.append(([token], label))
    return parts


@settings(max_examples=250)
@given(
    st.lists(SENTENCES, min_size=1, max_size=6),
    st.sampled_from(["IOB1", "IOB2", "LU", "ES"]),
    st.sampled_from(["equivalence+time", "generalization", "specialization", "mask"]),
    st.sampled_from(["en", "en", "fr", "it", "de"]),
)
def test_tags_are_valid_for_any_input(sentences, scheme, strategy, language):
    tokens = [[word for words, _ in parts for word in words] for parts in sentences]
    table = pd.DataFrame({"tokens": tokens, "tags": [encode(each, scheme) for each in sentences]})
    table["pos"] = [["X"] * len(words) for words in tokens]
    options = {"strategy": strategy, "language": language, "n": 3, "keep_original": False}
    for row in geo.augment(table, **TAGGED, **options).itertuples():
        old, new = sentences[row.geo_source], decode(row.tokens, row.tags)
        assert row.tags == encode(new, scheme)
        assert len(row.pos) == len(row.tokens)
        assert [label for _, label in new if label] == [label for _, label in old if label]
        assert [part for part in new if part[1] == "PER"] == [p for p in old if p[1] == "PER"]
