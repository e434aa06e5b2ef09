"""The HTTP side of Photon: geopy over a cached, paced and retrying session."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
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
from requests_cache import CachedSession
from urllib3 import Retry

from geonlplify.geocoding import GeocoderError
from geonlplify.geocoding.photon import PUBLIC_URL, Feature, Photon
from geonlplify.text.folding import key_of

_HITS = 15


class _PacedAdapter(HTTPAdapter):
    """Lies below the cache, so only real requests wait."""

    _lock = threading.Lock()
    _last_request = -float("inf")

    def __init__(self, delay: float, retries: Retry) -> None:
        super().__init__(max_retries=retries)
        self._delay = delay

    def send(self, *args: Any, **kwargs: Any) -> Response:
        with self._lock:
            time.sleep(max(0, _PacedAdapter._last_request + self._delay - time.monotonic()))
            _PacedAdapter._last_request = time.monotonic()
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
def connect(settings: Photon) -> Iterator[Callable[[str], list[Feature]]]:
    """A function from a name to the server's hits."""
    address = urlsplit(settings.url)
    with _open_session(settings) as session:
        client = geopy.Photon(
            scheme=address.scheme,
            domain=address.netloc + address.path.rstrip("/").removesuffix("/api"),
            timeout=settings.timeout,
            user_agent=f"geonlplify/{version('geonlplify')}",
            adapter_factory=lambda **defaults: _SessionAdapter(session, **defaults),
        )

        def search(name: str) -> list[Feature]:
            try:
                hits = client.geocode(name, exactly_one=False, language="en", limit=_HITS)
            except GeopyError as error:
                reason = " ".join(str(error).split())[:200]
                raise GeocoderError(
                    f"Photon at {settings.url} gave no usable answer for {name!r} ({reason}). "
                    "Its earlier answers are cached, so a rerun goes on from here."
                ) from error
            return [hit.raw for hit in hits or []]

        yield search


def _open_session(settings: Photon) -> CachedSession:
    path = Path(settings.cache or user_cache_path("geonlplify") / "photon").expanduser()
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
        except sqlite3.DatabaseError as error:
            raise GeocoderError(f"the cache {str(path)!r} cannot be used: {error}") from error
    retries = Retry(
        total=settings.retries,
        status_forcelist=(429, 500, 502, 503, 504),
        backoff_factor=0.5,
        retry_after_max=120,
        raise_on_status=False,
    )
    is_public = urlsplit(settings.url).hostname == urlsplit(PUBLIC_URL).hostname
    adapter = _PacedAdapter(float(is_public) if settings.delay is None else settings.delay, retries)
    session.mount("http://", adapter)
    session.mount("https://", adapter)
    return session


def _cache_key(request: Any, **_: Any) -> str:
    """ "São Paulo" and "SAO PAULO" are one question, as they are to Photon."""
    address = urlsplit(request.url)
    return f"{address.netloc}{address.path} {key_of(parse_qs(address.query)['q'][0])}"


def _is_an_answer(response: Response) -> bool:
    """A maintenance page comes with status 200 too."""
    try:
        return _is_photons(response.json())
    except ValueError:
        return False


def _is_photons(answer: Any) -> bool:
    try:
        hits = answer["features"]
        return isinstance(hits, list) and all(
            isinstance(hit["properties"], dict) and len(hit["geometry"]["coordinates"]) == 2
            for hit in hits
        )
    except (KeyError, TypeError):
        return False
