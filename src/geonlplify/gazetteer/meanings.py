"""What a name can mean."""

from typing import NamedTuple


class NameKind:
    """What a name is to its place."""

    NAME = 0
    ALIAS = 1  # Bombay
    TRANSLATION = 2  # Filipinas
    RARE = 3  # any other spelling in GeoNames
    CODE = 4  # NSW
    ABBREVIATION = 5  # Calif.
    TAG_CODE = 6  # a code seen only in hashtags: YYC
    DEMONYM = 7  # Kenyan
    PEOPLE = 8  # Kenyans
    FIXED = 9  # no place: Spanish flu
    NAMESAKE = 10  # no place, if its last word has a capital: Washington Post
    NONE = 11  # the key names nothing


class Meaning(NamedTuple):
    """A place that a name can mean. The prior is about the base-10 logarithm of its population."""

    row: int
    prior: float
    kind: int
