import pandas as pd
import pytest
from markdown_it import MarkdownIt
from matplotlib.figure import Figure

from geonlplify.evaluation import compare

AWKWARD = "=1+1 | <script>*x*</script> [a](b) _c_ $\\d$"


@pytest.fixture
def result(sample, model):
    data = sample.assign(text="@news\r" + sample["text"]).replace({"label": {"fire": AWKWARD}})
    return compare(data, model, {"<b>swap</b>": "equivalence"}, folds=3)


def test_csv_has_every_table_and_no_formula(result, tmp_path):
    result.to_csv(tmp_path / "new")
    tables = {file.stem: pd.read_csv(file) for file in (tmp_path / "new").iterdir()}
    assert set(tables) == {"summary", "per_class", "added", "folds", "new_errors", "predictions"}
    assert tables["predictions"]["text"].tolist() == ("'" + result.predictions["text"]).tolist()
    assert f"'{AWKWARD}" in tables["added"].columns
    assert f"'{AWKWARD}" in set(tables["per_class"]["class"])
    assert tables["summary"]["gain_low"].tolist() == pytest.approx(result.summary["gain_low"])


def test_markdown_renders_text_as_text(result, tmp_path):
    report = result.to_markdown(tmp_path / "report.md")
    assert (tmp_path / "report.md").read_text(encoding="utf-8") == report
    cells = [
        token.children
        for token in MarkdownIt().enable("table").parse(report)
        if token.type == "inline"
    ]
    assert {part.type for cell in cells for part in cell} == {"text"}
    shown = {"".join(part.content for part in cell) for cell in cells}
    assert {AWKWARD, "<b>swap</b>"} <= shown
    assert f"{result.summary.loc['none', 'accuracy']:.3f} ±" in report


def test_the_notebook_view_is_escaped(result):
    html = result._repr_html_()
    assert "&lt;script&gt;" in html
    assert "<script>" not in html
    assert "<b>" not in html


def test_plots_draw_the_tables(result, tmp_path):
    figure = Figure()
    gains, per_class, added = figure.subplots(3)
    assert list(result.plot_gains(gains).lines[-1].get_xdata()) == list(result.summary["gain"][1:])
    widths = [bar.get_width() for bar in result.plot_per_class(per_class).patches]
    assert widths == result.per_class["f1"].tolist()
    widths = [bar.get_width() for bar in result.plot_added(added).patches]
    assert widths == result.added.drop("none").stack().tolist()
    figure.savefig(tmp_path / "plots.png")
