"""nlpaug's contextual word embeddings."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from geonlplify.baselines.base import NOT_A_WORD, WordStrategy
from geonlplify.checks import check_integer, require
from geonlplify.places import Mention

#: The model reads this many tokens on each side of the mask, so a text can be of any length.
_CONTEXT = 128


@dataclass(frozen=True, kw_only=True)
class ContextualEmbedding(WordStrategy):
    """Masks words one after another, and fills each with one of a language model's guesses.

    Args:
        model: A masked language model of the BERT family: a Hugging Face name or a folder.
        top_k: How many of the likeliest guesses to draw from.
        device: "cpu" or "cuda".
    """

    model: str = "google-bert/bert-base-uncased"
    top_k: int = 100
    device: str = "cpu"
    name = "contextual_embedding"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_integer("top_k", self.top_k, 1)
        require(type(self).__name__, "nlpaug", "torch", "transformers")

    def _nlpaug(self) -> Any:
        return _load(str(self.model), self.device)

    def _substitute(self, nlpaug: Any, text: str, tokens: Sequence[Mention]) -> list[str]:
        # nlpaug's own loop returns the model's spelling of the whole text: lower case, and cut up.
        words = [token.text for token in tokens]
        free = nlpaug.pre_skip_aug(words)
        drawn = nlpaug.sample(free, min(nlpaug.generate_aug_cnt(len(words)), len(free)))
        for at in sorted(drawn, reverse=True):  # from the right, so that the offsets hold
            before, after = text[: tokens[at].start], text[tokens[at].end :]
            guesses = [word for word in _guess(self, before, after) if word != words[at].lower()]
            if guesses:
                words[at] = nlpaug.align_capitalization(words[at], nlpaug.sample(guesses, 1)[0])
                text = before + words[at] + after
        return words


@lru_cache(maxsize=2**17)  # arms that combine this strategy with others ask the same questions
def _guess(strategy: ContextualEmbedding, before: str, after: str) -> tuple[str, ...]:
    """The whole words that the model would put between two texts."""
    # nlpaug's `predict` starts a process for each call; this is the pipeline that it wraps.
    fill_mask = strategy._nlpaug().model.model
    tokenizer = fill_mask.tokenizer
    left, right = (
        tokenizer.tokenize(side.replace(tokenizer.mask_token, ""), verbose=False)
        for side in (before, after)
    )
    masked = [*left[-_CONTEXT:], tokenizer.mask_token, *right[:_CONTEXT]]
    guesses = fill_mask(tokenizer.convert_tokens_to_string(masked), top_k=strategy.top_k)
    words = (guess["token_str"].strip() for guess in guesses)
    return tuple(sys.intern(word) for word in words if word.isalpha())


@cache
def _load(model: str, device: str) -> Any:
    from nlpaug.augmenter.word import ContextualWordEmbsAug

    from geonlplify.classifiers.checks import loading
    from geonlplify.classifiers.pretrained import check_tokenizer

    with loading(model):
        nlpaug = ContextualWordEmbsAug(
            model,
            model_type="bert",
            device=device,
            stopwords_regex=NOT_A_WORD,
            use_custom_api=False,  # the custom one fails on transformers 5
            force_reload=True,  # nlpaug's cache confuses models whose paths end alike
        )
        check_tokenizer(nlpaug.model.model.tokenizer)
    return nlpaug
