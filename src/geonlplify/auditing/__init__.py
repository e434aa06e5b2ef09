"""Find out whether a model leans on places, and on which."""

from geonlplify.auditing.auditor import audit
from geonlplify.auditing.report import Report

__all__ = ["Report", "audit"]
