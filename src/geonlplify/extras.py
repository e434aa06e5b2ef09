"""The error for an optional package that is not installed."""

from importlib.util import find_spec


def require(feature: str, *packages: str) -> None:
    """Raise an ImportError that gives the install command, unless all `packages` are there.

    The command names the packages themselves: `geonlplify` on PyPI is another project.
    """
    missing = [name for name in packages if find_spec(name.replace("-", "_")) is None]
    if missing:
        raise ImportError(f"{feature} needs more packages. Run: pip install {' '.join(missing)}")
