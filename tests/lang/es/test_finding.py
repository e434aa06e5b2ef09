"""Model-written sentences that nothing was trained on. A place is marked [name|country]."""

import pytest

CASES = """\
Pedro Sánchez visita [Valencia|ES] tras las lluvias
Terremoto en [Chicago|US]
El gobierno [mexicano|MX] y las tropas [chilenas|CL]
#PrayFor[Chile|CL] fuerza a todos los [chilenos|CL]
Hay vuelos de [Londres|GB] a [EE. UU.|US] todos los días
La flota [argentina|AR] vuelve a [Argentina|AR].
Mucho ánimo a todos #Fuerza[Ecuador|EC]
Todos queremos la paz y la libertad.
La gripe española llegó a [Italia|IT].
El huracán Patricia se acerca a la costa.
El Real Madrid entrena en la calle Toledo.
Hay olas muy altas en el Pacífico #PrayForSa ...
Hoy toca #mantenimiento en la planta."""
FLOOR = """\
Un alud cortó la vía cerca de [Huesca|ES].
En [Arequipa|PE] siguen cerradas las escuelas.
[Bolivia|BO] y [Paraguay|PY] piden más vacunas.
Se detectaron tres focos en [Galicia|ES] y [Asturias|ES].
Los vecinos de [Paiporta|ES] limpian sus garajes.
Carmen Soria, portavoz de los bomberos, pide prudencia.
[Alemania|DE] promete ayuda urgente a [Haití|HT].
El fuego arrasó mil hectáreas entre [Estepona|ES] y [Marbella|ES].
se fue la luz en [caracas|VE] otra vez
Una granada explotó en el mercado.
Ya son doce los muertos en [Filipinas|PH].
FUERTE TEMBLOR EN [TURQUÍA|TR]
La crecida amenaza a [Zaragoza|ES] y [Tudela|ES].
Victoria Medina perdió su casa.
Los equipos salieron de [Bogotá|CO] hacia [Mocoa|CO].
Una ola de frío cruza [Nueva York|US]."""


@pytest.mark.parametrize("line", CASES.splitlines())
def test_each_kind_of_name_is_found_and_nothing_else(line, marked):
    assert marked(line) == line


def test_the_floor(f1_of):
    assert f1_of(FLOOR.splitlines()) >= 0.9
