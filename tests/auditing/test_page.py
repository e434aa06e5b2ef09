import os
import shutil
import subprocess
import threading
from functools import partial
from html.parser import HTMLParser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image, ImageColor

import geonlplify as geo
from geonlplify.auditing import world_map
from geonlplify.auditing.page import PALETTE
from geonlplify.explain import explain, salience

MARKUP = '"><img src=/picture><script src=/code></script>{{ 7 * 7 }}'
CHROMIUM = shutil.which("chromium")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def browse(tmp_path):
    """Serve a page to Chromium, and give what it built, what it drew and what it asked for."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

    def browse(html):
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        flags = [
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
            "--dump-dom",
            "--disable-background-networking",
            "--disable-component-update",
            "--window-size=1120,900",
        ]
        flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        flags += [f"--user-data-dir={tmp_path}/profile", f"--screenshot={tmp_path}/page.png"]
        address = f"http://127.0.0.1:{server.server_port}/page.html"
        dom = subprocess.run(
            [CHROMIUM, *flags, address], capture_output=True, timeout=90, check=True
        )
        return Page(dom.stdout.decode()), Image.open(tmp_path / "page.png").convert("RGB"), requests

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield browse
        server.shutdown()


@pytest.fixture(scope="module")
def marked_up(planted):
    """A report with markup in its texts, its labels and a place's name, and two sections."""

    def model(texts):
        return [f"fire{MARKUP}" if "Zzyq" in text else "flood" for text in texts]

    texts = planted.text.str.replace("Colorado", "Zzyq") + f" {MARKUP}"
    places = {"Zzyq": geo.Place(f"Zzyq{MARKUP}", "state", latitude=40, longitude=-105)}
    report = geo.audit(
        model, texts, model(texts), after=lambda xs: ["flood"] * len(xs), places=places
    )
    sections = [explain(model, texts[0], samples=20), salience(model, texts[:2], samples=20)]
    return report, sections


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
def test_the_page_in_a_browser(marked_up, browse):
    report, sections = marked_up
    page, picture, requests = browse(report.to_html(sections=sections))
    assert requests == ["/page.html"]
    assert "script" not in page.tags
    assert all(address.startswith("data:") for address in page.addresses)
    assert (page.tags.count("svg"), page.tags.count("circle"), page.tags.count("img")) == (2, 1, 1)
    assert f"Zzyq{MARKUP} → fire{MARKUP}" in page.text
    assert page.text.index("Before augmentation") < page.text.index("After augmentation\n")

    def bars(left, right):
        colours = picture.crop((left, 0, right, 500)).getcolors(1 << 20)
        return sum(count for count, each in colours if each == ImageColor.getrgb(PALETTE[0]))

    # Side by side: every fire text flips on the left, and none on the right.
    assert bars(0, 560) > 5 * bars(560, 1120) > 0


def test_the_notebook_view_escapes_everything(marked_up):
    report, sections = marked_up
    for result in report, sections[0]:
        page = Page(result._repr_html_())
        assert not page.addresses and "script" not in page.tags
        assert MARKUP in page.text


def test_regions_and_taggers_escape_everything(planted):
    import spacy

    texts, regions = planted.text + f" {MARKUP}", {MARKUP: "Kenya", "Peru": "Peru"}
    nlp = spacy.blank("en")
    rules = [{"label": "GPE", "pattern": "Peru"}, {"label": MARKUP, "pattern": "Kenya"}]
    nlp.add_pipe("entity_ruler").add_patterns(rules)
    for model in nlp, lambda texts: ["Kenya" in text for text in texts]:
        page = Page(geo.audit(model, texts, regions=regions)._repr_html_())
        assert not page.addresses and "script" not in page.tags
        assert page.text.count(MARKUP) > 3 and "mark" in page.tags


def test_the_page_of_labels_alone(planted, tmp_path):
    geo.audit(None, planted.text, planted.label).to_html(tmp_path / "page.html")
    page = Page((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert "Colorado → fire: +75 points" in page.text
    assert "flip" not in page.text


def test_half_an_emoji_can_be_written(shortcut, tmp_path):
    geo.audit(shortcut, ["Fire in Colorado \ud83d"]).to_html(tmp_path / "page.html")
    assert "Fire in Colorado ?" in Page((tmp_path / "page.html").read_text(encoding="utf-8")).text


def test_a_section_cannot_be_raw_html(marked_up):
    with pytest.raises(TypeError, match="sections must be a list of results"):
        marked_up[0].to_html(sections=[MARKUP])


def test_pins_lie_where_their_places_do_and_names_do_not_collide(sample):
    pins = world_map.pins(geo.audit(None, sample.text, sample.label).places)
    colorado = next(pin for pin in pins if pin.place == "Colorado")
    assert (colorado.x, colorado.y) == pytest.approx((-105, -39), abs=2)
    names = [pin.name_at for pin in pins if pin.name_at]
    assert len(names) > 3
    assert not any(one.overlaps(other) for at, one in enumerate(names) for other in names[:at])
