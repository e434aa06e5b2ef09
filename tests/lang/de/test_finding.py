"""Model-written sentences that nothing was trained on. A place is marked [name|country]."""

import pytest

CASES = """\
Hochwasser in der [Schweiz|CH]: Helfer in [Genf|CH]
Hilfe geht nach [Polen|PL]
[Frankreichs|FR] Küste
Der Zug fährt von [München|DE] nach [Mailand|IT].
Die Kämpfe in der [Ostukraine|UA] gehen weiter.
Die Raketen [Nordkoreas|KP] bedrohen [Japan|JP].
Der [Syrien|SY]-Konflikt dauert an.
Wir denken an euch #PrayFor[Germany|DE]
Die Afrikanische Schweinepest hat [Belgien|BE] erreicht.
Das Marburg-Virus breitet sich aus.
Orkan Sabine zieht über das Land.
Borussia Dortmund hat wieder verloren.
Das Essen steht in der Halle."""
FLOOR = """\
Ein Erdrutsch hat die Bahnlinie bei [Koblenz|DE] unterbrochen.
In [Graz|AT] bleiben die Schulen geschlossen.
[Griechenland|GR] und [Albanien|AL] brauchen mehr Impfstoff.
Drei Fälle wurden in [Sachsen|DE] und [Brandenburg|DE] entdeckt.
Die Einwohner von [Grimma|DE] räumen ihre Keller aus.
Petra Hagen, Sprecherin der Feuerwehr, rät zur Vorsicht.
[Spanien|ES] verspricht [Haiti|HT] schnelle Hilfe.
Zwischen [Jüterbog|DE] und [Luckenwalde|DE] brennt der Wald.
schon wieder kein strom in [hamburg|DE]
Der Hof steht unter Wasser.
Auf den [Philippinen|PH] gibt es zwölf Tote.
SCHWERES BEBEN IN DER [TÜRKEI|TR]
Die Flut bedroht [Passau|DE] und [Regensburg|DE].
Klaus Lindau hat sein Haus verloren.
Die Retter flogen von [Wien|AT] nach [Kathmandu|NP].
Eine Kältewelle trifft [Moskau|RU]."""


@pytest.mark.parametrize("line", CASES.splitlines())
def test_each_kind_of_name_is_found_and_nothing_else(line, marked):
    assert marked(line) == line


def test_the_floor(f1_of):
    assert f1_of(FLOOR.splitlines()) >= 0.9
