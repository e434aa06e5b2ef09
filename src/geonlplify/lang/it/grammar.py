"""Italian articles, prepositions and agreement."""

import re
from typing import ClassVar

from geonlplify.lang.romance.grammar import Grammar, any_of, by_gender

#: The sounds that take "lo" and "gli", and those that take "l'" and "gli".
_IMPURE, _VOWEL = re.compile("s[^aeiouy]|[zxy]|gn|ps|i[aeou]|jut"), re.compile("h?[aeiou]")


class ItalianGrammar(Grammar):
    articles = ("il", "lo", "la", "l'", "i", "gli", "le")
    contractions: ClassVar = {
        preposition: f"{stem}l, {stem}llo, {stem}lla, {stem}ll', {stem}i, {stem}gli, {stem}lle"
        for preposition, stem in {"di": "de", "a": "a", "da": "da", "in": "ne", "su": "su"}.items()
    }
    determiners = by_gender(
        m="il lo l' col un uno questo quel quello quest' nostro mio suo tutto mezzo",
        f="la l' una un' questa quella quest' nostra mia sua tutta tutt' mezza",
        mp="i gli coi questi quei quegli nostri miei tutti molti alcuni",
        fp="le queste quelle nostre mie tutte molte alcune",
    )
    spellings: ClassVar = {"d'": "di", "ad": "a", "ed": "e"}
    of, inside, to = "di", ("in",), "a"
    own_articles = ("Il ", "L'")
    type_words: ClassVar = {
        "": ("regione", "f"),
        "region": ("regione", "f"),
        "state": ("stato", "m"),
        "province": ("provincia", "f"),
        "department": ("dipartimento", "m"),
        "county": ("contea", "f"),
        "district": ("distretto", "m"),
        "prefecture": ("prefettura", "f"),
        "governorate": ("governatorato", "m"),
        "municipality": ("comune", "m"),
        "canton": ("cantone", "m"),
    }

    prepositions = any_of(
        "per con contro tra fra verso senza secondo dopo presso come sopra attraverso x"
    )
    coordinators = any_of("e ed o né")
    conjunctions = any_of("che se quando ma perché dove mentre anche")
    purposes = any_of("per")
    between = any_of("tra fra collega")
    datives = any_of(
        "vicin* grazie rispetto intorno attorno davanti fronte insieme assieme oltre accanto "
        "solidarietà vicinanza pensiero pensieri abbraccio aiuti aiuto sostegno penso pensare "
        "pensando dedicat* chiede chiesto appartiene guerra forza coraggio"
    )
    receivers = any_of(
        "aiut* sostegno solidariet* solidal* vicin* pensier* abbracci* chied* chiest* appello don* "
        "dare dato date diamo mano destin* fondi soldi milioni vend* conced* concess* permett* "
        "offr* offert* impo* rispo* augur* salut* tocca"
    )
    verbs = any_of(
        "colpi* scuot* devast* travol* visit* lasci* raggiun* aiutare aiutiamo aiuta invad* invas* "
        "batte battuto flagell* sconvol* sommer* trema attravers* dice annunci*"
    )
    labelled = any_of(
        "terremoto sisma scossa alluvione allerta emergenza maltempo meteo forza viva zona "
        "epicentro sos rt ciclone"
    )
    reporting = any_of("dice annunci* trema")

    agreeing = re.compile(
        r"(?!(?:sabato|stato|stati|stat[ae]|vita|subito|minut[oi]|aiut[oi]|giornat[ae]|serata|estate"
        r"|nottata|mattinata|partit[oa]|comitato|senato|sit[oi]|dat[ia]|tramite|salute|volontariato"
        r")$)\w{2,}[aiu]t[oaie]|(?:inter|pront|unit|bell|bellissim|pover|car|mi|nostr|stess|sol|vicin"
        r"|distrutt|sommers|travolt|sconvolt|scoss|mess|pien|prim|sicur|ricc|piccol|nuov|vecchi"
        r"|rimast|divis|chius|apert|tutt|amat|sconfitt|costrett)[oaie]"
    ).fullmatch
    copulas = any_of(
        "è e' é sono era erano sarà fu sia stata stato resta rimane sembra viene sei essere"
    )
    auxiliaries = any_of("ha hanno aveva avevano ho abbiamo avere aver")
    adverbs = any_of("molto già più così ancora ormai *mente mal ben")
    pronouns = any_of("essa esso lei ultima ultimo")
    relatives = any_of("che")

    types = any_of(
        "città cittadina villaggio località comune provincia prov regione dipartimento stato "
        "contea distretto cantone prefettura governatorato capitale"
    )
    offices = any_of(
        "sindac* governatore prefetto questura procura tribunale quartier* periferia hinterland "
        "comuni province provincie regioni stati president* governo ambasciat* re regina ministr* "
        "premier km chilometri capoluogo metro stazione aeroporto porto metropolitana campion* "
        "pressi procuratore vescovo arcivescovo paese paesi nazione"
    )
    directions = any_of(
        "nord sud est ovest centro nord-est nord-ovest sud-est sud-ovest nordest centrale "
        "occidentale orientale meridionale settentrionale"
    )
    naming = any_of(
        "via viale corso piazza porta ponte stadio università banca banco giro coppa premio "
        "gazzetta corriere giornale radio trattato protocollo golfo baia mar mare lago fiume "
        "stretto canale isola isole penisola capo monte delta virus febbre sindrome repubblica "
        "regno duca principe conte fratelli unità carta abbazia ospedale museo"
    )
    titling = any_of(
        "uragano tempesta tifone tropicale influenza peste encefalite febbre virus real fc ac as "
        "san santa miss hotel unione commissione accademia rivoluzione oceano montagne roulette "
        "insalata quartiere agenzia dollaro yen franco peso sterlina santo alpi continente marco "
        "borussia bayern dinamo franchi dollari"
    )
    common = any_of(
        "governo parlamento senato congresso esercito polizia ministero stato presidenza procura"
    )
    speech = any_of(
        "lingua lingue parl* tradu* tradott* versione impar* studiare lezion* prof scriv* sapere "
        "capisc* capire mio tuo suo"
    )

    def article(self, name: str, gender: str) -> str:
        is_impure, is_vowel = _IMPURE.match(name), _VOWEL.match(name)
        if len(gender) == 2:
            return "le" if gender == "fp" else "gli" if is_impure or is_vowel else "i"
        if is_vowel and not is_impure:
            return "l'"
        return "la" if gender == "f" else "lo" if is_impure else "il"

    def locative(self, gender: str, article: str) -> str:
        return "a" if not article else "in+" if len(gender) == 2 else "in"

    def link(self, word: str, following: str) -> str:
        return f"{word}d" if word in ("a", "e") and following.startswith(word) else word

    def inflect(self, demonym: str) -> tuple[str, str, str, str]:
        stem, ending = demonym[:-1], demonym[-1]
        if ending == "o":
            # "tedeschi" and "turchi", but "greci" and "asiatici".
            hard = stem + "h" * stem.endswith("c")
            is_soft = stem.endswith(("ic", "ac", "ec"))
            return demonym, f"{stem}a", f"{stem if is_soft else hard}i", f"{hard}e"
        plurals = {"e": (f"{stem}i", f"{stem}i"), "a": (f"{stem}i", f"{stem}e")}
        return demonym, demonym, *plurals.get(ending, (demonym, demonym))
