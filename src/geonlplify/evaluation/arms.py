"""The arms of a comparison: augmenters, which add training rows, and transformers of all texts."""

import re
from collections.abc import Mapping
from typing import Any

from geonlplify import strategies
from geonlplify.augmenter import Augmenter
from geonlplify.checks import refuse
from geonlplify.masking import PlaceMasker
from geonlplify.strategies import Mask, Strategy

NONE, COPIES = "none", "copies"
_EXPORTED_CALL = re.compile(rf"\b(?=(?:Augmenter|PlaceMasker|{'|'.join(strategies.__all__)})\()")


def default_arms() -> dict[str, Any]:
    return {"equivalence": Augmenter(storms=True), "mask": PlaceMasker(storms=True)}


def as_arms(augmentations: Any) -> dict[str, Any]:
    """`compare`'s argument as named augmenters and transformers, without the controls."""
    if augmentations is None:
        return default_arms()
    if not isinstance(augmentations, Mapping):
        given = augmentations if isinstance(augmentations, list | tuple) else [augmentations]
        unnamed = list(map(_as_arm, given))
        augmentations = dict(zip(map(_name, unnamed), unnamed, strict=True))
        if len(augmentations) < len(given):
            refuse("augmentations", "a mapping from names, where two have one strategy", given)
    arms = {name: each for name, each in augmentations.items() if (name, each) != (NONE, None)}
    if not arms or not all(isinstance(name, str) and name not in (NONE, COPIES) for name in arms):
        rule = f"at least one arm, under a name that is not {NONE!r} or {COPIES!r} (the controls)"
        refuse("augmentations", rule, list(augmentations))
    return {name: _as_arm(each) for name, each in arms.items()}


def is_transformer(arm: Any) -> bool:
    return not hasattr(arm, "augment")


def line_of_code(arm: Any, text: Any) -> str:
    """What applies an arm outside `compare`."""
    if isinstance(arm, Augmenter):
        arm = arm.replace(text=text)
    built = _EXPORTED_CALL.sub("geo.", re.sub(r"\s*\n\s*", " ", repr(arm)))
    if is_transformer(arm):
        return f"model = make_pipeline({built}, classifier)"
    return f"train = {built}.augment(train)"


def _as_arm(given: Any) -> Any:
    if isinstance(given, type):
        refuse("augmentations", f"objects, such as {given.__name__}()", given, TypeError)
    # A model that trains on masked texts must be shown masked texts.
    if isinstance(given, str) and given == Mask.name:
        return PlaceMasker()
    if type(given) is Mask:
        if given.storm_placeholder != Mask.storm_placeholder:
            refuse("augmentations", "a masker with the usual storm_placeholder", given)
        levels = None if given.levels is None else list(given.levels)
        return PlaceMasker(given.placeholder, levels=levels, storms=given.storms)
    is_ready = hasattr(given, "augment") or hasattr(given, "transform")
    return given if is_ready and not isinstance(given, Strategy) else Augmenter(given)


def _name(arm: Any) -> str:
    if isinstance(arm, PlaceMasker):
        return Mask.name
    if not isinstance(arm, Augmenter):
        return type(arm).__name__
    name = ", ".join(strategy.name for strategy in arm.pipeline.strategies)
    return "masked variants" if name == Mask.name else name
