import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from geonlplify.classifiers import BagOfWordsClassifier, DenseBagOfWords, SparseBagOfWords
from geonlplify.classifiers.tokens import split_words, tokenize


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("@ana ¡Inundación en MÉXICO! http://t.co/x1", "inundacion en mexico"),
        ("It's #Flooding &amp; wet,wet", "its flooding wet wet"),
        ("help🙏🏽🙏❤️🇳🇵now", "help 🙏 🙏 ❤ 🇳🇵 now"),
        ("भूकंप आया", "भूकंप आया"),
    ],
)
def test_normalisation(text, words):
    assert split_words(text) == words.split()


def test_tokens_are_words_bigrams_and_character_grams():
    assert tokenize("A, b") == [
        *["w:a", "w:b", "b:a b"],
        *["2: a", "2:a ", "2: b", "2:b ", "3: a ", "3:a b", "3: b ", "4: a b", "4:a b "],
    ]


def test_sparse_vectors_are_tf_idf(train, held_out):
    ours, plain = SparseBagOfWords(), TfidfVectorizer(analyzer=tokenize)
    assert abs(ours.fit_transform(train.texts) - plain.fit_transform(train.texts)).max() < 1e-6
    assert abs(ours.transform(held_out.texts) - plain.transform(held_out.texts)).max() < 1e-6


def test_a_corpus_gives_the_vocabulary(train):
    sparse = SparseBagOfWords(corpus=["lava flows"])
    assert sparse.fit_transform(train.texts).shape[0] == len(train.texts)
    assert set(sparse.get_feature_names_out()) == set(tokenize("lava flows"))


def test_normalised_selection_keeps_more_words(train):
    def words_kept(selection):
        sparse = SparseBagOfWords(size=60, selection=selection).fit(train.texts)
        assert len(sparse.get_feature_names_out()) == 60
        return sum(token.startswith("w:") for token in sparse.get_feature_names_out())

    assert words_kept("normalized") > 2 * words_kept("frequency")


def test_keywords_and_emoji_are_detected_from_their_company(train):
    marks = {"fire": "🔥", "flood": "rain", "quake": ""}
    corpus = [f"{text} {marks[label]}" for text, label in zip(*train, strict=True)]
    dense = DenseBagOfWords(corpus=corpus, keywords=["Rain"]).fit(["unused"])
    vectors = dense.transform(["rising water soaks villages", "flames engulf villages"])
    assert dense.get_feature_names_out().tolist() == ["rain", "🔥"]
    assert np.sign(vectors).tolist() == [[1, -1], [-1, 1]]
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-6)


def test_each_class_of_another_dataset_is_a_component(train, held_out):
    wet = [label == "flood" for label in train.labels]
    datasets = {"hazard": train, "wet": (train.texts, wet)}
    dense = DenseBagOfWords(keywords=0, datasets=datasets).fit(train.texts)
    names = dense.get_feature_names_out()
    assert names.tolist() == ["hazard=fire", "hazard=flood", "hazard=quake", "wet=True"]
    strongest = names[dense.transform(held_out.texts)[:, :3].argmax(axis=1)]
    assert strongest.tolist() == [f"hazard={label}" for label in held_out.labels]


def test_tailored_keywords_follow_the_labels_even_from_a_cache(train, tmp_path):
    dense = DenseBagOfWords(keywords=0, tailored=1, memory=str(tmp_path))
    for word in ("homes", "bridges"):
        dense.fit(train.texts, [word in text for text in train.texts])
        assert dense.get_feature_names_out().tolist() == [word]
    assert len(list(tmp_path.rglob("output.pkl"))) == 1


def test_stacking_learns_to_ignore_a_useless_part(train, held_out):
    useless = TfidfVectorizer(vocabulary=["homes", "school"])
    assert BagOfWordsClassifier(useless).fit(*train).score(*held_out) < 0.5
    assert BagOfWordsClassifier([useless, "sparse"]).fit(*train).score(*held_out) > 0.9


@pytest.mark.parametrize(
    ("representation", "message"),
    [
        ("thick", "representation must be .* got 'thick'"),
        ([], r"representation must be .* got \[\]"),
        (SparseBagOfWords(size=0), "size must be a whole number from 1; got 0"),
        (SparseBagOfWords(selection="best"), "selection must be one of .* got 'best'"),
        (SparseBagOfWords(corpus=["!!!"]), "must hold a word; got none in 1 texts"),
        (DenseBagOfWords(keywords=["lava"]), "keywords must be single words .* got 'lava'"),
        (DenseBagOfWords(corpus=["too small"]), "corpus must have a keyword .* in 1 texts"),
    ],
)
def test_bad_settings(representation, message, train):
    with pytest.raises(ValueError, match=message):
        BagOfWordsClassifier(representation).fit(*train)


def test_stacking_needs_two_rows_a_class():
    with pytest.raises(ValueError, match="two rows a class for stacking; got one of 'b'"):
        BagOfWordsClassifier(["sparse", "sparse"]).fit(["x", "y", "z"], ["a", "a", "b"])
