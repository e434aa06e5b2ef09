"""Portuguese articles, prepositions and agreement."""

import re
from typing import ClassVar

from geonlplify.lang.romance.grammar import Grammar, any_of, by_gender

#: For each ending of a demonym, its endings in the feminine and in the two plurals.
_ENDINGS = {
    "o": ("a", "os", "as"),
    "ês": ("esa", "eses", "esas"),
    "eu": ("eia", "eus", "eias"),
    "nhol": ("nhola", "nhóis", "nholas"),
    "ol": ("ol", "óis", "óis"),
    "z": ("z", "zes", "zes"),
    "r": ("r", "res", "res"),
    "": ("", "s", "s"),
}


class PortugueseGrammar(Grammar):
    articles = ("o", "a", "os", "as")
    contractions: ClassVar = {
        "de": "do, da, dos, das",
        "a": "ao, à, aos, às",
        "em": "no, na, nos, nas",
        "por": "pelo, pela, pelos, pelas",
        "pra": "pro, pra, pros, pras",
    }
    determiners = by_gender(
        m="o um num este esse neste nesse deste desse nosso meu seu todo outro",
        f="a uma numa esta essa nesta nessa desta dessa nossa minha sua toda outra",
        mp="os uns estes esses nossos seus todos outros muitos vários dois",
        fp="as umas estas essas nossas suas todas outras muitas várias duas",
    )
    of, inside = "de", ("em",)
    type_words: ClassVar = {
        "": ("região", "f"),
        "region": ("região", "f"),
        "state": ("estado", "m"),
        "province": ("província", "f"),
        "department": ("departamento", "m"),
        "county": ("condado", "m"),
        "district": ("distrito", "m"),
        "municipality": ("município", "m"),
        "canton": ("cantão", "m"),
    }

    prepositions = any_of("para com contra entre desde até sobre sem segundo após perante como")
    coordinators = any_of("e ou nem")
    conjunctions = any_of("que se quando mas porque onde embora enquanto")
    purposes = any_of("para")
    between = any_of("entre liga ligando")
    verbs = any_of(
        "ating* sacod* sacud* afet* visit* deix* abandon* devast* invad* diz disse anunci*"
    )
    labelled = any_of("terremoto alerta força luto viva urgente rt sos tragédia incêndio sismo")
    reporting = any_of("diz disse anunci*")

    agreeing = re.compile(
        r"(?!(?:cada|nada|vida|lado|estado|sábado|passad[oa]|partido|chegada|madrugada|sido|devido"
        r"|temporada|saída|entrada|mercado|resultado|avenida)s?$)\w{2,}[aií]d[oa]s?"
        r"|(?:inteir|pront|dispost|unid|junt|mesm|lind|bel|segur|cobert|abert|vizinh|tod|própri"
        r"|maravilhos|pequen|ric|chei|primeir|únic|nov|velh|antig|eleit)[oa]s?|campeão?|bom|boa"
    ).fullmatch
    copulas = any_of(
        "é são está estão foi foram era será sido ser estava seja fica ficou continua parece tornou"
    )
    auxiliaries = any_of("tem têm tinha tinham ter havia")
    adverbs = any_of("muito já mais tão também *mente mal bem")
    pronouns = any_of("ela ele eles elas dela dele")
    relatives = any_of("que")

    types = any_of(
        "cidade vila aldeia localidade município concelho freguesia província região departamento "
        "estado condado distrito cantão capital"
    )
    offices = any_of(
        "prefeit* câmara governador* vereador* bairro* periferia arredores subúrbio* cidades "
        "municípios concelhos províncias estados regiões distritos president* governo embaixad* "
        "rei rainha ministr* país km quilômetros quilómetros metrô aeroporto porto seleção "
        "selecção zona perto próximo bispo arcebispo países"
    )
    directions = any_of(
        "norte sul leste oeste centro nordeste noroeste sudeste sudoeste central ocidental "
        "oriental meridional setentrional"
    )
    naming = any_of(
        "rua avenida av praça largo ponte estádio universidade banco volta copa taça prêmio prémio "
        "jornal folha diário rádio tratado protocolo golfo baía mar lago rio estreito canal ilha "
        "ilhas península cabo serra delta vírus febre síndrome atlético sporting república reino "
        "duque príncipe princesa conde marquês hospital museu visconde barão instituto gazeta "
        "placa estrada praia"
    )
    titling = any_of(
        "furacão tempestade ciclone tufão tropical gripe peste encefalite febre vírus real fc são "
        "santa dom dona miss hotel boate união comissão academia revolução oceano montanha roleta "
        "bairro agência dólar iene franco peso libra santo vila alpes andes continente marco "
        "borussia bayern dinamo francos dólares pesos"
    )
    common = any_of(
        "governo parlamento senado congresso exército polícia ministério estado presidência "
        "justiça forças câmara"
    )
    vague = any_of("america natal")
    receivers = any_of(
        "visita visitas viagem viagens deslocação ida cheg* ir vai foi foram vir vem veio regress* "
        "volt* rumo uniu junto face relação ido ida indo ia iam vou vamos vão fui fomos vindo vim "
        "viaj* desloc* dirig*"
    )
    often_bare = any_of("africa espanha franca inglaterra italia")
    speech = any_of(
        "idioma* língua* tradu* versão aprend* aula* professor* sab* fala* falou meu teu seu "
        "perceb* entend* compreend* escrev* estudar estuda estudou"
    )

    def inflect(self, demonym: str) -> tuple[str, str, str, str]:
        ending = next(filter(demonym.endswith, _ENDINGS))
        feminine, plural, both = (demonym.removesuffix(ending) + each for each in _ENDINGS[ending])
        return demonym, feminine, plural, both
