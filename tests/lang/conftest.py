import re

import pytest

import geonlplify as geo

MARK = re.compile(r"\[([^|\]]+)\|(\w*)\]")


@pytest.fixture
def marked():
    """A line as it is marked by what is found in it, without its own marks."""

    def mark(line):
        text = MARK.sub(r"\1", line)
        for found in reversed(geo.find_places(text)):
            code = found.place.country_code if found.place else ""
            text = f"{text[: found.start]}[{found.text}|{code}]{text[found.end :]}"
        return text

    return mark


@pytest.fixture
def f1_of(marked):
    def f1(lines):
        gold = {(at, mark) for at, line in enumerate(lines) for mark in MARK.findall(line)}
        found = {(at, mark) for at, line in enumerate(lines) for mark in MARK.findall(marked(line))}
        return 2 * len(gold & found) / (len(gold) + len(found))

    return f1
