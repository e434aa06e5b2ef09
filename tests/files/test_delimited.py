import pytest

ROWS = [{"text": "rain", "label": "a"}, {"text": "fire, smoke", "label": "b"}]
TABS = "text\tlabel\r\nrain\ta\r\nfire, smoke\tb\r\n"

ARTICLE = "Flu spreads\nHens,ducks,geese and swans died in May, June, July, August, and later."


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("title", ["", '"A title that opens a quote\n\n', '"Two\nlines"\n'])
def test_a_header_cell_with_line_breaks(read, separator, title):
    content = title + '"Tweet\nID"|text|"the\r\n\r\nlabel"\n1|rain|a\n'.replace("|", separator)
    assert read("in.csv", content=content) == [
        {"Tweet\nID": "1", "text": "rain", "the\r\n\r\nlabel": "a"}
    ]


def test_a_text_column_whose_name_is_broken_over_lines(read, convert):
    content = 'id,"Tweet\ntext"\n1,rain\n'
    assert read("in.csv", "--text", "tweet text", content=content)[0]["tweet text"] == "rain"
    assert "line 4 has 1 cells" in convert(
        "in.csv", "out.csv", "--text", "tweet text", content=content + "short\n"
    )


@pytest.mark.parametrize("separator", "\t|,;")
@pytest.mark.parametrize("between", ["2~all safe~b\n", "\n2~all safe, so far~b\n", ""])
def test_quotes_that_swallow_rows(read, convert, separator, between):
    content = f'id~text~label\n1~"Help us~a\n{between}3~he said"~c\n'.replace("~", separator)
    error = convert("in.tsv", "out.csv", content=content)
    assert f"lines 2 to {content.count(chr(10))} into one row" in error and "--no-quotes" in error
    assert len(read("in.tsv", "--quotes")) == 1
    if separator != ",":
        texts = [row["text"] for row in read("in.tsv", "--no-quotes")]
        assert (texts[0], texts[-1]) == ('"Help us', 'he said"')


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ('id\ttext\tlabel\n1\t"a\nb\nc"\tx\n', "a\nb\nc"),
        ('text\tlabel\n"a\tb\nc\nd"\tx\n', "a\tb\nc\nd"),
        ('text\n"a\nb"\n', "a\nb"),
        ('text,label\n"fire, smoke\nash, dust\nrain",x\n', "fire, smoke\nash, dust\nrain"),
        ('text,label\n"#fire,#smoke\nrain",x\n', "#fire,#smoke\nrain"),
        ('id,text,label\n1,"toll 1,000\nnow 2,000",x\n', "toll 1,000\nnow 2,000"),
        (f'id,label,text\n1,x,"{ARTICLE}"\n', ARTICLE),
    ],
)
def test_other_cells_of_several_lines_are_read(read, content, text):
    assert [row["text"] for row in read("in.tsv", content=content)] == [text]


def test_empty_columns_to_the_left(read, convert):
    content = 'Title,,,\n,,text,label\n,,rain,a\n,,"fire, smoke",b\n'
    assert read("in.csv", content=content) == ROWS
    late = content + ",,rain,a\n" * 60 + "note,,rain,a\n"
    assert "line 65 has 'note'" in convert("in.csv", "out.csv", content=late)


@pytest.mark.parametrize(
    "content",
    [
        TABS,
        "My posts\t\r\n\t\r\n" + TABS,
        TABS.replace("text", "tweet"),
        "Text\r\nrain\r\nfire, smoke\r\n",
        'text,label\nrain,a\n"fire, smoke",b\n',
    ],
)
def test_a_table_saved_as_text_is_not_taken_for_documents(convert, content):
    error = convert("in.txt", "out.csv", "--encoding", "utf-16", content=content.encode("utf-16"))
    assert "looks like a table" in error and "--from tsv" in error


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_the_ways_to_read_unicode_text(read, encoding):
    options = {"content": ("\ufeff" + TABS).encode("utf-16-le")}
    assert read("in.txt", "--encoding", encoding, "--from", "tsv", **options) == ROWS
    assert read("in.txt", "--encoding", encoding, "--label", "label") == ROWS
    assert len(read("in.txt", "--encoding", encoding, "--from", "txt")) == 3


def test_prose_is_not_taken_for_a_table(read):
    lines = ["call, text, or write", "\tindented", "\ttoo", "a\ttab", "text", "rain"]
    assert [row["text"] for row in read("in.txt", content="\n".join(lines))] == lines
