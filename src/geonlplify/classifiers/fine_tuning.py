"""The training loop: AdamW, a learning rate that falls linearly to zero, clipped gradients."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from tqdm.auto import tqdm

from geonlplify.classifiers.batching import shuffled_batches, slices
from geonlplify.classifiers.network import Network, default_device


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed torch's global generators, which dropout has to use, and put them back afterwards."""
    devices = range(torch.accelerator.device_count())
    with torch.random.fork_rng(devices, device_type=default_device().type):
        torch.manual_seed(seed)
        yield


def drop_words(text: str, rate: float, rng: np.random.Generator) -> str:
    """Leave out each word with probability `rate`, but never all of them."""
    return " ".join(word for word in text.split() if rng.random() >= rate) or text


def fine_tune(
    network: Network,
    texts: list[str],
    targets: np.ndarray,
    *,
    epochs: int,
    batch_size: int,
    learning_rate: float,
    word_dropout: float,
    progress: bool,
    seed: int,
    evaluation: tuple[list[str], np.ndarray] | None,
) -> list[dict[str, float]]:
    """Train `network` in place, and return each epoch's losses."""
    rng = np.random.default_rng(seed)
    steps = epochs * -(-len(texts) // batch_size)
    model = network.model
    optimizer = torch.optim.AdamW(model.parameters(), learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, total_iters=steps)
    scaler = torch.amp.GradScaler(network.device.type, enabled=network.dtype == torch.float16)
    history = []
    bar = tqdm(total=epochs * len(texts), desc="Fine-tuning", unit="text", disable=not progress)
    with bar, _sparse_embedding_gradients(network):
        for epoch in range(1, epochs + 1):
            model.train()
            shown = (
                [drop_words(text, word_dropout, rng) for text in texts] if word_dropout else texts
            )
            ids, lengths = network.tokenize(shown)
            total = torch.zeros((), device=network.device)
            for batch in shuffled_batches(lengths, batch_size, rng):
                for rows in slices(batch, lengths, network.tokens_per_pass):
                    logits = network.logits([ids[row] for row in rows])
                    wanted = torch.tensor(targets[rows], device=network.device)
                    loss = torch.nn.functional.cross_entropy(logits, wanted, reduction="sum")
                    scaler.scale(loss / len(batch)).backward()
                    total += loss.detach()
                scaler.unscale_(optimizer)
                torch.nn.utils.clip_grad_norm_(model.parameters(), max_norm=1.0)
                scaler.step(optimizer)
                scaler.update()
                schedule.step()
                optimizer.zero_grad(set_to_none=False)
                bar.update(len(batch))
            losses = {"loss": total.item() / len(texts)}
            if evaluation is not None:
                losses["eval_loss"] = network.loss(*evaluation)
            bar.set_postfix(losses)
            history.append({"epoch": epoch, **losses})
    model.zero_grad()
    model.eval()
    return history


@contextmanager
def _sparse_embedding_gradients(network: Network) -> Iterator[None]:
    """On a CPU, add each pass's few rows to one gradient table and not a whole new table."""
    embeddings = network.model.get_input_embeddings()
    embeddings.sparse = network.device.type == "cpu"
    embeddings.weight.grad = torch.zeros_like(embeddings.weight)
    yield
    embeddings.sparse = False
