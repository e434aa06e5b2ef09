"""Write a place that is part of a longer word: "Syrien-Konflikt", "US-Präsident", a hashtag."""

import re

from geonlplify.gazetteer import world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de import grammar
from geonlplify.lang.de.demonyms import demonyms_of, is_invariable, is_place_adjective
from geonlplify.lang.de.doubts import is_foreign_acronym
from geonlplify.lang.de.endings import ending_before
from geonlplify.lang.de.nouns import Noun, noun_of
from geonlplify.lang.de.proper_names import follows_a_name
from geonlplify.lang.de.spellings import spelling_of
from geonlplify.lang.de.surroundings import Surroundings, capitalised, ending_of
from geonlplify.lang.de.type_words import can_describe, type_word
from geonlplify.lang.hashtags import has_english_words, is_spelt_in_english, rest_of_tag
from geonlplify.lang.sites import Site
from geonlplify.lang.style import in_style_of
from geonlplify.places import Edit, Place
from geonlplify.text.folding import key_of

#: In a hashtag, so short a name is a code, and stays one.
CODE_LENGTH = 2
#: After a town or a state, any other word may be one of its districts: "Berlin-Mitte".
_COMMON_NOUN = re.compile(
    r"(?:reise|besuch|urlaub|tour|trip|flug|krise|konflikt|krieg|frage|wahl|gipfel|konzert|marathon"
    r"|tatort|krimi|attentat|anschlag|beben|hilfe|politik|tag|führer|tourist|aufenthalt|tipp|foto"
    r"|premiere|ung|flüchtling|einsatz|referendum)(?:e|n|en|s|es)?$",
    re.IGNORECASE,
)
_FIXED = re.compile(
    r"(?:dollar|open|cup|pokal|liga|virus|grippe|fieber|army|navy|center|park|platz|allee|straße"
    r"|halle|haus)s?$",
    re.IGNORECASE,
)
_OFFICE = re.compile(r"(?:präsident|minister|botschafter|chef|premier|senator|general)(?:in)?$")
_BOUND = re.compile(r"(?:in|im|nach|aus|der|die|den|dem|fuer|für)$", re.IGNORECASE)


class CompoundSite(Site):
    """A name before a hyphen. The article belongs to the last noun, and stays."""

    def __init__(self, around: Surroundings) -> None:
        self.around, self._noun = around, around.after(1)
        mention = around.mention
        #: "US-" does the work of an adjective, which "Frankreich-" cannot.
        self._is_adjective = mention.text.upper() in ("US", "UK")
        self.is_in_doubt = (
            bool(_FIXED.match(self._noun))
            or follows_a_name(around)
            or (not self._is_adjective and is_foreign_acronym(around))
        )
        is_noun = not self._noun.islower() or around.text.islower()
        is_wide = mention.level == "country" or not (mention.place and mention.place.country_code)
        is_plain = not spelling_of(mention.text, mention.place).bearing
        self.is_free = (
            is_noun
            and is_plain
            and around.text[around.start - 1 : around.start] != "-"
            # "der syrische US-Botschafter" would get two adjectives.
            and not (self._is_adjective and is_place_adjective(around.before()))
            and not type_word(self._noun)
            and not _is_country(self._noun)
            and (is_wide or bool(_COMMON_NOUN.search(self._noun)))
        )
        self._ending = ending_before(self._noun, around) if self._is_adjective else ""

    def write(self, new: Place) -> Edit | None:
        around, noun = self.around, noun_of(new)
        if not noun or not can_describe(self._noun, around.mention.level, new.level):
            return None
        if self._is_adjective:
            word = self._as_attribute(new, noun) if around.edge == around.start else None
            return (around.start, around.end + 1, "", around.styled(word), " ") if word else None
        is_usa = new.level == "country" and new.country_code == "US"
        if (noun.is_inflected or " und " in noun.name) and not is_usa:
            return None
        name = "USA" if is_usa else noun.name.replace(" ", "-")
        return around.start, around.end, "", in_style_of(around.text, around.mention, name), ""

    def _as_attribute(self, new: Place, noun: Noun) -> str | None:
        """ "Frankreichs Präsident" where there is no article, else "der französische Präsident"."""
        around = self.around
        word = around.before().lower()
        is_determined = word in grammar.DEFINITE or word in grammar.EXPANSIONS or word.isdigit()
        if _OFFICE.search(self._noun.lower()) and not is_determined and word not in ("ein", "als"):
            is_verb = word.endswith("te") and around.after(2).istitle()
            can_own = not noun.has_article and (is_verb or not ending_of(word))
            if can_own or not self._ending or around.opens_sentence():
                return noun.form("genitive") if can_own else None
        for adjective in demonyms_of(new).adjectives:
            if is_invariable(adjective):
                return adjective
            if self._ending:
                adjective += self._ending
                return capitalised(adjective) if around.opens_sentence() else adjective
        return None


def _is_country(word: str) -> bool:
    key = key_of(word)
    meanings = filter(None, (*names_in("de").meanings(key), world().likeliest(key)))
    return any(world().place(row).level == "country" for row, _, _ in meanings)


class TagSite(Site):
    """A code in a hashtag, or a name inside a longer one, which may be in English."""

    def __init__(self, around: Surroundings) -> None:
        self.around = around
        text, mention = around.text, around.mention
        self._is_english = has_english_words(text, mention) or is_spelt_in_english(mention, "de")
        self._old, self._is_genitive, _ = spelling_of(mention.text, mention.place)
        self._is_code = len(mention.text) <= CODE_LENGTH
        self.is_in_doubt = self._is_code and not mention.text.isupper()  # "#snowden"
        #: "#HilfeFürDieTürkei" can take only a name with the same article.
        self._is_bound = bool(_BOUND.search(rest_of_tag(text, mention)[0]))

    def write(self, new: Place) -> Edit | None:
        around, noun, old = self.around, noun_of(new), self._old
        if self._is_code:
            code = new.country_code if new.level == "country" else new.code
            return (around.start, around.end, "", code, "") if code else None
        if self._is_english:
            name = new.name
        elif noun and not noun.is_inflected:
            is_alike = noun[1:4] == old[1:4]
            if (self._is_bound or self._is_genitive) and not is_alike:
                return None
            name = noun.form("genitive") if self._is_genitive else noun.name
        else:
            return None
        return around.start, around.end, "", in_style_of(around.text, around.mention, name), ""
