"""Every option, written once, in the groups that the stages take."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from functools import wraps
from textwrap import indent
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from geonlplify.checks import MAX_VARIANTS, check_choice, check_flag, check_integer, refuse
from geonlplify.places import Place

Keywords = ParamSpec("Keywords")
Result = TypeVar("Result")


@dataclass(kw_only=True, eq=False, repr=False)
class FindingOptions:
    """How places are found.

    Args:
        language: "auto" to detect each text's; a code, such as "fr"; or a list to choose among.
        recognizer: "builtin", a spaCy model or its name, or a `Recognizer`.
        geocoder: "offline", "photon", a `Photon`, a `Geocoder`, or a list to try in turn.
        countries: The countries that the corpus is about, to prefer for an ambiguous name.
        places: Your own places, or a mapping from your names to places or to known names.
        protect: Terms that never change.
    """

    language: str | Sequence[str] = "auto"
    recognizer: Any = "builtin"
    geocoder: Any = "offline"
    countries: Sequence[str] | None = None
    places: Mapping[str, str | Place] | Sequence[Place] | None = None
    protect: Sequence[str] | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class SwapOptions:
    """What replaces what. Each goes to the strategies that have it, and None leaves their own.

    Args:
        pool: "world", "corpus", or the places to draw from, each with all that lies inside it.
        exclude: Places, subregions or continents that are never written, nor anything inside them.
        coherent: Whether a text's swaps agree with each other. They do by default.
        scope: Where specialization finds a city: in the same "country", or in the "world".
        levels: Those to swap, of "city", "county", "state", "country" and "region".
        min_km: The least distance from a place to its replacement.
        max_km: The greatest.
        neighbours: Draw bordering countries, and the nearest places of the other levels.
        share: The chance that a variant swaps the places of each of a text's countries; those of
            one always move. It is 1 by default, but 0.5 for labelled data with the world pool.
        storms: Also swap or mask the names of storms, which stay by default. Under equivalence, a
            typhoon that moves to Mexico also becomes a hurricane.
    """

    pool: str | Sequence[str | Place] | None = None
    exclude: str | Sequence[str | Place] | None = None
    coherent: bool | None = None
    scope: Literal["country", "world"] | None = None
    levels: Sequence[str] | None = None
    min_km: float | None = None
    max_km: float | None = None
    neighbours: bool | None = None
    share: float | None = None
    storms: bool | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class RowOptions:
    """Which rows of a table are augmented, and what comes back.

    Args:
        text: The text column, or several that share their swaps.
        keep_original: Whether the source rows are in the result.
        where: The rows to augment: a mask, a boolean column, `{column: values}`, or a function
            from the table to a mask.
        id: The column whose values `geo_source` holds, in place of row positions.
        spans: A column of character-offset annotations, or a mapping from such columns to their
            text columns. They move with the text, and their labels say what is swapped.
        tokens: A column of token lists, to read in place of a text.
        tags: The column of their tags, in IOB1, IOB2, BILOU or BIOES.
        tag_names: The names of tags that are numbers, or a mapping from columns to such names.
        place_labels: The labels of places, in place of the usual "LOC", "GPE" and the like.
        balance: A label column. Variants are then left out to meet `balance_to`.
        balance_to: "original" keeps the class shares; "equal" raises the rare classes.
    """

    text: str | Sequence[str] = "text"
    keep_original: bool = True
    where: Any = None
    id: str | None = None
    spans: str | Mapping[str, str] | None = None
    tokens: str | None = None
    tags: str | None = None
    tag_names: Sequence[str] | Mapping[str, Any] | None = None
    place_labels: Sequence[str | int] | None = None
    balance: str | None = None
    balance_to: Literal["original", "equal"] = "original"

    def check_rows(self) -> None:
        check_flag("keep_original", self.keep_original)
        for name, needed in ("tags", "tokens"), ("tag_names", "tags"):
            if getattr(self, name) is not None and getattr(self, needed) is None:
                refuse(name, f"given with {needed}", getattr(self, name))
        check_choice("balance_to", self.balance_to, ("original", "equal"))
        if self.balance_to != "original" and self.balance is None:
            refuse("balance_to", "given with balance, the label column", self.balance_to)


@dataclass(kw_only=True, eq=False, repr=False)
class RunOptions:
    """Which variants are made, and how the work runs.

    Args:
        strategy: "equivalence", "generalization", "specialization", "mask" or "time"; a `Strategy`;
            names joined by "+", for one variant that has them all; or a list, for variants of each.
        n: The most distinct variants per row and strategy.
        seed: With the settings and a text, it decides that text's variants.
        n_jobs: Processes for a large table; -1 for one a core.
        progress: Whether long work shows a progress bar, in a terminal or a notebook.
    """

    strategy: Any = "equivalence"
    n: int = 1
    seed: int = 0
    n_jobs: int = 1
    progress: bool = True

    def check_run(self) -> None:
        check_integer("n", self.n, 1, MAX_VARIANTS)
        check_integer("seed", self.seed)
        check_integer("n_jobs", self.n_jobs)
        if self.n_jobs == 0:
            refuse("n_jobs", "a number of processes, or -1 for one a core", 0)
        check_flag("progress", self.progress)


@dataclass(kw_only=True, eq=False, repr=False)
class Options(FindingOptions, SwapOptions, RowOptions, RunOptions):
    """All the groups, side by side."""


def describe(group: Any) -> str:
    """The docstring lines on the options of a group, and of the groups that it inherits."""
    docs = (inspect.getdoc(each) or "" for each in reversed(group.__mro__) if is_dataclass(each))
    return "\n".join(filter(None, (doc.partition("Args:\n")[2] for doc in docs)))


def document(target: Any, group: Any) -> None:
    """Continue the `Args:` that end a docstring."""
    target.__doc__ = indent(f"{inspect.getdoc(target)}\n{describe(group)}", "    ").lstrip()


def takes(
    group: Callable[Keywords, Any], positional: Sequence[str] = ()
) -> Callable[[Callable[..., Result]], Callable[Concatenate[Any, Keywords], Result]]:
    """Show a group's options in place of a function's `**options`, to `help` and to editors."""

    def decorate(function: Callable[..., Result]) -> Callable[..., Result]:
        *own, _ = inspect.signature(function).parameters.values()
        shared = dict(inspect.signature(group).parameters)
        leading = [
            shared.pop(name).replace(kind=inspect.Parameter.POSITIONAL_OR_KEYWORD)
            for name in positional
        ]
        signature = inspect.signature(function).replace(
            parameters=[*own, *leading, *shared.values()]
        )
        names = set(signature.parameters)

        @wraps(function)
        def call(*args: Any, **options: Any) -> Result:
            if len(args) == 1 and options.keys() <= names:  # binding is slow
                return function(*args, **options)
            return function(**signature.bind(*args, **options).arguments)

        vars(call)["__signature__"] = signature
        document(call, group)
        return call

    return decorate
