"""Model-written sentences that nothing was trained on. A place is marked [name|country]."""

import pytest

CASES = """\
Alluvione in [Sardegna|IT], aiuti dagli [Stati Uniti|US]
La [Francia|FR] ha chiuso i porti.
C'è coda tra [Desenzano|IT] e [Brescia|IT].
Terremoto a [L'Aquila|IT]
Gli allevatori [spagnoli|ES] chiedono aiuto all'[Austria|AT].
Ci sono voli da [Londra|GB] a [Parigi|FR] ogni giorno.
Siamo tutti con voi #PrayFor[Italy|IT]
La peste suina africana è arrivata in [Polonia|PL].
L'uragano Florence si avvicina alla costa.
Marco Ferrara abita in via Torino.
Forza Italia ha votato contro.
Il prato è pieno di fango e la potenza è scarsa."""
FLOOR = """\
Una frana ha interrotto la ferrovia vicino a [Sondrio|IT].
A [Catania|IT] le scuole restano chiuse.
[Grecia|GR] e [Albania|AL] chiedono più vaccini.
Tre focolai sono stati trovati in [Veneto|IT] e in [Lombardia|IT].
Gli abitanti di [Faenza|IT] puliscono le cantine.
Chiara Messina, portavoce dei vigili del fuoco, invita alla prudenza.
La [Germania|DE] promette aiuti urgenti ad [Haiti|HT].
Il fuoco ha bruciato mille ettari tra [Olbia|IT] e [Nuoro|IT].
manca la luce a [napoli|IT] da stamattina
Alba tragica per i pescatori.
Sono già dodici i morti nelle [Filippine|PH].
FORTE SCOSSA IN [TURCHIA|TR]
La piena minaccia [Cremona|IT] e [Piacenza|IT].
Lorenzo Fontana ha perso la casa.
Le squadre sono partite da [Firenze|IT] verso [Amatrice|IT].
Un'ondata di gelo attraversa [Mosca|RU]."""


@pytest.mark.parametrize("line", CASES.splitlines())
def test_each_kind_of_name_is_found_and_nothing_else(line, marked):
    assert marked(line) == line


def test_the_floor(f1_of):
    assert f1_of(FLOOR.splitlines()) >= 0.9
