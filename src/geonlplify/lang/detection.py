"""Tell a text's language. Its words vote, and py3langid is asked only where they leave a doubt."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice, repeat
from typing import Any

from geonlplify import bundled
from geonlplify.checks import as_strings, refuse
from geonlplify.gazetteer import NameKind, world
from geonlplify.lang import CODES, DEFAULT
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.text.folding import word_key
from geonlplify.text.links import LINK

#: What a function word gives its language. Rarer words give three votes, or two.
MOST_VOTES = 4
#: The mark of a short word before a name, and how short.
BEFORE_A_NAME, LONGEST_MARKED = "+", 4
#: A text's beginning tells enough, and so many words' votes fit in a byte.
_MOST_CHARACTERS, _MOST_WORDS = 500, 255 // MOST_VOTES
#: A language wins by this lead, if it also has this many votes for each word.
_CLEAR_LEAD, _VOTES_A_WORD = 4, 1.5
#: The lead that makes a word English's own.
_OWN_WORD = 2
#: The votes that py3langid's log-odds count for, once divided by the root of the text's length.
_MODEL_WEIGHT = 4.0
#: It is sure after this many words, and too sure of fewer bytes than these.
_MODEL_WORDS, _SHORTEST = 20, 20
#: The head starts of English, and of a language with some votes: with a folder, and without.
_ENGLISH_START, _FOLDER_START, _LISTED_START = 10.0, 8.0, 6.0
#: So many votes ahead of English, in so many words without a capital, do not come from names.
_LEAD_OVER_NAMES, _FEWEST_PLAIN_WORDS = 9, 3
#: py3langid's labels for no language, dead ones, and small ones that it mistakes neighbours for.
_UNLIKELY = "zxx la grc hbo sa eo vo pcm ext an lij vec oc wa gcf gcr fy lb bcl ace".split()
#: The least prior of a name that is set aside: 10,000 people.
_KNOWN_TOWN = 4.0

_WORD = re.compile(rf"{LINK}|[#@&]\w+|\bRT\b|([^\W\d_]+)")
#: "R e t w e e t" and "o_O" hold no words. In other scripts, one letter can be one.
_LONE_LETTERS = re.compile(r"(?i)\b[a-z](?:\W[a-z]\b){3,}|\b[a-z]_[a-z]\b")
_HASHTAG = re.compile(r"#(\w+)")
#: For bytes: capitals become small, and marks become spaces unless they make a word no prose.
_PLAIN = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "#@&/_" else 32 for byte in range(256)
).lower()


def prose_words(text: str) -> list[str]:
    return list(filter(None, _WORD.findall(unicodedata.normalize("NFC", text))))


def before_names(words: list[str]) -> list[str]:
    """Each word in lower case, marked if a name follows. Only Portuguese says "no Chile"."""
    return [
        word.lower()
        + BEFORE_A_NAME * (len(word) <= LONGEST_MARKED and word.islower() and following.istitle())
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]


class Detector:
    """`language` is "auto", a code, or a list of codes to choose among."""

    def __init__(self, language: str | Sequence[str] = "auto") -> None:
        names = as_strings("language", language)
        self.codes = () if names == ("auto",) else _as_codes(names)

    def detect(self, texts: Sequence[str]) -> list[str]:
        """Each text's code. It depends on that text alone."""
        if len(self.codes) == 1:
            return [*self.codes] * len(texts)
        ballots, zeros, codes = _ballots(), repeat(0), []
        lead_of = ballots.english_leads.get
        for text in texts:
            text = text[:_MOST_CHARACTERS]
            words = text.encode(errors="replace").translate(_PLAIN).split()
            lead = sum(map(lead_of, words, zeros))
            is_english = lead >= _CLEAR_LEAD and 2 * lead >= len(words)
            code = DEFAULT if is_english else ballots.winner_at_a_glance(text, words)
            is_settled = code and (not self.codes or code in self.codes)
            codes.append(code if is_settled else self._weigh(text))
        return codes

    def _weigh(self, text: str) -> str:
        """The slow way, which sets names aside."""
        ballots = _ballots()
        words = _without_names(prose_words(_LONE_LETTERS.sub(" ", text))[:_MOST_WORDS])
        marked = (word.encode() for word in before_names(words))
        counts = ballots.count(
            word if word in ballots.english_leads else word.removesuffix(BEFORE_A_NAME.encode())
            for word in marked
        )
        if not any(counts):
            counts = ballots.count(tag.lower().encode() for tag in _HASHTAG.findall(text))
        votes = dict(zip(ballots.codes, counts, strict=True))
        if self.codes:
            votes = {code: votes.get(code, 0) for code in self.codes}
        best, second = sorted(votes, key=votes.__getitem__, reverse=True)[:2]
        lead = votes[best] - votes[second]
        if best != DEFAULT and lead >= _CLEAR_LEAD and votes[best] >= _VOTES_A_WORD * len(words):
            return best
        # Beside a word that only English has, a few unknown ones are names or slang.
        strange = sum(map(_is_strange, words))
        leads = (ballots.english_leads.get(word.lower().encode(), 0) for word in words)
        allowed = len(words) // 2 if lead and max(leads, default=0) >= _OWN_WORD else 0
        if votes.get(DEFAULT) == votes[best] and strange <= allowed:
            return DEFAULT
        if not words:
            return best
        scores = {code: n + _head_start(code, n / len(words)) for code, n in votes.items() if n}
        scores[DEFAULT] = _ENGLISH_START + votes.get(DEFAULT, 0) - strange
        return self._ask_model(" ".join(words[:_MODEL_WORDS]).lower(), scores)

    def _ask_model(self, prose: str, scores: dict[str, float]) -> str:
        ranking = _model().rank(prose)
        odds, (_, most), (_, least) = dict(ranking), ranking[0], ranking[-1]
        first = next(code for code in odds if code not in _UNLIKELY)
        weight = _MODEL_WEIGHT / max(len(prose.encode()), _SHORTEST) ** 0.5
        return max(
            self.codes or [*scores, first],
            key=lambda code: weight * (odds.get(code, least) - most) + scores.get(code, 0),
        )


class _Ballots:
    """Each known word's votes, as counted by data/build_languages.py. Words are UTF-8 bytes."""

    def __init__(self) -> None:
        arrays = bundled.load("detection")
        self.codes = bundled.unpack(arrays["codes"])
        self._ballots, self._ballot = arrays["ballots"], arrays["ballot"]
        english, others = self._ballots[:, 0].astype(int), self._ballots[:, 1:].max(axis=1)
        leads = (english - others)[self._ballot].tolist()
        #: The least by which each word puts English ahead of any other language.
        self.english_leads = dict(zip(arrays["words"].tobytes().split(b"\n"), leads, strict=True))

    @cached_property
    def _votes(self) -> dict[bytes, int]:
        """A byte for each language in one integer, so that one sum counts for them all."""
        numbers = [int.from_bytes(ballot.tobytes()) for ballot in self._ballots]
        votes = map(numbers.__getitem__, self._ballot.tolist())
        return dict(zip(self.english_leads, votes, strict=True))

    def count(self, words: Iterable[bytes]) -> bytes:
        """The votes of each of `codes`."""
        votes = map(self._votes.get, islice(words, _MOST_WORDS))
        return sum(filter(None, votes)).to_bytes(len(self.codes))

    def winner_at_a_glance(self, text: str, words: list[bytes]) -> str:
        """The language that leads by more than names could explain, or ""."""
        counts = self.count(words)
        *_, second, most = sorted(counts)
        code = self.codes[counts.index(most)]
        if most < min(len(words), _MOST_WORDS) or most - second < _CLEAR_LEAD:
            return ""
        if code == DEFAULT:
            return code
        plain_words = filter(str.islower, text.split())
        is_prose = next(islice(plain_words, _FEWEST_PLAIN_WORDS - 1, None), "")
        return code if is_prose and most - counts[0] >= _LEAD_OVER_NAMES else ""


def _head_start(code: str, votes_a_word: float) -> float:
    """A language with a folder knows most of its words, so few votes speak against it."""
    return _FOLDER_START * min(votes_a_word, 1) if code in CODES else _LISTED_START


def _without_names(words: list[str]) -> list[str]:
    """ "Rio de Janeiro", "El Paso" and "Robert De Niro" are no sign of any language."""
    capitals = [at for at, word in enumerate(words) if not word.islower()]
    numbers, dropped = world().key_ids, set[int]()
    for first in capitals[:-1]:
        name = word_key(words[first])
        for last in range(first + 1, len(words)):
            # The gazetteer has a key for every start of a name.
            name += " " + word_key(words[last])
            if name not in numbers:
                break
            if not words[last].islower() and _is_english_name(name, _KNOWN_TOWN):
                dropped.update(range(first, last + 1))
        is_particle = first and len(words[first]) <= 3 and words[first].istitle()
        if is_particle and words[first - 1].istitle() and not words[first + 1].islower():
            dropped.add(first)
    return [word for at, word in enumerate(words) if at not in dropped]


@lru_cache(maxsize=10_000)
def _is_strange(word: str) -> bool:
    """Whether English knows it neither as a word nor as a name, and it is no acronym."""
    key = word_key(word)
    if key.isascii() and (len(key) < 4 or key in _english_words()):
        return False
    return not _is_english_name(key)


def _is_english_name(key: str, least_prior: float = 0) -> bool:
    meaning = world().likeliest(key)
    is_english = meaning and meaning.kind not in (NameKind.TRANSLATION, NameKind.RARE)
    return bool(meaning and is_english and meaning.prior >= least_prior)


def _as_codes(names: tuple[str, ...]) -> tuple[str, ...]:
    """ "pt-BR" and "PT" are "pt"."""
    codes = tuple(dict.fromkeys(re.split("[-_]", name.strip().lower())[0] for name in names))
    unknown = [code for code in codes if code not in CODES and not _is_in_cldr(code)]
    if unknown or not codes:
        wanted = "'auto', a code such as 'fr', or a list of codes"
        refuse("language", wanted, unknown[0] if unknown else [])
    return codes


def _is_in_cldr(code: str) -> bool:
    from babel import Locale

    return code in Locale(DEFAULT).languages


_ballots = cache(_Ballots)


@cache
def _english_words() -> frozenset[str]:
    return frozenset(load_lexicon(DEFAULT).words)


@cache
def _model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    # Not `set_languages`, which copies the weights into a layout that is slower to read.
    return LanguageIdentifier.from_model_file(MODEL_FILE)
