"""Finished fits, one JSON file each, named by a hash of all that decided them."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import joblib
import sklearn

from geonlplify import __version__
from geonlplify.evaluation.fitting import Outcome, Task

#: The version of the files' format. Files of another version are never read.
FORMAT = 1


class Store:
    """With no folder, it keeps nothing."""

    def __init__(self, folder: str | os.PathLike[str] | None) -> None:
        self._folder = None if folder is None else Path(folder)
        self.reused = 0
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)

    def outcome(self, task: Task, fit: Callable[[Task], Outcome]) -> Outcome:
        if not self._folder:
            return fit(task)
        inputs = [FORMAT, __version__, sklearn.__version__, _describe(task.classifier), *task[1:]]
        path = self._folder / f"{sha256(json.dumps(inputs).encode()).hexdigest()}.json"
        with suppress(FileNotFoundError, json.JSONDecodeError):  # a kill can cut a file short
            saved = json.loads(path.read_text())
            if saved.pop("format") == FORMAT:
                self.reused += 1
                return Outcome(**saved)
        outcome = fit(task)
        path.write_text(json.dumps({"format": FORMAT, **outcome._asdict()}))
        return outcome


def _describe(value: Any) -> Any:
    """Settings as JSON that is equal in every process. A `repr` is cut short, and has addresses."""
    if hasattr(value, "get_params") and not isinstance(value, type):
        kind = type(value)
        return [kind.__module__, kind.__qualname__, _describe(value.get_params(deep=False))]
    if isinstance(value, Mapping):
        return [_describe(item) for item in value.items()]
    if isinstance(value, list | tuple):
        return [_describe(item) for item in value]
    if isinstance(value, partial):
        return _describe([value.func, value.args, value.keywords])
    if isinstance(value, FunctionType):
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        return _describe([value.__code__, value.__defaults__, value.__kwdefaults__, captured])
    if isinstance(value, CodeType):
        return _describe([value.co_code, value.co_names, value.co_consts])
    if isinstance(value, set | frozenset):
        return sorted(json.dumps(_describe(item)) for item in value)
    if isinstance(value, str | os.PathLike):
        return [str(value), *_model_files(value)]
    return joblib.hash(value)


def _model_files(name: str | os.PathLike[str]) -> list[Any]:
    """A folder can hold another model tomorrow."""
    if not name or not os.path.isfile(Path(name, "config.json")):  # noqa: PTH113 (Path's can raise)
        return []
    files = sorted(Path(name).iterdir())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
