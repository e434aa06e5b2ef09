"""The gazetteer as one language reads it: the same places, under that language's names."""

from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import compress

import numpy as np

from geonlplify.gazetteer import Gazetteer, NameKind, world
from geonlplify.gazetteer.translations import languages, names_in
from geonlplify.lang.base import Language
from geonlplify.places import LEVELS

# A prior is about the base-10 logarithm of a population.
#: English names are read for places of this prior, less the shift: "#PrayForGermany".
_KNOWN_IN_ENGLISH, _ENGLISH_SHIFT = 5.3, -0.8
#: A foreign town of under 3,000 is far more often a word or a person.
_KNOWN_ABROAD = 3.5
#: The least priors of a name that is read with an ending, at home and abroad; and with a beginning.
_DECLINED, _COMPOUNDED = (4.3, 5.7), 6.5
_COMPOUNDED_LEVELS = LEVELS.index("state"), LEVELS.index("country")
#: The least prior of a town that is read by the first word of its name.
_SHORTENED = 4.0
#: A city of about a quarter of a million, as Porto is, outshines a state of its name.
_GREAT_CITY = 5.35
_FIXED_PRIOR = 11.0
_WORD = 0xFFFFFFFF
_ENGLISH_NAMES = (NameKind.NAME, NameKind.ALIAS)
_CODES = (NameKind.CODE, NameKind.TAG_CODE)

#: A key's number, a row, a prior and a `NameKind`.
_MEANING = np.dtype([("key", np.int64), ("row", np.int32), ("prior", np.float32), ("kind", "u1")])


@cache
def name_index(language: Language) -> Gazetteer:
    """`world()`, with the keys and meanings of the language if its names are bundled."""
    if language.code not in languages():
        return world()
    keys = _Keys(world())
    added_keys, columns = names_in(language.code).table()
    keys.extend(added_keys)
    own = np.rec.fromarrays(columns, dtype=_MEANING).view(np.ndarray)
    own = own[(own["prior"] >= _KNOWN_ABROAD) | is_at_home(language)[own["row"]]]
    listed = [(keys.number(key), *rest) for key, *rest in _listed(language, own, keys.strings)]
    borrowed = _borrowed(keys.strings)
    # In Portuguese, PA is Pará and not a hashtag's Panama.
    borrowed = borrowed[~(np.isin(borrowed["kind"], _CODES) & np.isin(borrowed["key"], own["key"]))]
    meanings = np.concatenate([_cities_first(own), np.array(listed, dtype=_MEANING), borrowed])
    # Where a key means one place twice, the language's own entry counts. A demonym is apart.
    is_demonym = meanings["kind"] == NameKind.DEMONYM
    senses = (meanings["key"] << 32 | meanings["row"] + 1) * 2 + is_demonym
    return keys.index(meanings[np.unique(senses, return_index=True)[1]])


def is_at_home(language: Language) -> np.ndarray:
    """For each row, whether it lies in one of the language's homelands."""
    gazetteer = world()
    return np.isin([*gazetteer.country_codes, ""], list(language.homelands))[gazetteer.country]


def _cities_first(own: np.ndarray) -> np.ndarray:
    """Outside English, Washington is the city, and the state is "l'État de Washington"."""
    gazetteer, own = world(), own.copy()
    level, namesakes = gazetteer.level[own["row"]], own["key"] << 32 | gazetteer.country[own["row"]]
    is_great = (level == LEVELS.index("city")) & (own["prior"] >= _GREAT_CITY)
    priors = dict(zip(namesakes[is_great].tolist(), own["prior"][is_great].tolist(), strict=True))
    for at in np.flatnonzero((level == LEVELS.index("state")) & np.isin(namesakes, list(priors))):
        own["prior"][at] = min(own["prior"][at], priors[namesakes[at]] - 0.1)
    return own


def _listed(
    language: Language, own: np.ndarray, keys: list[str]
) -> Iterator[tuple[str, int, float, int]]:
    """The language's fixed terms and demonyms, and its names as it declines and joins them."""
    words = language.words
    for term in sorted(words.fixed_terms):
        yield term, -1, _FIXED_PRIOR, NameKind.FIXED
    priors = np.zeros(len(world().level), dtype=np.float32)
    np.maximum.at(priors, own["row"], own["prior"])
    for key, row in language.demonyms.items():
        yield key, row, priors.item(row) - 0.1, NameKind.DEMONYM
    yield from _shortened(language, own, keys)
    if not (words.name_endings or words.name_beginnings):
        return
    least = np.where(is_at_home(language)[own["row"]], *_DECLINED)
    names = own[(own["prior"] >= least) & (own["kind"] != NameKind.CODE)]
    is_area = world().level >= np.where(is_at_home(language), *_COMPOUNDED_LEVELS)
    taken = {keys[number] for number in names["key"].tolist()}
    for number, row, prior, _ in names.tolist():
        forms = [keys[number]]
        if prior >= _COMPOUNDED and is_area[row] and " " not in forms[0]:
            # Nordkorea is no part of "Korea", nor Nordamerika of "Amerika".
            forms += sorted({beginning + forms[0] for beginning in words.name_beginnings} - taken)
        endings = [ending for ending in words.name_endings if not forms[0].endswith(ending)]
        for form in forms[1:] + [form + ending for form in forms for ending in endings]:
            # Below any place of that very name.
            yield form, row, prior - 0.5, NameKind.ALIAS


def _shortened(
    language: Language, own: np.ndarray, keys: list[str]
) -> Iterator[tuple[str, int, float, int]]:
    """At home, Desenzano del Garda is "Desenzano", and Braunau am Inn is "Braunau"."""
    rows, words = own["row"], language.words
    is_town = (world().level[rows] == LEVELS.index("city")) & (own["prior"] >= _SHORTENED)
    for number, row, prior, _ in own[is_town & is_at_home(language)[rows]].tolist():
        head, *rest = keys[number].split()
        if len(head) > 4 and rest[1:] and rest[0] in words.prepositions:
            yield head, row, prior - 0.5, NameKind.ALIAS


def _borrowed(keys: list[str]) -> np.ndarray:
    """What texts in any language take from English: fixed terms, codes and well-known names."""
    gazetteer = world()
    numbers = np.arange(len(gazetteer.meaning_count)).repeat(gazetteer.meaning_count)
    columns = numbers, gazetteer.meaning_row, gazetteer.meaning_prior, gazetteer.meaning_kind
    english = np.rec.fromarrays(columns, dtype=_MEANING).view(np.ndarray)
    names = english[
        np.isin(english["kind"], _ENGLISH_NAMES) & (english["prior"] >= _KNOWN_IN_ENGLISH)
    ]
    names["prior"] += _ENGLISH_SHIFT
    names["kind"] = NameKind.TRANSLATION
    codes = english[np.isin(english["kind"], _CODES)]
    is_short = [len(keys[number]) < 3 for number in codes["key"].tolist()]
    codes["kind"][is_short] = NameKind.TAG_CODE
    return np.concatenate([names, codes, english[english["row"] < 0]])


class _Keys:
    """The gazetteer's keys and its trie, with room for more."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer, self.strings = gazetteer, list(gazetteer.key_ids)
        self._added: dict[str, int] = {}
        self._steps: list[tuple[int, int]] = []

    def extend(self, keys: list[str]) -> None:
        """Give new keys the next numbers, in order."""
        first = len(self.strings)
        self.strings += keys
        self._added.update(zip(keys, range(first, len(self.strings)), strict=True))
        for number, key in enumerate(keys, first):
            head, _, word = key.rpartition(" ")
            if head:
                self._steps.append((self.number(head) << 32 | self.number(word), number))

    def number(self, key: str) -> int:
        if key not in self._gazetteer.key_ids and key not in self._added:
            self.extend([key])
        return self._gazetteer.key_ids.get(key) or self._added[key]

    def index(self, meanings: np.ndarray) -> Gazetteer:
        """The gazetteer with these meanings, and with only the keys that lead to one."""
        added = np.array(self._steps, dtype=np.int64).reshape(-1, 2)
        step = np.concatenate([self._gazetteer.step, added[:, 0]])
        target = np.concatenate([self._gazetteer.step_target, added[:, 1]])
        is_kept = np.zeros(len(self.strings), dtype=bool)
        is_kept[0] = is_kept[meanings["key"]] = True
        while not is_kept[heads := step[is_kept[target]] >> 32].all():
            is_kept[heads] = True
        step, target = step[is_kept[target]], target[is_kept[target]]
        is_kept[step & _WORD] = True
        number = is_kept.cumsum() - 1

        index = copy(self._gazetteer)
        kept = compress(self.strings, is_kept.tolist())
        index.key_ids = dict(zip(kept, range(number[-1] + 1), strict=True))
        step = number[step >> 32] << 32 | number[step & _WORD]
        order = step.argsort()
        index.step, index.step_target = step[order], number[target[order]]
        meanings = meanings[np.lexsort([-meanings["prior"], meanings["key"]])]
        counts = np.bincount(number[meanings["key"]], minlength=len(index.key_ids))
        index.meaning_count, index.meaning_start = (
            counts.astype(np.uint16),
            counts.cumsum() - counts,
        )
        index.meaning_row, index.meaning_kind = meanings["row"].copy(), meanings["kind"].copy()
        index.meaning_prior = meanings["prior"].copy()
        return index
