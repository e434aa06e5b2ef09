"""French's closed classes of words, model-written, as keys (see `key_of`)."""

from geonlplify.lang import load
from geonlplify.lang.first_names import FIRST_NAMES
from geonlplify.lang.word_classes import WordClasses, terms_of, words_of
from geonlplify.places import Level

HOMELANDS = {
    "FR": 1.3,
    **dict.fromkeys(["BE", "CH", "LU", "MC"], 0.7),
    **dict.fromkeys("CA HT MA DZ TN SN ML BF NE CI GN TG BJ CM GA CG CD CF TD MG".split(), 0.3),
}
_TYPES: dict[str, Level] = {
    **dict.fromkeys("etat province gouvernorat oblast wilaya canton".split(), "state"),
    **dict.fromkeys("departement comte district arrondissement".split(), "county"),
    **dict.fromkeys("ville village commune localite bourg bourgade".split(), "city"),
    "ile": "region",
}

WORDS = WordClasses(
    definite_articles=words_of("le la les l"),
    determiners=words_of(
        """le la les l un une ce cet cette ces mon ma mes ton ta tes son sa ses notre nos votre vos
        leur leurs chaque tout toute tous toutes plusieurs quelques aucun aucune deux trois"""
    ),
    inside=words_of("en au aux dans"),
    locatives=words_of("a vers depuis pres entre"),
    genitives=words_of("de du des d"),
    prepositions=words_of(
        """a au aux en dans de du des d vers depuis pres entre sur sous pour par avec sans chez
        contre apres avant pendant selon via parmi devant derriere jusqu hors lors"""
    ),
    coordinators=words_of("et ou"),
    function_words=words_of(
        """et ou mais donc ni car que qu qui quoi dont si quand comme lorsque est sont etait ont
        avait sera ete fait va vont peut doit ne n pas plus tres bien aussi encore deja alors ainsi
        il ils elle elles on nous vous je j tu se s c y lui hier demain cela ca voici bon non oui"""
    ),
    short_words=words_of("a ai as au ca ce de du en es et eu il je la le ma me ne ni on or ou sa"),
    directions=words_of("nord sud est ouest centre"),
    types=_TYPES,
    leading_types=frozenset(_TYPES),
    divisions={**_TYPES, "region": "state", "prefecture": "state"},
    first_names=FIRST_NAMES
    | words_of(
        """alain amelie antoine arnaud aurelie benoit bertrand brigitte bruno camille cecile
        christophe claude clement didier dominique edouard elodie emmanuel etienne fabien fabrice
        francois francoise frederic gaston gerard gilles guillaume henri herve isabelle jacques jean
        jerome julien laurent loic luc marcel marine marion mathieu michel nathalie nicolas olivier
        pascal philippe pierre remi rene sebastien segolene serge stephane sylvie thierry valerie
        xavier yann yves"""
    ),
    titles=words_of(
        """m mm mme mlle monsieur madame dr docteur professeur maitre president presidente ministre
        depute deputee senateur maire prefet general colonel capitaine juge pape roi reine prince
        princesse pere abbe mgr saint sainte famille"""
    ),
    reporting=words_of(
        "selon dit declare affirme explique annonce estime ajoute precise indique souligne"
    ),
    landmarks=words_of(
        """rue avenue boulevard bd quai impasse place porte pont gare hotel palais lycee college
        stade fleuve riviere lac mer ocean golfe detroit canal mont massif volcan traite protocole
        convention"""
    ),
    teams=words_of("fc as ac rc sc ogc olympique real inter bayern racing united air radio"),
    nature=words_of("pacifique atlantique mediterranee golfe"),
    speech=words_of("parle parlent parler apprendre apprend langue traduit"),
    storms=words_of("ouragan ouragans cyclone typhon tempete depression"),
    storm_adjectives=words_of("tropical tropicale"),
    diseases=words_of("virus grippe fievre peste maladie syndrome encephalite souche variant"),
    fixed_terms=terms_of(
        """Nil occidental, fièvre de Malte, vallée du Rift, Crimée-Congo, frelon asiatique,
        respiratoire du Moyen-Orient, cochon d'Inde, berger allemand, choux de Bruxelles,
        montagnes russes, Union européenne, Commission européenne, Parlement européen,
        Conseil européen, Union africaine, Union soviétique, Nations unies, Maison Blanche,
        Croix-Rouge, Ouest-France, France Info, France Inter, France Bleu, France Télévisions,
        France 2, France 3, Paris Match, Paris Saint-Germain, Paris SG, Tour de France,
        accord de Paris, Nice-Matin, Notre-Dame, Le Monde, Le Parisien, La Poste"""
    ),
    topics=words_of(
        """inondation inondations crue crues seisme incendie incendies feu tempete ouragan cyclone
        neige canicule orage orages meteo alerte attentat urgence solidarite soutien suis"""
    ),
).with_hashtags_of(load("en").words)
