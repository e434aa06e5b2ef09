"""Open a file through the compression that its name tells."""

import bz2
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import IO, Any, Literal

from geonlplify.checks import require

Mode = Literal["r", "w"]

#: What the libraries raise for a file that is cut short, or is not what its name says.
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


def is_compressed(path: Path) -> bool:
    return path.suffix.lower() in _OPENERS


def plain_name(path: Path) -> str:
    return path.stem if is_compressed(path) else path.name


def is_hidden(path: PurePath) -> bool:
    """Such as the `._` twin that macOS gives each file of an archive."""
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)


def through(file: IO[bytes], path: Path, mode: Mode) -> AbstractContextManager[IO[bytes]]:
    if is_compressed(path):
        return _OPENERS[path.suffix.lower()](file, mode, path.stem)
    return nullcontext(file)


@contextmanager
def _zip(file: IO[bytes], mode: Mode, name: str) -> Iterator[IO[bytes]]:
    with zipfile.ZipFile(file, mode, zipfile.ZIP_DEFLATED) as archive:
        if mode == "r":
            files = [each.filename for each in archive.infolist() if not each.is_dir()]
            names = [each for each in files if not is_hidden(PurePath(each))]
            if len(names) != 1:
                raise ValueError(f"a zip archive must hold one file; got {names[:5]}")
            [name] = names
        try:
            member = archive.open(name, mode, force_zip64=True)
        except RuntimeError as error:  # a password, or a method that Python lacks
            raise zipfile.BadZipFile(error) from None
        with member:
            yield member


def _zstandard(file: IO[bytes], mode: Mode, _: str) -> Any:
    require("Zstandard", "pyarrow")
    import pyarrow as pa

    return (pa.CompressedInputStream if mode == "r" else pa.CompressedOutputStream)(file, "zstd")


_OPENERS: dict[str, Callable[[IO[bytes], Mode, str], Any]] = {
    # The gzip command's level. With no time stamp, the same rows give the same bytes.
    ".gz": lambda file, mode, name: gzip.GzipFile(name, f"{mode}b", 6, file, mtime=0),
    ".bz2": lambda file, mode, _: bz2.BZ2File(file, mode),
    ".xz": lambda file, mode, _: lzma.LZMAFile(file, mode),  # noqa: SIM115
    ".zip": _zip,
    ".zst": _zstandard,
}
