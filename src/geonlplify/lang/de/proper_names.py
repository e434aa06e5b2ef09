"""Tell a place or a demonym that is only part of another name, which must stay as it is."""

import re

from geonlplify.lang.de.grammar import SUBORDINATORS
from geonlplify.lang.de.surroundings import QUOTES, Surroundings, is_capitalised
from geonlplify.lang.de.words import HOMELANDS, WORDS
from geonlplify.text.folding import key_of

#: With a capital, these start the sentence after a dateline.
_OPENERS = WORDS.determiners | WORDS.prepositions | WORDS.function_words


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile("|".join(words.split()), re.IGNORECASE)


_BEFORE_NAME = _any_of(
    r"""(?:1\.)?[fst]s?[cv] vf[lbr] [ts]sg rb bsc ehc ev sg spvgg as ac ssc afc borussia eintracht
    werder bayer hertha fortuna dynamo hansa union arminia alemannia energie schalke rapid austria
    sturm real inter atletico atlético juventus lazio ajax olympique sporting benfica spartak zenit
    galatasaray arsenal bayern radio air antenne hotel café bad sankt st miss new neu \w+ischen?
    \w*fluss(?:es)? vulkans? berge?s? burg schloss kloster bank times north south east west"""
)
_AFTER_NAME = _any_of(
    r"""ag gmbh kg united city airlines airways air times post today open league cup marathon 0\d 96
    university street road avenue river bay beach park tower center centre district hbf"""
)
_RIVERS = _any_of(
    r"""main oder rhein havel saale ruhr donau lahn neckar elbe inn breisgau allgäu tauber leitha
    mur weinstraße weser isar lech mosel m\."""
)
_RIVER = re.compile(
    rf" ?(?:[(/] ?|(?:an der|am|ob der|im|a\. ?d?\.?) )(?i:{_RIVERS.pattern})(?!\w)"
)
#: Nouns that make a name, a dish, a disease or a language with the adjective before them.
_AFTER_ADJECTIVE = _any_of(
    r"""\w*(?:zeitung|sprache|übersetzung|grippe|pest|akzent|dialekt)(?:e?[ns]?)
    (?:see|meer|ozean|golf|bund|reich|rat|wald|gerichtshof|kongress|modell|wort|titel)(?:e?[ns]?)
    (?:begriff|text|original|name|käse|schäferhund|dollar|rundfunk|parlament|zeichen)(?:e?[ns]?) alb
    alpen bank bahn post telekom welle union kommission zentralbank republik revolution roulette
    franken pfund kronen wörtern? bezeichnung fassung version untertiteln? grammatik ausgabe
    synchron\w+ demokratischen? einheit wiedervereinigung inseln garten"""
)
#: These do so only after an adjective such as "Berliner".
_AFTER_INVARIABLE = _any_of(
    r"""\w*(?:stra(?:ß|ss)e|blatt)(?:e?[ns]?) str
    (?:platz|tor|ring|weg|damm|dom|kreuz|vertrag|pakt|land|anzeiger|kurier|abkommen|schnitzel|schloss)(?:e?s)?
    allee chaussee mauer bucht heide becken pforte allgemeinen? rundschau nachrichten presse
    morgenpost philharmoniker symphoniker sängerknaben festspielen? buchmesse konvention(?:en)?
    erklärung schule verträgen? [fst]s?[cv] kickers würstchen klassik kindl weiße neuesten?"""
)
_FOREIGN = frozenset("of the de del".split())
#: Nouns that a town's name can follow with no preposition. After any other it may be a club's.
_IN_A_TOWN = re.compile(
    r"(?:universität|uni|schule|gericht|schaft|kammer|amt|polizei|wehr|hafen|hof|ort|richtung|zoo"
    r"|museum|theater|galerie|halle|klinik|klinikum|haus|anstalt|zentrum|messe|fest|werk|werke"
    r"|verlag|kasse|bistum|heimat|ziel|gebiet|raum|ung)$"
)
_PAPERS_BEFORE = _any_of("neuen? bad sankt st")
#: Towns that are everyday words too. Only a preposition of place shows which is meant.
_WORDS_TOO = _any_of(
    """essen hof halle weiden gießen siegen löwen singen wetter waren lage zug baden marken forst
    brühl lauf roth senden leer norden heide regen steinen franken jura mark pest"""
)
_FOOTBALL = re.compile(
    r"gegen|spiel|liga|meister|trainer|\bfans?\b|\d ?: ?\d|sieg|pokal|\btor|\bfc"
)
#: With nothing to show that it is one, a smaller town is more often a word or someone's name. The
#: last limit is for a town abroad that has no preposition at all: "Hamilton gewinnt".
_KNOWN_AT_HOME, _KNOWN_ABROAD, _KNOWN_ABOVE_PEOPLE = 5_000, 100_000, 700_000
_SHOWS_A_PLACE = frozenset("in aus nach bei nahe zwischen auf".split())


def holds_name(around: Surroundings, preposition: str, is_alone: bool) -> bool:
    """As in "FC Bayern München", "Manchester United" and "Frankfurt (Oder)".

    `is_alone` says that no article, type word, ending or list marks the mention as a place.
    """
    before, after, word = around.before(), around.after(), around.mention.text
    if follows_a_name(around):
        return True
    if (word.islower() or not after.islower()) and _AFTER_NAME.fullmatch(after):
        return not preposition or after.lower() != "hbf"
    if _RIVER.match(around.text, around.end) or (before in QUOTES and after in QUOTES):
        return True  # in quotation marks it is a title or a ship
    if not is_alone:
        return False
    if _WORDS_TOO.fullmatch(word):
        return preposition not in ("in", "aus") and after not in ("(", ":", "-")
    is_club = 1 < len(before) < 5 and before.isupper() and not around.is_shouted
    if is_club and before != "RT" and around.mention.level == "city" and not preposition:
        return around.edge == around.start
    if word == "Bayern" and preposition not in ("in", "aus", "nach"):
        return bool(_FOOTBALL.search(around.sentence))
    if preposition in _SHOWS_A_PLACE:
        return False
    return _is_obscure(around, preposition) or (not preposition and _runs_on(around))


def follows_a_name(around: Surroundings) -> bool:
    """As in "Inter Mailand", "Sächsische Schweiz" and "Alternative für Deutschland"."""
    before, earlier = around.before(), around.before(1)
    if before in _FOREIGN or (earlier, before) in (("St", "."), ("Alternative", "für")):
        return True
    if not (is_capitalised(before) or around.mention.text.islower()):
        return False
    return bool(_BEFORE_NAME.fullmatch(before.lstrip("#")))


def holds_adjective(around: Surroundings, is_invariable: bool) -> bool:
    """As in "Deutsche Bank", "Neue Zürcher Zeitung" and "die englische Sprache"."""
    before, after = around.before(), around.after()
    return bool(
        _AFTER_ADJECTIVE.fullmatch(after)
        or (is_invariable and _AFTER_INVARIABLE.fullmatch(after))
        or (is_capitalised(before) and _PAPERS_BEFORE.fullmatch(before))
    )


def _is_obscure(around: Surroundings, preposition: str) -> bool:
    place = around.mention.place
    if not place or place.row is None or place.level not in ("city", "county"):
        return False
    least = _KNOWN_ABROAD if preposition else _KNOWN_ABOVE_PEOPLE
    people = place.population or 0
    if place.country_code in HOMELANDS:
        is_known = people >= _KNOWN_AT_HOME or place.level != "city"
    else:
        is_known = people >= least and place.level == "city"
    return not (is_known or place.is_capital or around.after() in (",", ":", "(", "/", "-"))


def _runs_on(around: Surroundings) -> bool:
    """Whether the name goes on, as in "Tibet Terrier", or began earlier, as in "Ludwig Paris"."""
    before, after = around.before(), around.after()
    if key_of(before) in WORDS.first_names:
        return True
    is_apposed = (
        before.istitle() and key_of(before) not in _OPENERS and after not in ("(", "/", "-")
    )
    if is_apposed and around.mention.level == "city" and around.edge == around.start:
        return not _IN_A_TOWN.search(before.lower())
    if around.mention.text.islower():  # with no capitals, any word can be part of a name
        is_plain = key_of(after) in _OPENERS or not after.isalpha()
        return around.mention.level != "country" and not is_plain and around.edge == around.start
    is_after_verb = (
        before.islower() and before.endswith(("t", "te", "en"))
    ) or before in SUBORDINATORS
    is_noun = after.istitle() and key_of(after) not in _OPENERS and after.isalpha()
    return is_noun and not is_after_verb and around.edge == around.start
