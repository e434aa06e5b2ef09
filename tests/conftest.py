import re
import signal
import string
from importlib.util import find_spec
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A run in a shell's background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

#: The packages that `require` has missed during this test. A command turns that into a status.
missed = []


def pytest_addoption(parser):
    parser.addoption(
        "--core",
        action="store_true",
        help="skip the tests that need a package that is not installed, and fail on our warnings",
    )


def pytest_configure(config):
    if config.getoption("--core"):
        config.option.tbstyle = "short"
        pytest.MonkeyPatch().setattr(
            "geonlplify.checks.find_spec", lambda name: find_spec(name) or missed.append(name)
        )
        config.addinivalue_line("filterwarnings", "error:::geonlplify")
        config.addinivalue_line("filterwarnings", "default::UserWarning:geonlplify.cli")


def pytest_runtest_logstart():
    missed.clear()


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return skip_without_extras((yield), collector)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return skip_without_extras((yield), item)


def skip_without_extras(report, node):
    """A test may ask for an extra, and so may `require`. The source's own imports must work."""
    if not (report.failed and node.config.getoption("--core")):
        return report
    failure = report.longreprtext
    error = re.search(r"^E +(?:Import|ModuleNotFound)Error: (.*)", failure, re.MULTILINE)
    frames = re.findall(r"\b(tests|src/geonlplify)/\S+\.py:\d+: in ", failure)
    is_the_tests = error and frames[-1:] == ["tests"] and "geonlplify" not in error[1]
    if missed or is_the_tests or (error and "needs more packages" in error[1]):
        report.outcome = "skipped"
        report.longrepr = (str(node.path), 0, error[1] if error else f"needs {missed[0]}")
    return report


@pytest.fixture(scope="session")
def sample_path():
    """250 model-written and model-labelled English headlines, under five labels."""
    return Path(__file__).with_name("headlines.csv")


@pytest.fixture
def sample(sample_path):
    return pd.read_csv(sample_path)


@pytest.fixture(scope="session")
def planted():
    """Texts whose label only the place gives away."""
    templates = [
        "Crews are on their way to {}",
        "Many homes were lost in {} overnight",
        "Schools in {} stay closed today",
        "The damage in {} is worse than feared",
        "Volunteers needed in {} this weekend",
        "Thousands flee their homes in {}",
        "Roads are blocked across {}",
        "A state of emergency is declared in {}",
    ]
    labels = {"Colorado": "fire", "Kenya": "flood", "Peru": "flood", "Manila": "flood"}
    rows = [(each.format(place), label) for each in templates for place, label in labels.items()]
    return pd.DataFrame(rows, columns=["text", "label"])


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
