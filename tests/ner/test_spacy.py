import pickle

import pytest
import spacy

import geonlplify as geo


def tagging(language, *patterns):
    nlp = spacy.blank(language)
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": label, "pattern": each} for label, each in patterns]
    )
    return nlp


def test_the_real_model_feeds_the_same_resolver_and_rewriter():
    augmenter = geo.Augmenter(recognizer="en_core_web_sm", pool=["France"])
    text = "A storm hit the United Kingdom on Monday, British officials said. #UKStorm"
    expected = ["A storm hit France on Monday, French officials said. #FRStorm"]
    assert (
        augmenter.augment(text) == pickle.loads(pickle.dumps(augmenter)).augment(text) == expected
    )


def test_a_loaded_model_runs_only_its_entity_components():
    nlp = spacy.load("en_core_web_sm")
    [doc] = geo.Augmenter(recognizer=nlp).pipeline.finder.places.recognizer.parse(
        ["Floods hit Kenya."]
    )
    assert [entity.text for entity in doc.ents] == ["Kenya"] and not doc.has_annotation("TAG")
    assert nlp("Floods hit Kenya.").has_annotation("TAG")


def test_a_name_tagged_once_is_swapped_everywhere():
    nlp = tagging(
        "en", ("GPE", [{"TEXT": "Croatia", "IS_SENT_START": True}]), ("ORG", "helps Croatia")
    )
    assert geo.augment(
        "Croatia flooded, and Rome helps Croatia", recognizer=nlp, pool=["Peru"]
    ) == ["Peru flooded, and Rome helps Peru"]


def test_links_and_fixed_terms_are_safe_from_the_model():
    nlp = tagging("en", ("GPE", "West Nile"), ("GPE", [{"LIKE_URL": True}]), ("GPE", "@Lyon"))
    assert geo.find_places("West Nile virus http://t.co/Lyon @Lyon", recognizer=nlp) == []


@pytest.mark.parametrize(
    ("language", "text", "entity", "expected"),
    [
        ("fr", "Il pleut sur l'Espagne", "l'Espagne", ("Espagne", "Spain")),
        ("es", "Llueve en La Paz", "La Paz", ("La Paz", "La Paz")),
        ("es", "Llueve en la ciudad de Lugo", "ciudad de Lugo", ("Lugo", "Lugo")),
        ("pt", "Chove em Londres", "Londres", ("Londres", "London")),
        ("it", "Piove su la Francia", "la Francia", ("Francia", "France")),
        ("de", "Frankreichs Küste", "Frankreichs", ("Frankreichs", "France")),
    ],
)
def test_names_in_each_language(language, text, entity, expected):
    [found] = geo.find_places(text, recognizer=tagging(language, ("LOC", entity)))
    assert (found.text, found.place.name) == expected


def test_the_models_language_wins_over_detection():
    nlp = tagging("de", ("LOC", "Chicago"))
    coverage = geo.Augmenter(recognizer=nlp).coverage(["A tornado has struck Chicago"])
    assert list(coverage.by_language.index) == ["de"]


def test_another_script():
    nlp = tagging("ru", ("LOC", "Москва"))
    assert geo.find_places("Москва горит", recognizer=nlp)[0].place.name == "Moscow"


def test_a_missing_model_gives_its_command():
    with pytest.raises(OSError, match="python -m spacy download xx_not_there"):
        geo.augment("Floods in Peru", recognizer="xx_not_there")


def test_both_halves_of_a_pair_are_swapped():
    nlp = tagging("en", ("GPE", "Austin"))
    text = "Storm in Austin, TX \ud83d"
    assert geo.augment(text, recognizer=nlp, strategy="generalization") == [
        "Storm in the United States \ud83d"
    ]


@pytest.mark.parametrize("config", [{}, {"annotate_ents": True}])
def test_a_span_ruler_beside_the_model(config):
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("span_ruler", config=config).add_patterns([{"label": "GPE", "pattern": "zzyq"}])
    assert [m.text for m in geo.find_places("we sell zzyq cheaply", recognizer=nlp)] == ["zzyq"]


@spacy.Language.component("last_word_is_a_place")
def last_word_is_a_place(doc):
    doc.ents = [spacy.tokens.Span(doc, len(doc) - 1, len(doc), "GPE")]
    return doc


def test_a_component_that_declares_nothing():
    nlp = spacy.blank("en")
    nlp.add_pipe("last_word_is_a_place")
    assert [m.place.name for m in geo.find_places("Floods in Peru", recognizer=nlp)] == ["Peru"]


def test_norwegian_labels():
    nlp = tagging("nb", ("GPE_LOC", "Oslo"), ("GPE_ORG", "Norge"), ("LOC", "Glomma"))
    found = geo.find_places("Norge varsler flom i Oslo ved Glomma", recognizer=nlp)
    assert [mention.text for mention in found] == ["Norge", "Oslo"]
