"""Widen spans to whole names: "East Houston", "Korea, Dem. People's Rep.", "Tinmouth, Vermont"."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.vocabulary import Role, Vocabulary
from geonlplify.places import LEVELS, Span, outside
from geonlplify.text.tokens import Gap, Shape

_STATE, _COUNTRY = LEVELS.index("state"), LEVELS.index("country")
_LONGEST_TOWN = 3
#: A word that the lexicon met this often with a capital is a month, a brand or a known person.
_FAMILIAR = 6
_CAPITALS = (Shape.TITLE, Shape.UPPER)
#: What may stand between the words of a country's official name.
_INSIDE_A_TITLE = (Gap.SPACE, Gap.APOSTROPHE, Gap.DOT, Gap.PERIOD)


def complete(
    words: Vocabulary,
    texts: Sequence[str],
    found: Candidates,
    accepted: np.ndarray,
    spans: list[list[Span]],
) -> None:
    """Change `spans`, which are those of the accepted candidates."""
    is_bearing, is_official = _flags(words)
    is_name = accepted & ~found.in_hashtag & ~words.is_demonym[found.key]
    has_capital = found.shape[BEFORE] != Shape.LOWER
    bearing = is_bearing[found.word[BEFORE]] & has_capital & (found.gap[BEFORE] <= Gap.HYPHEN)
    official = is_official[found.word[AFTER]] | is_official[found.word[BEFORE]]
    official |= is_official[found.word[BEFORE - 1]] | is_official[found.word[0]]
    official &= found.level == _COUNTRY
    addressed = (found.gap[BEFORE] == Gap.COMMA) & has_capital & (found.prior > 5)
    columns = (is_name & (bearing | official | addressed)).nonzero()[0].tolist()
    if not columns:
        return
    reader = _Reader(words, found, accepted)
    for at in columns:
        row = found.text.item(at)
        own, start = spans[row], found.tokens.start.item(found.window.item(FIRST, at))
        span = next((each for each in own if each.start == start), None)
        new = span and official[at] and reader.official_name(texts[row], at, span)
        new = new or (span and bearing[at] and reader.with_bearing(at, span))
        new = new or (span and addressed[at] and reader.town_before(texts[row], at))
        if new:
            spans[row] = sorted([*outside(own, [new]), new])


@cache
def _flags(words: Vocabulary) -> tuple[np.ndarray, np.ndarray]:
    return words.flag(words.classes.bearings), words.flag(words.classes.official_words)


class _Reader:
    def __init__(self, words: Vocabulary, found: Candidates, accepted: np.ndarray) -> None:
        self._words, self._classes, self._found = words, words.classes, found
        self._tokens = found.tokens
        #: The first and last words of the names that were accepted, or that have several words.
        self._accepted = set(found.window[FIRST : LAST + 1, accepted].ravel().tolist())
        self._phrases = set(found.window[FIRST : LAST + 1, found.is_phrase].ravel().tolist())

    def with_bearing(self, at: int, span: Span) -> Span | None:
        tokens, first = self._tokens, self._found.window.item(FIRST, at)
        while (
            tokens.words[first - 1] in self._classes.directions
            and tokens.shape[first - 1] in _CAPITALS
            and tokens.gap[first - 1] <= Gap.HYPHEN
            and first - 1 not in self._accepted
        ):
            first -= 1
        is_surname = tokens.words[first - 1] in self._classes.first_names
        return None if is_surname else span._replace(start=tokens.start.item(first))

    def official_name(self, text: str, at: int, span: Span) -> Span | None:
        tokens, window = self._tokens, self._found.window
        first, last = window.item(FIRST, at), window.item(LAST, at)
        start, end = span[:2]
        if tokens.gap[last] in (Gap.COMMA, Gap.OPEN, Gap.SPACE) and (run := self._run(last, 1)):
            final = run[-1]
            is_cut_off = tokens.gap[final] == Gap.SPACE and tokens.shape[final + 1] in _CAPITALS
            if is_cut_off and tokens.words[final] not in self._classes.official_words:
                return None  # "Chad, Republic of Zzyq"
            end = tokens.end.item(final)
            is_short = self._classes.official_words.get(word := tokens.words[final], word) != word
            end += is_short and text.startswith(".", end)
            end += tokens.gap[last] == Gap.OPEN and text.startswith(")", end)
        elif len(run := self._run(first, -1)[::-1]) > 1 and tokens.gap[first - 1] <= Gap.PERIOD:
            start = tokens.start.item(run[0])
        else:
            return None
        # The title tells one Korea from the other.
        title = [self._classes.official_words.get(tokens.words[each]) for each in run]
        joints = self._classes.genitives
        keys = (" ".join([*filter(None, title), joint, span.name]) for joint in joints)
        name = next((key for key in keys if self._words.gazetteer.meanings(key)), span.name)
        return Span(start, int(end), name, "name", "country")

    def _run(self, edge: int, step: int) -> list[int]:
        """The words of a country's title that lead away from one end of its name."""
        tokens, classes = self._tokens, self._classes
        run: list[int] = []
        at = edge + step
        while at not in self._phrases:
            word = tokens.words[at]
            is_joint = word in classes.genitives or word in classes.definite_articles
            is_title = word in classes.official_words
            is_title &= tokens.shape[at] in _CAPITALS or word in classes.possessives
            is_joined = not run or tokens.gap[at - (step > 0)] in _INSIDE_A_TITLE
            if not (is_joined and (is_title or (is_joint and (run or step < 0)))):
                break
            run.append(at)
            at += step
        while step < 0 and run and tokens.words[run[-1]] not in classes.official_words:
            run.pop()
        full = {classes.official_words.get(tokens.words[each]) for each in run}
        return run if full & classes.official_heads else []

    def town_before(self, text: str, at: int) -> Span | None:
        """An unlisted town in an address. Its words alone would not tell that it is one."""
        tokens, found, words = self._tokens, self._found, self._words
        last = found.window.item(BEFORE, at)
        if last in self._accepted or not self._is_container(at):
            return None
        first = last + 1
        while self._is_town_word(first - 1) and (first > last or tokens.gap[first - 1] <= Gap.DOT):
            first -= 1
        if not 0 < last + 1 - first <= _LONGEST_TOWN:
            return None
        numbers = words.numbers(tokens.words[first - 1 : last + 1])
        lead, lead_role = tokens.words[first - 1], words.role[numbers[0]]
        is_new = (words.capitalised[numbers[1:]] < _FAMILIAR) & ~words.everyday[numbers[1:]]
        if not is_new.any() and (first == last or tokens.shape[first - 1] != Shape.LOWER):
            return None
        # In "According to Zzyq, Texas will act", the state starts a clause.
        ends_phrase = found.gap[LAST, at] > Gap.UNDERSCORE or found.role[AFTER, at] in (
            Role.EDGE,
            Role.LINK,
            Role.PREPOSITION,
        )
        is_led_in = lead in self._classes.locatives or lead in self._classes.genitives
        is_located = lead in self._classes.inside or (is_led_in and ends_phrase)
        is_dateline = lead_role == Role.EDGE and tokens.shape[first] == Shape.UPPER and ends_phrase
        is_located |= is_led_in and found.kind[at] == NameKind.ABBREVIATION
        if not (is_located or is_dateline):
            return None
        start, end = tokens.start.item(first), tokens.end.item(last)
        return Span(start, end, text[start:end], "name", "city")

    def _is_container(self, at: int) -> bool:
        gazetteer = self._words.gazetteer
        rows = gazetteer.rows_by_id(self._found.key.item(at))[:2]
        return any(gazetteer.level.item(row) in (_STATE, _COUNTRY) for row in rows[:1]) or any(
            gazetteer.level.item(row) == _STATE and gazetteer.place(row).code for row in rows
        )

    def _is_town_word(self, at: int) -> bool:
        tokens, word = self._tokens, self._tokens.words[at]
        role = self._words.role[self._words.ids.get(word, 0)]
        is_free = role in (Role.NONE, Role.DIRECTION) and word not in self._classes.landforms
        is_free &= at not in self._accepted and not tokens.in_hashtag[at]
        return bool(is_free and tokens.shape[at] in _CAPITALS and word.isalpha())
