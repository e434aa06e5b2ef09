"""Spanish's closed classes of words, model-written, as keys (see `key_of`)."""

from geonlplify.lang import load
from geonlplify.lang.first_names import FIRST_NAMES
from geonlplify.lang.word_classes import WordClasses, terms_of, words_of
from geonlplify.places import Level

HOMELANDS = {
    "ES": 1.4,
    **dict.fromkeys("MX AR CO CL PE VE EC GT CU BO DO HN PY SV NI CR PA UY PR".split(), 0.4),
}
_TYPES: dict[str, Level] = {
    **dict.fromkeys("estado provincia departamento".split(), "state"),
    **dict.fromkeys("condado distrito canton".split(), "county"),
    **dict.fromkeys("ciudad localidad municipio aldea poblado".split(), "city"),
    "isla": "region",
}

WORDS = WordClasses(
    definite_articles=words_of("el la los las"),
    determiners=words_of(
        """el la los las un una unos unas este esta estos estas ese esa esos esas aquel mi mis tu
        tus su sus nuestro nuestra nuestros nuestras cada todo toda todos todas otro otra otros
        otras varios varias muchos muchas mucho mucha algun alguna dos tres"""
    ),
    inside=words_of("en"),
    locatives=words_of("a al hacia desde hasta entre"),
    genitives=words_of("de del"),
    prepositions=words_of(
        "a al en de del hacia desde hasta entre por para con sin sobre contra tras ante segun via"
    ),
    coordinators=words_of("y e o u"),
    function_words=words_of(
        """y e o u ni pero sino que q quien como cuando donde porque si aunque es son era fue fueron
        sera ser estan hay ha han habia tiene tienen va van puede no ya muy mas menos tambien hoy
        ayer ahora aqui asi bien solo se me te le les lo nos yo ella ellos eso esto nada"""
    ),
    short_words=words_of("al da de el en es ha he ir la le lo me mi ni no se si su te tu un va ve"),
    directions=words_of("norte sur este oeste centro noreste noroeste sureste suroeste oriente"),
    types=_TYPES,
    leading_types=frozenset(_TYPES),
    divisions={**_TYPES, "region": "state", "comunidad": "state"},
    first_names=FIRST_NAMES
    | words_of(
        """adolfo agustin alejandra alejandro alfonso alfredo alvaro andres angel arturo beatriz
        camila carlos carmen cesar claudia cristina diego dolores eduardo emilio enrique ernesto
        esteban evo federico felipe fernando fidel francisco gonzalo guillermo gustavo hector hugo
        ignacio isabel jaime javier jesus joaquin jorge jose josep juan julio lorena lucia luis
        manuel marcelo marcos mariano marta mauricio miguel nicolas pablo paco pedro pepe pilar
        rafael ramon raul ricardo roberto rodrigo ruben sebastian sergio vicente"""
    ),
    titles=words_of(
        """sr sra srta senor senora don dona dr dra doctor doctora presidente presidenta ministro
        ministra alcalde alcaldesa gobernador senador diputado diputada general coronel juez papa
        rey reina principe padre monsenor san santa santo familia"""
    ),
    reporting=words_of("segun dijo dice declaro afirmo explico anuncio aseguro senalo anadio"),
    landmarks=words_of(
        """calle avenida av avda paseo plaza puente estacion hotel palacio colegio estadio rio lago
        mar oceano golfo estrecho canal monte cerro volcan nevado tratado protocolo convencion"""
    ),
    teams=words_of("fc cf cd ud real atletico athletic deportivo sporting racing inter radio"),
    nature=words_of("pacifico atlantico mediterraneo golfo"),
    speech=words_of("habla hablan hablar hablo aprender idioma lengua traducido"),
    storms=words_of("huracan huracanes ciclon tifon supertifon tormenta borrasca"),
    storm_adjectives=words_of("tropical"),
    diseases=words_of(
        "virus gripe fiebre peste enfermedad sindrome encefalitis cepa variante influenza"
    ),
    fixed_terms=terms_of(
        """Nilo Occidental, fiebre de Malta, valle del Rift, Crimea-Congo, avispa asiática,
        respiratorio de Oriente Medio, pastor alemán, montaña rusa, ensaladilla rusa, ruleta rusa,
        tortilla francesa, llave inglesa, Unión Europea, Comisión Europea, Parlamento Europeo,
        Unión Africana, Unión Soviética, Naciones Unidas, Casa Blanca, Cruz Roja, Europa Press,
        El País, El Mundo, La Vanguardia, La Nación, El Tiempo, Semana Santa, Santa Sede,
        Copa América, Tour de Francia, Acuerdo de París, Buenos días, La Liga, América, Edo"""
    ),
    topics=words_of(
        """terremoto temblor sismo inundacion inundaciones incendio incendios lluvia lluvias huracan
        tormenta volcan alerta emergencia fuerza ayuda animo sos accidente todos somos"""
    ),
).with_hashtags_of(load("en").words)
