"""What an audit returns: its findings, in words and as a page."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from geonlplify.auditing.findings import Findings
from geonlplify.auditing.page import render
from geonlplify.auditing.verdict import verdict


class Report(Findings):
    """The result of `audit`. A notebook shows it as the page that `to_html` writes."""

    @property
    def verdict(self) -> str:
        return " ".join(verdict(self))

    def to_html(
        self, path: str | PathLike[str] | None = None, *, sections: Iterable[Any] = ()
    ) -> str | None:
        """Write one self-contained page, or return it if there is no `path`.

        `sections` are results of `geonlplify.explain` to show at its end.
        """
        page = render(self, "page.html", sections)
        if path is None:
            return page
        Path(path).write_text(page, encoding="utf-8")
        return None

    def _repr_html_(self) -> str:
        return render(self, "report.html")

    def __repr__(self) -> str:
        return self.verdict
