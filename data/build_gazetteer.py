"""Build the bundled gazetteer.npz. The same sources give the same bytes.

pip install -r data/requirements.txt
python data/build_gazetteer.py DATA /usr/share/dict/american-english
"""

import argparse
import re
from pathlib import Path

import numpy as np
from gazetteer_build.divisions import CODED_COUNTRIES
from gazetteer_build.drafts import Draft, read_curated, split_list
from gazetteer_build.index import Index, build_index, index_arrays
from gazetteer_build.sources import AREAS, read_world
from gazetteer_build.traits import traits_of

from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.gazetteer.continents import SUBREGIONS
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.words import DIRECTIONS, FIRST_NAMES
from geonlplify.places import LEVELS
from geonlplify.text.folding import key_of

# Cities' districts and statistical units, which the source lists among settlements.
NOT_A_TOWN = re.compile(r"\b(district|zone?|sector|ward|estate|area|centre|city of|county)\b")


# Words that are plain adjectives and type words in the languages that the names come from.
NOT_A_NAME = re.compile(
    r"\b(nacional|centrale|oriental|occidental|littoral|maritime|plateaux|libertad|capital|urban"
    r"|constituency|shaary|stadt|metropolitana?|gorod|kepulauan|distrito|provincia|thana|homes|horad|circoiscrizione|phyeongyang|ii|iii|masovian)\b|namto$|bukto$"
)


def likeliest_meaning(index: Index, key: str) -> int:
    meanings = index.get(key, {})
    return max(meanings, key=lambda row: meanings[row][0], default=-1)


def reads_as_a_place(draft: Draft, drafts: list[Draft], index: Index, ordinary: set[str]) -> bool:
    """Whether a reader who meets this name as a replacement will take it for this place."""
    key = key_of(draft.name)
    bare = key.removesuffix(f" {draft.type_word}")
    words = bare.split()
    if draft.level == "country":
        return draft.population >= 100_000 and key not in ("turkey", "jersey", "reunion")
    if key not in index or not draft.well_spelled or not re.fullmatch(r"[A-Z][\w .-]+", draft.name):
        return False
    if draft.level == "region":
        return key not in ordinary
    if len(bare) < 4 or len(words) > 3 or not draft.population or NOT_A_NAME.search(key):
        return False
    if words[-1] in DIRECTIONS or (draft.level == "city" and NOT_A_TOWN.search(key)):
        return False
    has_known_code = draft.level == "state" and draft.country_code in CODED_COUNTRIES
    if not has_known_code and all(word in ordinary or word in DIRECTIONS for word in words):
        return False
    likeliest_row = likeliest_meaning(index, key)
    likeliest = drafts[likeliest_row]
    is_this_place = likeliest is draft or (
        has_known_code or (draft.level == "state" and likeliest.country_code == draft.country_code)
    )
    return likeliest_row >= 0 and is_this_place and key not in FIRST_NAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds names/")
    parser.add_argument("dictionary", type=Path, help="English words that no replacement may be")
    arguments = parser.parse_args()
    dictionary = arguments.dictionary.read_text(encoding="utf-8").split()
    ordinary = {key_of(word) for word in dictionary if word.islower()} | lexicon().everyday

    countries, subregion, neighbours, cities = read_world(arguments.data)
    # In this order, all that a place contains follows it, so containment is a range of rows.
    drafts = [draft for country in countries for draft in country.subtree()]
    rows = {draft: row for row, draft in enumerate(drafts)}
    extents = [(row, row + len(draft.subtree())) for row, draft in enumerate(drafts)]
    for names, demonym, first, last in AREAS:
        run = range(SUBREGIONS.index(first), SUBREGIONS.index(last) + 1)
        members = [country for country in countries if subregion[country.country_code] in run]
        name, *aliases = split_list(names)
        area = Draft(name, "region", population=sum(member.population for member in members))
        area.add(NameKind.ALIAS, *aliases)
        area.correct("", "", demonym)
        drafts.append(area)
        extents.append((rows[members[0]], extents[rows[members[-1]]][1]))
    for names, demonym, anchor in read_curated("areas"):
        name, *aliases = split_list(names)
        city = cities[anchor[:2], key_of(anchor[3:])]
        area = Draft(name, "region", latitude=city.latitude, longitude=city.longitude)
        area.add(NameKind.ALIAS, *aliases)
        area.correct("", "", demonym)
        drafts.append(area)
        extents.append(extents[rows[city]])

    index = build_index(drafts)
    country_rows = {country.country_code: rows[country] for country in countries}
    borders = [
        (row, country_rows[other])
        for code, row in country_rows.items()
        for other in neighbours[code]
    ]
    labels = [
        "\t".join([draft.name, draft.type_word, draft.code, draft.demonym]).rstrip("\t")
        for draft in drafts
    ]
    traits = [
        traits_of(draft, likeliest_meaning(index, key_of(draft.name)) == row)
        for row, draft in enumerate(drafts)
    ]
    numbers = {
        "traits": (traits, np.uint8),
        "level": ([LEVELS.index(draft.level) for draft in drafts], np.uint8),
        "parent": ([rows.get(draft.parent, -1) for draft in drafts], np.int32),
        "first_offset": ([row - first for row, (first, _) in enumerate(extents)], np.int32),
        "size": ([end - first for first, end in extents], np.int32),
        "population": ([draft.population for draft in drafts], np.int64),
        "geonames_id": ([draft.geonames_id for draft in drafts], np.int32),
        "latitude": ([draft.latitude for draft in drafts], np.float32),
        "longitude": ([draft.longitude for draft in drafts], np.float32),
        "replaces": ([reads_as_a_place(draft, drafts, index, ordinary) for draft in drafts], bool),
        "country_row": (list(country_rows.values()), np.int32),
        "country_subregion": ([subregion[code] for code in country_rows], np.uint8),
        "capital_row": ([rows[draft] for draft in drafts if draft.is_capital], np.int32),
        "borders": (borders, np.int32),
    }
    arrays = {name: np.array(values, dtype=dtype) for name, (values, dtype) in numbers.items()}
    arrays |= {"labels": bundled.pack(labels), "country_code": bundled.pack(country_rows)}
    bundled.save("gazetteer", arrays | index_arrays(index))
    print(f"{len(drafts):,} places under {len(index):,} names. Now run build_names.py.")


if __name__ == "__main__":
    main()
