"""The English words, as the grammar asks about them."""

from functools import partial

from geonlplify.lang.lexicon import load_lexicon

lexicon = partial(load_lexicon, "en")
