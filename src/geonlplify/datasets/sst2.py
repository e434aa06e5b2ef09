"""SST-2, a corpus in which places do not matter."""

from pathlib import Path

import pandas as pd

from geonlplify.checks import check_integer, require
from geonlplify.datasets import files
from geonlplify.datasets.files import Location
from geonlplify.files.compression import plain_name

HOME = "stanfordnlp/sst2"
_LABELS = {"0": "negative", "1": "positive"}


def load_sst2(
    path: Location | None = None, *, rows: int | None = None, seed: int = 0
) -> pd.DataFrame:
    """Film-review sentiment (Socher et al., 2013), without the test split, which has no labels.

    Args:
        path: GLUE's `SST-2` folder, a copy of the Hugging Face repository, or a saved table.
        rows: Draw this many rows at random, as the paper does; all of them if there are fewer.
    """
    if rows is not None:
        check_integer("rows", rows, 1)
    if path is not None and not Path(path).is_dir():
        table = files.read_saved(path)
    else:
        splits = _from_glue(Path(path)) if path is not None else {}
        splits = splits or _from_hub(path or HOME)
        table = pd.concat(part.assign(split=name) for name, part in splits.items())
        table["label"] = table["label"].astype(str).map(_LABELS)
        table = table[["text", "label", "split"]]
    if rows is not None and rows < len(table):
        table = table.sample(rows, random_state=seed)
    return table.reset_index(drop=True)


def _from_glue(folder: Path) -> dict[str, pd.DataFrame]:
    """No splits, if the folder is not GLUE's."""
    found = {plain_name(file): file for file in folder.iterdir()}
    if "train.tsv" not in found:
        return {}
    columns = {"sentence": "text", "label": "label"}
    paths = {name: found.get(f"{name}.tsv", folder / f"{name}.tsv") for name in ("train", "dev")}
    return {name: files.read_published(path, columns, quotes=False) for name, path in paths.items()}


def _from_hub(repository: Location) -> dict[str, pd.DataFrame]:
    require("SST-2", "datasets")
    from datasets import load_dataset

    splits = load_dataset(str(repository)).rename_column("sentence", "text")
    return {"train": splits["train"].to_pandas(), "dev": splits["validation"].to_pandas()}
