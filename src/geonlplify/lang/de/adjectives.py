"""Write a place's adjective: "deutsche Helfer", "Schweizer Helfer"."""

from geonlplify.gazetteer import world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de import grammar
from geonlplify.lang.de.demonyms import ENDINGS, demonyms_of, is_invariable, is_place_adjective
from geonlplify.lang.de.endings import ending_before
from geonlplify.lang.de.inhabitants import InhabitantSite, inhabitant_spelt
from geonlplify.lang.de.proper_names import holds_adjective
from geonlplify.lang.de.surroundings import Surroundings, capitalised, ending_of, is_capitalised
from geonlplify.lang.de.type_words import can_describe, type_word
from geonlplify.lang.de.words import WORDS
from geonlplify.lang.sites import Site
from geonlplify.lang.style import as_tag, is_in_hashtag
from geonlplify.places import Edit, Place
from geonlplify.text.folding import key_of


class AdjectiveSite(Site):
    """`ending` is the old adjective's; None if it is one that never has any."""

    def __init__(self, around: Surroundings, ending: str | None) -> None:
        self.around = around
        text, word = around.text, around.mention.text
        is_first = around.opens_sentence() or around.edge < around.start
        has_capital = word.removeprefix("US-")[0].isupper()
        self._has_capital = is_first if ending is None or word[:3] == "US-" else has_capital
        # "deutsch-französische" is two adjectives, and "Deutsch-Ostafrika" none.
        is_second, is_linked = (
            text[around.start - 1 : around.start] == "-",
            text.startswith("-", around.end),
        )
        self._is_before_noun = is_capitalised(around.after()) and not is_second
        if ending is None:
            self.is_free = not (is_second or is_linked)
            self._ending = ending_before(around.after(), around) if self._is_before_noun else ""
            self._can_inflect = bool(self._ending)
        else:
            partner = around.before(1) if is_second else around.after(1)
            self.is_free = not (is_second or is_linked) or is_place_adjective(partner)
            self._ending, self._can_inflect = ending, True
            is_name = has_capital and not is_first and not around.is_shouted
            # With no ending it is mostly the language: "auf Deutsch", "spricht deutsch".
            self.is_in_doubt = is_name or not (ending or is_linked)
        self.is_free = self.is_free and not _is_before_its_town(around)
        self._was_invariable = ending is None
        self.is_in_doubt = self.is_in_doubt or holds_adjective(around, ending is None)

    def write(self, new: Place) -> Edit | None:
        around = self.around
        if not can_describe(around.after(), around.mention.level, new.level):
            return None
        for adjective in demonyms_of(new).adjectives:
            if not is_invariable(adjective) and self._can_inflect:
                word = adjective + self._ending
                word = capitalised(word) if self._has_capital else word
            elif is_invariable(adjective) and (self._is_before_noun or self._was_invariable):
                word = adjective.lower() if around.text.islower() else adjective
            else:
                continue
            word = as_tag(word) if is_in_hashtag(around.text, around.mention) else word
            return around.start, around.end, "", around.styled(word), ""
        return None


def demonym_site(around: Surroundings) -> Site:
    """An adjective or an inhabitant: "Schweizer" and "Deutsche" can be either."""
    key, place = key_of(around.mention.text), around.mention.place
    inhabitant = inhabitant_spelt(key, place)
    for adjective in demonyms_of(place).adjectives:
        ending = key.removeprefix(key_of(adjective))
        is_form = not ending if is_invariable(adjective) else ending in ENDINGS
        if is_form and not (inhabitant and _is_noun(around)):
            return AdjectiveSite(around, None if is_invariable(adjective) else ending)
    return InhabitantSite(around, inhabitant)


def _is_before_its_town(around: Surroundings) -> bool:
    """As in "im bayerischen Passau". The town can move within Bavaria, if it was found at all."""
    place = around.mention.place
    if not place or place.row is None:
        return False
    word = around.after(int(place.level != "country" and bool(type_word(around.after()))))
    if word != around.after():
        return is_capitalised(word)
    meanings = names_in("de").meanings(key_of(word)) if is_capitalised(word) else []
    return any(world().contains(place.row, row) for row, _, _ in meanings)


def _is_noun(around: Surroundings) -> bool:
    if around.mention.text.islower() or around.text.startswith("-", around.end):
        return False
    is_before_name = around.after().istitle() and key_of(around.after()) in WORDS.first_names
    return (is_before_name and is_capitalised(around.after(1))) or not _is_attribute(around)


def _is_attribute(around: Surroundings) -> bool:
    """Whether a noun follows, perhaps after other adjectives."""
    at = int(around.after() in grammar.COORDINATORS)
    if not at and is_capitalised(around.after()):
        return True
    word = around.after(at)
    is_adjective = is_place_adjective(word) if at else ending_of(word) and len(word) > 8
    return bool(is_adjective) and is_capitalised(around.after(at + 1))
