"""Small closed classes of words, written for this project, as keys (see `key_of`)."""

from geonlplify.lang.first_names import FIRST_NAMES, SURNAMES
from geonlplify.lang.word_classes import WordClasses, words_of
from geonlplify.places import Level

#: Words that name a kind of division, and the level that each most often means.
DIVISION_WORDS: dict[str, Level] = {
    "state": "state",
    "province": "state",
    "region": "state",
    "prefecture": "state",
    "governorate": "state",
    "oblast": "state",
    "krai": "state",
    "canton": "state",
    "voivodeship": "state",
    "emirate": "state",
    "department": "state",
    "division": "state",
    "county": "county",
    "district": "county",
    "parish": "county",
    "regency": "county",
    "municipality": "county",
    "borough": "county",
}
#: Those that are read as a cue in a text. "Boston Department" is an office.
TYPE_WORDS: dict[str, Level] = {
    **{
        word: level
        for word, level in DIVISION_WORDS.items()
        if word not in ("department", "division")
    },
    "city": "city",
    "town": "city",
    "township": "city",
    "village": "city",
    "island": "region",
}

DIRECTIONS = words_of(
    """north south east west northern southern eastern western central centre center northeast
    northwest southeast southwest northeastern northwestern southeastern southwestern upper lower
    middle far mid greater coastal rural downtown upstate mainland metro norte sur sul este oeste
    centro nord sud est ouest"""
)
DETERMINERS = words_of(
    """the a an this that these those its their his her our my your each every any no some another
    all both several many two three four five"""
)
PREPOSITIONS = words_of(
    """in at on to from of for with by into across over near around through throughout toward
    towards against between within outside inside off via about after along among behind beyond
    like than including upon under without"""
)
PRONOUNS = words_of("i you he she it we they there here")
CONJUNCTIONS = words_of(
    "and or but nor as if when while because since so that which who where whether though until"
)
#: Verbs and adverbs that follow a subject, and that seldom are nouns.
AFTER_SUBJECT = words_of(
    """is are was were has have had will would can could should shall may might must does do did
    says said needs faces sends gets takes makes remains continues declares confirms announces
    suffers offers bans warns prepares braces begins sent took made got gave now today tonight
    yesterday tomorrow also still again too just last next this these right already alone"""
)
CLOSED_WORDS = DETERMINERS | PREPOSITIONS | PRONOUNS | CONJUNCTIONS | AFTER_SUBJECT
#: A name after one of these is most likely a place.
LOCATIVES = words_of("in near at from to outside across around toward towards into through over")
#: The commonest words of other languages in Latin letters that English does not share.
FOREIGN_WORDS = words_of(
    """de del la las el los en y que por para con una un es se al su lo mas tras hay muy da das dos
    em na nas nao com um uma os ao di il della delle nel nella che gli e le les des du et est dans
    sur au aux une pour der und ist von den dem im mit ein eine nach bei auf het een van voor zijn
    ang ng sa mga po lang naman yang dan ke dari untuk ini ville villa citta ciudad cidade pais"""
)

#: The words of countries' titles, each as it is written in full.
_OFFICIAL_WORDS = {
    **{
        word: word
        for word in """republic kingdom federation emirate democratic people s islamic federal
        federated states state plurinational bolivarian socialist arab united sar rb""".split()
    },
    **{"rep": "republic", "dem": "democratic", "fed": "federated", "sts": "states"},
    "peoples": "people s",
}

WORDS = WordClasses(
    determiners=DETERMINERS,
    prepositions=PREPOSITIONS,
    function_words=CONJUNCTIONS | AFTER_SUBJECT,
    definite_articles=words_of("the"),
    coordinators=words_of("and"),
    genitives=words_of("of"),
    inside=words_of("in"),
    locatives=LOCATIVES,
    pairings=words_of("and or nor to vs v versus"),
    bearings=words_of("north south east west upper lower northeast northwest southeast southwest"),
    official_words=_OFFICIAL_WORDS,
    official_heads=words_of("republic kingdom federation emirate plurinational federated sar rb"),
    landforms=words_of(
        """street st avenue ave road rd boulevard blvd lane parkway pkwy highway hwy freeway
        expressway motorway turnpike square terrace trail creek brook lake lakes
        glacier volcano peak ridge bluff canyon gorge dam reservoir canal desert plateau basin
        mountain ranges rivers peninsula forest reef trench fault"""
    ),
    name_leads=words_of("mount mt lake loch cape river"),
    of_leads=words_of(
        "gulf bay sea strait straits cape battle treaty duke duchess earl prince princess"
    ),
    lineages=words_of(
        """strain strains variant variants lineage serotype genotype clade ebolavirus fever syndrome
        encephalitis haemorrhagic hemorrhagic"""
    ),
    eponyms=words_of(
        """marburg norwalk coxsackie oropouche bundibugyo sindbis akabane kunjin menangle"""
    ),
    disease_verbs=words_of("kills infects sickens spreads mutates"),
    mountain_words=words_of(
        """erupts erupted erupting eruption eruptions spews lava ash crater slopes climb
        climbs climbed climbing climber climbers"""
    ),
    possessives=words_of("s"),
    directions=DIRECTIONS,
    types=TYPE_WORDS,
    divisions=DIVISION_WORDS,
    institutions=words_of("university"),
    first_names=FIRST_NAMES,
    surnames=SURNAMES,
    weak_storms=words_of("storm"),
    storm_adjectives=words_of("tropical"),
    tag_links=words_of("for"),
    code_topics=words_of("wx"),
    foreign=FOREIGN_WORDS,
    short_words=words_of(
        """act ad ai al am an as at be by do ex go he hi id if in is it ma me my no of oh ok on or
        pa pm so to tv up us we"""
    ),
    homonyms=words_of(
        """turkey turkeys chili jersey guinea polish chad bologna cologne champagne java phoenix
        buffalo salmon mocha fez reunion bikini cashmere denim marathon"""
    ),
    storms=words_of(
        """hurricane hurricanes typhoons cyclones typhoon cyclone superstorm huracan tifon ciclon
        bagyo bagyong"""
    ),
    nature=words_of(
        """pacific atlantic mediterranean arctic gulf delta coast valley plains republic oriental
        march august"""
    ),
    foreign_locatives=words_of("en a ad in em sa di ke bei nach"),
    speech=words_of("""speak speaks speaking spoke learn learns learning teach teaches fluent"""),
    diseases=words_of(
        """virus viruses disease fever encephalitis syndrome haemorrhagic hemorrhagic strain
        strains variant variants lineage serotype genotype clade ebolavirus"""
    ),
    namesakes=words_of(
        """river ocean sea strait mountains times herald tribune gazette chronicle telegraph
        examiner inquirer enquirer sentinel courier"""
    ),
    papers=words_of(
        """post daily star sun mail press review register independent journal mercury observer
        express standard news television radio broadcasting dispatch monitor globe echo advertiser
        bulletin record leader reporter guardian magazine weekly geographic insider spectator
        citizen insight morning evening"""
    ),
    homonym_nouns=words_of(
        """farm farms farmer farmers flock flocks meat dinner sandwich breast producers production
        industry growers barn barns plant poults operation herd herds sales supply supplies shortage
        recipe recipes leftovers burger burgers bacon legs eggs chicks hens processor processing
        hunting hunters season gravy stuffing cows cattle"""
    ),
    topics=words_of(
        """eq flood floods flooding flooded fire fires wildfire wildfires bushfire bushfires quake
        earthquake storm storms tornado hurricane typhoon cyclone rain rains snow drought haze smoke
        heat heatwave tsunami blast explosion shooting crash outbreak weather wx relief rescue help
        helps aid pray strong safe alert alerts news traffic roads police politics pol poli leg gov
        votes evac evacuation emergency update updates terremoto temblor sismo seisme gempa lindol
        inundacion inundaciones alluvione enchente inondation banjir baha incendio incendie huracan
        lluvias meteo allerta alerta fuerza forza ayuda bangon"""
    ),
    titles=words_of(
        """mr mrs ms miss dr prof sir lady lord president senator sen gov governor rep mayor judge
        chief sheriff sgt lt capt col gen officer detective det rev pastor coach minister secretary
        chairman director spokesman spokeswoman attorney commissioner councilman superintendent
        prince princess queen king pope uncle aunt"""
    ),
)
