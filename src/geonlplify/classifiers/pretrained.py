"""What a Hugging Face model and its tokenizer can do, where they do not say so themselves."""

from typing import Any, Literal

#: Without its files, a tokenizer still loads: with its special tokens and a stray piece or two.
_STRAY_PIECES = 2


def check_tokenizer(tokenizer: Any) -> None:
    """Refuse a tokenizer to which every word is unknown."""
    if not hasattr(tokenizer, "all_special_tokens"):
        return  # only those of transformers load without their files
    if tokenizer.vocab_size - len(set(tokenizer.all_special_tokens)) <= _STRAY_PIECES:
        raise ValueError(
            "the tokenizer knows no words: its files, such as tokenizer.json, "
            f"are missing from {tokenizer.name_or_path!r}"
        )


def saved_notes(config: Any) -> dict[str, Any] | None:
    """The settings and classes that `save` wrote, unless other code has changed the labels."""
    notes = getattr(config, "geonlplify", None)
    labels = [config.id2label[target] for target in range(config.num_labels)]
    return notes if notes and list(map(str, notes["classes"])) == labels else None


def length_limit(model: Any) -> float:
    """The most tokens that the model has positions for."""
    positions = getattr(model.config.get_text_config(), "max_position_embeddings", None)
    if not positions or positions < 0:
        return float("inf")
    # RoBERTa and its relatives count positions from the one after their padding token's.
    table = getattr(getattr(model.base_model, "embeddings", None), "position_embeddings", None)
    padding = getattr(table, "padding_idx", None)
    return positions if padding is None else positions - padding - 1


def is_encoder(config: Any) -> bool:
    """Whether the first token stands for the text, as in BERT and unlike in XLNet or GPT-2."""
    from transformers import MODEL_FOR_MASKED_LM_MAPPING

    has_decoder = getattr(config, "is_decoder", False) or config.is_encoder_decoder
    return type(config) in MODEL_FOR_MASKED_LM_MAPPING and not has_decoder


def padding_side(model: Any, tokenizer: Any) -> Literal["left", "right"] | None:
    """Where padding leaves the result as it is, or None if texts must go one at a time."""
    config = model.config
    if tokenizer.pad_token_id is None or "attention_mask" not in tokenizer.model_input_names:
        return None
    if is_encoder(config) or "ForTokenClassification" in type(model).__name__:
        return "right"
    if getattr(config, "summary_type", None) == "last":  # XLNet reads the batch's last position
        return "left"
    # A decoder reads the last token that is not its config's padding token.
    return "right" if getattr(config, "pad_token_id", None) == tokenizer.pad_token_id else None
