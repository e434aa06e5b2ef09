"""The arms that the GeoNLPlify paper compares."""

from dataclasses import fields
from typing import Any

from geonlplify.augmenter import Augmenter
from geonlplify.baselines.contextual import ContextualEmbedding
from geonlplify.baselines.synonym import Synonym
from geonlplify.options import SwapOptions
from geonlplify.strategies.registry import as_strategies, options_of


def paper_arms(
    *,
    recognizer: Any = "builtin",
    geocoder: Any = "offline",
    contextual: ContextualEmbedding | None = None,
    **settings: Any,
) -> dict[str, Augmenter | None]:
    """The paper's ten arms under its names, for `compare`. The first is no augmentation.

    They have the settings of `Augmenter.paper`, which `settings` override. The paper's back ends
    are `recognizer="en_core_web_trf"` and `geocoder="photon"`.
    """
    synonym, contextual = Synonym(), contextual or ContextualEmbedding()
    nlpaug, spatial = [synonym, contextual], ["specialization", "equivalence"]
    strategies = {
        "nlpaug_synonym": synonym,
        "nlpaug_contextual_embedding": contextual,
        "geonlplify_specialization": "specialization",
        "geonlplify_equivalence": "equivalence",
        "geonlplify_generalization": "generalization",
        "combined_nlpaug": nlpaug,
        "combined_geonlplify_s_eq": spatial,
        "combined_geonlplify_nlpaug": [*spatial, *nlpaug],
        "combined_geonlplify_all": [*spatial, "generalization"],
    }
    # The baselines alone need no place, so they must not send any to a geocoder.
    back_ends = {"recognizer": recognizer, "geocoder": geocoder}
    embedded = {"recognizer": "builtin", "geocoder": "offline"}
    return {"none": None} | {
        name: _arm(strategy, settings | (back_ends if "geonlplify" in name else embedded))
        for name, strategy in strategies.items()
    }


def _arm(strategy: Any, settings: dict[str, Any]) -> Augmenter:
    """An option such as `pool` goes only to the arms whose strategies have it."""
    own = {name for each in as_strategies(strategy) for name in options_of(each)}
    foreign = {option.name for option in fields(SwapOptions)} - own
    return Augmenter.paper(strategy, **{name: settings[name] for name in settings.keys() - foreign})
