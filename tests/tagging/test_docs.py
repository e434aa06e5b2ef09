import pytest
import spacy
from spacy.cli.debug_data import debug_data
from spacy.cli.init_config import init_config
from spacy.tokens import Doc, DocBin, Span

import geonlplify as geo


@pytest.fixture(scope="module")
def nlp():
    return spacy.blank("en")


def doc_of(nlp, text, **entities):
    doc = nlp(text)
    starts = {name.replace("_", " "): label for name, label in entities.items()}
    doc.ents = [
        doc.char_span(text.index(name), text.index(name) + len(name), label, kb_id="Q1")
        for name, label in starts.items()
    ]
    return doc


def labelled(spans):
    return [(span.text, span.label_) for span in spans]


def test_entities_span_groups_and_categories(nlp):
    doc = doc_of(nlp, "Leeds won in Peru's north.\nAir Peru left.", Leeds="ORG", Peru="GPE")
    doc.spans["sc"] = [Span(doc, 8, 10, "ORG"), Span(doc, 2, 6)]
    doc.cats, doc.user_data["id"] = {"sport": 1.0}, 7
    old, new = geo.augment([doc], pool=["United States"])
    assert (old.text, old.user_data["geo_strategy"], doc.user_data) == (
        doc.text,
        "original",
        {"id": 7},
    )
    assert new.text == "Leeds won in the United States' north.\nAir Peru left."
    assert labelled(new.ents) == [("Leeds", "ORG"), ("United States", "GPE")]
    assert [entity.kb_id_ for entity in new.ents] == ["Q1", ""]
    assert labelled(new.spans["sc"]) == [("Air Peru", "ORG"), ("in the United States' north", "")]
    assert (new.cats, new.user_data["id"]) == ({"sport": 1.0}, 7)
    assert new.user_data["geo_swaps"] == "Peru → United States"


def test_a_doc_made_from_tokens_and_a_doc_bin(nlp):
    doc = Doc(nlp.vocab, ["Peru", "'s", "army"], ents=["B-LOC", "O", "O"])
    result = geo.augment(DocBin(docs=[doc]), pool=["Philippines"])
    _, new = DocBin().from_bytes(result.to_bytes()).get_docs(nlp.vocab)
    assert (new.text, labelled(new.ents)) == ("The Philippines ' army ", [("Philippines", "LOC")])
    assert len(geo.augment(result, pool=["Philippines"])) == 2
    assert [each.text for each in geo.augment(doc, pool=["Chile"])] == ["Chile 's army "]


def test_a_parse_and_sentences_stay_whole(nlp):
    words = "Rain hit the United States . Peru helps".split()
    doc = Doc(
        nlp.vocab,
        words,
        pos="NOUN VERB DET PROPN PROPN PUNCT PROPN VERB".split(),
        lemmas=words,
        heads=[1, 1, 4, 4, 1, 1, 7, 7],
        deps="nsubj ROOT det compound obj punct nsubj ROOT".split(),
        ents="O O O B-GPE I-GPE O B-GPE O".split(),
    )
    for new in geo.augment(doc, n=8, pool=["Chile", "United Kingdom", "Costa Rica"]):
        first, second = (entity.root for entity in new.ents)
        assert [(t.dep_, t.head.text, t.pos_) for t in (first, second)] == [
            ("obj", "hit", "PROPN"),
            ("nsubj", "helps", "PROPN"),
        ]
        assert [token.lemma_ for token in new] == [token.text for token in new]
        assert [sentence[-1].text for sentence in new.sents] == [".", "helps"]
    unparsed = Doc(nlp.vocab, ["Go", ".", "Peru", "helps"], sent_starts=[True, False, True, False])
    (new,) = geo.augment(unparsed, pool=["United Kingdom"])
    assert [sentence.text for sentence in new.sents] == ["Go .", "The United Kingdom helps"]


def test_splitting_coverage_and_on_the_fly(nlp):
    topics = "fire flood storm drought quake frost".split()
    docs = [doc_of(nlp, f"Big {topic} in Zzyq", Zzyq="LOC") for topic in topics]
    train, test = geo.train_test_split(geo.augment(docs, n=2), 2)
    assert (len(train), len(test)) == (12, 2)
    assert {doc[1].text for doc in train}.isdisjoint(doc[1].text for doc in test)
    augmenter = geo.Augmenter(pool=["Lyon"])
    assert augmenter.coverage(docs).by_level.loc["city", "swapped"] == 6
    assert labelled(augmenter.on_the_fly(1)(docs[0]).ents) == [("Lyon", "LOC")]


def test_the_result_passes_debug_data(nlp, tmp_path, capsys):
    text = "Acme {} left Peru's north for Zzyq."
    docs = [doc_of(nlp, text.format(at), Acme="ORG", Peru="GPE", Zzyq="GPE") for at in range(41)]
    geo.augment(DocBin(docs=docs[1:]), n=3, pool=["Guinea-Bissau", "Ivory Coast", "Italy"]).to_disk(
        tmp_path / "train.spacy"
    )
    DocBin(docs=docs[:1]).to_disk(tmp_path / "dev.spacy")
    init_config(lang="en", pipeline=["ner"]).to_disk(tmp_path / "config.cfg")
    paths = {f"paths.{name}": str(tmp_path / f"{name}.spacy") for name in ("train", "dev")}
    debug_data(tmp_path / "config.cfg", config_overrides=paths, silent=False)  # exits on an error
    report = capsys.readouterr().out
    assert "160 training docs" in report
    assert "misaligned" not in report
