import json
import pickle
import runpy
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import spacy

import geonlplify as geo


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
        assert query["lang"] == ["en"] and self.headers["User-Agent"].startswith("geonlplify/")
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
        running.asked, running.faults = [], []
        running.url = f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def photon(server, tmp_path):
    return geo.Photon(url=server.url, cache=tmp_path / "photon.sqlite", retries=1)


@pytest.fixture(scope="module")
def nlp():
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


def test_the_example_of_the_papers_pipeline(photon, monkeypatch, capsys):
    script = str(Path(__file__).parents[2] / "examples/augment_like_the_paper.py")
    arguments = [
        "--photon",
        photon.url,
        "--cache",
        str(photon.cache),
        "--recognizer",
        "en_core_web_sm",
    ]
    monkeypatch.setattr(sys, "argv", [script, *arguments])
    runpy.run_path(script)
    assert "(China → " in capsys.readouterr().out
