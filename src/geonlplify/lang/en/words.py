"""Small closed classes of words, written for this project, as keys (see `key_of`)."""

from geonlplify.places import Level


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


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

DIRECTIONS = _words(
    """north south east west northern southern eastern western central centre center northeast
    northwest southeast southwest northeastern northwestern southeastern southwestern upper lower
    middle far mid greater coastal rural downtown upstate mainland metro norte sur sul este oeste
    centro nord sud est ouest"""
)
DETERMINERS = _words(
    """the a an this that these those its their his her our my your each every any no some another
    all both several many two three four five"""
)
PREPOSITIONS = _words(
    """in at on to from of for with by into across over near around through throughout toward
    towards against between within outside inside off via about after along among behind beyond
    like than including upon under without"""
)
PRONOUNS = _words("i you he she it we they there here")
CONJUNCTIONS = _words(
    "and or but nor as if when while because since so that which who where whether though until"
)
#: Verbs and adverbs that follow a subject, and that seldom are nouns.
AFTER_SUBJECT = _words(
    """is are was were has have had will would can could should shall may might must does do did
    says said needs faces sends gets takes makes remains continues declares confirms announces
    suffers offers bans warns prepares braces begins sent took made got gave now today tonight
    yesterday tomorrow also still again too just last next this these right already alone"""
)
#: English words that are also the code of a state or a country.
SHORT_WORDS = _words(
    "act ad ai al am an as at be by do ex go he hi id if in is it ma me my no of oh ok on or pa pm"
    " so to tv up us we"
)
#: Well-known places that are something else in lower case, though the corpora seldom show it.
HOMONYMS = _words(
    "turkey turkeys chili jersey guinea polish chad bologna cologne champagne"
    " java phoenix buffalo salmon mocha fez reunion bikini cashmere denim marathon"
)
STORM_WORDS = _words(
    "hurricane hurricanes typhoons cyclones typhoon cyclone"
    " superstorm huracan tifon ciclon bagyo bagyong"
)
#: Towns whose names, standing alone, mean a sea or a landform.
NATURE_WORDS = _words("pacific atlantic mediterranean arctic gulf delta coast valley plains")
#: The words for "in" and "at" that other languages put before a town.
LOCATIVES = _words("en a ad in em sa di ke bei nach")
SPEECH_WORDS = _words("speak speaks speaking spoke learn learns learning teach teaches fluent")
DISEASE_WORDS = _words(
    "virus viruses disease fever encephalitis syndrome strain variant haemorrhagic hemorrhagic"
)
#: A name directly before one of these is the name of a water or a newspaper.
NAMESAKE_WORDS = _words(
    """river ocean sea strait mountains times herald tribune gazette chronicle telegraph examiner
    inquirer enquirer sentinel courier"""
)
#: These name a newspaper too, where the text around them agrees.
PAPER_WORDS = _words(
    """post daily star sun mail press review register independent journal mercury observer express
    standard news television radio broadcasting dispatch monitor globe echo advertiser bulletin
    record leader reporter guardian magazine weekly geographic insider spectator citizen"""
)
#: After one of these homonyms, these words settle that it is no place: "Turkey Farm".
HOMONYM_NOUNS = _words(
    """farm farms farmer farmers flock flocks meat dinner sandwich breast producers production
    industry growers barn barns plant poults operation herd herds"""
)
#: What hashtags join to a place's short code, as in #qldfloods and #RescuePH.
TOPIC_WORDS = _words(
    """flood floods flooding flooded fire fires wildfire wildfires bushfire bushfires quake
    earthquake storm storms tornado hurricane typhoon cyclone rain rains snow drought haze smoke
    heat heatwave tsunami blast explosion shooting crash outbreak weather wx relief rescue help
    helps aid pray strong safe alert alerts news traffic roads police politics pol poli leg gov
    votes evac evacuation emergency update updates terremoto temblor sismo seisme gempa lindol
    inundacion inundaciones alluvione enchente inondation banjir baha incendio incendie huracan
    lluvias meteo allerta alerta fuerza forza ayuda bangon"""
)
#: The commonest words of other languages in Latin letters that English does not share.
FOREIGN_WORDS = _words(
    """de del la las el los en y que por para con una un es se al su lo mas tras hay muy da das dos
    em na nas nao com um uma os ao di il della delle nel nella che gli e le les des du et est dans
    sur au aux une pour der und ist von den dem im mit ein eine nach bei auf het een van voor zijn
    ang ng sa mga po lang naman yang dan ke dari untuk ini ville villa citta ciudad cidade pais"""
)
FIRST_NAMES = _words(
    """aaron abby abdul abigail adam adrian ahmad ahmed alan albert alberto alex alexander alexandra
    alexis alfred ali alice alicia alison allen allison alvin amanda amber amelia amy ana andre
    andrea andrew andy angela angelina anita ann anna anne annie anthony antonio april ariana arnold
    arthur ashley ashton audrey barack barbara barry becky ben benjamin bernard bernie beth betty
    beverly bill billy blake bob bobby bonnie boris brad bradley brandon brenda brent brett brian
    britney brooke bruce bruno bryan caleb calvin cameron carl carla carlos carmen carol caroline
    carolyn carrie casey catherine cathy charles charlie cheryl chloe chris christian christina
    christine christopher chuck cindy claire clara clarence clark claudia clayton clifford clint
    cody colin connie connor corey cory courtney craig crystal curtis cynthia dale dan dana daniel
    danielle danny darrell darren dave david dean debbie deborah debra demi denise dennis derek
    diana diane dick diego dominic don donald donna doris dorothy doug douglas drew duncan dustin
    dwight dylan earl ed eddie edgar eduardo edward edwin elaine eleanor elena elijah elizabeth ella
    ellen elmer emily emma eric erica erik erin ernest ethan eugene eva evan evelyn felix fernando
    frances francis frank fred frederick gabriel gail garrett gary gavin gene geoff george gerald
    gilbert gina glen glenn gloria gordon grace graham greg gregory hannah harold harry harvey
    hassan heather hector heidi helen henry herbert herman hillary holly howard hugh hugo hussein
    ian ibrahim imran irene irma isaac isabel ivan jack jackie jacob jacqueline jake james jamie jan
    jane janet janice jared jason javier jay jean jeff jeffrey jen jenna jennifer jenny jeremy
    jerome jerry jesse jessica jessie jesus jill jim jimmy joan joanna joanne jody joe joel joey
    john johnny jon jonathan jorge jose joseph josh joshua joyce juan judith judy julia julian julie
    justin kanye karen karl kate katherine kathleen kathryn kathy katie katrina katy kay kayla keith
    kelly ken kendall kenneth kenny kevin kim kimberly kirk kristen kristin kurt kyle lance larry
    laura lauren laurie lawrence leah lee leo leon leonard leroy leslie lewis liam lily linda
    lindsay lindsey lisa liz lloyd logan lois lori louis louise lucas lucy luis luke lynn malcolm
    manuel marc marco marcus margaret maria marie marilyn mario marion mark martha martin marvin
    mary mason matt matthew maureen maurice max megan melanie melissa melvin michael michele
    michelle miguel mike miley milton miranda mitch mitchell mitt mohamed mohammad mohammed molly
    monica morgan muhammad nancy naomi natalie natasha nathan neil nelson niall nicholas nick nicki
    nicolas nicole nigel nina noah nora norma norman oliver olivia omar oscar owen pablo pam pamela
    pat patricia patrick paul paula pedro peggy pete peter phil philip phillip phyllis pierre rachel
    rafael ralph randall randy ray raymond rebecca rex ricardo richard rick ricky rita rob robert
    roberto robin rodney roger roland ron ronald ronnie rosa rose ross roy ruby russell ruth ryan
    sally sam samantha samuel sandra sandy sara sarah scott sean sebastian selena sergio seth shane
    shannon sharon shawn sheila shelly sherry shirley simon sophia sophie spencer stacy stan stanley
    stella stephanie stephen steve steven stewart stuart sue susan suzanne sylvia tammy tanya tara
    taylor ted teresa terry theodore theresa thomas tiffany tim timothy tina toby todd tom tommy
    tony tracy travis trevor troy tyler valerie vanessa vernon veronica vicki victor vincent
    vladimir wade wallace walter wanda warren wayne wendy wesley william willie yolanda yvonne zach
    zachary zayn zoe"""
)
TITLES = _words(
    """mr mrs ms miss dr prof sir lady lord president senator sen gov governor rep mayor judge chief
    sheriff sgt lt capt col gen officer detective det rev pastor coach minister secretary chairman
    director spokesman spokeswoman attorney commissioner councilman superintendent prince princess
    queen king pope uncle aunt"""
)
