"""Write a new date in the format of the old one."""

from datetime import date

from geonlplify.ner.dates import MONTHS, DateMention
from geonlplify.rewriting.grammar import in_case_of


def spell_date(old: DateMention, new: date) -> str:
    match = old.written
    written = {name: text for name, text in match.groupdict().items() if text}
    parts = {}
    if old.year:
        for name in written.keys() & {"year", "to_year"}:
            parts[name] = f"{int(written[name]) + new.year - old.year + 10_000}"[
                -len(written[name]) :
            ]
    if old.is_exact:
        month, day = written["month"], written["day"]
        is_padded = "0" in (day[0], month[0]) or (month.isdigit() and len(month + day) == 4)
        parts["day"] = f"{new.day:0{1 + is_padded}}"
        parts["month"] = f"{new.month:0{1 + is_padded}}" if month.isdigit() else _month(month, new)
        if "ordinal" in written:
            suffix = {1: "st", 2: "nd", 3: "rd"}.get(new.day % 10 * (new.day // 10 != 1), "th")
            parts["ordinal"] = in_case_of(written["ordinal"], suffix)
        if "dot" in written and new.month == 5:
            parts["dot"] = ""  # May is not abbreviated
    text, done = "", old.start
    for name in sorted(parts, key=match.start):
        text += match.string[done : match.start(name)] + parts[name]
        done = match.end(name)
    return text + match.string[done : old.end]


def _month(old: str, new: date) -> str:
    name = MONTHS[new.month - 1]
    return in_case_of(old, name if old.title() in MONTHS else name[:3])
