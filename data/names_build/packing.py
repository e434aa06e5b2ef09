"""A language's arrays. Most names are the gazetteer's own, so only the difference is stored."""

from collections.abc import Iterator

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer import NameKind, world
from geonlplify.gazetteer.translations import AS_IN_GAZETTEER, gazetteer_checksum
from geonlplify.places import Place
from geonlplify.text.folding import key_of
from names_build.choosing import ENGLISH_SPEAKING, is_home
from names_build.entries import Entry

#: For a place whose English name is no key, such as the Middle East.
DEFAULT_PRIOR = {"region": 8.0, "country": 6.5}
#: So that a place's usual name comes before another's alias.
ALIAS_SHIFT = -0.05
#: From this prior on, a name is also written as one word, as the gazetteer's are.
JOINED_PRIOR = 5.5
#: What German writes on a keyboard without them.
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def pack_names(places: list[Place], entries: list[Entry], code: str) -> dict[str, np.ndarray]:
    gazetteer = world()
    rows, kinds = gazetteer.meaning_row.tolist(), gazetteer.meaning_kind.tolist()
    shared = [
        shared_kind(places[row], entries[row], kind, code) if row >= 0 else NameKind.NONE
        for row, kind in zip(rows, kinds, strict=True)
    ]
    numbers = np.arange(len(gazetteer.key_ids)).repeat(gazetteer.meaning_count).tolist()
    taken = {
        (number, row)
        for number, row, kind in zip(numbers, rows, shared, strict=True)
        if kind != NameKind.NONE
    }
    is_own = (gazetteer.meaning_kind == NameKind.NAME) & (gazetteer.meaning_row >= 0)
    priors = np.zeros(len(places))
    priors[gazetteer.meaning_row[is_own]] = gazetteer.meaning_prior[is_own]

    key_ids = dict(gazetteer.key_ids)
    added = []
    for row, (place, entry) in enumerate(zip(places, entries, strict=True)):
        is_shared = entry.name in (None, place.name) and not entry.aliases
        if is_shared and place.level == "city" and place.name.isascii():
            continue
        prior = priors[row] or DEFAULT_PRIOR.get(place.level, np.log10(place.population or 300))
        for key, kind in keys_of(entry, prior, code):
            number = key_ids.setdefault(key, len(key_ids))
            if (number, row) not in taken:
                taken.add((number, row))
                shift = ALIAS_SHIFT * (kind != NameKind.NAME)
                added.append((number, row, round((prior + shift) * 20), kind))
    names = (
        AS_IN_GAZETTEER if entry.name == place.name else entry.name or ""
        for place, entry in zip(places, entries, strict=True)
    )
    return {
        "gazetteer": np.array(gazetteer_checksum(), dtype=np.int64),
        "names": bundled.pack(names),
        "shared_kind": np.array(shared, dtype=np.uint8),
        "keys": bundled.pack(list(key_ids)[len(gazetteer.key_ids) :]),
        "meanings": np.array(added, dtype=np.int32).T.copy(),
    }


def shared_kind(place: Place, entry: Entry, kind: int, code: str) -> int:
    """What one of the gazetteer's names is in this language."""
    if kind == NameKind.CODE and place.level == "state" and place.country_code == "BR":
        return kind if is_home(place.country_code, code) else NameKind.NONE
    if kind != NameKind.NAME and (kind != NameKind.ALIAS or place.level != "city"):
        return NameKind.NONE
    if entry.name:
        is_same = entry.name == place.name or key_of(entry.name) == key_of(place.name)
        return kind if is_same else NameKind.NONE
    # With no sure name of its own, it is still written as the English write it.
    is_written = place.level in ("city", "region") or place.country_code in ENGLISH_SPEAKING
    return NameKind.ALIAS if is_written else NameKind.NONE


def keys_of(entry: Entry, prior: float, code: str) -> Iterator[tuple[str, int]]:
    names = [(entry.name, NameKind.NAME)] if entry.name else []
    names += [(name, NameKind.CODE if name.isupper() else NameKind.ALIAS) for name in entry.aliases]
    for name, kind in names:
        key = key_of(name)
        yield key, kind
        if kind == NameKind.CODE:
            continue
        if prior >= JOINED_PRIOR and 1 <= key.count(" ") <= 2:
            yield key.replace(" ", ""), NameKind.ALIAS
        # A key has one letter for each of these, so it differs from that of the two letters.
        spelled_out = name.replace("ß", "ss").replace("œ", "oe")
        yield key_of(spelled_out), NameKind.ALIAS
        if code == "de":
            yield key_of(spelled_out.translate(UMLAUTS)), NameKind.ALIAS
