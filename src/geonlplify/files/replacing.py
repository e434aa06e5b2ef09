"""Write so that a failure leaves no partial file and harms no existing one."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """A temporary path, which becomes `path` if the block succeeds."""
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise ValueError(f"the output must not be the input; got {str(path)!r} for both")
    if path.is_dir() or not path.parent.is_dir():
        raise ValueError(f"the output must be a file in a folder that exists; got {str(path)!r}")
    if path.exists() and not path.is_file():  # a pipe or a device, which a rename would destroy
        yield path
        return
    path = path.resolve()
    temporary = path.with_name(f".{path.stem[:100]}.{os.getpid()}.tmp{path.suffix}")
    try:
        temporary.touch()  # a folder that cannot be written to fails before the work
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        yield temporary
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def replacing_files(folder: Path) -> Iterator[Path]:
    """A temporary folder, whose files all go into `folder` if the block succeeds."""
    new = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder) as staging, ExitStack() as stack:
            yield Path(staging)
            for file in sorted(Path(staging).iterdir()):
                shutil.copyfile(file, stack.enter_context(replacing(folder / file.name)))
    except BaseException:
        for each in new:
            with suppress(OSError):
                each.rmdir()
        raise
