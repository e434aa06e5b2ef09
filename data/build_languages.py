"""Count each language's words, into the bundled lexicon_<code>.npz and detection.npz.

python data/build_languages.py DATA_FOLDER WORD_LISTS_FOLDER
"""

import argparse
import math
import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from corpora import EDITED, TWEETS, training_texts
from gazetteer_build.drafts import read_curated, split_list
from language_corpora import training_records

from geonlplify import bundled
from geonlplify.gazetteer import NameKind, world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang import CODES, DEFAULT, load
from geonlplify.lang.base import Language
from geonlplify.lang.detection import (
    BEFORE_A_NAME,
    LONGEST_MARKED,
    MOST_VOTES,
    before_names,
    prose_words,
)
from geonlplify.lang.index import name_index
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.places import LEVELS
from geonlplify.text.folding import fold, key_of

#: The shares of running text taken for the first function word of a list (the others follow Zipf's
#: law), for any other listed word, and for a well-known place's name or its demonym.
FIRST_SHARE, LISTED_SHARE, NAME_SHARE = 1 / 12, 1 / 4000, 1 / 10_000
#: The uses that a lexicon gives a listed word, a dictionary's word, and a well-known place's name.
LISTED_USES, DICTIONARY_USES, NAME_USES = (300, 20), 2, 10
WELL_KNOWN = 5.3
FEWEST_COMPOUNDS, KNOWN_POPULATION = 3, 300_000
ENGLISH_KINDS = NameKind.NAME, NameKind.ALIAS, NameKind.CODE, NameKind.DEMONYM, NameKind.PEOPLE
#: Hashtags in any language are cut into English words too, if English used them this often.
COMMON_IN_ENGLISH = 60
#: A name that the English corpora have this often, such as "Marathon", may stand in any text.
COMMON_NAME = 8
#: A word has one vote fewer below each of these shares, and where it is this many times rarer.
VOTE_SHARES, RARER = (1 / 1500, 1 / 30_000), 4.5


def listed_words(code: str) -> tuple[list[str], list[str]]:
    rows = read_curated(f"{code}/common_words")
    return tuple(" ".join(column).split() for column in zip(*rows, strict=True))


def count_uses(folder: Path, language: Language) -> tuple[Counter[str], Counter[str]]:
    """How often each word is an ordinary one, and how often it is part of a name."""
    ordinary, named = Counter(), Counter()
    for record in training_records(folder, language.code):
        text = record["text"]
        for span in record["spans"]:
            name = text[span["start"] : span["end"]]
            named.update(word.lower() for word in prose_words(name) if not word.islower())
            text = text[: span["start"]] + " " * len(name) + text[span["end"] :]
        words = prose_words(re.sub(r"& ?\w+ ?;", " ", text))
        ordinary.update(w.lower() for w in words if w.islower() or language.capitalises_nouns)
    return ordinary, named


def dictionary_rules(code: str) -> dict[str, list[str]]:
    return {name: split_list(cell) for name, cell in read_curated(f"{code}/dictionary")}


def dictionary_keys(folder: Path, code: str) -> set[str]:
    """The ordinary words of Debian's lists. They only mark our names, and are not bundled."""
    rules = dictionary_rules(code)
    entries = {
        entry for name in rules["lists"] for entry in (folder / name).read_text("utf-8").split()
    }
    words = {entry for entry in entries if entry.islower()}
    for old, new in (form.split(">") for form in rules.get("forms", ())):
        words |= {w.removesuffix(old) + new for w in entries if w.islower() and w.endswith(old)}
    for ending in rules.get("noun endings", ()):
        nouns = [entry for entry in entries if entry + ending in entries]
        words.update(nouns, [noun + ending for noun in nouns])
    if "noun endings" in rules:  # or if compounds end in it: Kuchen, Lebkuchen
        directions = tuple(load(code).words.name_beginnings)
        compounds = [entry for entry in entries if not fold(entry).startswith(directions)]
        heads = Counter(entry[at:] for entry in compounds for at in range(3, len(entry) - 4))
        words.update(entry for entry in entries if heads[entry.lower()] >= FEWEST_COMPOUNDS)
    return set(fold(" ".join(word for word in words if word.isalpha())).split())


def save_lexicon(
    language: Language, ordinary: Counter[str], named: Counter[str], dictionary: set[str]
) -> None:
    lower, capitalised = Counter(), Counter()
    for counts, folded in (ordinary, lower), (named, capitalised):
        for word, count in counts.items():
            folded[key_of(word)] += count * (count > 1)
    for words, uses in zip(listed_words(language.code), LISTED_USES, strict=True):
        lower |= Counter(dict.fromkeys(map(key_of, words), uses))
    english = load_lexicon(DEFAULT)
    for word, uses in zip(english.words, english.lower.tolist(), strict=True):
        if uses >= COMMON_IN_ENGLISH and word in english.everyday:
            lower[word] = max(lower[word], min(uses // COMMON_IN_ENGLISH + 1, LISTED_USES[1]))
    index = name_index(language)
    for key in dictionary & index.key_ids.keys():
        lower[key] = max(lower[key], DICTIONARY_USES)
        if any(meaning.prior >= WELL_KNOWN for meaning in index.meanings(key)):
            capitalised[key] = max(capitalised[key], NAME_USES)
    words = sorted(word for word in lower + capitalised if word.isalpha())
    bundled.save(
        f"lexicon_{language.code}",
        {
            "words": bundled.pack(words),
            "lower": np.array([lower[word] for word in words], dtype=np.int32),
            "capitalised": np.array([capitalised[word] for word in words], dtype=np.int32),
            "native": np.array([lower[word] > 0 for word in words]),
            "nominal": np.zeros(len(words), dtype=bool),
        },
    )


def shares_of(counts: Counter[str], listed: tuple[list[str], ...] = ((), ())) -> dict[str, float]:
    """Each word's share of running text, also as it is typed without accents."""
    total = counts.total()
    shares = {word: count / total for word, count in counts.items() if count > 1}
    function_words, others = listed
    guesses = dict.fromkeys(others, LISTED_SHARE)
    for rank, word in enumerate(function_words, 2):
        guesses[word] = FIRST_SHARE / rank if not total else VOTE_SHARES[0]
        guesses[word + BEFORE_A_NAME] = 0 if total else guesses[word] / RARER
    for word, share in shares.items():  # a small corpus has not seen every word before a name
        if len(word) <= LONGEST_MARKED and word.isalpha() and share > VOTE_SHARES[0]:
            guesses[word + BEFORE_A_NAME] = share / RARER**2
    shares |= {word: max(share, shares.get(word, 0)) for word, share in guesses.items() if share}
    for word, share in list(shares.items()):
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
        shares[bare] = max(shares.get(bare, 0), share / RARER ** (1 + (len(word) < 4)))
    return shares


def count_before_names(texts: list[str]) -> Counter[str]:
    marked = (word for text in texts for word in before_names(prose_words(text)))
    counts = Counter(word for word in marked if word.endswith(BEFORE_A_NAME))
    return Counter({word: n for word, n in counts.items() if n >= COMMON_NAME})


def own_spellings(language: Language) -> dict[str, float]:
    """Its demonyms, and its names for well-known places where English has others."""
    gazetteer, names = world(), names_in(language.code)
    is_known = (gazetteer.population > KNOWN_POPULATION) | (
        gazetteer.level >= LEVELS.index("country")
    )
    spelt = [names.name(row).lower() for row in np.flatnonzero(is_known & names.is_known).tolist()]
    return {
        word: NAME_SHARE
        for word in (*spelt, *language.demonyms)
        if word.isalpha()
        and not any(each.kind in ENGLISH_KINDS for each in gazetteer.meanings(key_of(word))[:1])
    }


def borrowed(shares: dict[str, float]) -> dict[str, float]:
    """A language with no corpus may share any of its neighbour's rarer words."""
    return {
        word: share / RARER
        for word, share in shares.items()
        if share < VOTE_SHARES[0] and word.isalpha()
    }


def english_shares(folder: Path) -> tuple[dict[str, float], set[str]]:
    """Also the words that English uses mostly as names, which are no sign of any language."""
    lexicon = load_lexicon(DEFAULT)
    texts = training_texts(folder, EDITED + TWEETS)
    counts = Counter(word.lower() for text in texts for word in prose_words(text))
    known = lexicon.native & lexicon.everyday | {"i"}
    names = {word for word, n in counts.items() if n >= COMMON_NAME and word not in known}
    counts = Counter({word: n for word, n in counts.items() if word in known})
    return shares_of(counts + count_before_names(texts)), names


def save_votes(shares: dict[str, dict[str, float]]) -> None:
    """A word votes most for the language that uses it most, and less for those that share it."""
    by_word = defaultdict(lambda: [0.0] * len(shares))
    for column, words in enumerate(shares.values()):
        for word, share in words.items():
            by_word[word][column] = share
    words, votes = sorted(by_word), []
    for row in map(by_word.get, words):
        most = MOST_VOTES - sum(max(row) < share for share in VOTE_SHARES)
        fewer = [round(math.log(max(row) / share, RARER)) if share else most for share in row]
        votes.append([max(most - each, 0) for each in fewer])
    ballots, ballot = np.unique(np.array(votes, dtype=np.uint8), axis=0, return_inverse=True)
    bundled.save(
        "detection",
        {
            "codes": bundled.pack(shares),
            "words": bundled.pack(words),
            "ballots": ballots,
            "ballot": ballot.astype(np.uint16),
        },
    )
    print(f"{len(words):,} words vote among {len(shares)} languages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("word_lists", type=Path)
    args = parser.parse_args()
    english, names = english_shares(args.folder)
    shares = {DEFAULT: english}
    for language in (load(code) for code in CODES if code != DEFAULT):
        ordinary, named = count_uses(args.folder, language)
        save_lexicon(language, ordinary, named, dictionary_keys(args.word_lists, language.code))
        rare = ordinary.total() * LISTED_SHARE
        least = {word: max(named[word], rare * (word in names)) for word in ordinary}
        words = Counter({word: n for word, n in ordinary.items() if n > least[word]})
        words += count_before_names(
            [each["text"] for each in training_records(args.folder, language.code)]
        )
        shares[language.code] = own_spellings(language) | shares_of(
            words, listed_words(language.code)
        )
    for code in list(shares)[1:]:
        for neighbour in dictionary_rules(code).get("neighbours", ()):
            shares[code] = borrowed(shares[neighbour]) | shares[code]
    for code, *listed in read_curated("other_languages"):
        shares.setdefault(code, shares_of(Counter(), tuple(map(str.split, listed))))
    save_votes(shares)


if __name__ == "__main__":
    main()
