"""Finished fits, one JSON file each, named by a hash of all that decided them."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import sklearn

from geonlplify import __version__
from geonlplify.evaluation.describing import describe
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
        inputs = [FORMAT, __version__, sklearn.__version__, describe(task.classifier), *task[1:]]
        path = self._folder / f"{sha256(json.dumps(inputs).encode()).hexdigest()}.json"
        with suppress(FileNotFoundError, json.JSONDecodeError):  # a kill can cut a file short
            saved = json.loads(path.read_text())
            if saved.pop("format") == FORMAT:
                self.reused += 1
                return Outcome(**saved)
        outcome = fit(task)
        path.write_text(json.dumps({"format": FORMAT, **outcome._asdict()}))
        return outcome
