"""Find out whether a model leans on places or treats regions differently."""

from geonlplify.auditing.auditor import audit
from geonlplify.auditing.report import Report, TaggerReport

__all__ = ["Report", "TaggerReport", "audit"]
