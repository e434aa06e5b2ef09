"""A Hugging Face encoder with its head and tokenizer, and how texts are run through it."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any

import numpy as np
import torch
from transformers import AutoConfig, AutoTokenizer

from geonlplify.classifiers import heads, pretrained
from geonlplify.classifiers.batching import slices
from geonlplify.classifiers.checks import loading

#: What the tokenizer gives for one text: its token ids, and perhaps their types and mask.
Tokens = dict[str, list[int]]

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
        labels: list[str] | None = None,
    ) -> None:
        """With `labels`, the head is one to train for them. Without, it must be trained."""
        with loading(name):
            config = AutoConfig.from_pretrained(name)
            self.tokenizer = AutoTokenizer.from_pretrained(name)
            pretrained.check_tokenizer(self.tokenizer)
        if labels and head == "linear":
            _require_encoder("head='linear'", config)
        self.head = head
        self.model = _read_model(name, config, head, labels)
        # A tokenizer that we saved states the `max_length` of that time, and no limit of its own.
        stated = np.inf if hasattr(config, "geonlplify") else self.tokenizer.model_max_length
        limit = min(max_length, stated, pretrained.length_limit(self.model))
        self.tokenizer.model_max_length = int(limit)
        side = pretrained.padding_side(self.model, self.tokenizer)
        self.tokenizer.padding_side = side or "right"
        self.device = torch.device(device or default_device())
        self.model.to(self.device)
        self.dtype = (
            _fastest_dtype(self.device) if precision == "auto" else getattr(torch, precision)
        )
        tokens = CPU_TOKENS if self.device.type == "cpu" else GPU_TOKENS
        self.tokens_per_pass = tokens if side else 0  # a pass always holds at least one text

    def tokenize(self, texts: list[str]) -> tuple[list[Tokens], np.ndarray]:
        """Return each text's tokens, and their number."""
        columns = self.tokenizer(texts, truncation=True)
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        # A decoder's tokenizer may add no token of its own, and no model reads an empty row.
        rows = [row if row["input_ids"] else self._end_of_text() for row in rows]
        return rows, np.array([len(row["input_ids"]) for row in rows])

    def logits(self, ids: list[Tokens]) -> torch.Tensor:
        with self._autocast(), self._first_token_only():
            logits = self.model(**self._pad(ids)).logits.float()
        return logits[:, 0] if logits.ndim == 3 else logits

    def mean_vectors(self, ids: list[Tokens]) -> torch.Tensor:
        """Average the last layer's vectors, without the first token and the padding."""
        _require_encoder("embed", self.model.config)
        inputs = self._pad(ids)
        with self._autocast():
            vectors = self.model.base_model(**inputs).last_hidden_state[:, 1:].float()
        mask = inputs["attention_mask"][:, 1:, None]
        return (vectors * mask).sum(dim=1) / mask.sum(dim=1).clamp(min=1)

    @torch.no_grad()
    def infer(self, output: Callable[[list[Tokens]], Any], texts: list[str]) -> np.ndarray:
        """Return `logits` or `mean_vectors` for all texts, in their order."""
        self.model.eval()
        ids, lengths = self.tokenize(texts)
        runs = list(slices(np.arange(len(ids)), lengths, self.tokens_per_pass))
        outputs = torch.cat([output([ids[row] for row in rows]) for rows in runs])
        return outputs.cpu().numpy()[np.argsort(np.concatenate(runs))]

    def loss(self, texts: list[str], targets: np.ndarray) -> float:
        logits = torch.from_numpy(self.infer(self.logits, texts))
        return torch.nn.functional.cross_entropy(logits, torch.tensor(targets)).item()

    def save(self, folder: str | PathLike[str], notes: dict[str, Any]) -> None:
        """Write a sequence classifier, with `notes` in its config."""
        model = self.model
        if self.head == "linear":
            probe = self._pad(self.tokenize(["a 1 b 2"])[0])
            model = heads.folded(model, probe) or model
            if model is self.model:
                warnings.warn(
                    f"no {model.config.model_type} text classifier can hold this linear head: "
                    "read the folder with TransformerClassifier.load, not with a pipeline",
                    stacklevel=3,
                )
        # `set_params` may have named another head since the training.
        model.config.geonlplify = notes | {"settings": notes["settings"] | {"head": self.head}}
        model.config.problem_type = "single_label_classification"
        model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def _end_of_text(self) -> Tokens:
        return dict(self.tokenizer(self.tokenizer.eos_token or "."))

    def _pad(self, ids: list[Tokens]) -> Any:
        padded = self.tokenizer.pad(ids, padding=len(ids) > 1, return_tensors="pt")
        return padded.to(self.device)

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


def _read_model(name: str, config: Any, head: str, labels: list[str] | None) -> Any:
    settings: dict[str, Any] = {}
    if labels:
        settings["id2label"] = dict(enumerate(labels))
        settings["label2id"] = {label: target for target, label in enumerate(labels)}
    with loading(name):
        if _is_folded(config):
            model = heads.HEADS["standard"].from_pretrained(name, dtype=torch.float32)
            model = heads.unfolded(model)
            return heads.rebuilt(model, head, **settings) if labels else model
        model, report = heads.HEADS[head].from_pretrained(
            name,
            dtype=torch.float32,
            ignore_mismatched_sizes=bool(labels),  # it may have a head for other classes
            output_loading_info=True,
            **settings,
        )
    # Hugging Face fills in missing weights at random.
    if not labels and (missing := sorted(report["missing_keys"])):
        raise ValueError(
            f"model must be a trained text classifier; got {name!r}, which lacks {missing[0]}"
        )
    return model


def _is_folded(config: Any) -> bool:
    notes = pretrained.saved_notes(config)
    is_standard = any("SequenceClassification" in name for name in config.architectures or [])
    return is_standard and notes is not None and notes["settings"]["head"] == "linear"


def _require_encoder(feature: str, config: Any) -> None:
    if not pretrained.is_encoder(config):
        raise ValueError(
            f"{feature} needs an encoder whose first token stands for the text, such as BERT; "
            f"got a model of type {config.model_type!r}"
        )


def default_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def _fastest_dtype(device: torch.device) -> torch.dtype:
    if device.type != "cuda":
        return torch.float32  # most CPUs emulate half precision, several times slower
    return torch.bfloat16 if torch.cuda.get_device_capability(device)[0] >= 8 else torch.float16
