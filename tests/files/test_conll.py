import json
from pathlib import Path

import pytest

POOL = "--pool", "Buenos Aires"
NEWS = """-DOCSTART- -X- -X- O

# sent_id = 1
Leeds NNP B-NP I-ORG
in IN B-PP O
Rome NNP B-NP I-LOC

-DOCSTART- -X- -X- O

#win NN B-NP O
# SYM O O

"""
VARIANT = """Leeds NNP B-NP I-ORG
in IN B-PP O
Buenos NNP B-NP I-LOC
Aires NNP I-NP I-LOC

"""


@pytest.mark.parametrize(("gap", "newline"), [(" ", "\n"), ("\t", "\r\n")])
def test_a_file_comes_back_as_it_was_with_its_variants(convert, gap, newline):
    def saved(text):
        lines = (each if "=" in each else each.replace(" ", gap) for each in text.split("\n"))
        return newline.join(lines).encode()

    assert convert("in.conll", "out.conll", *POOL, content=saved(NEWS)) is None
    assert Path("out.conll").read_bytes() == saved(NEWS.replace("I-LOC\n\n", "I-LOC\n\n" + VARIANT))


def test_variants_alone_keep_their_documents(convert):
    assert convert("in.conll", "out.conll", *POOL, "--no-keep-original", content=NEWS) is None
    assert Path("out.conll").read_text() == "-DOCSTART- -X- -X- O\n\n" + VARIANT


def test_numbered_tokens_and_a_second_column_of_tags(convert):
    content = "# text = O Rome\n1\tO\tO\tO\n2\tRome\tB-LOC\tB-ORG\n"
    arguments = *POOL, "--no-keep-original", "--language", "en"
    assert convert("in.iob2", "out.conll", *arguments, content=content) is None
    lines = Path("out.conll").read_text().splitlines()
    assert lines[1:] == ["2\tBuenos\tB-LOC\tB-ORG", "3\tAires\tI-LOC\tI-ORG", ""]
    assert convert("in.iob2", "org.conll", "--tags", "4") is None
    assert Path("org.conll").read_text() == content + "\n"


@pytest.mark.parametrize("between", ["jsonl", "csv", "parquet"])
def test_other_formats_hold_the_columns(convert, between):
    tagged = "--tokens", "tokens", "--tags", "tags"
    record = {"tags": ["O", "B-LOC"], "tokens": ["In", "Rome"], "pos": ["IN", "NNP"]}
    assert (
        convert("in.jsonl", f"a.{between}", *tagged, "--protect", "Rome", content=[record]) is None
    )
    assert convert(f"a.{between}", "b.conll", *tagged, *POOL, "--no-keep-original") is None
    assert Path("b.conll").read_text() == "In\tO\tIN\nBuenos\tB-LOC\tNNP\nAires\tI-LOC\tNNP\n\n"


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        ("In O\nNew York B-LOC\n", (), "line 2 must have 2 columns, as the first does"),
        ("In\nRome\n", (), "line 1 must have a token and a tag"),
        ("In O\n", ("--tags", "5"), "two of its 2 columns; got 1 and 5"),
    ],
)
def test_a_broken_file_is_refused(convert, content, arguments, message):
    assert message in convert("in.conll", "out.conll", *arguments, content=content)


def test_texts_are_not_written_as_conll(convert):
    assert "give --tokens and --tags" in convert("in.csv", "out.conll", content="text\nIn Rome\n")


def test_spacy_files(convert):
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    assert convert("in.conll", "a.spacy", "--protect", "Rome", content=NEWS) is None
    assert convert("a.spacy", "b.spacy", *POOL) is None
    docs = list(DocBin().from_disk("b.spacy").get_docs(Vocab()))
    assert [[entity.text for entity in doc.ents] for doc in docs] == [
        ["Leeds", "Rome"],
        ["Leeds", "Buenos Aires"],
        [],
    ]
    assert convert("b.spacy", "c.jsonl", *POOL) is None
    _, variant, _ = map(json.loads, Path("c.jsonl").read_text().splitlines())
    assert (variant["tags"], variant["geo_source"]) == (["B-ORG", "O", "B-LOC", "I-LOC"], 0)
    assert "is no DocBin" in convert("bad.spacy", "d.spacy", content=b"text")
