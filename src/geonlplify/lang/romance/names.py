"""Write one place's name for another's."""

import re
from functools import cached_property

from geonlplify.lang.evidence import is_in_a_title
from geonlplify.lang.hashtags import is_spelt_in_english
from geonlplify.lang.romance.bounds import (
    is_hyphenated,
    is_in_a_name,
    is_near,
    keeps_level,
    level_of,
)
from geonlplify.lang.romance.doubts import may_be_no_place
from geonlplify.lang.romance.editing import edit_of
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Noun, Nouns, spaced
from geonlplify.lang.romance.slots import LABEL, LOCATIVE, ORIGIN, Slot, read_slot
from geonlplify.lang.romance.surroundings import Surroundings
from geonlplify.lang.sites import Site
from geonlplify.lang.style import as_literal, in_style_of
from geonlplify.places import Edit, Mention, Place
from geonlplify.text.folding import word_key

#: How many words a new lead replaces, that lead, and the name after it.
Wording = tuple[int, str, str]
_CAPITAL = "capital"
_PROVINCE_CODE = re.compile(r" ?\(([A-Z])[A-Za-z]\)")


class NameSite(Site):
    """A name in running text, read once, and then tried against any number of places."""

    def __init__(self, grammar: Grammar, nouns: Nouns, text: str, mention: Mention) -> None:
        self._grammar, self._nouns, self._text, self._mention = grammar, nouns, text, mention
        self._words = words = Surroundings(text, *mention.span)
        old = mention.place and nouns[mention.place]
        if not old:
            is_town = mention.level == "city"
            old = nouns.regular(mention.text, "f", False) if is_town else nouns.typed("", "", "f")
            old = old._replace(is_sure=False)
        self._slot = slot = read_slot(grammar, words, old)
        self.is_free = slot is not None and not (
            is_hyphenated(text, mention)
            or _has_typed_accent(text, mention, old.name)
            or is_in_a_title(text, mention)
            or is_in_a_name(grammar, words, old)
            or word_key(words.after[0]) in nouns.demonym_rows  # "Pays basque espagnol"
            or may_be_no_place(grammar, nouns, mention, words, slot)
        )
        #: How many words back a type word stands, and the slot of the phrase that it starts.
        self._type_at = 0
        self._outer: Slot | None = None
        if slot and self.is_free and mention.level != "country":
            self._read_type_word(slot)

    def _read_type_word(self, slot: Slot) -> None:
        grammar, words = self._grammar, self._words
        word = words.before[slot.lead]
        if not grammar.types(word) or words.lead(grammar, 0, "")[0] not in (grammar.of, ""):
            return
        if word.startswith(_CAPITAL) and slot.lead:
            return  # the capital of a place is not that place
        self._type_at = at = slot.lead + 1
        preposition, article, _ = words.lead(grammar, at, grammar.article("", "f"))
        if article or preposition in grammar.inside:
            noun = self._nouns.typed("", word, "f")._replace(type_phrase="", is_optional=True)
            self._outer = read_slot(grammar, words, noun, at)

    def fits(self, new: Place) -> bool:
        return self._wording(new) is not None

    def write(self, new: Place) -> Edit | None:
        if not self.is_free or not (wording := self._wording(new)):
            return None
        count, lead, name = wording
        text, mention, old = self._text, self._mention, self._mention.place
        if mention.form == "hashtag" and is_spelt_in_english(mention, self._nouns.code):
            name = new.name
        if old and new.code and old.code == mention.text and not count and not lead:
            name = new.code  # "Santa Maria (RS)"
        elif self._slot and mention.text == self._slot.old.name.upper():
            name = in_style_of(text, mention, name).upper()
        else:
            name = in_style_of(text, mention, name if lead else name[0].upper() + name[1:])
        start, end, lead, name, tail = edit_of(
            self._grammar, text, mention, self._words, count, lead, name
        )
        # The gazetteer lacks Italy's codes, so that of "Bondeno (FE)" would outlive its town.
        code = _PROVINCE_CODE.match(text, end) if old and old.country_code == "IT" else None
        if code and old and old.county and old.county.name_in("it").startswith(code[1]):
            end = code.end()
        return start, end, lead, name, tail

    def mask(self, placeholder: str) -> Edit | None:
        """The placeholder is written as a town is, since an article would give the name away."""
        text, mention, slot = self._text, self._mention, self._slot
        name = as_literal(text, mention, placeholder)
        if not (slot and name) or slot.is_frozen:
            return None
        town = self._nouns.regular(name, "m", takes_article=False)
        lead, name = self._spell(slot.readings[0], town)
        return edit_of(self._grammar, text, mention, self._words, slot.lead, lead, name)

    @cached_property
    def _keeps_level(self) -> bool:
        text, mention, slot = self._text, self._mention, self._slot
        # "Lyon et Paris ont voté" has been joined into one mention, but its verb is plural.
        is_list = any(map(self._grammar.coordinators, text[mention.start : mention.end].split()))
        is_subject = bool(is_list and slot and slot.keeps_number and not slot.is_governed)
        return is_subject or keeps_level(self._grammar, self._words, self._type_at)

    @cached_property
    def _is_a_capital(self) -> bool:
        old, words = self._mention.place, self._words
        near = (*words.before[:5], *words.after[:3])
        return bool(old and old.is_capital) and any(word.startswith(_CAPITAL) for word in near)

    def _wording(self, new: Place) -> Wording | None:
        noun, slot, outer, at = self._nouns[new], self._slot, self._outer, self._type_at
        if not noun or not slot:
            return None
        grammar, old = self._grammar, self._mention.place
        if self._is_a_capital and not new.is_capital:
            return None
        if level_of(new) != (level_of(old) if old else self._mention.cue):
            if self._keeps_level or is_near(self._text, self._mention, noun.name):
                return None
            if at:
                return self._fill(outer, noun, at) if outer else None
        elif at:
            kind = grammar.type_words.get(new.type_word or "")
            is_retyped = kind and old and old.type_word and old.type_word != new.type_word
            if noun.type_phrase or (kind and is_retyped and not noun.article):
                typed = self._nouns.typed(noun.name, *kind) if kind and is_retyped else None
                if typed and outer and (wording := self._fill(outer, typed, at)):
                    return wording
                noun = self._nouns.regular(noun.name, "f", takes_article=False)
            return self._fill(slot._replace(keeps_gender=False, keeps_number=False), noun)
        return self._fill(slot, noun)

    def _fill(self, slot: Slot, noun: Noun, at: int = 0) -> Wording | None:
        old = slot.old
        if slot.keeps_number and old.is_plural != noun.is_plural:
            return None
        if slot.keeps_gender or slot.is_frozen:
            is_alike = old.is_sure or not (noun.is_sure or noun.article)
            if old.gender != noun.gender or not is_alike:
                return None
        # Only a name of one word goes without its article: "tutta Europa", "tutta l'Asia centrale".
        is_longer = noun.article and " " in noun.name and " " not in old.name
        if slot.is_frozen and (old.article != noun.article or noun.type_phrase or is_longer):
            return None
        first, *others = (self._spell(reading, noun) for reading in slot.readings)
        return None if any(other != first for other in others) else (at + slot.lead, *first)

    def _spell(self, reading: str, noun: Noun) -> tuple[str, str]:
        grammar, name, article = self._grammar, noun.name, noun.article
        if reading == LABEL:
            return "", name
        if reading == LOCATIVE:
            reading = noun.locative
        elif reading == ORIGIN:
            reading = grammar.of + "+" * noun.locative.endswith("+")
        preposition = reading.removesuffix("+")
        if preposition and not article and name.startswith(grammar.own_articles):
            own = next(filter(name.startswith, grammar.own_articles))
            return spaced(grammar.contract(preposition, own.strip().lower())), name[len(own) :]
        if article and reading != preposition:
            return spaced(grammar.contract(preposition, article)) + noun.type_phrase, name
        return spaced(grammar.link(preposition, word_key(name[:8]))), name


def _has_typed_accent(text: str, mention: Mention, name: str) -> bool:
    """Whether an apostrophe stands for the name's last accent, and would outlive it: "Forli'"."""
    return text.startswith(("'", "’"), mention.end) and not name[-1:].isascii()
