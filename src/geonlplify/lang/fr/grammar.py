"""French articles, prepositions and agreement."""

import re
from typing import ClassVar

from geonlplify.lang.romance.grammar import Grammar, any_of, by_gender

_ELIDES = re.compile(r"[aeiou]|y[^aeiou]|yonne|haiti|herault")
_ELIDED = {word: f"{word[:-1]}'" for word in "de que lorsque puisque jusque quoique".split()}


class FrenchGrammar(Grammar):
    articles = ("le", "la", "l'", "les")
    contractions: ClassVar = {
        "de": "du, de la, de l', des",
        "à": "au, à la, à l', aux",
        "dans": "dans le, dans la, dans l', dans les",
    }
    determiners = by_gender(
        m="le l' un ce cet son mon notre votre leur tout chaque",
        f="la l' une cette sa ma notre votre leur toute chaque",
        mp="les ces ses mes nos vos leurs tous plusieurs",
        fp="les ces ses mes nos vos leurs toutes plusieurs",
    )
    spellings: ClassVar = {elided: word for word, elided in _ELIDED.items()}
    of, inside, to = "de", ("en", "dans"), "à"
    capitalises_peoples = True
    own_articles = ("Le ", "Les ")
    type_words: ClassVar = {
        "": ("région", "f"),
        "region": ("région", "f"),
        "state": ("État", "m"),
        "province": ("province", "f"),
        "department": ("département", "m"),
        "county": ("comté", "m"),
        "district": ("district", "m"),
        "prefecture": ("préfecture", "f"),
        "governorate": ("gouvernorat", "m"),
        "municipality": ("municipalité", "f"),
        "canton": ("canton", "m"),
    }

    prepositions = any_of(
        "pour par sur vers avec contre entre depuis devant derrière chez sans selon via après "
        "avant envers sous travers parmi dont comme malgré sauf"
    )
    coordinators = any_of("et ou ni puis")
    conjunctions = any_of("que qu' lorsque lorsqu' puisque puisqu' quand si mais car où pourquoi")
    purposes = any_of("pour")
    between = any_of("entre reliant relie")
    datives = any_of(
        "face grâce quant rapport contrairement comparé* appartient appartenant appartenir lié "
        "liée liés liées rattaché* opposé* oppose opposant hostile* favorable* demand* reproch* "
        "permet* permis interdi* guerre"
    )
    receivers = any_of(
        "aide aides aider soutien appel* demand* reproch* permet* permis accord* attribu* donn* "
        "vend* vente* livr* fourni* offr* offert* impos* propos* rend rendre remis* céd* verse* "
        "coût* confi* refus* répon* adress* succ* hommage oppos* intéress* attaque s'en emprunt*"
    )
    origins = any_of(
        "venu* venant vient viennent venir venait originaire* provenance provenant provien* "
        "import* arriv* rentr* reven* revien* retour parti partie partis expuls* retrait retir* "
        "ambassad* consul* équipe* champion* roi reine vice-champion*"
    )
    verbs = any_of(
        "frapp* touch* quitt* visit* secou* ravag* dévast* menac* atteint atteindre rejoi* "
        "travers* reli* envahi* bombard* accus* regagn* gagn* bat battu battre affront* aider "
        "soutenir balay* paralys* survol* inond* annonce annoncé déclare déclaré affirme affirmé "
        "indiqué"
    )
    labelled = any_of(
        "séisme alerte météo urgence direction info actu match axe tragédie explosion attentat "
        "incendie"
    )
    reporting = any_of("annonc* déclar* affirm* indiqu* accus* menac*")

    agreeing = re.compile(
        r"(?!(?:été|côté|année|journée|soirée|matinée|armée|musée|lycée|santé|sécurité|malgré)s?$)"
        r"\w{2,}ée?s?|(?:enti[eè]re?|voisine?|seule?|prête?|premi[eè]re?|derni[eè]re?|devenue?"
        r"|atteinte?|détruite?|soumise?|mise?|prise?|contrainte?|battue?|connue?|tenue?|venue?"
        r"|parvenue?|intervenue?|sortie?|partie|envahie?|suivie?|réunie?|ouverte?|couverte?"
        r"|présente?|absente?|inqui[eè]te?|forte?|grande?|petite?|belle|vieille|nouvelle|actuel(?:le)?"
        r"|élue?|exclue?|déçue?|natale?|meilleure?|satisfaite?|championn?e?|active?|actif"
        r"|continentale?|métropolitaine?|profonde?|rurale?|\w+-même)s?"
    ).fullmatch
    copulas = any_of(
        "est sont été était étaient sera seront serait seraient soit soient fut être reste restent "
        "demeure devient semble paraît dit déclare montre trouve retrouve voit"
    )
    auxiliaries = any_of("a ont avait avaient aura aurait avoir ayant")
    adverbs = any_of(
        "très déjà aussi plus encore toujours désormais pourtant alors tout *ement mal bien"
    )
    pronouns = any_of("elle elles il ils lui-même elle-même celle-ci celui-ci eux dernier dernière")
    relatives = any_of("qui")

    types = any_of(
        "ville village commune localité cité province région département état comté district "
        "canton préfecture gouvernorat municipalité capitale"
    )
    offices = any_of(
        "maire mairie gouverneur préfet banlieue agglomération métropole quartier* arrondissement "
        "centre-ville faubourg* périphérie villes villages communes provinces régions départements "
        "états président présidente gouvernement ambassad* roi reine ministre pays km kilomètres "
        "chef-lieu parquet procureur tribunal métro gare aéroport port équipe champion* présidence "
        "préfecture forces près proximité académie évêque archevêque député*"
    )
    directions = any_of(
        "nord sud est ouest centre nord-est nord-ouest sud-est sud-ouest central centrale "
        "occidental* oriental* méridional* septentrional* australe"
    )
    naming = any_of(
        "rue avenue boulevard place quai porte pont stade université banque tour coupe prix "
        "journal radio traité accords convention protocole golfe baie mer lac fleuve détroit canal "
        "île îles presqu'île péninsule cap mont delta virus fièvre maladie syndrome olympique "
        "république royaume principauté duc duchesse prince princesse comte open accord promenade "
        "charte hôpital musée statut plage plateau"
    )
    titling = any_of(
        "ouragan tempête cyclone typhon tropicale grippe peste encéphalite fièvre virus air fc as "
        "saint sainte m mme union commission académie révolution océan montagnes quartier agence "
        "dollar yen franc peso livre alpes pyrénées côte continent borussia bayern dinamo francs "
        "dollars"
    )
    common = any_of(
        "gouvernement parlement sénat congrès armée police ministère état présidence justice"
    )
    vague = any_of("amerique hollande")
    speech = any_of(
        "langue* parl* tradu* version apprendre appris cours mot mots expression comprend* mon ton "
        "son"
    )

    def article(self, name: str, gender: str) -> str:
        if len(gender) == 2:
            return "les"
        return "l'" if _ELIDES.match(name) else "le" if gender == "m" else "la"

    def locative(self, gender: str, article: str) -> str:
        return "à" if not article else "à+" if article in ("le", "les") else "en"

    def town_gender(self, name: str) -> str:
        return "f" if name.endswith("e") and not name.startswith("Le ") else "m"

    def link(self, word: str, following: str) -> str:
        return _ELIDED[word] if word in _ELIDED and _ELIDES.match(following) else word

    def inflect(self, demonym: str) -> tuple[str, str, str, str]:
        feminine = demonym + "n" * demonym.endswith(("en", "on")) + "e" * (demonym[-1] != "e")
        plural = re.sub("als$", "aux", demonym.removesuffix("s") + "s")
        return demonym, feminine, plural, f"{feminine}s"
