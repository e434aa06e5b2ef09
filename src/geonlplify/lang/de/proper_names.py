"""Tell a place or a demonym that is only part of another name, which must stay as it is."""

import re

from geonlplify.lang.de.surroundings import QUOTES, Surroundings, is_capitalised
from geonlplify.lang.de.words import WORDS
from geonlplify.lang.evidence import is_in_a_title
from geonlplify.text.folding import key_of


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
    r"""ag gmbh kg united town rovers wanderers rangers city airlines airways air times post today
    open league cup marathon 0\d 96 university street road avenue river bay beach park tower center
    centre district hbf"""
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
    (?:platz|tor|ring|weg|damm|dom|kreuz|vertrag|pakt|land|anzeiger|kurier|abkommen|schnitzel|schloss|dreieck)(?:e?s)?
    allee chaussee mauer bucht heide becken pforte allgemeinen? rundschau nachrichten presse
    morgenpost philharmoniker symphoniker sängerknaben festspielen? buchmesse konvention(?:en)?
    erklärung schule verträgen? [fst]s?[cv] kickers würstchen klassik kindl weiße neue(?:ste)?n?
    volksstimme"""
)
_FOREIGN = frozenset("of the de del".split())
_RANKS = _any_of(
    r"\w*(?:graf|gräfin|herzog|fürst|baron|freiherr|prinz|prinzess)(?:in|e?n|e?s)? herrn? frau"
)
_PAPERS_BEFORE = _any_of("neuen? bad sankt st")


def holds_name(around: Surroundings, preposition: str) -> bool:
    """As in "FC Bayern München", "Manchester United" and "Frankfurt (Oder)"."""
    before, after = around.before(), around.after()
    if follows_a_name(around) or _RIVER.match(around.text, around.end):
        return True
    if before == "/" and _RIVERS.fullmatch(around.mention.text):
        return True  # "Mülheim/Ruhr"
    if (around.mention.text.islower() or not after.islower()) and _AFTER_NAME.fullmatch(after):
        return not preposition or after.lower() != "hbf"
    if before == "namens" or after.startswith("genannt") or _is_a_surname(around):
        return True
    is_title = after in QUOTES and (before in QUOTES or (before.istitle() and not preposition))
    return is_title or is_in_a_title(around.text, around.mention)


def _is_a_surname(around: Surroundings) -> bool:
    """As in "Patrick von Brunn", but not in "als Patrick von Köln nach Bonn zog"."""
    if around.before() not in ("von", "van", "zu") or around.after() in ("nach", "aus", "bis"):
        return False
    bearer = around.before(1)
    return key_of(bearer) in WORDS.first_names or bool(_RANKS.fullmatch(bearer))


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
    # The last part of "Stadt-Anzeiger" says what it is.
    before, after = around.before(), around.after().rpartition("-")[2]
    return bool(
        _AFTER_ADJECTIVE.fullmatch(after)
        or (after in QUOTES and not is_invariable)  # a word of the language follows
        or is_in_a_title(around.text, around.mention)
        or around.text.endswith(("US ", "U.S. "), 0, around.start)
        or (is_invariable and _AFTER_INVARIABLE.fullmatch(after))
        or (is_capitalised(before) and _PAPERS_BEFORE.fullmatch(before))
    )
