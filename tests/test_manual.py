"""The README's and the docs' code, the example scripts and the notebook all run."""

import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from geonlplify.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# It needs a Photon server; tests/geocoding/test_photon.py runs it against one.
SCRIPTS = sorted(set(ROOT.glob("examples/*.py")) - {ROOT / "examples/augment_like_the_paper.py"})


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    shutil.copy(ROOT / "data/sample.csv", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page):
    """A comment that starts with "# ->" gives the value of the line above it."""
    text, names = page.read_text(encoding="utf-8"), {}
    for block in re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        exec(
            re.sub(r"^(.+)\n# -> (.+)$", r"assert (\1) == \2, \1", block, flags=re.MULTILINE), names
        )
    for command in re.findall(r"^geonlplify (\w+ data/sample\.csv.*)$", text, re.MULTILINE):
        assert main(shlex.split(command, comments=True)) == 0
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_an_example(script, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [str(script)])
    runpy.run_path(str(script), run_name="__main__")
    assert capsys.readouterr().out.strip()


def test_the_notebook(tmp_path):
    notebook = nbformat.read(ROOT / "examples/audit_augment_compare.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert any("<mark" in output.get("text/html", "") for output in shown)
