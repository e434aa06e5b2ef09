"""The options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from geonlplify.files.formats import Format
from geonlplify.geocoding.photon import PUBLIC_URL, Photon


def option(panel: str, help: str, *names: str) -> Any:
    return Option(*names, help=help, rich_help_panel=panel)


Input = Annotated[
    Path,
    Argument(help=f"A {', '.join(Format)} file, compressed or not; - for standard input."),
]
Output = Annotated[
    Path, option("Files", "The file to write; - for standard output.", "--output", "-o")
]
To = Annotated[
    Format | None, option("Files", "The output's format, if its name does not tell.", "--to")
]

Text = Annotated[str, option("Rows", "The text column.")]

Pool = Annotated[
    list[str] | None, option("Swaps", "world, corpus, or a place to draw from. Repeatable.")
]
Exclude = Annotated[
    list[str] | None, option("Swaps", "A place or part of the world never to write. Repeatable.")
]

Languages = Annotated[
    list[str] | None,
    option("Places", "The texts' language, such as fr, if not detected; repeat to choose among."),
]


@dataclass
class PlaceOptions:
    language: Languages = None
    recognizer: Annotated[str, option("Places", "builtin, or a spaCy model's name or folder.")] = (
        "builtin"
    )
    countries: Annotated[
        list[str] | None, option("Places", "A country that the corpus is about. Repeatable.")
    ] = None
    places: Annotated[
        list[str] | None, option("Places", "NAME=PLACE, your name for a known place. Repeatable.")
    ] = None
    protect: Annotated[
        list[str] | None, option("Places", "A term that never changes. Repeatable.")
    ] = None

    def keywords(self) -> dict[str, Any]:
        """The library's keywords for finding places."""
        return {
            "language": self.language or "auto",
            "recognizer": self.recognizer,
            "countries": self.countries,
            "places": dict(pairs("--places", self.places)),
            "protect": self.protect,
        }


@dataclass
class GeocodingOptions(PlaceOptions):
    geocoder: Annotated[
        list[str] | None, option("Places", "offline (the default) or photon; repeat to try both.")
    ] = None
    photon_url: Annotated[str | None, option("Places", "Your own Photon server.")] = None
    photon_cache: Annotated[Path | None, option("Places", "The file for Photon's answers.")] = None

    def keywords(self) -> dict[str, Any]:
        """Naming your own server is enough to use it. Only its own name chooses the public one."""
        url, cache = self.photon_url, self.photon_cache
        names = self.geocoder or ["photon" if url else "offline"]
        chain = [Photon(url or PUBLIC_URL, cache) if name == "photon" else name for name in names]
        return super().keywords() | {"geocoder": chain}


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """`command`, with an option for each field of those parameters that are dataclasses."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: each.annotation for name, each in own.items() if is_dataclass(each.annotation)
    }
    parameters = [each for name, each in own.items() if name not in groups]
    for group in groups.values():
        parameters += inspect.signature(group).parameters.values()

    @wraps(command)
    def run(**given: Any) -> None:
        built = {
            name: group(**{each.name: given.pop(each.name) for each in fields(group)})
            for name, group in groups.items()
        }
        command(**built, **given)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def pairs(name: str, given: list[str] | None) -> list[tuple[str, str]]:
    if broken := [each for each in given or [] if "=" not in each]:
        raise ValueError(f"{name} must have the form NAME=VALUE; got {broken[0]!r}")
    return [(key, value) for key, _, value in (each.partition("=") for each in given or [])]
