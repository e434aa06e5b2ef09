"""Model-written sentences that nothing was trained on. A place is marked [name|country]."""

import pytest

CASES = """\
Terremoto no [Brasil|BR]
O governo [francês|FR] fechou a fronteira com a [Alemanha|DE].
Há voos de [Londres|GB] para os [EUA|US] todos os dias.
A chuva não para no [Pará|BR].
Chove muito em [Belém|BR] ([PA|BR])
Para todos, foi um dia difícil.
O fogo destruiu uma boate em [Santa Maria|BR] ([RS|BR]).
Muita força a todos #PrayFor[Brazil|BR]
A peste suína africana chegou à [Polónia|PL].
O furacão Catarina atingiu a costa.
João Lima mora na rua Coimbra.
O navio saiu do porto com peru para a ceia."""
FLOOR = """\
Um deslizamento cortou a ferrovia perto de [Petrópolis|BR].
Em [Maputo|MZ], as escolas continuam fechadas.
[Angola|AO] e [Moçambique|MZ] pedem mais vacinas.
Foram detectados três focos no [Paraná|BR] e em [Minas Gerais|BR].
Os moradores de [Blumenau|BR] limpam as garagens.
Teresa Guimarães, porta-voz dos bombeiros, pede prudência.
A [Espanha|ES] promete ajuda urgente ao [Haiti|HT].
O fogo queimou mil hectares entre [Leiria|PT] e [Pombal|PT].
faltou luz em [curitiba|BR] de novo
A guarda fechou a praia por causa das ondas.
Já são doze os mortos nas [Filipinas|PH].
FORTE TREMOR NA [TURQUIA|TR]
A cheia ameaça o [Porto|PT] e [Aveiro|PT].
Marcelo Santos perdeu a casa.
As equipes saíram de [Lisboa|PT] rumo ao [Funchal|PT].
Uma onda de frio atravessa [Nova York|US]."""


@pytest.mark.parametrize("line", CASES.splitlines())
def test_each_kind_of_name_is_found_and_nothing_else(line, marked):
    assert marked(line) == line


def test_the_floor(f1_of):
    assert f1_of(FLOOR.splitlines()) >= 0.9
