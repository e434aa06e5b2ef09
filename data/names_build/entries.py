"""Each place's usual name and other names in one language, with the curated corrections."""

from collections import defaultdict
from dataclasses import dataclass, field

from gazetteer_build.drafts import read_curated, split_list

from geonlplify.places import Place
from geonlplify.text.folding import key_of
from names_build.choosing import are_alike, choose_name, is_home, is_usable
from names_build.sources import Attested

UNSURE = "?"


@dataclass(slots=True)
class Entry:
    name: str | None
    aliases: list[str] = field(default_factory=list)


def name_places(
    places: list[Place], attested: dict[int, Attested], labelled: dict[str, list[int]], code: str
) -> list[Entry]:
    entries = [source_entry(place, attested.get(row), code) for row, place in enumerate(places)]
    # A division named after its main town is spelled like it.
    for rows in (rows for rows in labelled.values() if len(rows) > 1):
        town = next((row for row in rows if places[row].level == "city"), -1)
        if town in attested and entries[town].name:
            for row in rows:
                if places[row] in places[town].parents:
                    entries[row].name = entries[town].name
    for label, name, aliases in read_curated(f"{code}/names"):
        label, _, level = label.partition(":")
        rows = [row for row in labelled.get(label, ()) if level in ("", places[row].level)]
        if not rows:
            raise KeyError(f"{code}/names.txt names a place that the gazetteer lacks: {label}")
        for row in rows:
            entry = entries[row]
            if name:
                # The source's name stays an alias, unless it is another place's: Mexico's state.
                is_kept = places[row].level == "country" or are_alike(name, entry.name or "")
                entry.aliases += [entry.name] if entry.name and is_kept else []
                entry.name = None if name == UNSURE else name
            entry.aliases += split_list(aliases)
    return entries


def source_entry(place: Place, attested: Attested | None, code: str) -> Entry:
    entry = Entry(choose_name(place, attested, code))
    if attested and place.level not in ("country", "region"):
        names = attested.trusted.get(code, ""), attested.doubted.get(code, "")
        entry.aliases = [
            name
            for name in names
            if is_usable(name, place, code) and are_alike(name, entry.name or place.name)
        ]
        # Abroad, a near English spelling is written too. At home, "Milan" is a football club.
        is_respelled = entry.name and key_of(entry.name) != key_of(place.name)
        is_abroad = not is_home(place.country_code, code)
        if is_respelled and is_abroad and are_alike(entry.name or "", place.name):
            entry.aliases.append(place.name)
    return entry


def rows_by_label(places: list[Place]) -> dict[str, list[int]]:
    """The rows that each label of names.txt means."""
    labelled = defaultdict(list)
    has_town = set()
    for row in sorted(range(len(places)), key=lambda row: -(places[row].population or 0)):
        place = places[row]
        label = place.country_code or "-"
        if place.level != "country":
            label += f" {place.name}"
        if place.level == "city":
            if label in has_town:
                continue
            has_town.add(label)
        labelled[label].append(row)
    return labelled
