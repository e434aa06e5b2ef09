"""Finished fits, one JSON file each, named by a hash of all that decided them.

Code is known only by its library's version. Nothing tells whether a user's own class or function,
or what it calls, is the same as yesterday, so a classifier that holds one is always fitted again.
"""

import io
import json
import os
import pickle
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Any

import joblib

from geonlplify.evaluation.fitting import Outcome, Task

#: The version of the files' format and of their names' rule. Other files are left alone.
FORMAT = 2
_LIBRARIES = ("geonlplify", "sklearn", "imblearn", "joblib", "numpy", "scipy")
# What our classifiers load only once they train.
_BACK_ENDS = ("scikit-learn", "torch", "transformers", "sentence-transformers")


class SavedFits:
    """With no folder, it keeps nothing."""

    def __init__(self, folder: str | os.PathLike[str] | None, classifier: Any) -> None:
        self._folder, self.reused = None, 0
        if folder is None:
            return
        Path(folder).mkdir(parents=True, exist_ok=True)
        try:
            self._surroundings = _surroundings(classifier)
            self._folder = Path(folder)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            warnings.warn(
                f"results keeps no fit of this classifier, as it could go stale: {error}",
                stacklevel=3,
            )

    def outcome(self, task: Task, fit: Callable[[Task], Outcome]) -> Outcome:
        if not self._folder:
            return fit(task)
        inputs = [FORMAT, self._surroundings, joblib.hash(task.classifier), *task[1:]]
        path = self._folder / f"{sha256(json.dumps(inputs).encode()).hexdigest()}.json"
        if saved := _read(path, task):
            self.reused += 1
            return saved
        outcome = fit(task)
        path.write_text(json.dumps({"format": FORMAT, **outcome._asdict()}))
        return outcome


def _read(path: Path, task: Task) -> Outcome | None:
    """None unless the file is there, and holds a whole fit."""
    with suppress(FileNotFoundError, ValueError):
        match json.loads(path.read_bytes()):
            case {"format": version, "predicted": list(predicted), "loss": float() | None as loss}:
                classes = range(len(set(task.train_labels)))
                is_whole = len(predicted) == len(task.test_texts) and all(
                    type(each) is int and each in classes for each in predicted
                )
                if version == FORMAT and is_whole:
                    return Outcome(predicted, loss)
    return None


def _surroundings(classifier: Any) -> list[Any]:
    """What decides a fit besides the settings: the versions of the code, and models' files."""
    found: set[tuple[Any, ...]] = set()

    class Inspector(pickle.Pickler):
        def persistent_id(self, part: Any) -> None:
            if isinstance(part, str | os.PathLike):
                found.update(_model_files(part))
            elif callable(part):
                library = (getattr(part, "__module__", None) or "builtins").partition(".")[0]
                if library in _LIBRARIES:
                    found.add((library, sys.modules[library].__version__))
                elif library not in sys.stdlib_module_names:
                    name = getattr(part, "__qualname__", type(part).__qualname__)
                    raise pickle.PicklingError(f"{name} is not part of scikit-learn or geonlplify")

    Inspector(io.BytesIO()).dump(classifier)
    for name in _BACK_ENDS:
        with suppress(metadata.PackageNotFoundError):
            found.add((name, metadata.version(name)))
    return sorted(found)


def _model_files(name: str | os.PathLike[str]) -> list[tuple[str, str]]:
    """A folder can hold another model tomorrow."""
    if not name or not os.path.isfile(Path(name, "config.json")):  # noqa: PTH113 (Path's can raise)
        return []
    files = filter(Path.is_file, Path(name).rglob("*"))
    return [(str(file), f"{file.stat().st_size} {file.stat().st_mtime_ns}") for file in files]
