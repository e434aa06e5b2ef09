"""The arms that the GeoNLPlify paper compares."""

from typing import Any

from geonlplify.augmenter import Augmenter
from geonlplify.baselines.contextual import ContextualEmbedding
from geonlplify.baselines.synonym import Synonym
from geonlplify.strategies.registry import fit_for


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
    return Augmenter.paper(strategy, **fit_for(strategy, settings))
