"""Model-written sentences. A row is: source | the pool | the right variant."""

import re

import pytest

import geonlplify as geo
from geonlplify.gazetteer import world
from geonlplify.lang import load
from geonlplify.places import Mention

CASES = """\
Hilfe geht nach Polen | Turkey | Hilfe geht in die Türkei
Frankreichs Küste | Poland | Polens Küste
Hochwasser in der Schweiz | France | Hochwasser in Frankreich
Hochwasser in der Schweiz | Turkey | Hochwasser in der Türkei
Deutsche Helfer sind schon da | Poland | Polnische Helfer sind schon da
Es regnet in Genf | Milan | Es regnet in Mailand"""
NAMES = """\
Die Lage in Polen ist ernst. | Iraq | Die Lage im Irak ist ernst.
Im Irak ist die Lage ernst. | Netherlands | In den Niederlanden ist die Lage ernst.
Ein Beben in Chile | United States | Ein Beben in den Vereinigten Staaten
Ein Beben in Chile | Philippines | Ein Beben auf den Philippinen
Ein Beben auf den Philippinen | Chile | Ein Beben in Chile
Wir fahren in die Türkei. | Poland | Wir fahren nach Polen.
Wir fahren nach Polen. | Iran | Wir fahren in den Iran.
Wir fliegen nach Polen. | Maldives | Wir fliegen auf die Malediven.
Das Vertrauen in die Türkei sinkt. | Poland | Das Vertrauen in Polen sinkt.
Er kommt aus der Ukraine. | Sudan | Er kommt aus dem Sudan.
Er kommt aus der Ukraine. | AE | Er kommt aus den Vereinigten Arabischen Emiraten.
Gute Beziehungen zu Polen | Turkey | Gute Beziehungen zur Türkei
Gute Beziehungen zur Türkei | Iraq | Gute Beziehungen zum Irak
Neue Hilfe für Haiti | Yemen | Neue Hilfe für den Jemen
Die Kritik an Ungarn wächst. | Iran | Die Kritik am Iran wächst.
Der Angriff auf Kuba scheiterte. | Iraq | Der Angriff auf den Irak scheiterte.
Frankreich schickt Hilfe. | Iran | Der Iran schickt Hilfe.
Die Türkei schickt Hilfe. | France | Frankreich schickt Hilfe.
Die USA schicken Hilfe. | Netherlands | Die Niederlande schicken Hilfe.
Sie wollen die Niederlande verlassen. | Bahamas | Sie wollen die Bahamas verlassen.
Die Küste Frankreichs ist lang. | Turkey | Die Küste der Türkei ist lang.
Im Osten der Ukraine regnet es. | Poland | Im Osten Polens regnet es.
Im Osten der Ukraine regnet es. | Laos | Im Osten von Laos regnet es.
Im Osten der Ukraine regnet es. | Sudan | Im Osten des Sudans regnet es.
Der Präsident von Polen spricht. | Turkey | Der Präsident der Türkei spricht.
Londons Straßen sind leer. | Paris | Paris' Straßen sind leer.
Paris' Straßen sind leer. | London | Londons Straßen sind leer.
Kämpfe in der Ostukraine | Poland | Kämpfe in Ostpolen
Regen in der gesamten Türkei | Slovakia | Regen in der gesamten Slowakei
Polen: Viele Tote nach dem Sturm | Turkey | Türkei: Viele Tote nach dem Sturm
SCHWERES BEBEN IN DER TÜRKEI | Iran | SCHWERES BEBEN IM IRAN
schon wieder regen in der schweiz | Iraq | schon wieder regen im irak
Ein Brand im Bundesstaat Texas | Ontario | Ein Brand in der Provinz Ontario
Sie lehrt an der Universität Wien. | Milan | Sie lehrt an der Universität Mailand.
Der Syrien-Konflikt dauert an. | Sri Lanka | Der Sri-Lanka-Konflikt dauert an.
US-Präsident Obama ist da. | France | Frankreichs Präsident Obama ist da.
Er sprach mit dem US-Präsidenten. | France | Er sprach mit dem französischen Präsidenten.
Die US-Regierung schweigt. | Poland | Die polnische Regierung schweigt.
Die Lage in der #Ukraine ist ernst | Poland | Die Lage in #Polen ist ernst
Wir denken an die Opfer #ReliefPH | Mexico | Wir denken an die Opfer #ReliefMX
Wir denken an Italien #PrayForItaly | Poland | Wir denken an Polen #PrayForPoland"""
DEMONYMS = """\
Er kam mit deutschem Pass. | Switzerland | Er kam mit Schweizer Pass.
Die Schweizer Armee hilft mit. | Poland | Die polnische Armee hilft mit.
Er sprach mit den Schweizer Behörden. | Poland | Er sprach mit den polnischen Behörden.
Die Berliner Polizei warnt. | Munich | Die Münchner Polizei warnt.
Zwei Franzosen werden vermisst. | Italy | Zwei Italiener werden vermisst.
Er sprach mit den Franzosen. | Italy | Er sprach mit den Italienern.
Ein Italiener wird vermisst. | France | Ein Franzose wird vermisst.
Eine Italienerin wird vermisst. | France | Eine Französin wird vermisst.
Ein Deutscher wird vermisst. | Poland | Ein Pole wird vermisst.
Eine Polin wird vermisst. | Israel | Eine Israelin wird vermisst.
Die Deutschen sparen zu viel. | Spain | Die Spanier sparen zu viel."""
#: No place of the pool can be written here.
UNFIT = """\
Die USA schicken Hilfe. | France
Frankreich schickt Hilfe. | Netherlands
Frankreich schließt seine Grenzen. | Turkey
Sie helfen der Türkei, die sehr leidet. | France
Merkel wirft der Türkei Härte vor. | Iraq
Frankreichs Küste ist lang. | Turkey
Ganz Polen trauert um die Opfer. | Turkey
Er träumt von einer neuen Türkei. | Poland
Die Deutsche Bank streicht Stellen. | Poland
Er sagte es auf Deutsch. | Poland
Sie lernt die englische Sprache. | Poland
Der FC Bayern München hat gewonnen. | Italy
Das schreibt die Frankfurter Allgemeine. | Italy
Er wohnt in der Berliner Straße. | Milan
Er sah den Film "San Francisco" im Kino. | Italy
Er spielt jetzt beim MSV Duisburg. | Italy
Wir wandern in der Sächsischen Schweiz. | Turkey
Ein Haus brennt auf Borkum. | Italy
Am Sonntag gewinnt Hamilton das Rennen. | Italy
Gestern wurde Makedonija Skopje Meister. | Italy
Sie schreibt für die Passauer Neue Presse. | Italy
Sie hilft beim Danish Refugee Council (DRC) mit. | Italy
Die Mauer besteht aus Steinen und Lehm. | Italy
Er sorgt sich um seine Tochter Ireland. | Italy
Es brennt in Berlin-Mitte. | Italy
Hochwasser im bayerischen Passau | Flanders
Er sprach mit den Schweden. | Italy"""
WIDER = """\
Hochwasser in Genf | Hochwasser in der Schweiz
Wir fahren nach Istanbul. | Wir fahren in die Türkei.
Ein Unfall bei Bagdad | Ein Unfall im Irak
Regen in Köln und Bonn | Regen in Deutschland
Regen in Genf in der Schweiz | Regen in der Schweiz
Regen in Rotterdam (Niederlande) | Regen in den Niederlanden
Ein Beben auf der Insel Sumatra | Ein Beben in Indonesien
Er reiste durchs Elsass. | Er reiste durch Frankreich.
Ein Brand in der Stadt Izmir | Ein Brand in der Türkei
Ein Brand in der italienischen Stadt Genua | Ein Brand in Italien
Wir wohnen im bayerischen Nürnberg. | Wir wohnen in Deutschland.
Die Berliner Polizei warnt. | Die deutsche Polizei warnt.
Der Zug von Köln nach Bonn fällt aus. | Der Zug von Köln nach Bonn fällt aus.
Köln und Bonn sind überflutet. | Köln und Bonn sind überflutet.
Ein Unfall südlich von München | Ein Unfall südlich von München"""
MASKED = """\
Hochwasser in der Schweiz | Hochwasser in [PLACE]
Kämpfe im Irak und in Syrien | Kämpfe in [PLACE] und in [PLACE]
Wir fahren in die Türkei. | Wir fahren nach [PLACE].
Sie wollen die Niederlande verlassen. | Sie wollen [PLACE] verlassen.
Der Syrien-Konflikt dauert an. | Der [PLACE]-Konflikt dauert an."""


def rows(*tables):
    return [line.split(" | ") for table in tables for line in table.splitlines()]


@pytest.mark.parametrize(("source", "pool", "right"), rows(CASES, NAMES, DEMONYMS))
def test_a_place_is_written_with_its_grammar(source, pool, right):
    assert geo.augment(source, pool=[pool]) == [right]


@pytest.mark.parametrize(("source", "pool"), rows(UNFIT))
def test_what_cannot_be_written_is_left_alone(source, pool):
    assert geo.augment(source, pool=[pool]) == []


def test_a_country_its_adjective_and_a_town_move_together():
    source = "Hochwasser in der Schweiz: deutsche Helfer in Genf"
    variants = geo.augment(source, pool=["Turkey", "Poland"], n=20)
    shape = r"Hochwasser (in Polen: türkische|in der Türkei: polnische) Helfer in [\w -]+"
    assert len(variants) == 20
    assert all(re.fullmatch(shape, each) and "Genf" not in each for each in variants)


def test_a_name_inside_another_holds_no_other_mention():
    source = "Die Deutsche Bank streicht Stellen in Deutschland."
    assert geo.augment(source, pool=["Poland"]) == ["Die Deutsche Bank streicht Stellen in Polen."]


def test_the_names_of_a_list_keep_their_one_preposition():
    variants = geo.augment("Es regnet in Polen und Ungarn.", pool=["IQ", "TR", "PH", "CL"], n=20)
    assert variants
    shape = r"Es regnet in (Chile|der Türkei) und (Chile|der Türkei|dem Irak)\."
    assert all(re.fullmatch(shape, each) for each in variants)


@pytest.mark.parametrize(("source", "right"), rows(WIDER))
def test_generalization(source, right):
    assert (geo.augment(source, strategy="generalization") or [source]) == [right]


def test_specialization():
    options = {"strategy": "specialization", "pool": ["Istanbul"]}
    assert geo.augment("Wir fahren in die Türkei.", **options) == ["Wir fahren nach Istanbul."]
    assert geo.augment("Türkische Helfer sind da.", **options) == ["Istanbuler Helfer sind da."]
    assert geo.augment("Die türkische Armee ist da.", **options) == []


@pytest.mark.parametrize(("source", "right"), rows(MASKED))
def test_mask(source, right):
    assert geo.augment(source, strategy="mask") == [right]


def test_every_country_that_can_be_drawn_can_be_written():
    gazetteer, text = world(), "Regen in Zzyq"
    mention = Mention(9, 13, "Zzyq", cue="country")
    countries = [
        gazetteer.place(int(row)) for row in gazetteer.country_rows if gazetteer.replaces[row]
    ]
    unwritten = [each for each in countries if not load("de").write(text, mention, each, 0)]
    # Only half of "St. Vincent und die Grenadinen" is declined.
    assert [each.country_code for each in unwritten] == ["VC"]
