"""Fit the small networks that `Scorer` runs."""

import numpy as np
import torch

from geonlplify import bundled

WIDTH, BATCH = 16, 512
#: Its vectors, its output weights and its bias.
Network = tuple[np.ndarray, np.ndarray, float]


def fit(
    columns: np.ndarray,
    truth: np.ndarray,
    sizes: list[int],
    hidden_shares: np.ndarray,
    seed: int,
    epochs: int,
    first_word: int | None = None,
) -> Network:
    """`hidden_shares` is how often each feature is hidden. From `first_word` on, all start at 0."""
    torch.manual_seed(seed)
    offsets = torch.tensor(np.cumsum([0, *sizes[:-1]]))
    inputs, targets = torch.tensor(columns), torch.tensor(truth, dtype=torch.float32)
    # Hiding what is remembered of words makes the scorer work on words that it has not met.
    hidden_share = torch.tensor(hidden_shares, dtype=torch.float32)
    vectors = torch.nn.EmbeddingBag(sum(sizes), WIDTH, mode="sum")
    torch.nn.init.normal_(vectors.weight, std=0.05)
    if first_word is not None:
        torch.nn.init.zeros_(vectors.weight[offsets[first_word] :])
    output = torch.nn.Linear(WIDTH, 1)
    parameters = [vectors.weight, *output.parameters()]
    optimiser = torch.optim.AdamW(parameters, weight_decay=0.15, fused=True)
    steps = epochs * -(-len(inputs) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=steps, pct_start=0.1
    )
    for _ in range(epochs):
        for batch in torch.randperm(len(inputs)).split(BATCH):
            shown = inputs[batch] * (torch.rand(len(batch), len(sizes)) >= hidden_share)
            hidden = torch.nn.functional.dropout(vectors(shown + offsets).relu(), 0.2)
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                output(hidden)[:, 0], targets[batch]
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    return vectors.weight.detach().numpy(), output.weight.detach().numpy()[0], output.bias.item()


def average(networks: list[Network], schema: list[str]) -> dict[str, np.ndarray]:
    """Networks side by side are one wider network, and steadier than one trained at that width."""
    tables, outputs, biases = zip(*networks, strict=True)
    table, weights = np.hstack(tables), np.concatenate(outputs) / len(networks)
    table_step, weight_step = np.abs(table).max() / 127, np.abs(weights).max() / 127
    return {
        "schema": bundled.pack(schema),
        "vectors": np.round(table / table_step).astype(np.int8),
        "output": np.round(weights / weight_step).astype(np.int8),
        "scale_and_bias": np.array([table_step * weight_step, np.mean(biases)]),
    }
