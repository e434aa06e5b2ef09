"""What an audit returns: its findings, in words and as a page."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from geonlplify.auditing import page, verdict
from geonlplify.auditing.findings import Findings
from geonlplify.auditing.taggers import verdict as tagger_verdict
from geonlplify.auditing.taggers.findings import TaggerFindings
from geonlplify.files.replacing import replacing


class _Presented:
    @property
    def verdict(self) -> str:
        return " ".join(self._sentences())

    def to_html(
        self, path: str | PathLike[str] | None = None, *, sections: Iterable[Any] = ()
    ) -> str | None:
        """Write one self-contained page, or return it if there is no `path`.

        `sections` are results of `geonlplify.explain` to show at its end.
        """
        html = page.render(*self._body(), self._sentences(), sections, is_whole=True)
        if path is None:
            return html
        with replacing(Path(path)) as temporary:
            temporary.write_text(html, encoding="utf-8")
        return None

    def _sentences(self) -> tuple[str, ...]:
        raise NotImplementedError

    def _body(self) -> tuple[str, dict[str, Any]]:
        """The template, and what it shows."""
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return page.render(*self._body(), self._sentences())

    def __repr__(self) -> str:
        return self.verdict


class Report(_Presented, Findings):
    """The audit of a classifier. A notebook shows it as the page that `to_html` writes."""

    def _sentences(self) -> tuple[str, ...]:
        return verdict.verdict(self)

    def _body(self) -> tuple[str, dict[str, Any]]:
        return "classifier.html", page.of_classifier(self)


class TaggerReport(_Presented, TaggerFindings):
    """The audit of an entity tagger. A notebook shows it as the page that `to_html` writes."""

    def _sentences(self) -> tuple[str, ...]:
        return tagger_verdict.verdict(self)

    def _body(self) -> tuple[str, dict[str, Any]]:
        return "tagger.html", page.of_tagger(self)
