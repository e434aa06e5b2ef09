import json
import pickle
import runpy
import shutil
import sqlite3
import subprocess
import sys
import threading
import traceback
from base64 import b64encode
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

import geonlplify as geo
from geonlplify.places import Span


def hit(name, country, kind, value, longitude, latitude, key="place", **more):
    properties = {
        "name": name,
        "countrycode": country,
        "type": kind,
        "osm_key": key,
        "osm_value": value,
    }
    geometry = {"type": "Point", "coordinates": [longitude, latitude]}
    return {"type": "Feature", "geometry": geometry, "properties": properties | more}


HITS = {
    "china": [
        hit("China", "DE", "house", "restaurant", 13.4, 52.5, key="amenity"),
        hit("China", "CN", "country", "country", 105, 35),
    ],
    "mainz": [
        hit("Mainzac", "FR", "city", "village", 0.48, 45.56),
        hit("Mainz", "DE", "county", "city", 8.27, 50.0),
    ],
    "münchen": [hit("Munich", "DE", "city", "city", 11.58, 48.14)],
    "trypsin": [hit("Trypin", "UA", "city", "village", 30.0, 50.0)],
    "zzyq": [hit("Zzyq", "DE", "city", "hamlet", 11.0, 48.5, state="Bavaria")],
    "paris": [
        hit("Paris", "FR", "city", "city", 2.35, 48.85),
        hit("Paris", "US", "city", "town", -95.55, 33.66),
    ],
    "texas": [hit("Texas", "US", "state", "state", -98.5, 31.3)],
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        query = parse_qs(urlsplit(self.path).query)
        name = query["q"][0].lower()
        self.server.asked.append(name)
        self.server.authorization = self.headers["Authorization"]
        self.server.languages += query["lang"]
        assert self.headers["User-Agent"].startswith("geonlplify/")
        answer = json.dumps({"type": "FeatureCollection", "features": HITS.get(name, [])})
        status, body = (self.server.faults.pop(0) if self.server.faults else None) or (200, answer)
        if status is None:
            return
        self.send_response(status)
        self.send_header("Retry-After", "1" if status == 429 else "0")
        self.send_header(
            "Content-Type", "application/json" if body.startswith("{") else "text/html"
        )
        self.send_header("Vary", "*")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked, running.languages, running.faults = [], [], []
        running.url = f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def photon(server, tmp_path):
    return geo.Photon(url=server.url, cache=tmp_path / "photon.sqlite", retries=1)


@pytest.fixture(scope="module")
def nlp():
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": "GPE", "pattern": name.title()} for name in HITS]
    )
    return nlp


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("China", ("China", "country", "CN")),
        ("Mainz", ("Mainz", "city", "DE")),
        ("München", ("Munich", "city", "DE")),
        ("Paris, Texas", ("Paris", "city", "US")),
    ],
)
def test_the_hit_that_bears_the_name_is_joined_to_the_gazetteer(photon, nlp, name, expected):
    place = geo.find_places(f"Floods in {name}", recognizer=nlp, geocoder=photon)[0].place
    assert (place.name, place.level, place.country_code) == expected and place.geonames_id


def test_each_language_is_asked_in_one_that_the_server_has(server, photon):
    london = [hit("Londres", "GB", "city", "city", -0.13, 51.51)]
    server.faults = [answer(*london), answer(hit("London", "GB", "city", "city", -0.13, 51.51))]
    texts = ["Un incendie fait rage à Londres", "Hay un gran incendio en Londres", "Fire in London"]
    for _ in range(2):
        found = geo.find_places(texts, geocoder=photon)
        assert [mentions[0].place.name for mentions in found] == ["London"] * 3
    assert list(zip(server.asked, server.languages, strict=True)) == [
        ("londres", "fr"),
        ("london", "en"),
    ]


def test_a_name_is_cached_once_for_each_language(server, photon):
    texts = ["Un incendie fait rage à Paris", "A fire rages in Paris"]
    geo.find_places(texts * 2, geocoder=photon)
    assert server.asked == ["paris", "paris"] and server.languages == ["fr", "en"]


def resolve(name, photon):
    return photon.geocode([name], [[Span(0, len(name), name)]])[0][0].place


def answer(*hits):
    return 200, json.dumps({"features": hits})


def boundary(name, country, kind, *position, value="administrative"):
    return hit(name, country, kind, value, *position, key="boundary")


@pytest.mark.parametrize(
    ("feature", "level", "country", "is_known"),
    [
        (hit("Gulu", "UG", "county", "district", 32.4, 2.9), "county", "UG", True),
        (hit("Zzyq", "UG", "district", "district", 32.4, 2.9), "county", "UG", False),
        (hit("Turkana", "KE", "state", "county", 35.9, 3.5), "state", "KE", True),
        (hit("Bergamo", "IT", "county", "province", 9.75, 45.75), "county", "IT", True),
        (hit("Lombardy", "IT", "state", "region", 9.8, 45.6), "state", "IT", True),
        (hit("Scotland", "GB", "state", "country", -4.1, 56.8), "state", "GB", True),
        (hit("Jamaica", "JM", "other", "island", -77.4, 18.2), "country", "JM", True),
        (boundary("Paris", "FR", "district", 2.32, 48.86), "city", "FR", True),
        (boundary("Puerto Rico", "US", "state", -66.4, 18.2), "country", "PR", True),
        (hit("Hong Kong", "CN", "city", "city", 114.16, 22.28), "country", "HK", True),
        (boundary("Macau", "CN", "state", 113.55, 22.18), "country", "MO", True),
        (hit("Aruba", "NL", "state", "country", -69.96, 12.5), "country", "AW", True),
        (hit("Réunion", "FR", "other", "island", 55.54, -21.13), "country", "RE", True),
        (hit("France", "FR", "country", "country", 1.89, 46.6), "country", "FR", True),
        (hit("Georgia", "US", "state", "state", -83.1, 32.3), "state", "US", True),
        (hit("Ponce", "US", "city", "city", -66.6, 18, state="Puerto Rico"), "city", "PR", True),
        (hit("Cayenne", "FR", "city", "city", -52.33, 4.94), "city", "GF", True),
        (hit("Zzyq", "CN", "city", "town", 114.1, 22.54, state="Hong Kong"), "city", "HK", False),
        (hit("Zzyq", "CN", "city", "town", 114.13, 22.5, state="Guangdong"), "city", "CN", False),
        (hit("Puerto Rico", "US", "city", "hamlet", -98.4, 26.6), "city", "US", False),
    ],
    ids=lambda value: value["properties"]["name"] if isinstance(value, dict) else None,
)
def test_levels_and_countries_are_the_gazetteers(server, photon, feature, level, country, is_known):
    server.faults = [answer(feature)]
    place = resolve(feature["properties"]["name"], photon)
    assert (place.level, place.country_code, place.row is not None) == (level, country, is_known)


def test_a_constituency_is_no_place(server, photon):
    server.faults = [answer(boundary("Zzyq", "GB", "district", -1, 52, value="political"))]
    assert resolve("Zzyq", photon) is None


def test_a_fuzzy_hit_is_not_swapped(photon, nlp):
    assert geo.augment("Trypsin was added", recognizer=nlp, geocoder=photon) == []


def test_every_strategy_works_for_a_village_that_only_the_server_knows(photon, nlp):
    augmenter = geo.Augmenter(
        ["generalization", "equivalence", "mask"], recognizer=nlp, geocoder=photon, max_km=50
    )
    general, equivalent, masked = augmenter.variants("Floods in Zzyq")
    assert (general.text, masked.text) == ("Floods in Germany", "Floods in [PLACE]")
    assert equivalent.swaps[0].old_place.state == equivalent.swaps[0].new_place.state


def test_each_name_is_asked_once_and_kept_without_pickle(server, photon):
    augmenter = geo.Augmenter(geocoder=photon)
    texts = ["Floods in China", "FLOODS IN CHINA", "#PrayForChina, Chinese crews", "Fire in Lyon"]
    first = augmenter.augment(texts)
    assert pickle.loads(pickle.dumps(augmenter)).augment(texts).equals(first)
    assert server.asked == ["china", "lyon"]
    with closing(sqlite3.connect(photon.cache)) as cache:
        assert [
            json.loads(value)["status_code"]
            for (value,) in cache.execute("SELECT value FROM responses")
        ] == [200, 200]


def test_offline_first_asks_only_for_the_rest(server, photon, nlp):
    found = geo.find_places(
        "Floods in China and Zzyq", recognizer=nlp, geocoder=["offline", photon]
    )
    assert [mention.place.country_code for mention in found] == ["CN", "DE"]
    assert server.asked == ["zzyq"]


def test_only_real_requests_wait(server, tmp_path, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    photon = geo.Photon(server.url, tmp_path / "photon.sqlite", delay=500)
    for _ in range(3):
        geo.find_places("Floods in China and Mainz", geocoder=photon)
    assert len(waits) == 2 and waits[1] > 400


def test_retries_keep_the_pace(server, tmp_path, monkeypatch):
    slept, times = [], []
    monkeypatch.setattr("time.sleep", slept.append)
    monkeypatch.setattr(Handler, "log_message", lambda *_: times.append(sum(slept)))
    server.faults = [(503, "later"), (429, "slow down")]
    assert resolve("China", geo.Photon(server.url, tmp_path / "photon.sqlite", delay=500))
    assert len(times) == 3 and min(times[1] - times[0], times[2] - times[1]) > 400


def test_a_429_is_retried_after_the_stated_wait(server, photon, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    server.faults = [(429, "slow down")]
    assert geo.find_places("Floods in China", geocoder=photon)[0].place.name == "China"
    assert server.asked == ["china", "china"] and 1 in waits


@pytest.mark.parametrize(
    "fault",
    [
        (403, "no"),
        (500, "oops"),
        (503, "later"),
        (200, "<html>Maintenance</html>"),
        (200, "{}"),
        (200, '{"features": null}'),
        (200, '{"features": [{"x": 1}]}'),
        answer(hit(5, "DE", "city", "city", 8, 50)),
        answer(hit("Mainz", ["DE"], "city", "city", 8, 50)),
        answer(hit("Mainz", "DE", "city", "city", 8, 50, postcode=55116)),
        answer(hit("Mainz", "DE", "city", "city", "east", "north")),
        answer(hit("Mainz", "DE", "city", "city", None, None)),
        answer(hit("Mainz", "DE", "city", "city", 8, 500)),
        answer(hit("Mainz", "DE", "city", "city", 8, float("nan"))),
        answer({"properties": {}, "geometry": {"coordinates": [8, 50]}}),
        (200, ""),
        (None, ""),
    ],
)
def test_a_failure_is_an_error_and_a_rerun_resumes(server, photon, fault):
    server.faults = [None, fault, fault]
    with pytest.raises(geo.GeocoderError, match="no usable answer for 'Mainz'"):
        geo.find_places("Floods in China and Mainz", geocoder=photon)
    server.faults, server.asked = [], []
    assert all(
        mention.place for mention in geo.find_places("Floods in China and Mainz", geocoder=photon)
    )
    assert server.asked == ["mainz"]


def stored(cache):
    with closing(sqlite3.connect(cache)) as database:
        return str(database.execute("SELECT * FROM responses").fetchall())


@pytest.mark.parametrize("fault", [(403, "no"), (None, "")])
def test_a_password_reaches_the_server_and_nothing_else(server, tmp_path, fault, caplog):
    caplog.set_level("DEBUG")
    url = server.url.replace("//", "//ada:sesame%2F1@")
    photon = geo.Photon(url, tmp_path / "photon.sqlite", retries=0)
    assert resolve("China", photon) == resolve("China", photon) and server.asked == ["china"]
    token = b64encode(b"ada:sesame/1").decode()
    assert server.authorization == f"Basic {token}"
    server.faults = [fault]
    with pytest.raises(geo.GeocoderError) as error:
        resolve("Mainz", photon)
    shown = [repr(geo.Augmenter(geocoder=photon)), caplog.text, stored(photon.cache)]
    shown = "".join([*shown, *traceback.format_exception(error.value)])
    assert "sesame" not in shown and token not in shown


@pytest.mark.parametrize(
    "url",
    ["ada:sesame@host", "ftp://ada:sesame@host", "http://ada:sesame/1@host", "http://a:1#sesame@b"],
)
def test_a_bad_address_is_refused_without_its_password(url):
    with pytest.raises(ValueError, match=r"url must be an address .*; got '(\w+://)?\*\*\*@\w+'"):
        geo.Photon(url)


@pytest.mark.parametrize("setting", [{"timeout": 0}, {"delay": float("nan")}, {"delay": -1}])
def test_bad_seconds(setting):
    with pytest.raises(ValueError, match="must be a number of seconds"):
        geo.Photon(**setting)


def test_a_cache_of_version_1_0_opens_whole(server, tmp_path, monkeypatch):
    # The addresses are part of the keys, so our server stands in for them as a proxy.
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    cache = shutil.copy(Path(__file__).parent / "photon-1.0.0.sqlite", tmp_path)
    plain = geo.Photon("http://photon.test:2322", cache)
    places = [resolve(name, plain) for name in ("China", "München", "Zzyq", "Nowhere")]
    assert [place and place.name for place in places] == ["China", "Munich", "Zzyq", None]
    assert resolve("Mainz", geo.Photon("http://ada:sesame@private.test", cache)).name == "Mainz"
    assert server.asked == [] and "sesame" not in stored(cache)


def test_four_processes_share_one_cache(photon):
    script = (
        "import sys, geonlplify as geo\n"
        "texts = [f'Floods in {name}' for name in 'China Mainz Paris Texas Lyon Peru'.split()]\n"
        "found = geo.find_places(texts, geocoder=geo.Photon(*sys.argv[1:]))\n"
        "print([str(mentions[0].place) for mentions in found[:2]])"
    )
    command = [sys.executable, "-c", script, photon.url, photon.cache]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(4)]
    assert {process.communicate()[0] for process in processes} == {
        "['China', 'Mainz, Rhineland-Palatinate, Germany']\n"
    }


def test_the_papers_pipeline(photon):
    assert geo.Augmenter.paper().get_params()["recognizer"] == "en_core_web_trf"
    parts = {"recognizer": "en_core_web_sm", "geocoder": photon, "n": 10}
    text = "Floods hit Paris on Monday, and China sent aid."
    for strategy, old in ("equivalence", "Paris"), ("specialization", "China"):
        swaps = [
            swap
            for variant in geo.Augmenter.paper(strategy, **parts).variants(text)
            for swap in variant.swaps
        ]
        assert {(swap.old, swap.new_place.level) for swap in swaps} == {(old, "city")}
        assert len({swap.new_place.country_code for swap in swaps}) > 3


def test_the_example_of_the_papers_pipeline(photon, monkeypatch, capsys, sample_path):
    script = str(Path(__file__).parents[2] / "examples/augment_like_the_paper.py")
    arguments = [
        "--photon",
        photon.url,
        "--cache",
        str(photon.cache),
        "--recognizer",
        "en_core_web_sm",
    ]
    monkeypatch.setattr(sys, "argv", [script, str(sample_path), *arguments])
    runpy.run_path(script)
    assert "(China → " in capsys.readouterr().out
