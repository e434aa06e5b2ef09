import json
from pathlib import Path

import pytest

from geonlplify.cli import main


@pytest.fixture
def convert(tmp_path, monkeypatch, capfd):
    """Passes a file through `augment`. Returns the errors if it fails, which must leave no file."""
    monkeypatch.chdir(tmp_path)

    def convert(source, target, *arguments, content=None):
        if isinstance(content, list):
            content = "\n".join(map(json.dumps, content))
        if content is not None:
            Path(source).write_bytes(content if isinstance(content, bytes) else content.encode())
        before = set(tmp_path.iterdir())
        status = main(["augment", source, "-o", target, *arguments])
        errors = capfd.readouterr().err
        if status:
            assert errors.count("\n") == 1 and set(tmp_path.iterdir()) == before
        return errors if status else None

    return convert


@pytest.fixture
def read(convert):
    """A file's rows as the command sees them, by way of strict JSON Lines."""

    def read(source, *arguments, content=None):
        assert convert(source, "seen.jsonl", *arguments, content=content) is None
        lines = Path("seen.jsonl").read_bytes().splitlines()
        records = [json.loads(line, parse_constant=pytest.fail) for line in lines]
        return [
            {key: value for key, value in record.items() if not key.startswith("geo_")}
            for record in records
            if record["geo_strategy"] == "original"
        ]

    return read
