"""From the `strategy` argument, and the options beside it, to strategy objects."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from geonlplify.checks import refuse
from geonlplify.gazetteer.pools import is_named
from geonlplify.strategies import (
    Combined,
    Equivalence,
    Generalization,
    Mask,
    Specialization,
    Strategy,
    TimeShift,
)

BY_NAME: dict[str, type[Strategy]] = {
    "equivalence": Equivalence,
    "spatial_synonym": Equivalence,
    "generalization": Generalization,
    "specialization": Specialization,
    "mask": Mask,
    "time": TimeShift,
}


def as_strategies(
    strategy: Any, options: dict[str, Any], argument: str = "strategy"
) -> list[Strategy]:
    """Each option that is not None goes to every strategy that has it."""
    options = {name: value for name, value in options.items() if value is not None}

    def build(given: Any) -> Strategy:
        if isinstance(given, str) and "+" in given:
            given = Combined([build(part.strip()) for part in given.split("+")])
        elif isinstance(given, str) and given in BY_NAME:
            given = BY_NAME[given]()
        if isinstance(given, Combined):
            return Combined([build(part) for part in given.parts])
        if not isinstance(given, Strategy):
            names = ", ".join(map(repr, BY_NAME))
            refuse(argument, f"one of {names}, a Strategy, or a list of them", given)
        own = (
            options.keys() & {field.name for field in fields(given)} if is_dataclass(given) else ()
        )
        return replace(given, **{name: options[name] for name in own}) if own else given

    return [
        build(given)
        for given in (strategy if isinstance(strategy, list | tuple) and strategy else [strategy])
    ]


def with_corpus(strategy: Strategy, pool: Any) -> Strategy:
    """`strategy`, with `pool` wherever it asks for the corpus's places."""
    if isinstance(strategy, Combined):
        return Combined([with_corpus(part, pool) for part in strategy.parts])
    return replace(strategy, pool=pool) if wants_corpus(strategy) else strategy  # type: ignore[type-var]


def wants_corpus(strategy: Strategy) -> bool:
    if isinstance(strategy, Combined):
        return any(map(wants_corpus, strategy.parts))
    return is_named(getattr(strategy, "pool", None), "corpus")
