"""The bundled sample, and the corpora that may not be passed on."""

from importlib.metadata import distribution
from pathlib import Path

import pandas as pd

from geonlplify.datasets import files
from geonlplify.datasets.files import Location


def load_sample(path: Location | None = None) -> pd.DataFrame:
    """250 model-written and model-labelled texts of ten events, made up to show a place shortcut.

    Each region has one hazard in the "earlier" `period`, and another in the "later" one.
    """
    # An editable install has this file in site-packages, and not beside the source.
    bundled = distribution("geonlplify").locate_file("geonlplify/bundled/sample.csv")
    return files.read_saved(str(bundled) if path is None else path)


def load_crisisnlp(path: Location) -> pd.DataFrame:
    """Your copy of CrisisNLP (Imran et al., 2016): `<event>/<event>_CF_labeled_data.tsv`."""
    # One of the Chile files has no "_CF" in its name.
    return files.read_events(path, _read_crisisnlp, "_CF_labeled_data.tsv", "_labeled_data.tsv")


def load_padiweb(path: Location, *, text: str = "text", label: str = "label") -> pd.DataFrame:
    """Your copy of a PADI-web corpus, in any table format; `text` and `label` name its columns."""
    table = files.read_saved(path, text, label)
    return table.assign(text=table[text], label=table[label])


def _read_crisisnlp(path: Path) -> pd.DataFrame:
    columns = {"tweet_text": "text", "label": "label", "tweet_id": "tweet_id"}
    # A tweet that opens a quote and never closes it would swallow the rows below.
    return files.read_published(path, columns, quotes=False)
