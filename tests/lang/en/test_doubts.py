"""A name is swapped only where something shows that it stands for the place."""

import pytest

import geonlplify as geo


def swapped(text):
    variants = geo.Augmenter(language="en").variants(text)
    return [swap.old for variant in variants for swap in variant.swaps]


@pytest.mark.parametrize(
    "text",
    [
        # People, firms and things that are named like a lesser place
        "Everett, a member of the board, voted against it",
        "The debate ran on, as Darwin's theory of natural selection spread",
        "The best known wreck is the warship Vasa, which sank in 1628",
        "Walker is the current CEO of Magna.",
        "Valle says products for joint support are common",
        "Fitzgerald: the critter arrives",
        # Words
        "The bill is now being championed in Congress by two senators",
        "Reading news about the storm, horrified",
        "They were vaccinated against the F&MD free of cost",
        "Virulent ND is a highly contagious illness",
        "Indie publishing label Surprise Attack said it has rebranded itself",
        "A conflict in the English - speaking regions",
        # Parts of longer names
        "The minister, Milciades Concepción, announced the plan on Tuesday",
        "They came to invite Sheikh Hamad Sabah to the hearing",
        "In the story, he was captured by the Shawnee Indians.",
        "Her work has appeared in Scientific American and elsewhere",
        "Some would call it a Vatican II view of the church",
        "The death toll is now 290 | #AlJazeeraEnglish",
        "They took some items that belonged to #Dzhokhar, police say",
        "The crashed #Germanwings plane was carrying 148 people",
        "cuba gooding jr mugs his way through snow dogs",
        "One example is the U.S. 21 bridge over the river",
        "The virus forced the poultry producer Irvine's to slaughter its birds",
        'They sang "America the Beautiful" at the end',
        # Titles and sources
        'We sang along to "Angel From Montgomery" all night',
        "Live exporters point to a fresh perspective - Queensland Country Life",
        "Poisonous water caused deaths of rhinos - Capital FM Kenya",
        # Without capitals
        "gangs of new york is an unapologetic mess",
        "the chemistry between newton and wahlberg is absurd",
        "it is secondary to american psycho but still has claws",
        "she comes here speaking not a word of english , and it shows",
    ],
)
def test_a_name_without_evidence_stays(text):
    assert swapped(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("A new school opens in Everett", ["Everett"]),
        ("Everett residents are angry", ["Everett"]),
        ("Longmont was hit by floods", ["Longmont"]),
        ("The car was driven by Larry Dunaway of Berea", ["Berea"]),
        ("CROMWELL — Police thought that he had left", ["CROMWELL"]),
        ("Towns such as Kalgoorlie and Esperance are dry", ["Kalgoorlie", "Esperance"]),
        ("Laurel County prepares for its spring cleanup", ["Laurel County"]),
        ("Two hurt in Reading", ["Reading"]),
        ("Explosions at the Boston Marathon today", ["Boston"]),
        ("Pigs culled in Kenya - Queensland Country Life", ["Kenya"]),
        ("a true story of a chinese actor who takes up drugs", ["chinese"]),
        ("a documentary about a church in dallas that scares teenagers", ["dallas"]),
    ],
)
def test_a_name_with_evidence_changes(text, names):
    assert swapped(text) == names


def test_letters_inside_a_hashtag_stay():
    assert swapped("we are using #uaphopes #reliefPH") == ["PH"]


def test_a_demonym_that_ends_in_s_may_be_an_adjective():
    text = "Garlic is common in Seychellois cooking"
    assert geo.augment(text, pool=["Kenya"]) == ["Garlic is common in Kenyan cooking"]


@pytest.mark.parametrize(
    "text",
    [
        # People who are named like a large place
        "Austin missed two free throws late in the game.",
        "It was a deal that Jordan never forgave him for.",
        "The second prize went to a poem, and Charlotte received a book.",
        "We spoke to Mizuho Fukushima about it.",
        # A known place at either end of a longer name
        "Profits at Canadian Solar rose last year.",
        "She worked for Detroit Edison until she retired.",
        "A tree fell across Washington Drive last night.",
        "He was an editor at Business Weekly Korea for years.",
        "Her stories ran in the New Yorker for decades.",
        "Pubs were full on St. Andrew's Day this year.",
        # Acronyms, roads and counties
        "The referee got that one wrong IMO",
        "Work has begun on US 36 after a long delay.",
        "Deputies in Loudon Co. found the stolen truck.",
        "Donors have pledged only U.S. $40 million so far.",
        "Crowds came for the San Fermin festival again.",
        "Water is rising along the Limpopo and Save rivers.",
        # Languages
        "She teaches history, art and French.",
        "Scores in English and math have risen.",
        "The leaflet is printed in Polish, Greek and Italian.",
    ],
)
def test_a_famous_name_that_means_something_else_stays(text):
    assert swapped(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("A new library opens in Austin", ["Austin"]),
        ("Jordan and Egypt signed the deal", ["Jordan", "Egypt"]),
        ("Two units of the Chilean Army joined the search", ["Chilean"]),
        ("Gunmen raid a market in IMO state", ["IMO state"]),
        ("Trade binds the U.S. and Mexican economies", ["Mexican"]),
    ],
)
def test_a_famous_name_in_good_company_changes(text, names):
    assert swapped(text) == names
