"""The options that several commands share."""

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
Recognizer = Annotated[str, option("Places", "builtin, or a spaCy model's name or folder.")]
Geocoders = Annotated[
    list[str] | None, option("Places", "offline (the default) or photon; repeat to try both.")
]
PhotonUrl = Annotated[str | None, option("Places", "Your own Photon server.")]
PhotonCache = Annotated[Path | None, option("Places", "The file for Photon's answers.")]
Countries = Annotated[
    list[str] | None, option("Places", "A country that the corpus is about. Repeatable.")
]
Aliases = Annotated[
    list[str] | None, option("Places", "NAME=PLACE, your name for a known place. Repeatable.")
]
Protect = Annotated[list[str] | None, option("Places", "A term that never changes. Repeatable.")]


def pairs(name: str, given: list[str] | None) -> list[tuple[str, str]]:
    if broken := [each for each in given or [] if "=" not in each]:
        raise ValueError(f"{name} must have the form NAME=VALUE; got {broken[0]!r}")
    return [(key, value) for key, _, value in (each.partition("=") for each in given or [])]


def finding(
    language: list[str] | None,
    recognizer: str,
    countries: list[str] | None,
    places: list[str] | None,
    protect: list[str] | None,
) -> dict[str, Any]:
    """The library's keywords for finding places."""
    aliases = dict(pairs("--places", places))
    return {
        "language": language or "auto",
        "recognizer": recognizer,
        "countries": countries,
        "places": aliases,
        "protect": protect,
    }


def geocoders(names: list[str] | None, url: str | None, cache: Path | None) -> list[Any]:
    """Naming your own server is enough to use it. Only its own name chooses the public one."""
    names = names or ["photon" if url else "offline"]
    return [Photon(url or PUBLIC_URL, cache) if name == "photon" else name for name in names]
