"""Model-written sentences that nothing was trained on. A place is marked [name|country]."""

import pytest

CASES = """\
La police a fermé le marché de [Lyon|FR].
L'[Espagne|ES] envoie des secours.
Inondations en [Grande-Bretagne|GB]
Combats au [Nord-Kivu|CD], [RDC|CD]
Les éleveurs [espagnols|ES] sont inquiets.
La frontière [suisse|CH] est fermée entre l'[Italie|IT] et la [Suisse|CH].
Un avion part de [Londres|GB] pour [Pékin|CN].
Il pleut en [Guinée équatoriale|GQ].
Geneviève Breton a écrit ce texte.
Le port du [Havre|FR] est bloqué.
Toutes nos pensées vont aux victimes #PrayFor[Germany|DE]
Le village de [Zzyqac|] est coupé du monde.
Il pleut sur [Valence|FR] depuis hier.
La peste porcine africaine gagne la [Pologne|PL].
Le virus de Marburg inquiète le [Ghana|GH].
L'ouragan Florence menace les côtes.
François Hollande habite rue de Rennes.
Le Real Madrid a gagné la réunion des champions.
Elle parle espagnol avec ses voisins."""
FLOOR = """\
Un glissement de terrain a coupé la voie ferrée près de [Chambéry|FR].
À [Ouagadougou|BF], les écoles restent fermées.
Le [Mali|ML] et le [Niger|NE] manquent de vaccins.
Trois foyers ont été détectés en [Vendée|FR] et dans le [Gers|FR].
Les habitants de [Nemours|FR] nettoient leurs caves.
Emmanuel Laval, porte-parole des pompiers, reste prudent.
[Bruxelles|BE] promet une aide d'urgence à [Haïti|HT].
Le feu a parcouru mille hectares entre [Hyères|FR] et [Toulon|FR].
grosse panne de courant à [marseille|FR] ce soir
Sens interdit sur tout le quartier, selon la mairie.
Le bilan monte à douze morts aux [Philippines|PH].
SÉISME MEURTRIER EN [TURQUIE|TR]
La crue menace [Liège|BE] et [Namur|BE].
Nancy Martin a perdu sa maison.
Les secours partis d'[Alger|DZ] sont arrivés à [Béjaïa|DZ].
Une vague de froid traverse le [Québec|CA]."""


@pytest.mark.parametrize("line", CASES.splitlines())
def test_each_kind_of_name_is_found_and_nothing_else(line, marked):
    assert marked(line) == line


def test_the_floor(f1_of):
    assert f1_of(FLOOR.splitlines()) >= 0.9
