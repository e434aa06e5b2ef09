"""Links, and the other stretches of a text that are not prose."""

import re

#: A link, or the stump of one, as a part for larger patterns.
LINK = r"(?:https?:|www\.)\S*"

_DOMAINS = (
    "com|org|net|gov|edu|info|io|co|ly|tv|fm|uk|fr|de|ca|au|nz|ph|br|mx|ru|cn|jp|nl|eu|ch|za|pk|ng"
    "|html?|php|jpe?g|png|pdf"
)
# Hashtags, user names, HTML entities, and links down to bare domains and paths.
# One leading character class lets the regex engine skip plain prose at C speed.
NOT_PROSE = re.compile(
    rf"""[#@&:./\x02-\x04](?<![.:](?![\w/]))(?:
        (?<=\#)(?P<hashtag>[\w\u0300-\u036f]+)
      | (?<=[\w.]@)(?P<address>[\w-]+\.\w[\w.-]*)
      | (?<=@)(?P<user>\w+)
      | (?<=&)(?P<entity>\#?\w{{2,8}};)
      | (?<=:)(?P<link>//\S*)
      | (?<=/)(?<![^\s"'=(]/)(?P<path>[\w.-]+/[^\s"'<>]*)
      | (?<=\w\.)(?P<domain>(?:(?<=www\.)\w+|(?:{_DOMAINS})\b|[a-z]{{2}}/)[\w./?=&%\#~-]*)
      | (?<=[\x02-\x04])
    )""",
    re.VERBOSE,
)
# The part of a link before the character that gave it away, read backwards.
_LINK_HEAD = re.compile(r"[\w.+-]*")
_LINK_KINDS = ("address", "link", "path", "domain")


def link_start(text: str, mark: int, floor: int = 0) -> int:
    if text.endswith(" http", floor, mark):
        return mark - 4
    head = _LINK_HEAD.match(text[max(floor, mark - 64) : mark][::-1])
    return mark - head.end() if head else mark


def opaque_ranges(text: str) -> list[tuple[int, int]]:
    """Where a text has links, addresses, user names and entities, which nothing may edit."""
    return [
        (
            link_start(text, match.start()) if match.lastgroup in _LINK_KINDS else match.start(),
            match.end(),
        )
        for match in NOT_PROSE.finditer(text)
        if match.lastgroup != "hashtag"
    ]
