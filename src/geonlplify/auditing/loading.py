"""A model to audit, from its name or its folder."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from geonlplify.checks import require
from geonlplify.classifiers.checks import loading
from geonlplify.ner.spacy import SpacyRecognizer


def load_model(name: str) -> Any:
    """A spaCy pipeline, a Hugging Face tagger, or else a `TransformerClassifier`."""
    package = find_spec(name) if name.isidentifier() else None
    folders = [name, *((package and package.submodule_search_locations) or ())]
    if any(Path(folder, "meta.json").is_file() for folder in folders):
        return SpacyRecognizer(name).nlp

    require("Auditing a transformer", "torch", "transformers")
    from transformers import AutoConfig, pipeline

    from geonlplify.classifiers import TransformerClassifier

    with loading(name):
        architectures = AutoConfig.from_pretrained(name).architectures or ()
        if any(each.endswith("ForTokenClassification") for each in architectures):
            return pipeline("token-classification", name)
    return TransformerClassifier.load(name)
