"""German's prepositions, and the words that tell which case a place is in."""

import re

from geonlplify.lang.de.nouns import Case

NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = (
    frozenset[Case]([case]) for case in ("nominative", "accusative", "dative", "genitive")
)
#: The cases that each preposition can take.
GOVERNS = {
    word: cases
    for words, cases in (
        ("für gegen durch ohne um", ACCUSATIVE),
        ("aus bei mit nach von zu gegenüber außer ausser nahe laut", DATIVE),
        ("in an auf über unter vor hinter neben zwischen", ACCUSATIVE | DATIVE),
        ("wegen trotz innerhalb außerhalb ausserhalb seitens vonseiten zugunsten", GENITIVE),
        ("nördlich südlich östlich westlich nordöstlich nordwestlich südöstlich", GENITIVE),
        ("südwestlich unweit jenseits bezüglich einschließlich", GENITIVE),
    )
    for word in words.split()
}
CONTRACTIONS = {
    ("in", "dem"): "im",
    ("in", "das"): "ins",
    ("an", "dem"): "am",
    ("an", "das"): "ans",
    ("von", "dem"): "vom",
    ("zu", "dem"): "zum",
    ("zu", "der"): "zur",
    ("bei", "dem"): "beim",
}
EXPANSIONS = {word: parts for parts, word in CONTRACTIONS.items()} | {
    word + ending: (word, article)
    for word in ("auf", "durch", "für", "um", "über", "unter", "vor", "hinter")
    for ending, article in (("s", "das"), ("m", "dem"))
}
DEFINITE = frozenset("der die das den dem des".split())
COORDINATORS = frozenset("und oder sowie bzw &".split())
SUBORDINATORS = frozenset("dass daß weil ob wenn obwohl nachdem falls warum denn doch aber".split())
AUXILIARIES = frozenset(
    """ist war sei hat hatte habe hätte wird wurde werde würde will wollte soll sollte muss musste
    kann konnte könnte darf""".split()
)
#: They end like an adjective, but tell nothing about the one that follows.
NO_ADJECTIVES = frozenset(
    """aber oder wieder immer hier wie sowie sie er es ohne gegen wegen neben zwischen über unter
    hinter außer gegenüber nahe heute morgen gerade eben lange bitte gerne insbesondere weiter
    später früher bisher eher leider zudem außerdem trotzdem seitdem nachdem indem weder
    wer""".split()
).union(AUXILIARIES, "haben hatten werden wurden waren wollen sollen müssen können seien".split())


def stems(words: str) -> re.Pattern[str]:
    """Finds any of these regular expressions in a stretch of lower-case text."""
    return re.compile("|".join(words.split()))


#: Verbs, and a few other words, that put a place in the dative with no preposition.
GIVING = stems(
    r"""\b(?:ge)?(?:dro|dank|fehl|folg|schad|nütz|dien|schenk|trau|rät|rat|riet|zahl|liefer)\w*t
    droh h[eio]lf(?:t|en)\b \bhalf \bgibt\b(?!\ses) \bgab\b(?!\ses) geben\b wirft \bwarf werfen
    geworfen biete[nt] \bbot\b geboten gel[iau]ng gehör zugesagt zusag zugesichert sicher[nt]
    versp?r[aio]ch gewähr überl[aä]ss überließ unterl[ai]e?g unterlegen beigetreten beitr[ei]
    \bbleibt \bblieb \bsteht \bstand gratul empf[aoi]e?hl erlaub verb[io] verweiger entz[io] bescher
    bring brachte zugeschlagen angegliedert unterstell zugeordnet zugesprochen erklärte?\b geht\ses
    zufolge zuliebe gegenüber entgegen voraus \bnäher ähnel ähnlich verdank"""
)
#: What makes "auf" mean something else than "on".
AIMING = stems("angriff anschl druck blick bezug einflu auswirk wart verzicht anspruch trifft traf")
#: What puts the place after "an" in the dative.
TAKING_PART = stems(r"kritik interess anteil \blieg \blag\b vorbei beispiel rache verrat hängt")
#: What puts the place after "über" in the dative.
OVERHEAD = stems(
    r"""himmel luft wolke wetter \btief \bhoch\b sturm gewitter sonne mond regen nebel rauch flug
    flieg flog absturz gestürzt stürzt schoss abschuss schweb kreis bombe explo meteor \blieg"""
)
#: What keeps "in" with the accusative where a journey would have "nach".
ENTERING = stems(
    "vertrau invest marsch dring drang glieder integr hoffnung verlieb einblick einfall"
)
#: What makes "nach" mean "after".
RANKING = re.compile(
    r"zweit|dritt|größte|wichtigste|meinung|ansicht|sehnsucht|\b(?:nun|jetzt) auch"
)
