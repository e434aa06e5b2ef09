"""Write one place's demonym for another's, in the same gender and number."""

from geonlplify.lang.evidence import is_in_a_title
from geonlplify.lang.romance.bounds import (
    has_a_bearing,
    is_hyphenated,
    is_near,
    is_official,
    is_small,
)
from geonlplify.lang.romance.editing import edit_of
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import GENDERS, Nouns, spaced
from geonlplify.lang.romance.surroundings import SENTENCE_ENDS, Surroundings
from geonlplify.lang.sites import Site
from geonlplify.lang.style import as_literal, in_case_of, is_in_hashtag
from geonlplify.places import Edit, Mention, Place
from geonlplify.text.folding import word_key


class DemonymSite(Site):
    """A demonym in running text. Where its form leaves the gender open, so must the new one."""

    def __init__(self, grammar: Grammar, nouns: Nouns, text: str, mention: Mention) -> None:
        self._grammar, self._nouns, self._text, self._mention = grammar, nouns, text, mention
        self._words = words = Surroundings(text, *mention.span)
        self._key = key = word_key(mention.text)
        row = mention.place.row if mention.place else None
        own = nouns.demonyms.get(row, ()) if row is not None else ()
        genders = {
            GENDERS[at] for forms in own for at, form in enumerate(forms) if word_key(form) == key
        }
        expected = grammar.article(key, "f") if "f" in genders else ""
        self._preposition, self._article, self._lead = words.lead(grammar, 0, expected)
        self._genders = sorted(self._narrowed(genders))
        # "que servia de casa" lacks the accent of "sérvia", and a noun to describe.
        is_misspelt = not text.isascii() and not any(mention.text.lower() in each for each in own)
        is_verb = grammar.conjunctions(words.before[0]) and mention.text.islower()
        self.is_in_doubt = bool(not genders or is_misspelt or is_verb or self._is_a_language())
        # "Européen" speaks of the Union more often than of the continent.
        is_european = bool(mention.place and mention.place.name == "Europe")
        self.is_free = not (self.is_in_doubt or is_european or self._is_in_a_name())

    def _narrowed(self, genders: set[str]) -> set[str]:
        """Those that the determiner allows in "les Belges" and "le gouvernement belge"."""
        grammar, words = self._grammar, self._words
        if len(genders) < 2:
            return genders
        at = int(not is_small(grammar, words.before[0]))
        _, article, _ = words.lead(grammar, at, words.before[at])
        allowed = grammar.determiners.get(article or words.before[at], "").split()
        following = words.after[0]
        is_listed = following == "," or grammar.coordinators(following)
        if at and is_listed and any(len(gender) == 2 for gender in allowed):
            return genders  # "les gouvernements français et italien"
        # In "la ministre de la défense belge" the nearest noun may not be the one.
        return genders & set(allowed) or genders

    def _is_a_language(self) -> bool:
        grammar, words = self._grammar, self._words
        if grammar.speech(words.before[0]) or grammar.speech(words.before[self._lead]):
            return True
        if self._genders == ["f"]:
            return self._preposition == (grammar.to or "a")  # "à la française"
        if "m" not in self._genders or (
            grammar.capitalises_peoples and self._mention.text.istitle()
        ):
            return False
        head = words.before[0]
        has_no_noun = not self._article and (is_small(grammar, head) or grammar.adverbs(head))
        if has_no_noun and (
            grammar.prepositions(head) or any(map(grammar.speech, words.before[:6]))
        ):
            return True  # "até japonês", "lengua extranjera (inglés o francés)"
        if self._article:  # "l'italiano" may be the language, but not before "Paolo Rossi"
            return self._mention.text.islower() and not words.typed_after[0].istitle()
        return self._preposition in (*grammar.inside, grammar.of)

    def _is_in_a_name(self) -> bool:
        grammar, words, mention = self._grammar, self._words, self._mention
        head = words.before[0]
        if is_hyphenated(self._text, mention) or is_in_a_title(self._text, mention):
            return True
        if is_in_hashtag(self._text, mention) or grammar.naming(head) or grammar.titling(head):
            return True
        is_named = self._preposition == grammar.of and grammar.naming(words.before[self._lead])
        if is_named or has_a_bearing(grammar, words):
            return True  # "promenade des Anglais", "Africaine du Sud"
        if is_small(grammar, head):
            # Where peoples have no capital, one in the middle of a sentence marks a surname.
            is_people = self._article and all(len(gender) == 2 for gender in self._genders)
            follows_an_initial = head == "." and len(words.before[1]) == 1
            is_inside = head not in SENTENCE_ENDS or follows_an_initial
            is_inside = is_inside and not (is_people or words.is_headline)
            return is_inside and mention.text.istitle() and not grammar.capitalises_peoples
        if grammar.titling(words.before[1]):
            return True  # "peste porcine africaine"
        if mention.text.istitle() and not words.is_headline:
            return not grammar.common(head)
        return words.has_capital(0) and not is_official(grammar, words)

    def fits(self, new: Place) -> bool:
        return self._wording(new) is not None

    def write(self, new: Place) -> Edit | None:
        if not self.is_free or not (wording := self._wording(new)):
            return None
        lead, word = wording
        old = self._mention.place
        if old and old.level != new.level and is_near(self._text, self._mention, word):
            return None
        count = self._lead if self._article else 0
        word = in_case_of(self._mention.text, word.title())
        return edit_of(self._grammar, self._text, self._mention, self._words, count, lead, word)

    def mask(self, placeholder: str) -> Edit | None:
        grammar, text, mention = self._grammar, self._text, self._mention
        name = as_literal(text, mention, placeholder)
        articles = {grammar.article("", gender) for gender in self._genders}
        if not (self._article and name and len(articles) == 1):
            return None
        # "gli" and "l'" would tell how the word began.
        lead = spaced(grammar.contract(self._preposition, articles.pop()))
        return edit_of(grammar, text, mention, self._words, self._lead, lead, name)

    def _wording(self, new: Place) -> tuple[str, str] | None:
        if new.row is None or not (demonyms := self._nouns.demonyms.get(new.row)):
            return None
        wordings = {self._spell(demonyms[0][GENDERS.index(each)], each) for each in self._genders}
        return wordings.pop() if len(wordings) == 1 else None

    def _spell(self, word: str, gender: str) -> tuple[str, str] | None:
        grammar = self._grammar
        article = grammar.article(word_key(word), gender)
        if self._article:
            return spaced(grammar.contract(self._preposition, article)), word
        # "un italiano", but "uno spagnolo".
        is_determined = self._words.before[0] in grammar.determiners
        return (
            None if is_determined and article != grammar.article(self._key, gender) else ("", word)
        )
