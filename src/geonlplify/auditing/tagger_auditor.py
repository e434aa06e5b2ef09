"""The audit of a tagger."""

from dataclasses import replace

from geonlplify.auditing.hosts import as_hosts, shuffled
from geonlplify.auditing.options import AuditOptions
from geonlplify.auditing.report import TaggerReport
from geonlplify.auditing.sources import read_sources
from geonlplify.auditing.taggers.probes import write_probes
from geonlplify.auditing.taggers.tagger import FOUND, Tagger
from geonlplify.checks import refuse


def audit_tagger(models: dict[str, object], options: AuditOptions) -> TaggerReport:
    for name in "labels", "label":
        if (value := getattr(options, name)) is not None:
            refuse(name, "left out for a tagger, whose answers the written places give", value)
    taggers = [
        Tagger(each, options.batch_size, options.place_tags, name) for name, each in models.items()
    ]
    corpus = read_sources(options)
    tested = corpus.tested
    hosts = as_hosts(shuffled(tested, options.seed))
    probes = write_probes(hosts, corpus.regions or {"World": corpus.pool}, options)
    spans = list(zip(probes["start"], probes["end"], strict=True))

    def examine(tagger: Tagger) -> TaggerReport:
        answered = probes.assign(taken_for=tagger.read(probes["probe"].tolist(), spans))
        answered["found"] = answered["taken_for"] == FOUND
        return TaggerReport(len(tested), len(corpus.sources) - len(tested), answered)

    report, *others = map(examine, taggers)
    return replace(report, after=others[0]) if others else report
