"""The HTTP side of Photon: geopy over a cached, paced and retrying session."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import geopy
from filelock import FileLock
from geopy.adapters import RequestsAdapter
from geopy.exc import GeocoderParseError, GeopyError
from platformdirs import user_cache_path
from requests import Response
from requests.adapters import HTTPAdapter
from requests.utils import get_auth_from_url, urldefragauth
from requests_cache import CachedSession
from urllib3 import Retry

from geonlplify.geocoding import GeocoderError
from geonlplify.text.folding import key_of

_HITS = 15
#: The properties that geopy and we read. Photon leaves out those that have no value.
_TEXT_PROPERTIES = (
    "name osm_key osm_value type countrycode country state county city street housenumber postcode"
).split()


class _PacedAdapter(HTTPAdapter):
    """Lies below the cache, so only real requests wait."""

    _lock = threading.Lock()
    _last_request = -float("inf")

    def __init__(self, delay: float, retries: int) -> None:
        wait_turn = self._wait_turn

        # urllib3 retries within one `send`, and copies a Retry by its class alone.
        class PacedRetry(Retry):
            def sleep(self, response: Any = None) -> None:
                super().sleep(response)
                wait_turn()

        super().__init__(
            max_retries=PacedRetry(
                total=retries,
                status_forcelist=(429, 500, 502, 503, 504),
                backoff_factor=0.5,
                retry_after_max=120,
                raise_on_status=False,
            )
        )
        self._delay = delay

    def _wait_turn(self) -> None:
        with self._lock:
            time.sleep(max(0, _PacedAdapter._last_request + self._delay - time.monotonic()))
            _PacedAdapter._last_request = time.monotonic()

    def send(self, *args: Any, **kwargs: Any) -> Response:
        self._wait_turn()
        response = super().send(*args, **kwargs)
        for header in "Vary", "Cache-Control":  # a place stays where it is, whatever a proxy says
            response.headers.pop(header, None)
        return response


class _SessionAdapter(RequestsAdapter):
    def __init__(self, session: CachedSession, **settings: Any) -> None:
        super().__init__(**settings)
        self.session = session

    def get_json(self, *args: Any, **kwargs: Any) -> Any:
        answer = super().get_json(*args, **kwargs)
        if not _is_photons(answer):
            raise GeocoderParseError("its JSON is not a list of places")
        return answer


@contextmanager
def connect(
    url: str, *, cache: str | PathLike[str] | None, delay: float, timeout: float, retries: int
) -> Iterator[Callable[[str, str], list[dict[str, Any]]]]:
    """A function from a name and a language's code to the server's hits."""
    # Credentials travel in a header, so that no error, log or cache key repeats them.
    credentials, url = get_auth_from_url(url), urldefragauth(url)
    address = urlsplit(url)
    with _open_cache(cache) as session:
        session.auth = credentials if any(credentials) else None
        for scheme in "http://", "https://":
            session.mount(scheme, _PacedAdapter(delay, retries))
        client = geopy.Photon(
            scheme=address.scheme,
            domain=address.netloc + address.path.rstrip("/").removesuffix("/api"),
            timeout=timeout,
            user_agent=f"geonlplify/{version('geonlplify')}",
            adapter_factory=lambda **defaults: _SessionAdapter(session, **defaults),
        )

        def search(name: str, language: str) -> list[dict[str, Any]]:
            try:
                hits = client.geocode(name, exactly_one=False, language=language, limit=_HITS)
            except GeopyError as error:
                reason = " ".join(str(error).split())[:200]
                raise GeocoderError(
                    f"Photon at {url} gave no usable answer for {name!r} ({reason}). "
                    "Its earlier answers are cached, so a rerun goes on from here."
                ) from error
            return [hit.raw for hit in hits or []]

        yield search


def _open_cache(cache: str | PathLike[str] | None) -> CachedSession:
    path = Path(cache or user_cache_path("geonlplify") / "photon").expanduser()
    path = path / "photon" if path.is_dir() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite does not wait for another process while it switches a new file to write-ahead mode.
    with FileLock(f"{path}.lock"):
        try:
            session = CachedSession(
                path,
                serializer="json",
                wal=True,
                busy_timeout=60_000,
                filter_fn=_is_an_answer,
                key_fn=_cache_key,
            )
            _forget_credentials(session)
        except sqlite3.DatabaseError as error:
            raise GeocoderError(f"the cache {str(path)!r} cannot be used: {error}") from error
    return session


def _forget_credentials(session: CachedSession) -> None:
    """Caches of version 1.0 hold an address's user and password in their keys and URLs."""
    responses = session.cache.responses
    for key in [key for key in responses if "@" in key.partition("/")[0]]:
        response = responses[key]
        response.url = response.request.url = urldefragauth(response.url)
        responses[_cache_key(response.request)] = response
        del responses[key]


def _cache_key(request: Any, **_: Any) -> str:
    """ "São Paulo" and "SAO PAULO" are one question, as they are to Photon."""
    address = urlsplit(request.url)
    query = parse_qs(address.query)
    name, language = query.get("q", [""])[0], query.get("lang", ["en"])[0]  # a redirect has none
    key = f"{address.netloc}{address.path} {key_of(name)}"
    return key if language == "en" else f"{key} ({language})"


def _is_an_answer(response: Response) -> bool:
    """A maintenance page comes with status 200 too."""
    try:
        return _is_photons(response.json())
    except ValueError:
        return False


def _is_photons(answer: Any) -> bool:
    try:
        hits = answer["features"]
        return isinstance(hits, list) and all(map(_is_a_hit, hits))
    except (AttributeError, KeyError, TypeError, ValueError):
        return False


def _is_a_hit(feature: Any) -> bool:
    tags = feature["properties"]
    longitude, latitude = feature["geometry"]["coordinates"]
    is_text = all(isinstance(tags.get(key, ""), str) for key in _TEXT_PROPERTIES)
    return is_text and "osm_key" in tags and abs(longitude) <= 180 and abs(latitude) <= 90
