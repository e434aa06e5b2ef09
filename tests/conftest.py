import string
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sample_path():
    return Path(__file__).parents[1] / "data" / "sample.csv"


@pytest.fixture
def sample(sample_path):
    return pd.read_csv(sample_path)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """A function that saves a random text classifier of an architecture, which reads letters."""
    import torch
    import transformers

    letters = [*string.ascii_lowercase, *(f"##{letter}" for letter in string.ascii_lowercase)]
    pieces = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]", *letters]

    def save(architecture="bert", tokenizer=None, **settings):
        folder = tmp_path_factory.mktemp(architecture)
        vocabulary = {piece: number for number, piece in enumerate(pieces)}
        transformers.BertTokenizer(vocabulary, **tokenizer or {}).save_pretrained(folder)
        sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
        sizes |= {
            "xlnet": {"d_inner": 16, "d_head": 8},
            "distilbert": {"hidden_dim": 16, "max_position_embeddings": 128},
        }.get(architecture, {"intermediate_size": 16, "max_position_embeddings": 128})
        defaults = {"vocab_size": len(pieces), "pad_token_id": 1, "initializer_range": 0.5}
        config = transformers.AutoConfig.for_model(architecture, **defaults | sizes | settings)
        with torch.random.fork_rng():
            torch.manual_seed(0)
            model = transformers.AutoModelForSequenceClassification.from_config(config)
        model.save_pretrained(folder)
        return folder

    return save
