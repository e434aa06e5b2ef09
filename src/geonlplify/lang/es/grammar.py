"""Spanish articles, prepositions and agreement."""

import re
from typing import ClassVar

from geonlplify.lang.romance.grammar import Grammar, any_of, by_gender

_SOUNDS_LIKE_I, _SOUNDS_LIKE_O = re.compile("h?i(?![aeo])"), re.compile("h?o")
_STRESSED = str.maketrans("áéó", "aeo")


class SpanishGrammar(Grammar):
    articles = ("el", "la", "los", "las")
    contractions: ClassVar = {
        "de": "del, de la, de los, de las",
        "a": "al, a la, a los, a las",
        "en": "en el, en la, en los, en las",
    }
    determiners = by_gender(
        m="el un este ese aquel nuestro todo otro medio mi su",
        f="la una esta esa aquella nuestra toda otra media mi su",
        mp="los unos estos esos nuestros todos otros muchos varios",
        fp="las unas estas esas nuestras todas otras muchas varias",
    )
    spellings: ClassVar = {"e": "y", "u": "o"}
    of, inside = "de", ("en",)
    divisions_take_articles = False
    type_words: ClassVar = {
        "": ("región", "f"),
        "region": ("región", "f"),
        "state": ("estado", "m"),
        "province": ("provincia", "f"),
        "department": ("departamento", "m"),
        "county": ("condado", "m"),
        "district": ("distrito", "m"),
        "prefecture": ("prefectura", "f"),
        "municipality": ("municipio", "m"),
        "canton": ("cantón", "m"),
    }

    prepositions = any_of(
        "por para con contra entre desde hasta hacia sobre sin según tras ante como"
    )
    coordinators = any_of("y e o u ni")
    conjunctions = any_of("que si cuando pero porque donde aunque mientras")
    purposes = any_of("por para")
    between = any_of("entre")
    verbs = any_of(
        "sacud* azot* golpe* afect* visit* dej* abandon* arras* devast* dice dijo anunci*"
    )
    labelled = any_of(
        "terremoto sismo temblor alerta fuerza ánimo viva vamos gracias urgente rt tragedia "
        "incendio accidente"
    )
    reporting = any_of("dice dijo anunci*")

    agreeing = re.compile(
        r"(?!(?:cada|nada|vida|lado|estado|sábado|pasad[oa]|partido|llegada|jornada|madrugada|sido"
        r"|temporada|comida|salida|entrada|mercado|resultado|avenida|pido)s?$)\w{2,}[aií]d[oa]s?"
        r"|(?:enter|list|dispuest|unid|junt|mism|lind|bell|hermos|segur|cubiert|abiert|vecin|nuestr"
        r"|maravillos|precios|pequeñ|ric|mí|buen|mal|llen|primer|únic|buen|nuev|viej)[oa]s?"
        r"|campeon(?:a|es)|campeón"
    ).fullmatch
    copulas = any_of(
        "es son está están fue fueron era será sido estaba estará sea esté queda quedó sigue "
        "resultó parece ve vio encuentra eres estás amanece amaneció"
    )
    auxiliaries = any_of("ha han había habían he hemos haber")
    adverbs = any_of("muy ya más tan también *mente mal bien")
    pronouns = any_of("ella ellos ésta éste")
    relatives = any_of("que")

    types = any_of(
        "ciudad pueblo localidad municipio villa comuna provincia región departamento estado "
        "condado distrito cantón prefectura comunidad capital"
    )
    offices = any_of(
        "alcald* ayuntamiento gobernador* gobernación intendente barrio* afueras ciudades "
        "municipios provincias estados regiones departamentos localidades president* gobierno "
        "embajad* rey reina ministr* canciller país km kms kilómetros metro aeropuerto puerto "
        "selección ejército cerca cercanías obispo arzobispo países"
    )
    directions = any_of(
        "norte sur este oeste centro noreste nordeste noroeste sureste sudeste suroeste central "
        "occidental oriental meridional septentrional"
    )
    naming = any_of(
        "calle avenida av plaza paseo puerta puente estadio universidad banco vuelta copa premio "
        "diario radio tratado protocolo golfo bahía mar lago río estrecho canal isla islas "
        "península cabo volcán nevado delta virus fiebre síndrome atlético deportivo república "
        "reino duque duquesa príncipe princesa conde virgen abierto hospital museo palacio "
        "castillo gaceta placa playa"
    )
    titling = any_of(
        "huracán tormenta ciclón tifón tropical gripe peste encefalitis fiebre virus real fc cf "
        "san santa don doña miss hotel unión comisión academia revolución océano montaña ruleta "
        "barrio agencia dólar yen franco peso libra euro santo niño alpes andes pirineo pirineos "
        "continente marco borussia bayern dinamo francos dólares pesos"
    )
    common = any_of(
        "gobierno parlamento senado congreso ejército policía ministerio estado ejecutivo "
        "presidencia justicia fuerzas"
    )
    vague = any_of("america santos")
    speech = any_of(
        "idioma* lengua* habl* tradu* versión aprend* estudio estudiar clase* examen sab* mi tu su"
    )

    def town_gender(self, name: str) -> str:
        return "f" if name.endswith("a") else "m"

    def link(self, word: str, following: str) -> str:
        if word == "y" and _SOUNDS_LIKE_I.match(following):
            return "e"
        return "u" if word == "o" and _SOUNDS_LIKE_O.match(following) else word

    def inflect(self, demonym: str) -> tuple[str, str, str, str]:
        if demonym.endswith("o"):
            return demonym, f"{demonym[:-1]}a", f"{demonym}s", f"{demonym[:-1]}as"
        if demonym[-1] in "aeiíúr":
            plural = demonym + ("s" if demonym[-1] in "aei" else "es")
            return demonym, demonym, plural, plural
        stem = demonym[:-2] + demonym[-2:].translate(_STRESSED)
        return demonym, f"{stem}a", f"{re.sub('z$', 'c', stem)}es", f"{stem}as"
