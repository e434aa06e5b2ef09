import pytest

from geonlplify.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs the command on a file, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(content, *arguments, name="in.csv", command="augment"):
        if content is not None:
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        status = main([command, name, *arguments])
        return status, *capfd.readouterr()

    return run
