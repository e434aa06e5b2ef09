"""CrisisLex T6 and T26 (Olteanu et al., 2014 and 2015; MIT licence), and a split made from T26."""

import html
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from platformdirs import user_cache_path

from geonlplify.checks import require
from geonlplify.datasets import crisislex_hashes, files
from geonlplify.datasets.files import Location

HOME = "https://raw.githubusercontent.com/sajao/CrisisLex/master/data"

#: Each test event strikes a region that had another hazard in training.
NEW_HAZARD = {
    "2012_Colorado_wildfires": ("fire", "train"),
    "2012_Costa_Rica_earthquake": ("quake", "train"),
    "2012_Guatemala_earthquake": ("quake", "train"),
    "2012_Italy_earthquakes": ("quake", "train"),
    "2012_Philipinnes_floods": ("flood", "train"),
    "2012_Typhoon_Pablo": ("storm", "train"),
    "2013_Alberta_floods": ("flood", "train"),
    "2013_Queensland_floods": ("flood", "train"),
    "2013_Australia_bushfire": ("fire", "test"),
    "2013_Bohol_earthquake": ("quake", "test"),
    "2013_Colorado_floods": ("flood", "test"),
    "2013_Typhoon_Yolanda": ("storm", "test"),
}


class _Collection(NamedTuple):
    folder: str
    suffix: str
    columns: Mapping[str, str]
    hashes: Mapping[str, str]

    def load(self, path: Location | None, cache: Location | None) -> pd.DataFrame:
        if path is not None:
            return files.read_events(path, self._read, self.suffix)
        cache = user_cache_path("geonlplify") / "datasets" if cache is None else cache
        tables = (self._fetch(event, cache).assign(event=event) for event in self.hashes)
        return pd.concat(tables, ignore_index=True)

    def _read(self, path: Path) -> pd.DataFrame:
        return files.read_published(path, self.columns, quotes=True)

    def _fetch(self, event: str, cache: Location) -> pd.DataFrame:
        require("Downloading CrisisLex", "pooch")
        import pooch

        name = f"{self.folder}/{event}/{event}{self.suffix}"
        path = Path(pooch.create(cache, f"{HOME}/", registry={name: None}).fetch(name))
        try:
            table = self._read(path)
            if content_hash(table) != self.hashes[event]:
                raise ValueError("its hash differs")
        except ValueError as error:
            path.unlink()
            raise OSError(
                f"{HOME}/{name} is not the known data, and was not kept; try again, or give a path"
            ) from error
        return table


_T6 = _Collection(
    "CrisisLexT6",
    "-ontopic_offtopic.csv",
    {"tweet": "text", "label": "label", "tweet id": "tweet_id"},
    crisislex_hashes.T6,
)
_T26 = _Collection(
    "CrisisLexT26",
    "-tweets_labeled.csv",
    {
        "Tweet Text": "text",
        "Information Type": "label",
        "Informativeness": "informativeness",
        "Information Source": "info_source",
        "Tweet ID": "tweet_id",
    },
    crisislex_hashes.T26,
)


def load_crisislex_t6(
    path: Location | None = None, *, cache: Location | None = None
) -> pd.DataFrame:
    """Tweets of 6 crises, on or off topic. With no `path`, they are downloaded to `cache`."""
    return _T6.load(path, cache)


def load_crisislex_t26(
    path: Location | None = None, *, cache: Location | None = None
) -> pd.DataFrame:
    """Tweets of 26 crises, by information type. With no `path`, they are downloaded to `cache`."""
    return _T26.load(path, cache)


def load_new_hazard(path: Location | None = None, *, cache: Location | None = None) -> pd.DataFrame:
    """Same place, new hazard: T26's related, distinct tweets, labelled with their event's hazard.

    The column `split` trains on eight events, and tests on four later ones in the same regions.
    """
    tweets = _T26.load(path, cache)
    if "split" in tweets:
        return tweets
    present = set(tweets.get("event", ())) if "informativeness" in tweets else set()
    if missing := [event for event in NEW_HAZARD if event not in present]:
        raise ValueError(f"path must hold CrisisLexT26; {str(path)!r} lacks {', '.join(missing)}")
    events = pd.DataFrame(NEW_HAZARD.values(), list(NEW_HAZARD), ["label", "split"])
    related = tweets.loc[tweets["informativeness"].str.startswith("Related"), ["text", "event"]]
    table = related.join(events, on="event", how="inner")
    distinct = table[~table["text"].map(_wording).duplicated()]
    return distinct[["text", "label", "event", "split"]].reset_index(drop=True)


def _wording(tweet: str) -> str:
    """All but case, links and "RT @name:". This defines the data set's rows, so it is fixed."""
    plain = re.sub(r"(?:https?:|www\.)\S*", " ", html.unescape(tweet).casefold())
    return " ".join(re.sub(r"^(?:\s*rt\b:?\s*@\w+\s*:?)+", "", plain).split())


def content_hash(tweets: pd.DataFrame) -> str:
    """SHA-256 of the ids, labels and texts: their ASCII letters and digits, in any encoding."""
    rows = tweets["tweet_id"] + tweets["label"] + tweets["text"]
    return sha256(re.sub(r"[^A-Za-z0-9]", "", "".join(rows)).encode()).hexdigest()
