import csv
import inspect
import io
import json
import signal
import subprocess
import sys
from datetime import datetime

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import geonlplify as geo
from geonlplify.cli.augment import augment
from geonlplify.cli.options import with_option_groups

CLEAN = 'text,label\nFloods in Peru,007\n"Fire, smoke",NA\n'
COMMAND = [sys.executable, "-m", "geonlplify"]


def rows_of(output):
    return list(csv.reader(io.StringIO(output)))


def test_the_command_agrees_with_the_library_across_chunks(run, sample, monkeypatch):
    monkeypatch.setattr("geonlplify.files.chunks.CHUNK_ROWS", 60)
    for arguments, options in [
        (["-n", "2", "--seed", "3"], {"n": 2, "seed": 3}),
        (["--pool", "corpus", "--balance", "label"], {"pool": "corpus", "balance": "label"}),
        (
            ["-s", "mask", "-s", "generalization", "--where", "label=fire"],
            {"strategy": ["mask", "generalization"], "where": {"label": "fire"}},
        ),
    ]:
        status, _, errors = run(sample.to_csv(index=False), "-o", "out.csv", *arguments)
        assert status == 0 and "rows gained" in errors
        pd.testing.assert_frame_equal(
            pd.read_csv("out.csv", na_filter=False), geo.augment(sample, **options)
        )


def test_the_language_can_be_given_and_is_counted(run):
    _, output, errors = run(
        "text\nLondres\n", "-o", "-", "-s", "generalization", "--language", "fr"
    )
    assert "Royaume-Uni" in output and errors.split()[-5:] == ["fr", "1", "1", "1", "0"]
    for command in "places", "audit", "compare":
        rows = "".join(f"Fire {n} in Peru,{n % 2}\n" for n in range(40))
        status, _, errors = run(f"text,label\n{rows}", "--language", "xx", command=command)
        assert status and "language must be" in errors


def test_every_option_of_the_library_is_there():
    assert set(geo.Augmenter().get_params()) <= set(
        inspect.signature(with_option_groups(augment)).parameters
    )


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.rstrip(),
        "text;label\nFloods in Peru;007\nFire, smoke;NA\n",
        "sep=;\ntext;label\nFloods in Peru;007\nFire, smoke;NA\n",
        "text\tlabel\nFloods in Peru\t007\nFire, smoke\tNA\n",
        "Tweets, by hazard\n\n" + CLEAN,
        "Text\n" + CLEAN,
        CLEAN.replace("\n", "\n\n,\n"),
        CLEAN.replace("text", " Text"),
        CLEAN.replace("\n", ",,\n"),
        'text, label\nFloods in Peru, "007"\n"Fire, smoke", NA\n',
    ],
)
def test_files_as_people_save_them(run, content):
    assert run(content) == run(CLEAN)
    assert len(rows_of(run(content)[1])) == 4


def test_cells_pass_through_as_typed(run):
    cells = ["007", "1065347154078773251", "NA", "1,5", "03/04/2021", " a\r\nb ", "=1+1"]
    output = run("text,a,b,c,d,e,f,g\nFloods in Peru," + ",".join(f'"{cell}"' for cell in cells))[1]
    assert [row[1:8] for row in rows_of(output)[1:]] == [cells, cells]


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        (CLEAN + "Fire, smoke,x\n", [], "line 4 has 3 cells"),
        ('Title\ntext,label\n"a\nb",x\nshort\n', [], "line 5 has 1 cells"),
        (CLEAN + '"never closed,x\nFloods,y\n', [], "line 4 has a stray quote"),
        ("tweet,label\nFloods,x\n", [], "'tweet,label'"),
        ("", [], "no header names"),
        ("id,body\n1,Fire in Rome\n2,text\n3,Fire\n", [], "'id,body'"),
        ("text,text\na,b\n", [], "repeats 'text'"),
        ("text\nSão Paulo\n".encode("cp1252"), [], "--encoding"),
        (CLEAN.encode("utf-16"), [], "--encoding"),
        (CLEAN, ["--encoding", "klingon"], "klingon"),
        (CLEAN, ["--pool", "Zzyqland"], "Zzyqland"),
        (CLEAN, ["-n", "many"], "--n"),
        (CLEAN, ["--from", "jsonl"], "line 1 is not JSON"),
        (CLEAN, ["--from", "xlsx"], "not an xlsx"),
        (CLEAN, ["--from", "parquet"], "Parquet"),
        (CLEAN, ["--sheet", "posts"], "--sheet needs an xlsx file; got 'in.csv'"),
        (CLEAN, ["--encoding", "hex"], "known encoding; got 'hex'"),
        (CLEAN, ["--where", "label=flod"], "'007', 'NA'"),
        (CLEAN, ["-o", "./in.csv"], "must not be the input"),
        (CLEAN, ["-o", "out.doc"], "--to"),
        (None, [], "No such file"),
    ],
)
def test_an_error_is_one_line_and_harms_no_file(run, tmp_path, content, arguments, message):
    (tmp_path / "out.csv").write_text("precious")
    status, _, errors = run(content, "-o", "out.csv", *arguments)
    assert status != 0 and message in errors and errors.count("\n") == 1
    assert (tmp_path / "out.csv").read_text() == "precious"
    assert {path.name for path in tmp_path.iterdir()} <= {"in.csv", "out.csv"}


def test_encoding_and_unquoted_cells(run):
    content = 'text\tid\n"Help" São Paulo\t1\n'.encode("cp1252")
    output = run(
        content,
        "--encoding",
        "cp1252",
        "--no-quotes",
        "--to",
        "txt",
        "--pool",
        "Lyon",
        name="in.tsv",
    )[1]
    assert output == '"Help" São Paulo\n"Help" Lyon\n'


@pytest.mark.parametrize("suffix", ["tsv", "jsonl", "parquet", "xlsx"])
def test_every_format_is_written_and_read(run, suffix):
    assert run(CLEAN, "-o", f"out.{suffix}")[0] == 0
    assert run(None, "--to", "csv", name=f"out.{suffix}")[1] == run(CLEAN)[1]


def test_json_keeps_types_missing_keys_and_spans(run):
    records = [
        {"Text": "Fire in Rome", "id": 2**62, "spans": [[8, 12]]},
        {"Text": None, "more": 1.5},
    ]
    output = run(
        "\n".join(map(json.dumps, records)),
        "--spans",
        "spans",
        "--pool",
        "Mombasa",
        name="in.jsonl",
    )[1]
    _, variant, other = map(json.loads, output.splitlines())
    assert (variant["id"], variant["spans"]) == (2**62, [[8, 15]])
    assert other["more"] == 1.5 and "id" not in other and other["text"] is None


def test_parquet_keeps_its_types(run):
    table = pa.table(
        {"text": ["Fire in Rome"], "n": pa.array([None], pa.int8()), "when": [datetime(2021, 3, 4)]}
    )
    pq.write_table(table, "in.parquet")
    run(None, "-o", "out.parquet", name="in.parquet")
    assert pq.read_schema("out.parquet").types[:3] == table.schema.types


def test_text_stays_text_in_a_spreadsheet(run):
    run(
        json.dumps({"text": "=HYPERLINK(1) Floods in Peru", "id": 2**62, "n": 3}),
        "-o",
        "out.xlsx",
        name="in.jsonl",
    )
    for text, tweet, number, *_ in openpyxl.load_workbook("out.xlsx").active.iter_rows(min_row=2):
        assert (text.data_type, tweet.value, number.value) == ("s", str(2**62), 3)


def test_places_lists_and_highlights(run):
    assert rows_of(run(CLEAN, command="places")[1])[1][:8] == [
        "0",
        "10",
        "14",
        "Peru",
        "name",
        "Peru",
        "country",
        "PE",
    ]
    assert run(CLEAN, "--highlight", command="places")[1] == "Floods in [Peru]\nFire, smoke\n"


def test_standard_input_and_output():
    command = [*COMMAND, "augment", "-", "--from", "txt", "--pool", "Chile"]
    done = subprocess.run(
        command, input="Floods in Peru\n", capture_output=True, text=True, check=True
    )
    assert done.stdout == "Floods in Peru\nFloods in Chile\n"


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_leaves_no_file(tmp_path, interruption):
    command = [*COMMAND, "augment", "-", "-o", tmp_path / "out.csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"text\n" + b"Floods in Peru\n" * 40_000)  # returns once it is reading
        process.stdin.flush()
        assert list(tmp_path.iterdir())
        process.send_signal(interruption)
        assert process.wait() != 0 and b"Traceback" not in process.stderr.read()
    assert not list(tmp_path.iterdir())


def test_a_table_in_the_middle_of_a_sheet(run):
    book = openpyxl.Workbook()
    for row in [[], [None, "A title"], *([None, *cells] for cells in rows_of(CLEAN))]:
        book.active.append(row)
    book.save("in.xlsx")
    assert run(None, "--to", "csv", name="in.xlsx") == run(CLEAN)
