"""Labelled texts for the recogniser, in one convention, with altered copies."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import numpy as np
from babel import Locale
from corpora import read_spans
from gazetteer_build.drafts import read_curated, split_list

from geonlplify.gazetteer import world
from geonlplify.lang.en import LANGUAGE as ENGLISH
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.first_names import FIRST_NAMES, SURNAMES
from geonlplify.places import LEVELS, Place
from geonlplify.text.folding import key_of

PLACE, PERSON, ORGANISATION, OTHER, UNSURE, DEMONYM, CIVIC_BODY = range(1, 8)
_LABELS = {
    **dict.fromkeys(["Country", "State", "City/town", "County", "Island", "Continent"], PLACE),
    **dict.fromkeys(["District", "Neighborhood", "LOC", "location", "GPE"], PLACE),
    **dict.fromkeys(["PER", "person", "PERSON"], PERSON),
    **dict.fromkeys(["ORG", "group", "corporation"], ORGANISATION),
    **dict.fromkeys(["MISC", "Human-made Point-of-Interest", "Other locations"], UNSURE),
    **dict.fromkeys(["Natural Point-of-Interest", "Road/street", "FAC", "EVENT"], UNSURE),
    "NORP": DEMONYM,
}
# In the name of such a body, the place is a place: "Houston Police" can be "Lagos Police".
CIVIC = re.compile(
    r"\b(police|pd|fire|sheriff|department|dept|county|city|council|government|govt|ministry|cross"
    r"|crescent|health|emergency|army|navy|guard|forces?|school|schools|hospital|medical|airport"
    r"|court|agency|authority|office|service|services|district|parliament|senate|house|embassy"
    r"|commission|board|bureau|legislature|patrol|state|zoo|marathon|flood|disaster|relief)\b",
    re.IGNORECASE,
)
PERSONAL = FIRST_NAMES | SURNAMES
#: Given names that no list has.
_UNLISTED = "Oluwatobi Yanelis Thandeka Keoni Marisleidy Anahera Dawit Nomvula Yeferson".split()
VERBS = """announces approves awaits bans battles begins blocks braces cancels confirms counts cuts
declares extends faces fights gets imposes issues lifts mourns orders plans prepares recovers
reopens reports seeks sees sends shuts suffers urges warns""".split()
WESTERN = {"US", "CA", "AU", "GB", "FR", "DE", "IT", "ES"}


class Example(NamedTuple):
    text: str
    #: The start, end and label of each entity, in order.
    entities: list[tuple[int, int, int]]
    corpus: str
    #: The position of the original example, which its altered copies share.
    source: int = 0


def read_examples(folder: Path, model_labelled: Path) -> list[Example]:
    records = [
        (corpus, record["text"], record["spans"] + record.get("other_entities", []))
        for corpus in ("idrisi_r", "btc", "wnut17", "wikigold")
        for record in read_spans(folder, corpus, "train")
    ]
    with model_labelled.open(encoding="utf-8") as lines:
        records += [(row["corpus"], row["text"], row["entities"]) for row in map(json.loads, lines)]
    examples = []
    for source, (corpus, text, spans) in enumerate(records):
        entities = []
        for span in spans:
            label = _LABELS.get(span["type"], OTHER)
            is_civic = CIVIC.search(text, span["start"], span["end"])
            label = CIVIC_BODY if is_civic and label in (ORGANISATION, UNSURE) else label
            entities.append((span["start"], span["end"], label))
        examples.append(Example(text, sorted(entities), corpus, source))
    return examples


@cache
def towns() -> list[Place]:
    """American towns, which share so many names with people, and as many from elsewhere."""
    gazetteer = world()
    is_town = (gazetteer.level == LEVELS.index("city")) & (gazetteer.population > 1500)
    is_american = gazetteer.country == gazetteer.country_codes.index("US")
    rows = np.flatnonzero(is_town & is_american).tolist()
    rows += random.Random(0).sample(np.flatnonzero(is_town & ~is_american).tolist(), len(rows))
    return [gazetteer.place(row) for row in rows]


@cache
def surnames() -> list[str]:
    """Many towns are named after people, but nobody is named after Peru, Indiana."""
    names = [town.name for town in towns() if town.country_code == "US" and town.name.isalpha()]
    names = [n for n in names if all(each.prior < 5.8 for each in world().meanings(key_of(n)))]
    return names + [name.title() for name in sorted(SURNAMES)] * (len(names) // 2 // len(SURNAMES))


@cache
def namesake_towns() -> list[str]:
    """Towns that bear a person's whole name, such as Benito Juárez."""
    rows = np.flatnonzero(world().population > 5000).tolist()
    names = (world().place(row).name for row in rows)
    return [name for name in names if " " in name and key_of(name.split()[0]) in FIRST_NAMES]


@cache
def famous_names() -> list[str]:
    gazetteer = world()
    is_large = gazetteer.population > np.where(
        gazetteer.level == LEVELS.index("city"), 400_000, 1_000_000
    )
    is_known = is_large & gazetteer.replaces & (gazetteer.level != LEVELS.index("county"))
    places = map(gazetteer.place, np.flatnonzero(is_known).tolist())
    copies = {"country": 4}
    return [
        place.name
        for place in places
        for _ in range(copies.get(place.level, 3 if place.country_code in WESTERN else 1))
        if key_of(place.name) not in PERSONAL
    ]


def _common_nouns() -> list[str]:
    """Each as often as the root of its frequency, so that the common ones are met."""
    words = lexicon()
    return [
        word
        for word, uses in zip(words.words, words.lower.tolist(), strict=True)
        if word in words.nominal and word in words.everyday and word not in ENGLISH.words.topics
        for _ in range(int(uses**0.5))
    ]


def _commonwealth() -> tuple[list[str], list[str]]:
    """The states of Australia and Canada, with Australia's codes; and small towns."""
    gazetteer = world()
    countries = [gazetteer.country_codes.index(code) for code in ("AU", "CA", "NZ")]
    rows = np.flatnonzero(np.isin(gazetteer.country, countries)).tolist()
    places = list(map(gazetteer.place, rows))
    states = [place for place in places if place.level == "state" and place.country_code != "NZ"]
    codes = [state.code for state in states if state.country_code == "AU" and state.code]
    small = [place.name for place in places if place.level == "city"]
    return [state.name for state in states] + codes, [n for n in small if key_of(n) not in PERSONAL]


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether an entity is one word, with no other capitalised word beside it."""
    has_neighbour = re.search(r"[A-Z][\w.]* $|[@#]$", text[:start]) or re.match(
        r" [A-Z]", text[end:]
    )
    return text[start:end].isalpha() and not has_neighbour


def written_examples(rng: random.Random, copies: int = 60) -> Iterator[Example]:
    """The sentences of templates.txt, filled in."""
    abbreviations = {
        code[3:]: alias
        for code, _, aliases, _ in read_curated("states")
        for alias in split_list(aliases)[::-1]
        if alias.endswith(".")
    }
    by_state = defaultdict(list)
    for town in towns():
        if town.country_code == "US" and town.county and town.state:
            by_state[town.state].append(town)
    first_names, states = sorted(FIRST_NAMES), list(by_state)
    countries = [
        world().place(row) for row in world().country_rows.tolist() if world().replaces[row]
    ]
    translations = [
        Locale(language).territories for language in ("es", "pt", "it", "fr", "de", "id")
    ]
    is_city = (
        (world().level == LEVELS.index("city")) & (world().population > 150_000) & world().replaces
    )
    rows = np.flatnonzero(is_city).tolist()
    cities = [world().place(row) for row in rows]
    cities += 4 * [city for city in cities if city.country_code in WESTERN]
    is_large = (world().level == LEVELS.index("city")) & (world().population > 60_000)
    english = [
        city
        for city in map(world().place, np.flatnonzero(is_large).tolist())
        if city.country_code in ENGLISH.homelands and key_of(city.name) not in PERSONAL
    ]
    provinces, outback = _commonwealth()
    demonyms = [country.demonym for country in countries if country.demonym]
    mastheads = [[place.name for place in each] for each in (english, cities, states, countries)]
    mastheads.append(demonyms)
    papers, topics = sorted(ENGLISH.words.papers), _common_nouns()
    for source, (template,) in enumerate(read_curated("templates") * copies):
        state = rng.choice(states)
        nearby = (
            by_state[state]
            if re.search("{(abbr|code|state)", template) or rng.random() < 0.7
            else towns()
        )
        text, entities = "", []
        for literal, slot, *_ in Formatter().parse(template):
            entities += [
                (len(text) + m.start(), len(text) + m.end(), PLACE)
                for m in re.finditer(r"U\.S\.", literal)
            ]
            text += literal
            if slot:
                town = max(
                    rng.choices(nearby, k=rng.choice([1, 2, 30])), key=lambda town: town.population
                )
                county = rng.choice(by_state[state]).county.name
                filling, label = {
                    "town": (town.name, PLACE),
                    "TOWN": (town.name.upper(), PLACE),
                    "county": (county, PLACE),
                    "shire": (county.rpartition(" ")[0], PLACE),
                    "state": (state.name, PLACE),
                    "abbr": (abbreviations.get(state.code, state.name), PLACE),
                    "code": (state.code, PLACE),
                    "country": (rng.choice(countries).name, PLACE),
                    "city": (rng.choice(cities).name, PLACE),
                    "place": (
                        rng.choice(rng.choice([cities, cities, countries, states])).name,
                        PLACE,
                    ),
                    "pays": (rng.choice(translations)[rng.choice(countries).country_code], PLACE),
                    "homonym": (
                        rng.choice(["Turkey", "Turkey", "Chad", "Guinea", "Java", "Phoenix"]),
                        PLACE,
                    ),
                    "english": (rng.choice(english).name, PLACE),
                    "province": (rng.choice(provinces), PLACE),
                    "outback": (rng.choice(outback), PLACE),
                    "masthead": (rng.choice(rng.choice(mastheads)), ORGANISATION),
                    "paper": (rng.choice(papers).title(), ORGANISATION),
                    "topic": (rng.choice(topics).title(), ORGANISATION),
                    "verb": (rng.choice(VERBS), 0),
                    "Verb": (rng.choice(VERBS).title(), 0),
                    "noun": (rng.choice(topics), 0),
                    "Noun": (rng.choice(topics).title(), 0),
                    "first": (rng.choice(first_names).title(), PERSON),
                    "person": (rng.choice(namesake_towns()), PERSON),
                    "given": (rng.choice(rng.choice([surnames(), _UNLISTED])), PERSON),
                    "last": (rng.choice(surnames()), PERSON),
                    "other": (rng.choice(surnames()), OTHER),
                }[slot]
                filling = filling.replace(" ", "") if text.endswith("#") else filling
                entities += [(len(text), len(text) + len(filling), label)] * bool(label)
                text += filling
        yield Example(text, entities, "templates", source)


def altered_copies(examples: list[Example], rng: random.Random) -> Iterator[Example]:
    """Copies in another case, and with small towns for places and for people's surnames."""

    def rename(old: str, label: int) -> str:
        if not re.fullmatch(r"[A-Z][a-z]+( [A-Z][a-z]+)?", old) or CIVIC.search(old):
            return old
        if label == PERSON and " " in old and rng.random() < 0.3:
            return re.sub(r"^\w+", rng.choice(towns()).name.split()[0], old)
        if label == PERSON:
            return re.sub(r"\w+$", rng.choice(surnames()), old)
        return rng.choice(towns()).name if label == PLACE and rng.random() < 0.5 else old

    for example in examples:
        for change, share in (str.lower, 0.15), (str.upper, 0.05), (_headline, 0.2):
            if rng.random() < share and len(changed := change(example.text)) == len(example.text):
                yield example._replace(text=changed)
        has_person = any(label == PERSON for *_, label in example.entities)
        if rng.random() < (0.8 if has_person else 0.3):
            text, entities, done = "", [], 0
            for start, end, label in example.entities:
                if start >= done:
                    text += example.text[done:start]
                    new = rename(example.text[start:end], label)
                    # "Canada said" is about a place, however much it reads like "Smith said".
                    if (
                        label == PERSON
                        and stands_alone(example.text, start, end)
                        and rng.random() < 0.4
                    ):
                        new, label = rng.choice(famous_names()), PLACE
                    entities.append((len(text), len(text) + len(new), label))
                    text, done = text + new, end
            if (text := text + example.text[done:]) != example.text:
                yield example._replace(text=text, entities=entities)


def _headline(text: str) -> str:
    return re.sub(r"(?<![\w'’#@/.])[a-z](?=\w{2})", lambda letter: letter[0].upper(), text)
