"""English."""

import re
from typing import ClassVar

from geonlplify.lang.base import Language
from geonlplify.lang.en import demands, grammar
from geonlplify.lang.en.articles import ARTICLE_ENDINGS, lead_in
from geonlplify.lang.en.calendar import EnglishCalendar
from geonlplify.lang.en.postcodes import postcode_end
from geonlplify.lang.en.spelling import PLURAL_TYPE, is_adjective, spell
from geonlplify.lang.en.words import TYPE_WORDS, WORDS
from geonlplify.lang.style import as_literal
from geonlplify.places import Edit, Mention, Place

_DESCRIBES = re.compile(
    rf"(?:['’]s)? (?:\w+ern )?(?:{'|'.join(TYPE_WORDS)}|capital(?: city)?)(?: of|,)? "
    r"|, (?:the )?capital of (?:the )?",
    re.IGNORECASE,
)


class English(Language):
    words = WORDS
    calendar = EnglishCalendar()
    homelands: ClassVar = {"US": 0.6, "GB": 0.4, "CA": 0.4, "AU": 0.4, "NZ": 0.4, "IE": 0.3}
    tag_sign = re.compile(
        r"pray|help|save|support|stand|quake|flood|storm|fire|strong|news|relief|free|love|visit"
        r"|occupy|crash|attack|(?:for|with)$"
    )
    name_sign = re.compile(
        r" (?:&|and|of) |\b(?:Islands|Territories|Republic|United|New|North|South|Central)\b"
    )
    list_joint = re.compile(
        r"\.?(?:(?:, ?|,? (?:and|or|in|&|&amp;) | ?/ ?| - )(?:the |downtown )?#?"
        r"| |(?P<bracket> ?\())",
        re.IGNORECASE,
    )

    demand = staticmethod(demands.demand)

    def write(self, text: str, mention: Mention, new: Place | str, floor: int) -> Edit:
        start, end, lead = mention.start, mention.end, ""
        if isinstance(new, str):
            place, name = None, as_literal(text, mention, new)
            words = name
        else:
            place, name = new, new.name
            as_demonym = mention.form == "demonym"
            if mention.form == "name" and new.level == "country":
                as_demonym = is_adjective(text, mention)
            words = spell(text, mention, new, as_demonym)
        if not (mention.place or mention.cue):
            return start, end, lead, words, ""

        # Most names have no article beside them and need none.
        before = text[start - 6 : start] if start >= 6 else " " + text[:start]
        if (
            before.lower().endswith(ARTICLE_ENDINGS)
            or grammar.takes_the(name)
            or grammar.is_bare_adjective(name)
            or grammar.takes_the(mention.text)
        ):
            start, lead, words = lead_in(text, mention, place, words, floor)
        if mention.form == "name" and not text[end + 1 : end + 5].replace(" ", "").isalpha():
            end = postcode_end(text, mention)
        if place and place.level == "country" != mention.level:
            end = plural.end() if (plural := PLURAL_TYPE.match(text, end)) else end

        length, tail = 0, ""
        if text.startswith(("'", "’"), end):
            length, tail = grammar.possessive(text, start, end, words)
        elif text[end - 1] == "." and grammar.ends_sentence(text, end):
            tail = "."
        elif start < mention.start:  # a plural name that has lost its "the"
            length, tail = grammar.singular_verb(text, start, end, mention.text, words)
        return start, end + length, lead, words, tail

    def join(self, text: str, first: Mention, first_end: int, second: Mention) -> Mention | None:
        describes = _DESCRIBES.fullmatch(text, first_end, second.start)
        if not describes or text[second.end : second.end + 1].isalnum():
            return super().join(text, first, first_end, second)
        # "the Indian state of Kerala"
        before, _ = grammar.word_before(text, first.start, 0)
        has_the = first.form == "demonym" and before.lower() == "the"
        return first._replace(start=first.start - 4 * has_the, end=second.end, form=second.form)


LANGUAGE = English("en")
