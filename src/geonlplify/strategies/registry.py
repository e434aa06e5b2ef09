"""From the `strategy` argument, and the options beside it, to strategy objects."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from geonlplify.checks import refuse
from geonlplify.gazetteer.pools import as_pool, is_named
from geonlplify.options import SwapOptions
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


def as_strategies(strategy: Any, argument: str = "strategy") -> list[Strategy]:
    def build(given: Any) -> Strategy:
        if isinstance(given, str) and "+" in given:
            return Combined([build(part.strip()) for part in given.split("+")])
        if isinstance(given, Combined):
            return Combined([build(part) for part in given.parts])
        if isinstance(given, str) and given in BY_NAME:
            return BY_NAME[given]()
        if not isinstance(given, Strategy):
            names = ", ".join(map(repr, BY_NAME))
            refuse(argument, f"one of {names}, a Strategy, or a list of them", given)
        return given

    is_list = isinstance(strategy, list | tuple) and strategy
    return [build(given) for given in (strategy if is_list else [strategy])]


def options_of(strategy: Strategy) -> set[str]:
    if isinstance(strategy, Combined):
        return {name for part in strategy.parts for name in options_of(part)}
    return {option.name for option in fields(strategy)} if is_dataclass(strategy) else set()


def fit_for(strategy: Any, settings: dict[str, Any]) -> dict[str, Any]:
    """Settings that several arms share, without the options that only other strategies have."""
    own = {name for each in as_strategies(strategy) for name in options_of(each)}
    foreign = {option.name for option in fields(SwapOptions)} - own
    return {name: value for name, value in settings.items() if name not in foreign}


def with_options(strategies: list[Strategy], options: SwapOptions) -> list[Strategy]:
    """Each option that is not None goes to every strategy that has it, and one must."""
    given = {each.name: getattr(options, each.name) for each in fields(SwapOptions)}
    given = {name: value for name, value in given.items() if value is not None}
    for name, value in given.items():
        is_default = repr(value) == repr(getattr(type(options), name))
        if not is_default and not any(name in options_of(each) for each in strategies):
            names = " or ".join(each.name for each in strategies)
            refuse(name, f"left out, since it is no option of {names}", value)
    if given.keys() & {"pool", "exclude"}:  # a wrong name is refused where it is given
        pool = given.get("pool", "world")
        as_pool("world" if is_named(pool, "corpus") else pool, given.get("exclude", ()))
    return [_with(strategy, given) for strategy in strategies] if given else strategies


def _with(strategy: Any, options: dict[str, Any]) -> Strategy:
    if isinstance(strategy, Combined):
        return Combined([_with(part, options) for part in strategy.parts])
    own = {name: options[name] for name in options.keys() & options_of(strategy)}
    return replace(strategy, **own) if own else strategy


def with_corpus(strategy: Strategy, pool: Any) -> Strategy:
    """`strategy`, with `pool` wherever it asks for the corpus's places."""
    if isinstance(strategy, Combined):
        return Combined([with_corpus(part, pool) for part in strategy.parts])
    return replace(strategy, pool=pool) if wants_corpus(strategy) else strategy  # type: ignore[type-var]


def wants_corpus(strategy: Strategy) -> bool:
    if isinstance(strategy, Combined):
        return any(map(wants_corpus, strategy.parts))
    return is_named(getattr(strategy, "pool", None), "corpus")
