"""Each place's `Trait`s."""

from gazetteer_build.drafts import Draft
from geonlplify.gazetteer.traits import Trait
from geonlplify.lang.en.words import DIRECTIONS, WORDS
from geonlplify.text.folding import key_of

MAJOR_CITY, MAJOR_STATE, LARGE, SMALL = 500_000, 700_000, 100_000, 50_000
#: Venice and Geneva are small, but have this many names in the world's languages.
RENOWN = 45
#: A place with fewer is a city's ward or a rural district, whatever its population.
FEWEST_SPELLINGS = 6


def traits_of(draft: Draft, owns_its_name: bool) -> int:
    people, is_city = draft.population, draft.level == "city"
    is_famous = people >= SMALL and draft.spellings >= RENOWN
    is_major_city = people >= MAJOR_CITY or is_famous or (draft.is_capital and people >= LARGE)
    is_major_city &= draft.spellings >= FEWEST_SPELLINGS
    is_major_state = people >= MAJOR_STATE and owns_its_name and draft.country_code != "GB"
    is_major_state &= draft.level == "state" and not draft.name.endswith((" City", " Capital"))
    code = draft.country_code if draft.level == "country" else draft.code
    has = {
        Trait.MAJOR: is_major_city if is_city else is_major_state,
        Trait.LARGE: is_city and people >= LARGE and draft.spellings >= FEWEST_SPELLINGS,
        Trait.SMALL: is_city and people < SMALL,
        Trait.CAPITAL: draft.is_capital,
        # Nobody would read India into "#infloods".
        Trait.CODE: code and code.lower() not in WORDS.short_words,
        Trait.DEMONYM: draft.demonym,
        Trait.NO_BEARING: key_of(draft.name).partition(" ")[0] not in DIRECTIONS,
    }
    return sum(trait for trait, holds in has.items() if holds)
