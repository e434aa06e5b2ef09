import re

import numpy as np
import pytest

import geonlplify as geo
from geonlplify.auditing.taggers.tagger import Tagger


def tagger(tag_for):
    """A spaCy pipeline that finds places as we do, and tags each as it is told."""
    import spacy

    @spacy.Language.component(name := f"tags_{id(tag_for)}")
    def tag(doc):
        found = [each for each in geo.find_places(doc.text) if each.place and tag_for(each.place)]
        doc.ents = spacy.util.filter_spans(
            doc.char_span(*each.span, tag_for(each.place), alignment_mode="expand")
            for each in found
        )
        return doc

    nlp = spacy.blank("en")
    nlp.add_pipe(name)
    return nlp


def ruler(**patterns):
    import spacy

    nlp = spacy.blank("en")
    rules = [{"label": tag, "pattern": each} for tag, own in patterns.items() for each in own]
    nlp.add_pipe("entity_ruler").add_patterns(rules)
    return nlp


@pytest.fixture(scope="module")
def biased(reports):
    model = tagger(lambda place: "PERSON" if place.continent == "Africa" else "GPE")
    return geo.audit(model, reports[::3], n=2, after=tagger(lambda place: "GPE"))


def test_a_planted_bias_is_named_first(biased):
    top = biased.regions.iloc[0]
    assert (top.region, top.taken_for) == ("Africa", "PERSON")
    assert top.low <= top.recall < 0.1 < 0.8 < biased.regions.recall[1:].min()
    assert biased.clear_regions.region.tolist() == ["Africa"]
    assert biased.mistakes.taken_for[0] == "PERSON"
    assert biased.verdict.startswith("This tagger finds fewer places from Africa (")


def test_a_second_tagger_gets_the_same_probes(biased):
    assert biased.probes.probe.equals(biased.after.probes.probe)
    assert biased.after.clear_regions.empty and biased.after.recall > biased.recall_interval[1]


def test_the_span_of_a_probe_is_the_name_of_its_place(biased):
    for row in biased.probes.itertuples():
        assert row.place.startswith(row.probe[row.start : row.end])


def test_the_page_has_a_pair_for_the_region(biased):
    assert re.search(r"Africa.*?PERSON.*?<mark.*?a place<.*?<mark", biased.to_html(), re.DOTALL)


def test_a_bias_against_small_towns_is_not_blamed_on_a_region(reports):
    model = tagger(lambda p: None if p.level == "city" and (p.population or 0) < 1e5 else "LOC")
    report = geo.audit(model, reports[::3], n=3)
    recall = report.sizes.set_index("size").recall
    assert recall["towns under 100,000"] < 0.15 and recall["cities over 1 million"] > 0.9
    assert report.clear_regions.empty
    assert "of towns under 100,000" in report.verdict


def test_what_a_name_is_taken_for():
    model = Tagger(ruler(GPE=["Peru", "New"], ORG=["Chad Airways"]), 8, None, "model")
    texts = ["In Peru", "In New York", "In Chad Airways", "In Mali"]
    answers = model.read(texts, [(3, 7), (3, 11), (3, 7), (3, 7)])
    assert answers == ["a place", "a place in part", "ORG", "nothing"]


def test_tags_of_ones_own():
    model, options = ruler(SITE=["Peru"]), {"pool": ["Peru"], "regions": None}
    with pytest.raises(ValueError, match=r"place_tags must be the tags .* of SITE; got None"):
        geo.audit(model, ["Rain in Chad"], **options)
    assert geo.audit(model, ["Rain in Chad"], place_tags="SITE", **options).recall == 1


def test_a_real_spacy_model(reports):
    nlp = pytest.importorskip("en_core_web_sm").load()
    report = geo.audit(nlp, reports[::4], n=1)
    assert 0.5 < report.recall < 1
    assert len(report.regions) == 6


@pytest.mark.parametrize("settings", [{}, {"aggregation_strategy": "simple"}])
def test_a_hugging_face_pipeline_reads_a_long_text_to_its_end(tiny_tagger, settings):
    from transformers import pipeline

    model = pipeline("ner", tiny_tagger("LOC"), **settings)
    texts = ["Rain in Chad", "It rains and rains. " * 30 + "Floods hit Kenya"]
    report = geo.audit(model, texts, n=1, pool=["Peru", "Mali"])
    assert (report.distinct_tested, report.recall) == (2, 1)


def test_too_few_texts_and_none():
    model = ruler(GPE=["Peru"])
    assert geo.audit(model, ["Rain in Chad", "Rain"]).verdict.startswith("Too few texts")
    report = geo.audit(model, ["Rain", "#Chad"])
    assert np.isnan(report.recall) and report.regions.empty and report.sizes.empty
    assert "could not be tested" in report.to_html()


def test_mistakes_in_the_call(shortcut):
    import spacy

    model, texts = ruler(GPE=["Peru"]), ["Rain in Chad"]
    for call, message in [
        (lambda: geo.audit(model, texts, ["flood"]), "labels must be left out for a tagger"),
        (lambda: geo.audit(model, texts, after=shortcut), "after must be a tagger"),
        (lambda: geo.audit(shortcut, texts, after=model), "after must be a classifier"),
        (lambda: geo.audit(shortcut, texts, place_tags="LOC"), "place_tags must be left out"),
        (lambda: geo.audit(spacy.blank("en"), texts), "a spaCy pipeline that tags entities"),
    ]:
        with pytest.raises((ValueError, TypeError), match=message):
            call()
