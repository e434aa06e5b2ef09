"""The linear head, and how it is kept in a form that Hugging Face reads as a text classifier.

Hugging Face's one-layer head is the one for tokens. That for texts has two layers around an
activation f, which can hold any linear head z: `f(z) - f(-z)` is `z` for ReLU and GELU, and `2z`
for tanh where z is small.
"""

from copy import deepcopy
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoModelForTokenClassification

# A token-classification head is one linear layer; read at the first token, it is CrisisBERT's.
HEADS = {"standard": AutoModelForSequenceClassification, "linear": AutoModelForTokenClassification}

#: Keeps tanh straight to 1 part in 30,000 for logits up to 10. A power of two loses no bits.
_SHRINK = 2.0**-10


def rebuilt(model: Any, head: str, **settings: Any) -> Any:
    """A new model with that head and those settings, and all of `model`'s weights that fit."""
    config = deepcopy(model.config)
    config.update(settings)
    with torch.random.fork_rng(devices=[]):
        new = HEADS[head].from_config(config)
    shapes = {name: weight.shape for name, weight in new.state_dict().items()}
    fitting = {
        name: old for name, old in model.state_dict().items() if old.shape == shapes.get(name)
    }
    new.load_state_dict(fitting, strict=False)
    return new.to(model.device).eval()


@torch.no_grad()
def folded(linear: Any, probe: Any) -> Any | None:
    """A standard model that answers as `linear` does on `probe`, or None if there is none."""
    is_pooled = hasattr(linear.config, "classifier_pooling")  # ModernBERT may take the mean
    model = rebuilt(linear, "standard", **({"classifier_pooling": "cls"} if is_pooled else {}))
    wanted = linear.eval()(**probe).logits[:, 0]

    def agrees() -> bool:
        return torch.allclose(model(**probe).logits, wanted, rtol=1e-2, atol=1e-4)

    head, layers = _head_layers(linear), _head_layers(model)
    if len(layers) == len(head):
        return model if agrees() else None
    classes = linear.config.num_labels
    if len(layers) != 2 or layers[0].out_features < 2 * classes:
        return None
    inner, outer = layers
    identity = torch.eye(classes, inner.out_features, device=model.device)
    signs = identity - identity.roll(classes, dims=1)
    inner.weight.copy_(signs.T @ head[0].weight * _SHRINK)
    inner.bias.copy_(signs.T @ head[0].bias * _SHRINK)
    outer.bias.zero_()
    for gain in 1, 2:
        outer.weight.copy_(signs / (gain * _SHRINK))
        if agrees():
            return model
    return None


@torch.no_grad()
def unfolded(model: Any) -> Any:
    """The linear model that `folded` was given."""
    linear = rebuilt(model, "linear")
    head, layers = _head_layers(linear), _head_layers(model)
    if len(layers) > len(head):
        classes = model.config.num_labels
        head[0].weight.copy_(layers[0].weight[:classes] / _SHRINK)
        head[0].bias.copy_(layers[0].bias[:classes] / _SHRINK)
    return linear


def _head_layers(model: Any) -> list[torch.nn.Linear]:
    """The layers from the encoder's last vectors to the logits. BERT's pooler is among them."""
    return [
        layer
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear)
        and ("pooler" in name or not name.startswith(f"{model.base_model_prefix}."))
    ]
