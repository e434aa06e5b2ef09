"""Swaps in Portuguese, with no option but the pool or the strategy."""

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "pool", "expected"),
    [
        ("Terremoto no Brasil", "France", "Terremoto na França"),
        ("Terremoto no Brasil", "Portugal", "Terremoto em Portugal"),
        ("Terremoto no Brasil", "United States", "Terremoto nos Estados Unidos"),
        ("A ajuda chegou a Portugal ontem", "France", "A ajuda chegou à França ontem"),
        ("A França enviou ajuda ontem", "Portugal", "Portugal enviou ajuda ontem"),
        ("Portugal enviou ajuda ontem", "Japan", "O Japão enviou ajuda ontem"),
        ("O furacão não passou pelo México", "China", "O furacão não passou pela China"),
        ("Os bombeiros brasileiros já chegaram", "Germany", "Os bombeiros alemães já chegaram"),
        ("A polícia francesa fechou a rua", "Spain", "A polícia espanhola fechou a rua"),
        ("Um incêndio em Lisboa deixou feridos", "Cairo", "Um incêndio no Cairo deixou feridos"),
        ("O Brasil foi atingido pela chuva", "Japan", "O Japão foi atingido pela chuva"),
        (
            "Ela falou durante a sua visita a Espanha",
            "Japan",
            "Ela falou durante a sua visita ao Japão",
        ),
        ("Eles tentam passar para a Grã-Bretanha", "Iraq", "Eles tentam passar para o Iraque"),
    ],
)
def test_the_words_around_follow_the_name(text, pool, expected):
    assert geo.augment(text, pool=pool) == [expected]


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("O Brasil foi atingido pela chuva", "France"),
        ("Os Estados Unidos enviaram ajuda", "Japan"),
        ("Ele trabalha no Banco do Brasil", "France"),
        ("A decoração das ruas em época de Natal", "Lisbon"),
        ("Ele é o novo técnico da Lazio", "Bavaria"),
        ("A força naval chegou ao Porto de Leixões", "Bavaria"),
        ("Ela vive em certas áreas da América Central e do Sul", "Europe"),
        ("Os autuados foram o Barateiro, Pão de Açúcar, Extra e outros", "Lisbon"),
        ("As trepadeiras que servia de habitação são altas", "France"),
        ("O livro foi escrito em português", "France"),
    ],
)
def test_a_swap_that_could_be_wrong_is_not_made(text, pool):
    assert geo.augment(text, pool=pool) == []


@pytest.mark.parametrize(
    ("strategy", "text", "expected"),
    [
        (
            "generalization",
            "Um incêndio em Paris deixou feridos",
            "Um incêndio na França deixou feridos",
        ),
        ("generalization", "Choveu muito no Rio de Janeiro, no Brasil", "Choveu muito no Brasil"),
        ("mask", "A França enviou ajuda ao Brasil", "[PLACE] enviou ajuda a [PLACE]"),
    ],
)
def test_other_strategies(strategy, text, expected):
    assert geo.augment(text, strategy=strategy) == [expected]


@pytest.mark.parametrize("text", ["O prefeito de Curitiba falou ontem"])
def test_a_place_that_only_a_town_can_be_is_not_generalized(text):
    assert geo.find_places(text)
    assert geo.augment(text, strategy="generalization") == []
