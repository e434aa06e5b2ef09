"""Write a place's name, with the article and the preposition that it needs."""

import re

from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de import grammar
from geonlplify.lang.de.demonyms import demonyms_of, is_place_adjective
from geonlplify.lang.de.doubts import may_be_no_place
from geonlplify.lang.de.grammar import GENITIVE, GOVERNS, NOMINATIVE
from geonlplify.lang.de.nouns import Case, Noun, noun_of
from geonlplify.lang.de.proper_names import holds_name
from geonlplify.lang.de.slots import Lead, Slot, is_coordinated, read_lead, read_slot
from geonlplify.lang.de.spellings import BEARING, spelling_of
from geonlplify.lang.de.surroundings import (
    QUOTES,
    Surroundings,
    capitalised,
    ending_of,
    is_capitalised,
)
from geonlplify.lang.de.type_words import belongs_to_a_country, belongs_to_a_town, type_word
from geonlplify.lang.hashtags import is_spelt_in_english
from geonlplify.lang.sites import Site
from geonlplify.lang.style import as_literal, in_style_of
from geonlplify.places import Edit, Mention, Place
from geonlplify.text.folding import key_of

_BEARING_BEFORE = re.compile(rf"\b{BEARING}-$", re.IGNORECASE)
_HAS_BEARING = re.compile(rf"{BEARING}|neu|groß|latein|\w{{13}}", re.IGNORECASE)
_RELATIVE = {
    gender: re.compile(rf", (?:(?:{'|'.join(GOVERNS)}) )?(?:{words})\b")
    for gender, words in {
        "der": "der|den|dem|dessen|welche[rnm]",
        "das": "das|dem|dessen|welche[sm]",
        "die": "die|der|deren|welcher?",
        "plural": "die|denen|deren|welchen?",
    }.items()
}
_HIS, _HER = re.compile(r"\b(?:sein(?:e[mnrs]?| \w)|e[rs]\b)"), re.compile(r"\b(?:ihr|sie\b)")
#: What can be said of a town, and not of its country.
_OF_A_TOWN = re.compile(
    r"(?:lich|nähe|meter|km|unweit|meister(?:in)?|stadt|stadtteil|vorort|rand|zentrum|hafen|bischof)"
    r"(?:e?s)?(?: von)? #?$"
)
_ROUTE = re.compile(r"\b(?:nach|bis)\b")


class NameSite(Site):
    def __init__(self, text: str, mention: Mention) -> None:
        self._old, is_genitive, self._bearing = spelling_of(mention.text, mention.place)
        start, end = mention.span
        if bearing := _BEARING_BEFORE.search(text, max(0, start - 10), start):
            start, self._bearing = bearing.start(), bearing[0]
        if self._old.ends_in_sibilant and _has_apostrophe(text, start, end):
            end, is_genitive = end + 1, True
        self.around = around = Surroundings(text, mention, start, end)
        self._type = None if is_genitive else type_word(around.before())
        #: The noun that the article belongs to.
        self._head = self._type.noun if self._type else self._old
        self._adjectives = around.adjectives(bool(self._type))
        at = bool(self._type) + self._adjectives
        self._lead = lead = read_lead(around, at)
        self._reach = at + lead.length
        slot = read_slot(around, self._reach, lead, self._head)
        self._is_genitive = is_genitive
        if is_genitive and lead.article != "des":
            self._lead, self._adjectives, self._reach = Lead(), 0, 0
            slot = Slot(GENITIVE if self._follows_its_noun() else frozenset())
        elif lead.article and not (self._head.has_article or self._adjectives):
            # A relative pronoun, or else the article of something else: "die Polen".
            is_pronoun = around.before(self._reach) == ","
            self._lead, self._reach, slot = Lead(), 0, Slot() if is_pronoun else None
        self._slot = slot or Slot()
        is_marked = self._type or self._lead.article or is_genitive
        self.is_in_doubt = holds_name(around, lead.preposition) or (
            not is_marked and may_be_no_place(around, lead.preposition or self._slot.shared)
        )
        self.is_free = bool(slot) and text[start - 1 : start] != "-" and not self._is_misplaced()
        self._number_agrees, self._gender_agrees = self._agreement()

    def fits(self, new: Place) -> bool:
        return self._words(new) is not None

    def write(self, new: Place) -> Edit | None:
        if not (words := self._words(new)):
            return None
        count, lead, name = words
        mention = self.around.mention
        if mention.form == "hashtag" and not self._reach and is_spelt_in_english(mention, "de"):
            name = name if lead else new.name
        return self._edit(count, lead, in_style_of(self.around.text, mention, name))

    def mask(self, placeholder: str) -> Edit:
        """The article goes too, since it would tell the place."""
        around = self.around
        name = as_literal(around.text, around.mention, placeholder)
        is_plain = self.is_free and not (self._type or self._adjectives or self._slot.shared)
        if is_plain and self._lead.length and GENITIVE.isdisjoint(self._slot.cases):
            return self._edit(self._reach, self._preposition(Noun(name)), name)
        return self._edit(0, "", name)

    def _words(self, new: Place) -> tuple[int, str, str] | None:
        """How many tokens before the name give way, the words in their stead, and the name."""
        noun, level = noun_of(new), self.around.mention.level
        if not noun or not self.is_free:
            return None
        if self._bearing and not (noun := self._with_bearing(new, noun)):
            return None
        is_wider = new.level == "country" and level not in ("country", None)
        if is_wider and not self._can_widen():
            return None
        if new.level == "city" and level == "country" and self._needs_a_country():
            return None
        if self._type and not is_wider:
            return self._after_type_word(new, noun)
        if not self._agrees(noun):
            return None
        if self._adjectives and not (is_wider and self._adjectives_are_places()):
            is_alike = (noun.gender, noun.locative) == (self._head.gender, self._head.locative)
            forms = {noun.form(case) for case in self._slot.cases}
            return (0, "", forms.pop()) if is_alike and len(forms) == 1 and not self._type else None
        phrase = self._phrase(noun, is_wider)
        return phrase and (self._reach, *phrase)

    def _phrase(self, noun: Noun, is_wider: bool = False) -> tuple[str, str] | None:
        """The lead and the name, if they are the same in each case that the slot may be in."""
        slot = self._slot
        preposition = self._preposition(noun)
        if is_wider and preposition in ("bei", "nahe"):
            preposition = noun.locative
        if slot.is_label:
            return "", noun.name
        if not slot.cases:
            if noun.has_article or self._lead.article:
                return None
            if not self._is_genitive:
                return ("" if slot.shared else preposition), noun.name
            is_unclear = noun.ends_in_sibilant and not _is_before_a_noun(self.around)
            return None if is_unclear else ("", noun.form("genitive"))
        if slot.role == "whose" and noun.has_article and not is_coordinated(self.around):
            return self._in_case(noun, "", "genitive")
        phrases = {self._in_case(noun, preposition, case) for case in slot.cases}
        phrase = phrases.pop() if len(phrases) == 1 else None
        if phrase and slot.shared:
            return (
                (noun.article(min(slot.cases)), phrase[1]) if preposition == slot.shared else None
            )
        is_sharing = phrase and self._lead.preposition and is_coordinated(self.around)
        if phrase and is_sharing and self.around.after() != ",":
            # The names that follow lean on this preposition.
            kept = self._lead.preposition, self.around.before(self._reach - 1).lower()
            return phrase if phrase[0].split()[0] in kept else None
        return phrase

    def _in_case(self, noun: Noun, preposition: str, case: Case) -> tuple[str, str]:
        if case == "genitive" and noun.ends_in_sibilant and not noun.has_article:
            return f"{preposition} von".strip(), noun.name  # "die Küste von Wales"
        article = noun.article(case)
        lead = grammar.CONTRACTIONS.get((preposition, article), f"{preposition} {article}".strip())
        return lead, noun.form(case)

    def _preposition(self, noun: Noun) -> str:
        match self._slot.role:
            case "where":
                return noun.locative
            case "where to":
                return noun.locative if noun.has_article else "nach"
            case "where from" if noun.has_article and noun.locative != "in":
                return "von"
        return self._lead.preposition or self._slot.shared

    def _after_type_word(self, new: Place, noun: Noun) -> tuple[int, str, str] | None:
        word = self._type and not noun.is_inflected and self._type.before(new, noun)
        if not isinstance(word, Noun):
            return (0, "", noun.name) if word else None
        forms = {word.form(case) for case in self._slot.cases or NOMINATIVE}
        if word.gender == self._head.gender and len(forms) == 1:
            return 1, forms.pop(), noun.name
        is_simple = self._lead.article and not self._adjectives and self._agrees(word)
        phrase = self._phrase(word) if is_simple else None
        return phrase and (self._reach, " ".join(phrase), noun.name)

    def _with_bearing(self, new: Place, noun: Noun) -> Noun | None:
        name, bearing = noun.name, self._bearing
        is_simple = name.isalpha() and not noun.is_plural and not _HAS_BEARING.match(name)
        is_known = new.level != "city" and demonyms_of(new).adjectives
        if not (is_simple and is_known) or noun.locative != "in":
            return None
        name = bearing + (name if bearing.endswith("-") else name.lower())
        # "Nordirland" and "Westindien" are no parts of Ireland and India.
        is_taken = name.endswith("tindien") or names_in("de").meanings(key_of(name))
        return None if is_taken else noun._replace(name=name)

    def _agrees(self, noun: Noun) -> bool:
        old = self._head
        if self._gender_agrees:
            return noun.gender == old.gender
        return not self._number_agrees or noun.is_plural == old.is_plural

    def _agreement(self) -> tuple[bool, bool]:
        """Whether a verb may agree with the name, and whether a pronoun may."""
        around, slot, gender = self.around, self._slot, self._head.gender
        later = around.later
        is_described = (
            not self._reach and self._old.has_article and ending_of(around.before().lower())
        )
        if is_described or _RELATIVE[gender].match(later):
            return True, True
        pronoun = _HIS if gender in ("der", "das") else _HER
        is_governed = self._lead.preposition or slot.shared or slot.is_label or self._is_genitive
        if is_governed or (slot.cases and NOMINATIVE.isdisjoint(slot.cases)):
            return False, later.startswith(" und ") and bool(pronoun.match(later, len(" und ")))
        is_listed = around.before(self._reach) in grammar.COORDINATORS or (
            around.after() in grammar.COORDINATORS
        )
        return not is_listed, bool(pronoun.search(later))

    def _follows_its_noun(self) -> bool:
        """Whether a genitive is as in "die Küste Polens", and not as in "Polens Küste"."""
        around = self.around
        before, after = around.before(), around.after()
        if GOVERNS.get(before.lower()) == GENITIVE:
            return not is_capitalised(after)
        is_noun = is_capitalised(before) and not around.opens_sentence(1)
        return is_noun and not _is_before_a_noun(around) and after not in QUOTES

    def _is_misplaced(self) -> bool:
        """Whether a quotation mark, or a region that would not move along, comes before it."""
        around = self.around
        if around.before() in QUOTES and read_lead(around, 1).length:
            return True
        words = (around.before(bool(self._type) + at) for at in range(self._adjectives))
        return any(_names_a_region(word) and not is_place_adjective(word) for word in words)

    def _adjectives_are_places(self) -> bool:
        return self._adjectives == 1 and is_place_adjective(self.around.before(bool(self._type)))

    def _needs_a_country(self) -> bool:
        around = self.around
        if self._is_genitive and not self._slot.cases:
            return belongs_to_a_country(around.after())
        return belongs_to_a_country(around.before(self._reach)) and self._slot.role != "where"

    def _can_widen(self) -> bool:
        """Whether a country can stand for the place, and for any that were joined to it."""
        around, mention = self.around, self.around.mention
        joined = around.text[mention.start + len(mention.text) : mention.end]
        if _ROUTE.search(joined):
            return False
        if " und " in joined and self._lead.preposition in ("", "zwischen"):
            return False
        if self._type:
            return (bool(self._lead.article) and not self._type.word.endswith("hauptstadt")) or (
                self._adjectives_are_places()
            )
        if self._is_genitive and belongs_to_a_town(around.after(), around.after(1)):
            return False
        is_apposed = not self._reach and not self._is_genitive and around.before().istitle()
        return not is_apposed and not _OF_A_TOWN.search(around.earlier[-24:])

    def _edit(self, count: int, lead: str, name: str) -> Edit:
        """Puts `lead` in the stead of `count` tokens, unless that is what they say."""
        around = self.around
        start, mark = around.start_of(count), around.text[around.edge : around.start]
        old = around.text[start : around.edge]
        if old.lower().split() == lead.lower().split():
            return around.start, around.end, "", name, ""
        is_first = old[:1].isupper() if count else around.opens_sentence()
        if is_first and not around.mention.text.islower():
            lead = capitalised(lead)
        return start, around.end, around.styled(f"{lead} ".lstrip()) + mark, name, ""


def _has_apostrophe(text: str, start: int, end: int) -> bool:
    """Whether it is as in "Paris' Bürgermeisterin", and closes no quotation."""
    is_quoted = any(mark in text[max(0, start - 60) : start] for mark in "'‘‚")
    return text[end : end + 2] in ("' ", "’ ") and not is_quoted


def _is_before_a_noun(around: Surroundings) -> bool:
    word = around.after()
    is_adjective = bool(ending_of(word)) and not around.after(1).islower()
    return is_capitalised(word) or word[:1].isdigit() or is_adjective


def _names_a_region(adjective: str) -> bool:
    return "isch" in adjective and not adjective.startswith(("histor", "idyll", "maler", "typ"))
