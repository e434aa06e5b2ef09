"""Italian's closed classes of words, model-written, as keys (see `key_of`)."""

from geonlplify.lang import load
from geonlplify.lang.first_names import FIRST_NAMES
from geonlplify.lang.word_classes import WordClasses, terms_of, words_of
from geonlplify.places import Level

HOMELANDS = {"IT": 1.2, "CH": 0.4, "SM": 0.4}
_TYPES: dict[str, Level] = {
    **dict.fromkeys("regione cantone governatorato".split(), "state"),
    **dict.fromkeys("provincia contea distretto".split(), "county"),
    **dict.fromkeys("citta cittadina comune villaggio localita frazione".split(), "city"),
    "isola": "region",
}

WORDS = WordClasses(
    definite_articles=words_of("il lo la i gli le l"),
    determiners=words_of(
        """il lo la i gli le l un uno una questo questa questi queste quel quello quella mio mia tuo
        tua suo sua suoi sue nostro nostra loro ogni tutto tutta tutti tutte altro altra altri altre
        molti molte alcuni alcune due tre"""
    ),
    inside=words_of("in nel nello nella nei negli nelle nell"),
    locatives=words_of("a ad da dal dallo dalla dai dagli dalle dall verso presso tra fra"),
    genitives=words_of("di d del dello della dei degli delle dell"),
    prepositions=words_of(
        """a ad al allo alla ai agli alle all da dal dallo dalla dai dagli dalle dall di d del dello
        della dei degli delle dell in nel nello nella nei negli nelle nell su sul sullo sulla sui
        sugli sulle sull con per tra fra verso presso contro dopo senza sotto secondo"""
    ),
    coordinators=words_of("e ed o"),
    function_words=words_of(
        """e ed o ne ma che chi cui come quando dove perche se anche sono era sara stata ha hanno ho
        aveva va puo deve non gia molto piu meno oggi ieri ora qui cosi bene solo sempre ancora poi
        si mi ti ci vi io tu lui lei noi voi cosa"""
    ),
    short_words=words_of("ad ai al ci da di ed fa ha ho il in io la le lo ma me mi ne no se si su"),
    directions=words_of("nord sud est ovest centro"),
    types=_TYPES,
    leading_types=frozenset(_TYPES),
    divisions={**_TYPES, "stato": "state"},
    first_names=FIRST_NAMES
    | words_of(
        """aldo alessandra alessandro alessio angelino angelo beppe carlo chiara claudio daniele
        dario davide domenico elena emanuele enrico enzo fabio fabrizio federica federico filippo
        francesca francesco franco gabriele giacomo gianfranco gianluca gianni giorgia giorgio
        giovanni giulia giuliano giulio giuseppe guido lorenzo luca luciano luigi marco mario
        massimo matteo maurizio mauro michele nicola paola paolo piero pietro raffaele renato
        riccardo roberto romano salvatore sergio silvio simone stefano umberto valentino vincenzo
        vittorio"""
    ),
    titles=words_of(
        """sig signor signora dott dottor prof professor on onorevole presidente premier ministro
        sindaco governatore senatore deputato assessore generale giudice papa re regina principe
        don padre monsignor cardinale san santa sant famiglia"""
    ),
    reporting=words_of("secondo detto dice dichiarato afferma spiega spiegato annuncia aggiunto"),
    landmarks=words_of(
        """via viale corso piazza piazzale largo ponte stazione hotel palazzo liceo stadio fiume
        lago mar mare oceano golfo stretto canale monte vulcano trattato protocollo convenzione"""
    ),
    teams=words_of("fc ac as ss us real atletico inter juve juventus bayern virtus radio"),
    nature=words_of("pacifico atlantico mediterraneo adriatico golfo"),
    speech=words_of("parla parlano parlare parlo imparare lingua tradotto"),
    storms=words_of("uragano uragani ciclone tifone supertifone tempesta"),
    storm_adjectives=words_of("tropicale"),
    diseases=words_of(
        "virus influenza febbre peste malattia morbo sindrome encefalite ceppo variante"
    ),
    fixed_terms=terms_of(
        """Nilo occidentale, valle del Rift, Crimea-Congo, cimice asiatica, pastore tedesco,
        montagne russe, insalata russa, roulette russa, zuppa inglese, pan di Spagna, fico d'India,
        Unione europea, Commissione europea, Parlamento europeo, Unione africana, Unione Sovietica,
        Nazioni Unite, Casa Bianca, Croce Rossa, Forza Italia, Fratelli d'Italia, Italia Viva,
        Italia dei Valori, Banca d'Italia, Giro d'Italia, Coppa Italia, Telecom Italia, Italia 1,
        Europa League, Accordo di Parigi, Santa Sede, La Stampa, La Repubblica"""
    ),
    topics=words_of(
        """terremoto sisma scossa alluvione incendio incendi maltempo pioggia neve meteo allerta
        emergenza forza aiuto aiuti sos"""
    ),
).with_hashtags_of(load("en").words)
