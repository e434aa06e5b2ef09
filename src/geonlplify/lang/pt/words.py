"""Portuguese's closed classes of words, model-written, as keys (see `key_of`)."""

from geonlplify.lang import load
from geonlplify.lang.first_names import FIRST_NAMES
from geonlplify.lang.word_classes import WordClasses, terms_of, words_of
from geonlplify.places import Level

HOMELANDS = {"PT": 1.2, "BR": 0.8, **dict.fromkeys("AO MZ CV GW ST TL".split(), 0.4)}
_TYPES: dict[str, Level] = {
    **dict.fromkeys("estado provincia distrito".split(), "state"),
    **dict.fromkeys("condado concelho".split(), "county"),
    **dict.fromkeys("cidade municipio localidade aldeia vila freguesia".split(), "city"),
    "ilha": "region",
}

WORDS = WordClasses(
    definite_articles=words_of("o os as"),
    determiners=words_of(
        """o os as um uma uns umas este esta estes estas esse essa esses essas aquele aquela meu
        minha seu sua seus suas nosso nossa cada todo toda todos todas outro outra outros outras
        varios varias muitos muitas muita algum alguma dois duas tres"""
    ),
    inside=words_of("em no na nos nas"),
    locatives=words_of("a ao aos para pra pro desde ate entre"),
    genitives=words_of("de do da dos das"),
    prepositions=words_of(
        """a ao aos em no na nos nas num numa de do da dos das para pra pro desde ate entre por pelo
        pela pelos pelas com sem sobre sob contra apos segundo via"""
    ),
    coordinators=words_of("e ou"),
    function_words=words_of(
        """e ou nem mas que quem como quando onde porque se embora era foi foram sera ser estao ha
        tem vai vao pode nao ja muito mais menos tambem hoje ontem agora aqui assim bem so me te lhe
        eu ele ela eles elas voce isso isto nada"""
    ),
    short_words=words_of("ai ao as da de do em eu ha ia ir ja la me na no os ou se so ta te um vi"),
    directions=words_of("norte sul leste oeste centro nordeste noroeste sudeste sudoeste interior"),
    types=_TYPES,
    leading_types=frozenset(_TYPES),
    divisions={**_TYPES, "regiao": "state"},
    first_names=FIRST_NAMES
    | words_of(
        """afonso alexandre alvaro anibal armando artur augusto beatriz bruno caetano carlos
        catarina celso ciro claudio cristiano dilma diogo duarte edson eduardo fabio fatima felipe
        fernanda fernando filipe flavio francisco geraldo getulio gilberto goncalo guilherme gustavo
        helena henrique ines isabel itamar jaime jair joana joao joaquim jorge jose julio leonel
        luis luiz manoel manuel marcelo marcio marco marcos margarida mario marta miguel nelson nuno
        orlando osvaldo paulo pedro rafael raimundo renato ricardo roberto rodrigo rogerio ronaldo
        rui sebastiao sergio silvio teresa tiago vasco vitor walter wilson"""
    ),
    titles=words_of(
        """sr sra senhor senhora dom dona d dr dra doutor professor prof presidente ministro
        ministra prefeito prefeita governador senador deputado deputada vereador general coronel
        juiz papa rei rainha principe padre frei sao santa santo familia"""
    ),
    reporting=words_of("segundo disse diz declarou afirmou afirma explicou anunciou acrescentou"),
    landmarks=words_of(
        """rua avenida av alameda travessa largo praca ponte estacao hotel palacio colegio estadio
        rodovia lago mar oceano golfo estreito canal monte vulcao tratado protocolo convencao"""
    ),
    teams=words_of("fc sc ec real atletico sporting desportivo inter radio tv rede"),
    nature=words_of("pacifico atlantico mediterraneo golfo"),
    speech=words_of("fala falam falar falo aprender idioma lingua traduzido"),
    storms=words_of("furacao furacoes ciclone tufao supertufao tempestade depressao"),
    storm_adjectives=words_of("tropical"),
    diseases=words_of("virus gripe febre peste doenca sindrome encefalite cepa estirpe variante"),
    fixed_terms=terms_of(
        """Nilo Ocidental, febre de Malta, vale do Rift, Crimeia-Congo, vespa asiática,
        respiratória do Oriente Médio, pastor alemão, montanha russa, roleta russa, pão francês,
        porquinho-da-índia, castanha-do-pará, União Europeia, Comissão Europeia, Parlamento Europeu,
        União Africana, União Soviética, Nações Unidas, Casa Branca, Cruz Vermelha, Nossa Senhora,
        Folha de S. Paulo, Folha de São Paulo, Banco do Brasil, Agência Brasil, Copa América,
        Acordo de Paris, Feliz Natal, Santa Sé, Bom dia, Boa noite, Boa tarde, América"""
    ),
    topics=words_of(
        """terremoto terramoto sismo enchente enchentes cheia cheias inundacao incendio incendios
        chuva chuvas furacao alerta emergencia forca ajuda luto sos tragedia todos somos"""
    ),
).with_hashtags_of(load("en").words)
