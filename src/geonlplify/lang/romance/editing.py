"""Turn a new lead and a new name into an edit, in the style of the old ones."""

from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import spaced
from geonlplify.lang.romance.surroundings import SENTENCE_ENDS, Surroundings
from geonlplify.places import Edit, Mention
from geonlplify.text.folding import word_key

_OPENERS = SENTENCE_ENDS - {":", ";"}


def edit_of(
    grammar: Grammar,
    text: str,
    mention: Mention,
    words: Surroundings,
    count: int,
    lead: str,
    name: str,
) -> Edit:
    """`lead` takes the place of the `count` words before the mention, and `name` its own."""
    start = words.start_of(count)
    old, mark = text[start : words.start], text[words.start : mention.start]
    if lead.split() == old.lower().replace("’", "'").split():
        lead = old
    else:
        is_shouted = name.isupper() and mention.text.isupper() and old == old.upper()
        opens = not old and words.before[0] in _OPENERS and not mention.text.islower()
        if is_shouted and (len(name) > 3 or len(old) > 2):
            lead = lead.upper()
        elif old[:1].isupper() or opens:
            lead = lead[:1].upper() + lead[1:]
        lead = _with_apostrophes(words.passage, lead)
    # The word before may depend on the next sound: "que le Japon", "qu'Israël".
    head, first = words.before[count], word_key(lead + name)
    if first[:2] != word_key(old + mention.text)[:2]:
        linked = grammar.link(grammar.spellings.get(head, head), first)
        if linked != head:
            typed = words.typed_before[count]
            is_upper = typed.isupper() and (len(typed) > 1 or name.isupper())
            linked = (
                linked.upper() if is_upper else linked.capitalize() if typed.istitle() else linked
            )
            start, lead = (
                words.start_of(count + 1),
                _with_apostrophes(words.passage, spaced(linked)) + lead,
            )
    if lead == text[start : words.start]:
        start, lead, mark = mention.start, "", ""
    # The dot of "EE. UU." may be a full stop too.
    following = words.typed_after[0]
    is_last = following in ("", "\n", "|") or (
        following.istitle() and following.lower() in grammar.leads
    )
    tail = "." if is_last and text[mention.end - 1] == "." else ""
    return start, mention.end, lead + mark, _with_apostrophes(words.passage, name), tail


def _with_apostrophes(text: str, words: str) -> str:
    return words.replace("'", "’") if "'" in words and "’" in text else words
