"""The `geonlplify` command."""

import os
import signal
import sys
import warnings
from collections.abc import Sequence

import typer

from geonlplify.cli.audit import audit
from geonlplify.cli.augment import augment
from geonlplify.cli.compare import compare
from geonlplify.cli.options import with_option_groups
from geonlplify.cli.places import places
from geonlplify.files.formats import UnreadableError
from geonlplify.geocoding import GeocoderError

app = typer.Typer(
    help="Swap the places in texts, so that a classifier stops learning them.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in augment, places, audit, compare:
    app.command()(with_option_groups(command))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. What the user can put right comes as one line, with no traceback."""
    arguments = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    # Being terminated must remove a half-written file, as Ctrl-C does.
    handlers = {
        number: signal.signal(number, lambda number, _: sys.exit(128 + number))
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
            return app(arguments, prog_name="geonlplify", standalone_mode=False) or 0
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except typer.TyperException as error:
        _say(f"error: {error.format_message()}")
        return 2
    except UnreadableError as error:
        _say(f"error: {error}" + f"; {error.remedy}" * bool(error.remedy))
        return 1
    except (ValueError, TypeError, OSError, ImportError, GeocoderError) as error:
        _say(f"error: {error}")
        return 1
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _say(message: str) -> None:
    print(" ".join(message.split()), file=sys.stderr)
