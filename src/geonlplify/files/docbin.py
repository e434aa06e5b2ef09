"""spaCy's .spacy files. A chunk has its Docs in the text column."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import IO, Any

import pandas as pd

from geonlplify.files.chunks import grouped, names_of, rows_of
from geonlplify.files.conll import tags_among, token_columns
from geonlplify.files.formats import Request
from geonlplify.tables.table import PROVENANCE
from geonlplify.tables.tagged import DocList, is_doc
from geonlplify.tagging.schemes import chunks_of

_BYTES_A_TOKEN = 100


def read(file: IO[bytes], request: Request) -> Iterator[pd.DataFrame]:
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    try:
        doc_bin = DocBin().from_bytes(file.read())
    except (ValueError, KeyError, TypeError):
        raise ValueError("it is damaged, or is no DocBin") from None
    for docs in grouped(doc_bin.get_docs(Vocab()), lambda doc: _BYTES_A_TOKEN * len(doc)):
        yield DocList(docs, request.text).frame.to_native()


def write(chunks: Iterable[Any], file: IO[bytes], text: str) -> None:
    from spacy.tokens import DocBin

    doc_bin = DocBin(store_user_data=True)
    for chunk in chunks:
        records = [dict(zip(names_of(chunk), row, strict=True)) for row in rows_of(chunk)]
        has_docs = all(is_doc(record[text]) for record in records)
        docs = [record[text] for record in records] if has_docs else _as_docs(records, text)
        for doc, record in zip(docs, records, strict=True):
            doc.user_data.update({key: record[key] for key in PROVENANCE if key in record})
            doc_bin.add(doc)
    file.write(doc_bin.to_bytes())


def as_tokens(chunk: pd.DataFrame, text: str) -> pd.DataFrame:
    """The Docs as "tokens" and IOB2 "tags", for any other format."""
    docs = chunk[text].tolist()
    if any(any(doc.spans.values()) or doc.cats for doc in docs):
        raise ValueError("tags cannot hold the Docs' span groups or categories; write .spacy")
    columns = {
        "tokens": [[token.text for token in doc] for doc in docs],
        "tags": [
            [f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type else "O" for t in doc] for doc in docs
        ],
    }
    return pd.concat([pd.DataFrame(columns, dtype=object), chunk.drop(columns=text)], axis=1)


def _as_docs(records: Sequence[Mapping[str, Any]], tokens: str) -> list[Any]:
    from spacy.tokens import Doc, Span
    from spacy.vocab import Vocab

    others = [name for name in token_columns(records, tokens) if name != tokens]
    columns = {name: list(chain(*(each[name] or () for each in records))) for name in others}
    tags, vocab = tags_among(columns) if columns else None, Vocab()
    docs = [Doc(vocab, record[tokens] or []) for record in records]
    for doc, record in zip(docs, records, strict=True):
        if tags and len(doc):
            if not isinstance(record[tags][0], str):
                raise ValueError(f".spacy needs the names of tags; got {record[tags]!r:.60}")
            doc.ents = [Span(doc, *chunk) for chunk in chunks_of(record[tags])]
    return docs
