"""One face for spaCy pipelines and Hugging Face token-classification pipelines."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain
from typing import Any

from geonlplify.auditing.predictor import fit_for_batches
from geonlplify.checks import as_strings, check_integer, refuse
from geonlplify.ner.spacy import SpacyRecognizer
from geonlplify.tables.table import is_instance
from geonlplify.text.batching import progress_bar

#: Where an entity starts and ends, and its tag.
Entity = tuple[int, int, str]
FOUND, IN_PART, NOTHING = "a place", "a place in part", "nothing"
#: The tags for places in the common schemes, alone or as a part, as in "GPE_LOC".
_PLACE_TAG = re.compile(
    r"(?:^|[-_])(?:gpe|loc|location|lc|geo|place|placename|city|state|country)(?:$|[-_])", re.I
)
#: The tokens that the windows over a long text share, so that no name is cut in both.
_OVERLAP = 16


def is_tagger(model: Any) -> bool:
    is_pipeline = is_instance(model, "transformers", "Pipeline")
    if is_pipeline:
        return model.task in ("token-classification", "ner")
    return is_instance(model, "spacy", "Language")


class Tagger:
    """Says what a model takes a stretch of a text for."""

    def __init__(self, model: Any, batch_size: int, place_tags: Any, argument: str) -> None:
        check_integer("batch_size", batch_size, 1)
        if not is_tagger(model):
            refuse(argument, "a tagger, as model is", model, TypeError)
        self._batch_size = batch_size
        self._place_tags = None if place_tags is None else as_strings("place_tags", place_tags)
        read = _read_spacy if is_instance(model, "spacy", "Language") else _read_pipeline
        self._entities, tags = read(model, batch_size, argument)
        if tags and not any(map(self._is_place, tags)):
            rule = f"the tags that {argument} gives to places, of {', '.join(sorted(tags))}"
            refuse("place_tags", rule, place_tags)

    def read(self, texts: Sequence[str], spans: Sequence[tuple[int, int]]) -> list[str]:
        """For each text's span: `FOUND`, `IN_PART`, the tag of another kind, or `NOTHING`."""
        distinct = sorted(set(texts), key=lambda text: (len(text), text))
        entities: dict[str, list[Entity]] = {}
        for start in progress_bar("batches", range(0, len(distinct), self._batch_size), delay=2):
            batch = distinct[start : start + self._batch_size]
            entities.update(zip(batch, self._entities(batch), strict=True))
        return [
            self._taken_for(text, span, entities[text])
            for text, span in zip(texts, spans, strict=True)
        ]

    def _taken_for(self, text: str, span: tuple[int, int], entities: list[Entity]) -> str:
        letters = {at for at in range(*span) if text[at].isalnum()}
        as_place: set[int] = set()
        others: Counter[str] = Counter()
        for start, end, tag in entities:
            covered = {at for at in letters if start <= at < end}
            if self._is_place(tag):
                as_place |= covered
            elif covered:
                others[tag] += len(covered)
        if as_place:
            return FOUND if as_place == letters else IN_PART
        return max(others, key=others.__getitem__, default=NOTHING)

    def _is_place(self, tag: str) -> bool:
        return bool(_PLACE_TAG.search(tag)) if self._place_tags is None else tag in self._place_tags


#: A function from texts to their entities, and the tags that it can give, if they are known.
Reader = tuple[Callable[[list[str]], list[list[Entity]]], Collection[str]]


def _read_spacy(nlp: Any, batch_size: int, argument: str) -> Reader:
    def entities(texts: list[str]) -> list[list[Entity]]:
        return [
            [(e.start_char, e.end_char, e.label_) for e in chain(doc.ents, *doc.spans.values())]
            for doc in SpacyRecognizer(nlp).parse(texts)
        ]

    labels = nlp.pipe_labels
    metas = {name: nlp.get_pipe_meta(name) for name in nlp.pipe_names}
    finders = [name for name, meta in metas.items() if {"doc.ents", "doc.spans"} & {*meta.assigns}]
    # The user's own components need not say what they set.
    is_known = all(meta.assigns for meta in metas.values())
    if is_known and not finders:
        rule = "a spaCy pipeline that tags entities; wrap a classifier in a function of texts"
        refuse(argument, rule, nlp.pipe_names)
    return entities, {tag for name in finders if is_known for tag in labels.get(name, ())}


def _read_pipeline(pipeline: Any, batch_size: int, argument: str) -> Reader:
    if not pipeline.tokenizer.is_fast:
        refuse(argument, "a pipeline with a fast tokenizer, for offsets", type(pipeline.tokenizer))
    pipeline, batch_size = fit_for_batches(pipeline, batch_size)
    # Without its owner's choice, a word takes the tag of its first piece, as it did in training.
    own = pipeline._postprocess_params.get("aggregation_strategy")
    options = {"aggregation_strategy": "first" if own in (None, "none") else own}
    # Without a stride, a pipeline reads only the start of a long text.
    options["stride"] = min(_OVERLAP, pipeline.tokenizer.model_max_length // 4)

    def entities(texts: list[str]) -> list[list[Entity]]:
        return [
            [(each["start"], each["end"], each["entity_group"]) for each in found]
            for found in pipeline(texts, batch_size=batch_size, **options)
        ]

    tags = {re.sub("^[BI]-", "", tag) for tag in pipeline.model.config.id2label.values()}
    return entities, tags - {"O"}
