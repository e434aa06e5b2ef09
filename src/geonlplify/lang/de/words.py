"""German's closed classes of words, model-written, as keys (see `key_of`)."""

from geonlplify.lang import load
from geonlplify.lang.first_names import FIRST_NAMES
from geonlplify.lang.word_classes import WordClasses, terms_of, words_of
from geonlplify.places import Level

HOMELANDS = {"DE": 1.1, "AT": 1.0, "CH": 0.9, "LI": 0.5, "LU": 0.4}
_TYPES: dict[str, Level] = {
    **dict.fromkeys("bundesstaat bundesland provinz kanton prafektur oblast".split(), "state"),
    **dict.fromkeys("landkreis kreis bezirk distrikt".split(), "county"),
    **dict.fromkeys(
        "stadt hauptstadt kleinstadt hafenstadt gemeinde dorf ortschaft".split(), "city"
    ),
    "insel": "region",
}

WORDS = WordClasses(
    definite_articles=words_of("der die das den dem des"),
    determiners=words_of(
        """der die das den dem des ein eine einer einen einem eines dieser diese dieses diesen
        diesem mein meine sein seine seiner seinen seinem ihr ihre ihrer ihren ihrem unser unsere
        kein keine jeder jede jedes alle allen viele vielen einige mehrere zwei drei"""
    ),
    inside=words_of("in"),
    locatives=words_of("nach aus bei nahe zwischen richtung ganz"),
    genitives=words_of("von"),
    prepositions=words_of(
        """in im ins nach aus bei beim nahe zwischen von vom an am ans auf zu zum zur mit ohne fur
        gegen uber unter vor hinter neben durch um seit bis ab wegen trotz laut"""
    ),
    coordinators=words_of("und oder sowie"),
    function_words=words_of(
        """und oder sowie aber denn doch dass wenn weil als wie wo was wer ob ist sind war hat haben
        hatte wird werden wurde wurden kann muss soll will nicht auch noch schon nur sehr mehr heute
        gestern jetzt hier dort so da dann ich du er sie es wir man sich uns"""
    ),
    short_words=words_of("ab am an da du er es im in ja ob so um wo zu"),
    directions=words_of("nord sud ost west norden suden osten westen zentrum"),
    name_beginnings=words_of("nord sud ost west zentral mittel nordost nordwest sudost sudwest"),
    name_endings=words_of("s"),
    types=_TYPES,
    leading_types=frozenset(_TYPES),
    divisions={**_TYPES, "region": "state"},
    first_names=FIRST_NAMES
    | words_of(
        """andreas axel bernd bernhard birgit christoph dieter dirk ernst florian franz friedrich
        fritz georg gerd gerhard gunter gunther hans heike heiko heinrich heinz helga helmut hermann
        holger horst jan jens joachim jochen johann johannes jorg josef jurgen karl katrin klaus
        kurt ludwig lukas manfred markus matthias monika norbert olaf otto petra rainer ralf
        reinhard rolf rudolf sabine sebastian stefan sven thorsten tobias udo ulrich ursula uwe
        volker werner wilhelm wolfgang"""
    ),
    titles=words_of(
        """herr herrn frau dr prof professor prasident prasidentin kanzler kanzlerin minister
        ministerin ministerprasident burgermeister trainer chef sprecher general richter papst konig
        konigin kaiser prinz graf bischof sankt st familie"""
    ),
    reporting=words_of("laut sagte sagt erklarte erklart betonte meinte meint berichtet"),
    landmarks=words_of("hotel golf vertrag fluss vulkan"),
    namesakes=words_of(
        """strase strasse str platz allee tor see meer bucht ozean zeitung allgemeine nachrichten
        rundschau morgenpost abendblatt protokoll konvention"""
    ),
    teams=words_of(
        """fc sc sv vfb vfl tsv tsg fsv rb borussia eintracht werder bayer hertha fortuna dynamo
        hansa union real inter ac radio air"""
    ),
    nature=words_of("pazifik atlantik golf"),
    speech=words_of("spricht sprechen spreche lernen lernt sprache"),
    storms=words_of(
        "hurrikan orkan taifun zyklon wirbelsturm tropensturm sturm sturmtief orkantief tief"
    ),
    diseases=words_of(
        """virus viren grippe fieber pest schweinepest pferdepest krankheit syndrom enzephalitis
        variante"""
    ),
    fixed_terms=terms_of(
        """West-Nil, Rift-Valley, Krim-Kongo, Asiatische Tigermücke, Deutscher Schäferhund,
        Wiener Schnitzel, russisches Roulette, Europäische Union, Europäischen Union,
        Europäische Kommission, Europäischen Kommission, Deutsche Bahn, Deutschen Bahn,
        Deutsche Bank, Deutschen Bank, Deutsche Welle, Vereinte Nationen, Vereinten Nationen,
        Rotes Kreuz, Bayern München, Europa League, Tour de France, Pariser Abkommen"""
    ),
    topics=words_of(
        """hochwasser flut erdbeben beben brand waldbrand sturm orkan unwetter wetter schnee hitze
        warnung hilfe hilft"""
    ),
).with_hashtags_of(load("en").words)
