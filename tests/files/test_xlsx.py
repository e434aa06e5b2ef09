import io
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
SHEET, TYPES = "xl/worksheets/sheet1.xml", "[Content_Types].xml"


def workbook(cells, strings=(), size="A1:A9"):
    """A column under the header "text", in the XML that Excel writes and openpyxl cannot."""
    cells = ['t="inlineStr"><is><t>text</t></is>', *cells]
    rows = "".join(f'<row r="{n}"><c r="A{n}" {c}</c></row>' for n, c in enumerate(cells, 1))
    empty, file = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(empty)
    with zipfile.ZipFile(empty) as old, zipfile.ZipFile(file, "w") as new:
        parts = {name: old.read(name) for name in old.namelist()}
        parts[SHEET] = (
            f'<worksheet xmlns="{MAIN}"><dimension ref="{size}"/>'
            f"<sheetData>{rows}</sheetData></worksheet>"
        )
        items = "".join(f"<si><t>{each}</t></si>" for each in strings)
        parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{items}</sst>'
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
        entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
        parts[TYPES] = parts[TYPES].decode().replace("</Types>", entry)
        for name, content in parts.items():
            new.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("saved", "text"),
    [
        ("a_x000D_\nb", "a\r\nb"),
        ("_x005F_x000D_", "_x000D_"),
        ("box005F_1", "box005F_1"),
        ("_xD83D__xDE00_", "😀"),
    ],
)
def test_escapes_are_decoded_once(read, saved, text):
    cells = ['t="s"><v>0</v>', f't="inlineStr"><is><t>{saved}</t></is>']
    assert read("in.xlsx", content=workbook(cells, [saved])) == [{"text": text}] * 2


@pytest.mark.parametrize("text", ["cut \ud83d", "a\uffff\ufffe", "a\r\nb\x00\x0b", "_x000D_"])
def test_any_text_gives_a_sound_file(read, convert, text):
    assert convert("in.jsonl", "out.xlsx", content=[{"text": text}]) is None
    assert openpyxl.load_workbook("out.xlsx").active.max_row == 2
    assert read("out.xlsx") == [{"text": text}]


@given(st.lists(st.sampled_from(["_", "x", "x005F", "x0041", "_x0041", "\r", "\x01", "😀"])))
@example(["_x0041", "\r"])
def test_what_is_written_is_read_back(parts):
    from geonlplify.files import xlsx
    from geonlplify.files.formats import Request

    table, file = pd.DataFrame({"text": ["a" + "".join(parts)]}, dtype=object), io.BytesIO()
    xlsx.write([table], file, "text")
    assert next(xlsx.read(file, Request(["text"]))).equals(table)


@pytest.mark.parametrize("text", ["a" * 32_768, "😀" * 20_000, "a\r" * 10_000], ids=range(3))
def test_a_text_is_never_cut_short(convert, text):
    assert "row 3" in convert("in.jsonl", "out.xlsx", content=[{"text": "a"}, {"text": text}])


def test_values_that_a_sheet_lacks_are_written_as_text(convert):
    pd.DataFrame({"text": ["#N/A"], "a": [-1e999], "b": [date(1755, 11, 1)]}).to_parquet("in.pq")
    convert("in.pq", "out.xlsx")
    cells = openpyxl.load_workbook("out.xlsx").active[2][:3]
    assert [(cell.value, cell.data_type) for cell in cells] == [
        (text, "s") for text in ("#N/A", "-inf", "1755-11-01")
    ]


@pytest.mark.filterwarnings("default:a formula with no saved value")
def test_formulas_and_a_wrong_stated_size(read):
    cells = [
        't="inlineStr"><is><t>rain</t></is>',
        't="str"><f>UPPER(A2)</f><v>RAIN</v>',
        't="str"><f>""</f><v></v>',
        "><f>D so glad</f><v></v>",
    ]
    rows = read("in.xlsx", content=workbook(cells, size="A1:A1"))
    assert [row["text"] for row in rows] == ["rain", "RAIN", "=D so glad"]


def test_a_damaged_sheet_and_a_cell_beside_the_table(convert):
    assert "damaged" in convert("in.xlsx", "out.csv", content=workbook(["><v>1"]))
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.active.append(["rain", None, "a note"])
    book.save(Path("in.xlsx"))
    assert "row 2 has 'a note'" in convert("in.xlsx", "out.csv")
