import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pandas as pd
import pytest

from geonlplify import datasets
from geonlplify.datasets import crisislex, sst2

T26_HEADER = "Tweet ID, Tweet Text, Information Source, Information Type, Informativeness\n"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())
    return path


@pytest.fixture
def published(tmp_path):
    home = tmp_path / "home"
    for number, event in enumerate([*crisislex.NEW_HAZARD, "2013_Russia_meteor"]):
        rows = (
            f'"0{number}","News, part {number}",Media,Caution and advice,Related and informative\n'
            f'"1{number}","RT @a: news, part {number}",Media,Other,Related - but not informative\n'
            f'"2{number}","NA",Not labeled,Not labeled,Not related\n'
        )
        write(home / "CrisisLexT26" / event / f"{event}-tweets_labeled.csv", T26_HEADER + rows)
    write(
        home / "CrisisLexT6/2012_Storm/2012_Storm-ontopic_offtopic.csv",
        "tweet id, tweet, label\n'262596552399396864',\"Wind, rain\nand café\",on-topic\n",
    )
    return home


@pytest.fixture
def requests(published, monkeypatch):
    """The paths asked of a server that stands in for CrisisLex's home."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    known = {"2012_Storm": crisislex.content_hash(datasets.load_crisislex_t6(published))}
    monkeypatch.setattr(crisislex, "_T6", crisislex._T6._replace(hashes=known))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=published)) as server:
        monkeypatch.setattr(crisislex, "HOME", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield asked
        server.shutdown()


def test_the_sample_is_the_repositorys():
    pd.testing.assert_frame_equal(
        datasets.load_sample(), pd.read_csv(Path(__file__).parents[2] / "data" / "sample.csv")
    )


def test_crisislex_in_its_published_layout(published):
    assert datasets.load_crisislex_t6(published).to_numpy().tolist() == [
        ["Wind, rain\nand café", "on-topic", "262596552399396864", "2012_Storm"]
    ]
    t26 = datasets.load_crisislex_t26(published)
    assert (len(t26), t26["event"].nunique()) == (39, 13)
    assert t26.loc[0, ["label", "tweet_id"]].tolist() == ["Caution and advice", "00"]
    assert t26.loc[2, "text"] == "NA"
    assert len(datasets.load_crisislex_t26(next(published.rglob("*labeled.csv")))) == 3


@pytest.mark.parametrize("load", [datasets.load_crisislex_t26, datasets.load_new_hazard])
def test_a_saved_table_loads_again(published, tmp_path, load):
    load(published).to_csv(tmp_path / "saved.csv", index=False)
    pd.testing.assert_frame_equal(load(tmp_path / "saved.csv"), load(published))
    saved = load(published).rename(columns={"text": "Text"}).to_csv(sep=";", index=False)
    resaved = write(tmp_path / "resaved.csv", f"\ufeffMy tweets\n\n{saved}\n")
    pd.testing.assert_frame_equal(load(resaved), load(published))


def test_new_hazard_keeps_related_distinct_tweets_of_twelve_events(published):
    table = datasets.load_new_hazard(published).set_index("event")
    assert table["split"].value_counts().to_dict() == {"train": 8, "test": 4}
    colorado = table.filter(like="Colorado", axis=0)
    assert colorado[["label", "split"]].to_numpy().tolist() == [
        ["fire", "train"],
        ["flood", "test"],
    ]
    with pytest.raises(ValueError, match="lacks 2012_Colorado_wildfires"):
        datasets.load_new_hazard(published / "CrisisLexT26" / "2013_Colorado_floods")


def test_a_download_is_cached(published, requests, tmp_path):
    for _ in range(2):
        table = datasets.load_crisislex_t6(cache=tmp_path / "cache")
        pd.testing.assert_frame_equal(table, datasets.load_crisislex_t6(published))
    assert requests == ["/CrisisLexT6/2012_Storm/2012_Storm-ontopic_offtopic.csv"]


@pytest.mark.parametrize(("old", "new"), [("on-topic", "off-topic"), ("tweet id,", "<html>,")])
def test_a_changed_download_is_refused_and_not_kept(published, requests, tmp_path, old, new):
    file = next(published.rglob("*offtopic.csv"))
    write(file, file.read_text(encoding="utf-8").replace(old, new))
    with pytest.raises(OSError, match="is not the known data"):
        datasets.load_crisislex_t6(cache=tmp_path / "cache")
    assert not list((tmp_path / "cache").rglob("*.csv"))


def test_crisisnlp_loses_no_row_to_a_stray_quote(tmp_path):
    rows = "tweet_id\ttweet_text\tlabel\r\n'51'\t\"Help us\tneeds\r\n'52'\tAll safe\tother\r\n"
    write(tmp_path / "2014_Chile" / "2014_Chile_CF_labeled_data.tsv", rows)
    assert datasets.load_crisisnlp(tmp_path).to_numpy().tolist() == [
        ['"Help us', "needs", "51", "2014_Chile"],
        ["All safe", "other", "52", "2014_Chile"],
    ]


def test_padiweb_with_its_own_column_names(tmp_path):
    path = write(tmp_path / "padi.csv", "Title;Class\nBird flu, again;outbreak\n")
    table = datasets.load_padiweb(path, text="title", label="class")
    assert table[["text", "label"]].to_numpy().tolist() == [["Bird flu, again", "outbreak"]]


def test_sst2_from_glue_and_from_the_hubs_layout(tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(sst2, "HOME", tmp_path / "hub")
    (tmp_path / "hub" / "data").mkdir(parents=True)
    for split, label in {"train": 1, "validation": 0, "test": -1}.items():
        rows = pd.DataFrame({"idx": [0], "sentence": [f"a {split} film"], "label": [label]})
        rows.to_parquet(tmp_path / "hub" / "data" / f"{split}-00000-of-00001.parquet")
    write(tmp_path / "glue" / "train.tsv", "sentence\tlabel\na train film\t1\n")
    write(tmp_path / "glue" / "dev.tsv", "sentence\tlabel\na validation film\t0\n")
    for path in None, tmp_path / "glue":
        assert datasets.load_sst2(path).to_numpy().tolist() == [
            ["a train film", "positive", "train"],
            ["a validation film", "negative", "dev"],
        ]
    assert [len(datasets.load_sst2(tmp_path / "glue", rows=rows)) for rows in (1, 300)] == [1, 2]


def test_a_wrong_path_says_what_was_expected(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"files named \*_CF_labeled_data.tsv"):
        datasets.load_crisisnlp(tmp_path)
    with pytest.raises(ValueError, match=r"column 'text'; the first row is 'tweet'$"):
        datasets.load_crisislex_t6(write(tmp_path / "other.csv", "tweet\nhello\n"))


def test_crisisnlp_as_it_is_unzipped(tmp_path):
    folder, rows = tmp_path / ".data", "tweet_id\ttweet_text\tlabel\r\n'51'\tHelp\tneeds\r\n"
    for name in "2014_Chile_Earthquake_cl_labeled_data", "2015_Nepal_en_CF_labeled_data":
        write(folder / "event" / f"{name}.tsv", rows)
        write(folder / "event" / f"._{name}.tsv", "\0\5\x16\7Mac OS X")
        write(folder / "__MACOSX" / "event" / f"._{name}.tsv", "\0\5\x16\7Mac OS X")
    events = datasets.load_crisisnlp(folder)["event"]
    assert events.tolist() == ["2014_Chile_Earthquake_cl", "2015_Nepal_en"]
    write(folder / "copy" / "2015_Nepal_en_CF_labeled_data.tsv", rows)
    with pytest.raises(ValueError, match=r"each event once; got .*copy.*Nepal"):
        datasets.load_crisisnlp(folder)


@pytest.mark.parametrize("load", [datasets.load_crisislex_t6, datasets.load_crisislex_t26])
def test_compressed_files_and_json_arrays(published, tmp_path, load):
    expected = load(published)
    for file in list(published.rglob("*.csv")):
        file.with_suffix(".csv.gz").write_bytes(gzip.compress(file.read_bytes()))
        file.unlink()
    expected.to_csv(tmp_path / "saved.csv.gz", index=False)
    expected.to_json(tmp_path / "saved.json", orient="records")
    for path in published, tmp_path / "saved.csv.gz", tmp_path / "saved.json":
        pd.testing.assert_frame_equal(load(path), expected)


def test_an_empty_cell_does_not_round_its_columns_ids(tmp_path):
    lines = f'{{"text": "a \\ud83d", "label": 1, "id": {2**62 + 1}}}\n{{"text": "b", "label": 0}}'
    table = datasets.load_padiweb(write(tmp_path / "padi.jsonl", lines))
    assert table["id"].tolist() == [2**62 + 1, None]
