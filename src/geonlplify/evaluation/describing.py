"""A classifier's settings as JSON that is equal in every process, and only for equal settings.

A `repr` is cut short and holds addresses; a pickle refuses lambdas and knows a function by name.
"""

import json
import os
import re
from collections.abc import Mapping
from functools import partial
from numbers import Number
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import joblib

_CONSTANT = str | Number | list | tuple | set | frozenset | dict | re.Pattern


def describe(value: Any, within: tuple[int, ...] = ()) -> Any:
    if id(value) in within:  # a function can refer to itself
        return None
    inner = partial(describe, within=(*within, id(value)))
    if isinstance(value, str | os.PathLike):
        return [str(value), *_model_files(value)]
    if isinstance(value, set | frozenset):
        return sorted(json.dumps(inner(item)) for item in value)
    parts = _parts(value)
    return joblib.hash(value) if parts is None else list(map(inner, parts))


def _parts(value: Any) -> list[Any] | None:
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, FunctionType):
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        named = (value.__globals__.get(name) for name in value.__code__.co_names)
        constants = [each for each in named if isinstance(each, _CONSTANT)]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, captured, constants]
    if hasattr(value, "get_params") and not isinstance(value, type):
        kind = type(value)
        methods = [each.__code__ for each in vars(kind).values() if isinstance(each, FunctionType)]
        # A frozen step keeps what it has learnt.
        learnt = {name: each for name, each in vars(value).items() if name.endswith("_")}
        return [kind.__module__, kind.__qualname__, methods, value.get_params(deep=False), learnt]
    return None


def _model_files(name: str | os.PathLike[str]) -> list[Any]:
    """A folder can hold another model tomorrow."""
    if not name or not os.path.isfile(Path(name, "config.json")):  # noqa: PTH113 (Path's can raise)
        return []
    files = sorted(Path(name).iterdir())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
