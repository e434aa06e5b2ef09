import inspect
import unicodedata
from dataclasses import fields

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import geonlplify as geo
from geonlplify.auditing.intervals import clustered_share
from geonlplify.lang.en import English
from geonlplify.options import FindingOptions, SwapOptions

TABLE = pd.DataFrame({"text": ["Fire in Peru", "Fire in Chad"], "label": ["fire", "Fire "]})


def linear(rows, *first_steps):
    return make_pipeline(*first_steps, TfidfVectorizer(), LinearSVC()).fit(rows.text, rows.label)


def constant(texts):
    return ["flood"] * len(texts)


def test_a_learnt_shortcut_is_found_and_named(planted):
    report = geo.audit(linear(planted), planted.text, planted.label)
    top = report.places.iloc[0]
    assert (top.place, top.label, top.texts) == ("Colorado", "fire", 8)
    assert top.pull > 0.9
    assert report.flip_rate == pytest.approx(0.25, abs=0.03)
    assert report.per_class.flip_rate.to_dict() == pytest.approx({"fire": 1, "flood": 0}, abs=0.05)
    assert report.accuracy == 1
    assert "leans on places" in report.verdict
    assert "Colorado → fire" in report.verdict


def test_examples_are_true_pairs(planted, shortcut):
    examples = geo.audit(shortcut, planted.text).examples
    assert len(examples) == 3
    for each in examples:
        assert (
            shortcut([each.text, each.other]) == [each.label, each.other_label] == ["fire", "flood"]
        )
        assert [each.text[start:end] for start, end, _ in each.marks] == ["Colorado"]
        assert each.is_original and each.text in set(planted.text)


def test_the_clearest_pair_has_the_widest_gap(planted):
    def model(texts):
        return [(0.9 if "emergency" in text else 0.6) * ("Colorado" in text) for text in texts]

    assert "emergency" in geo.audit(model, planted.text).examples[0].text


def test_a_model_blind_to_places_has_no_flips(sample):
    def blind(texts):
        return ["fire" if "fire" in text.split() else "other" for text in texts]

    report = geo.audit(blind, sample.text)
    assert set(report.per_class.index) == {"fire", "other"}
    assert report.flip_rate == 0
    assert report.flip_interval[0] == 0 < report.flip_interval[1] < 0.02
    assert report.places.empty and not report.examples
    assert report.verdict.startswith("No prediction changed")


def test_a_place_is_not_blamed_for_the_company_it_keeps(planted):
    texts = [text + " #wildfire" * ("Colorado" in text) for text in planted.text]
    report = geo.audit(lambda texts: ["wildfire" in text for text in texts], texts, planted.label)
    assert report.places.empty
    assert report.ties.place[0] == "Colorado"


def test_a_shortcut_is_found_where_other_words_hide_it(planted):
    texts = [text + " #wildfire" * ("Colorado" in text) for text in planted.text]
    report = geo.audit(lambda xs: ["wildfire" in x or "Colorado" in x for x in xs], texts, seed=1)
    assert report.flip_rate < 0.02
    assert report.places.place[0] == "Colorado"
    assert not report.examples[0].is_original
    assert report.verdict.startswith("This model leans on a few places")


def test_a_shortcut_on_another_spelling_is_found(planted):
    texts = planted.text.str.replace("Colorado", "NSW")
    top = geo.audit(lambda texts: ["NSW" in text for text in texts], texts).places.iloc[0]
    assert (top.place, top.spelling, top.label) == ("New South Wales", "NSW", True)


def test_a_second_model_gets_the_same_probes(sample):
    train, test = geo.train_test_split(sample, 0.4, stratify="label")
    masked = linear(train, geo.PlaceMasker())
    report = geo.audit(linear(train), test.text, test.label, after=masked, max_places=0)
    assert report.probes.probe.tolist() == report.after.probes.probe.tolist()
    assert report.after.flip_rate < report.flip_rate / 2


def test_a_change_within_the_margin_of_error_is_called_so(sample, planted, shortcut):
    assert "margin of error" in geo.audit(shortcut, planted.text, after=shortcut).verdict
    texts = sample.text[:40] + " in Colorado"
    assert geo.audit(shortcut, texts, after=constant).verdict.endswith("the flip rate is 0%.")


def test_probes_are_not_the_variants_of_training(sample):
    probes = geo.audit(constant, sample.text, max_places=0).probes.probe
    assert probes.isin(geo.augment(sample, n=5).text).mean() < 0.1


def test_probes_follow_the_seed_and_not_the_order_of_rows(planted, shortcut):
    def probes(texts, **options):
        return set(geo.audit(shortcut, texts, **options).probes.probe)

    assert probes(planted.text) == probes(planted.text[::-1]) != probes(planted.text, seed=1)


def test_probes_come_from_the_pool():
    probes = geo.audit(constant, ["Floods hit Peru"], pool=["Kenya", "Nepal"]).probes
    assert set(probes.swaps) == {"Peru → Kenya", "Peru → Nepal"}


def test_more_probes_and_retweets_do_not_narrow_the_interval(planted, shortcut):
    def interval(texts, n):
        return geo.audit(shortcut, texts, n=n, pool=["France", "Japan", "Brazil", "Italy", "Spain"])

    texts = planted.text[planted.text.str.contains("Colorado|Manila")].tolist()
    plain = interval(texts, 1).flip_interval
    assert interval(texts, 8).flip_interval == pytest.approx(plain)
    retweets = [f"RT @user{number}: {text}" for text in texts for number in range(4)]
    assert interval(retweets, 1).flip_interval == pytest.approx(plain)


def test_the_interval_covers_the_true_rate_when_swaps_agree():
    random = np.random.default_rng(0)
    clusters = pd.Series(np.arange(60).repeat(random.integers(1, 12, 60)))
    intervals = [
        clustered_share(pd.Series((random.random(60) < 0.2)[clusters]), clusters)[1:]
        for _ in range(300)
    ]
    assert np.mean([low <= 0.2 <= high for low, high in intervals]) >= 0.94
    assert np.mean([high - low for low, high in intervals]) < 0.3


def test_texts_without_places_are_counted(shortcut):
    texts = pd.Series(["Fire in Colorado", None, "", "!!!", np.nan, "Stay safe"], index=[3] * 6)
    report = geo.audit(shortcut, texts, [*"aaabbb"])
    assert (report.tested, report.untested, report.flip_rate) == (1, 5, 1)
    assert report.accuracy is None  # the model has other names for its classes


def test_no_place_at_all_is_not_a_clean_bill(shortcut):
    report = geo.audit(shortcut, ["Stay safe", "More rain"], ["flood", "fire"], after=shortcut)
    assert np.isnan(report.flip_rate)
    assert report.per_class.empty and report.places.empty
    assert "could not be tested" in report.to_html()


@pytest.mark.parametrize("names", [(False, True), (0, 1), (0.0, 1.0), ("0", "1")])
def test_labels_of_any_type(planted, names):
    rows = planted.assign(label=[names[label == "fire"] for label in planted.label])
    model = linear(rows)
    report = geo.audit(model, rows.text, rows.label, after=model)
    assert report.places.label[0] == report.ties.label[0] == report.examples[0].label == names[1]
    assert report.per_class.flip_rate.idxmax() == names[1]
    assert f"Colorado → {names[1]}" in report.to_html()


def test_labels_alone(planted):
    report = geo.audit(None, planted.text, planted.label)
    top = report.places.iloc[0]
    assert (top.place, top.label, top.pull) == ("Colorado", "fire", 0.75)
    assert report.levels.loc["fire", "state"] == 1
    assert report.levels.loc["flood", ["city", "country"]].tolist() == pytest.approx([1 / 3, 2 / 3])
    assert np.isnan(report.flip_rate)
    assert "Colorado → fire" in report.verdict


def test_shuffled_labels_are_seldom_tied_to_a_place(sample):
    shuffles = (sample.label.sample(frac=1, random_state=seed) for seed in range(20))
    assert (
        sum(not geo.audit(None, sample.text, each, n=1).clear_places.empty for each in shuffles)
        <= 1
    )


def test_retweets_that_were_cut_short_count_once():
    text = "Smoke is rising over Denver this morning, and the crews say that it will last all week"
    copies = [f"RT @user: {text[:length]}…" for length in range(55, 75)]
    report = geo.audit(None, [text, *copies, "Rain in Peru"], ["fire"] * 21 + ["flood"])
    assert set(report.ties["texts"]) == {1}


def test_retweets_do_not_tie_a_place_to_a_label():
    texts = [f"RT @user{number}: Fire in Colorado" for number in range(30)] + ["Rain", "More rain"]
    report = geo.audit(None, texts, ["fire"] * 30 + ["flood"] * 2)
    assert report.places.texts.tolist() == [1]
    assert report.verdict == "No place is clearly tied to a label."


def test_near_copies_count_once(shortcut):
    text = "Smoke is rising over the café in Colorado, and the crews say that it will last all week"
    forms = "{} via @a", "MT @a: {}", '"@a: {}"', "Wow RT @a: {}", "{} 🔥", "{} #Denver", "{:.70}.."
    copies = [text, unicodedata.normalize("NFD", text), *(each.format(text) for each in forms)]
    report = geo.audit(shortcut, [*copies, "Rain in Peru"], ["fire"] * len(copies) + ["flood"])
    assert (report.tested, report.distinct_tested) == (10, 2)
    assert set(report.ties["texts"]) == set(report.places["texts"]) == {1}


def test_a_template_filled_with_other_places_is_no_copy(planted):
    assert geo.audit(constant, planted.text).distinct_tested == len(planted)


@pytest.mark.parametrize("place", ["Peru", "Colorado"])
def test_one_text_in_500_is_too_few_to_tell(shortcut, place):
    texts = [f"Fire in {place}", *(f"Stay safe, number {number}" for number in range(499))]
    verdict = geo.audit(shortcut, texts).verdict
    assert verdict == "Too few texts were tested to tell: 1 of 500 had a place to swap."


def test_copies_do_not_make_up_for_too_few_texts():
    texts = [f"RT @user{number}: Fire in Peru" for number in range(100)]
    assert geo.audit(constant, texts).verdict.endswith("or 1 without their copies.")


def test_no_flip_in_a_small_corpus_comes_with_its_margin(planted):
    assert geo.audit(constant, planted.text).verdict.endswith("the flip rate may be 11%.")


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_a_table_and_its_column_names(planted, shortcut, library):
    module = pytest.importorskip(library)
    cells = {"tweet": planted.text.tolist(), "kind": planted.label.tolist()}
    table = module.table(cells) if library == "pyarrow" else module.DataFrame(cells)
    report = geo.audit(shortcut, table, text="tweet", label="kind")
    expected = geo.audit(shortcut, texts=planted.text, labels=planted.label)
    assert report.accuracy == 1
    assert report.probes.equals(expected.probes) and report.ties.equals(expected.ties)


def test_only_the_originals_of_an_augmented_table_are_audited(planted):
    report = geo.audit(None, geo.augment(planted, n=3), label="label")
    assert report.ties.equals(geo.audit(None, planted, label="label").ties)


def test_several_text_columns_are_one_text(planted, shortcut):
    table = planted.assign(title=planted.text.str.extract("(Colorado)")[0] + " burns")
    probes = geo.audit(shortcut, table, text=["title", "text"], n=1).probes
    assert probes.text[0] == "Colorado burns\n\nCrews are on their way to Colorado"
    assert "Colorado" not in probes.probe[0]


def test_a_model_of_a_tables_columns_is_refused(planted):
    words = make_column_transformer((TfidfVectorizer(), "text"))
    model = make_pipeline(words, LinearSVC()).fit(planted[["text"]], planted.label)
    with pytest.raises(TypeError, match="model must be fitted on texts, not on a table's columns"):
        geo.audit(model, planted)


def test_excluded_places_are_neither_probes_nor_planted(planted):
    seen = []
    geo.audit(lambda texts: seen.extend(texts) or constant(texts), planted.text, exclude="Africa")
    written = geo.find_places([text for text in seen if text not in set(planted.text)])
    continents = {each.place.continent for mentions in written for each in mentions if each.place}
    assert "Africa" not in continents and "Asia" in continents


def test_a_mention_that_is_left_alone_biases_no_pull(planted, shortcut, monkeypatch):
    """Were the hosts that keep their "Colorado" counted, Peru would pull toward fire."""
    write = English.write

    def shy(self, text, mention, new, floor):
        is_doubtful = mention.text == "Colorado" and new.continent == "South America"
        return None if is_doubtful else write(self, text, mention, new, floor)

    monkeypatch.setattr(English, "write", shy)
    report = geo.audit(shortcut, planted.text, exclude="North America")
    assert report.places.empty
    assert set(report.regions.pull) == {0}


def test_a_place_is_planted_only_where_the_grammar_allows(planted, monkeypatch):
    def demand(self, text, mention):
        return (lambda new: new.continent != "Africa") if text.startswith("Crews") else None

    monkeypatch.setattr(English, "demand", demand)
    seen = []
    geo.audit(lambda texts: seen.extend(texts) or constant(texts), planted.text[::3])
    assert "Schools in Kenya stay closed today" in seen
    assert "Crews are on their way to Kenya" not in seen


def test_help_shows_every_option():
    names = list(inspect.signature(geo.audit).parameters)
    assert names[:3] == ["model", "texts", "labels"]
    assert {each.name for each in fields(FindingOptions) + fields(SwapOptions)} < set(names)
    assert all(f" {name}: " in geo.audit.__doc__ for name in names)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"model": "roberta"}, "model must be a fitted estimator.*got 'roberta'"),
        ({"after": LinearSVC}, "after must be a fitted estimator"),
        ({"model": None}, "labels must be given when model is None"),
        ({"model": None, "labels": ["a"], "after": constant}, "model must be given when after"),
        ({"texts": "Fire in Peru"}, "texts must be a list or Series"),
        ({"texts": TABLE, "text": "tweet"}, "text must be one of the table's columns.*'tweet'"),
        ({"texts": TABLE, "label": "kind"}, "label must be one of the table's columns.*'kind'"),
        ({"texts": TABLE, "labels": "label"}, "name columns with text= and label=; got 'label'"),
        ({"texts": TABLE, "labels": [1, 2], "label": "label"}, "labels must be left out"),
        ({"texts": TABLE[:0]}, "text must be a column with at least one text"),
        ({"texts": TABLE, "label": "label"}, "label must be free of.*'fire', 'Fire '"),
        ({"texts": TABLE.text, "labels": TABLE.label}, "labels must be free of.*'fire', 'Fire '"),
        ({"label": "label"}, "label must be left out, since it names a column"),
        ({"texts": []}, r"at least one text; got \[\]"),
        ({"texts": [1, 2]}, r"at least one text; got \[1, 2\]"),
        ({"labels": ["a", "b"]}, "labels must hold one label for each of the 1 texts"),
        ({"labels": [None]}, "labels must have no missing label"),
        ({"n": 0}, "n must be a whole number from 1"),
        ({"batch_size": 0}, "batch_size must be a whole number from 1; got 0"),
        ({"max_places": -1}, "max_places must be a whole number from 0; got -1"),
        ({"strategy": "mask"}, "unexpected keyword argument 'strategy'"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises((ValueError, TypeError), match=message):
        geo.audit(**{"model": constant, "texts": ["Fire in Peru"]} | arguments)
