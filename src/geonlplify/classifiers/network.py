"""A Hugging Face encoder with its head and tokenizer, and how texts are run through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from transformers import (
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    AutoTokenizer,
)

from geonlplify.classifiers.batching import slices
from geonlplify.classifiers.checks import loading

# A token-classification head is one linear layer; read at the first token, it is CrisisBERT's.
HEADS = {"standard": AutoModelForSequenceClassification, "linear": AutoModelForTokenClassification}

# For architectures whose head reads only the first token: where the last attention has ended.
AFTER_LAST_ATTENTION = {
    "distilbert": "transformer.layer.{}.sa_layer_norm",
    **dict.fromkeys(
        ["bert", "camembert", "electra", "roberta", "xlm-roberta"],
        "encoder.layer.{}.attention.output",
    ),
}

# Tokens in one pass. A CPU is fastest while the activations are small; a GPU wants to be full.
CPU_TOKENS = 512
GPU_TOKENS = 8192


class Network:
    def __init__(
        self,
        name: str,
        *,
        head: str,
        max_length: int,
        device: str | None,
        precision: str,
        **config: Any,
    ) -> None:
        with loading(name):
            self.model = HEADS[head].from_pretrained(name, dtype=torch.float32, **config)
            self.tokenizer = AutoTokenizer.from_pretrained(name, padding_side="right")
        self.tokenizer.model_max_length = min(max_length, self.tokenizer.model_max_length)
        self.device = torch.device(device or default_device())
        self.model.to(self.device)
        self.dtype = (
            _fastest_dtype(self.device) if precision == "auto" else getattr(torch, precision)
        )
        self.tokens_per_pass = CPU_TOKENS if self.device.type == "cpu" else GPU_TOKENS

    def tokenize(self, texts: list[str]) -> tuple[list[list[int]], np.ndarray]:
        """Return each text's token ids, and their number."""
        ids = self.tokenizer(texts, truncation=True)["input_ids"]
        return ids, np.array([len(row) for row in ids])

    def logits(self, ids: list[list[int]]) -> torch.Tensor:
        with self._autocast(), self._first_token_only():
            logits = self.model(**self._pad(ids)).logits.float()
        return logits[:, 0] if logits.ndim == 3 else logits

    def mean_vectors(self, ids: list[list[int]]) -> torch.Tensor:
        """Average the last layer's vectors, without the first token and the padding."""
        inputs = self._pad(ids)
        with self._autocast():
            vectors = self.model.base_model(**inputs).last_hidden_state[:, 1:].float()
        mask = inputs["attention_mask"][:, 1:, None]
        return (vectors * mask).sum(dim=1) / mask.sum(dim=1).clamp(min=1)

    @torch.no_grad()
    def infer(self, output: Callable[[list[list[int]]], Any], texts: list[str]) -> np.ndarray:
        """Return `logits` or `mean_vectors` for all texts, in their order."""
        self.model.eval()
        ids, lengths = self.tokenize(texts)
        runs = list(slices(np.arange(len(ids)), lengths, self.tokens_per_pass))
        outputs = torch.cat([output([ids[row] for row in rows]) for rows in runs])
        return outputs.cpu().numpy()[np.argsort(np.concatenate(runs))]

    def loss(self, texts: list[str], targets: np.ndarray) -> float:
        logits = torch.from_numpy(self.infer(self.logits, texts))
        return torch.nn.functional.cross_entropy(logits, torch.tensor(targets)).item()

    def _pad(self, ids: list[list[int]]) -> Any:
        return self.tokenizer.pad({"input_ids": ids}, return_tensors="pt").to(self.device)

    def _autocast(self) -> Any:
        return torch.autocast(self.device.type, self.dtype, enabled=self.dtype != torch.float32)

    @contextmanager
    def _first_token_only(self) -> Iterator[None]:
        """Skip most of the last layer for tokens that the head never reads; no result changes."""
        config = self.model.config
        if config.model_type not in AFTER_LAST_ATTENTION:
            yield
            return
        path = AFTER_LAST_ATTENTION[config.model_type].format(config.num_hidden_layers - 1)
        module = self.model.base_model.get_submodule(path)
        with module.register_forward_pre_hook(lambda _, args: tuple(arg[:, :1] for arg in args)):
            yield


def default_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def _fastest_dtype(device: torch.device) -> torch.dtype:
    if device.type != "cuda":
        return torch.float32  # most CPUs emulate half precision, several times slower
    return torch.bfloat16 if torch.cuda.get_device_capability(device)[0] >= 8 else torch.float16
