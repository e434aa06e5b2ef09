"""Maps from sentence embeddings to a space where texts and short labels line up better."""

from typing import NamedTuple

import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor


class Projection(NamedTuple):
    """An affine map, followed by tanh if `squashed`."""

    weights: np.ndarray
    bias: np.ndarray | float = 0.0
    squashed: bool = False

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        projected = vectors @ self.weights + self.bias
        return np.tanh(projected) if self.squashed else projected


def principal_components(vectors: np.ndarray, variances: list[float]) -> list[Projection]:
    """Return, for each share of the variance, the fewest components that keep it."""
    pca = PCA(svd_solver="full").fit(vectors)
    counts = np.searchsorted(np.cumsum(pca.explained_variance_ratio_), variances) + 1
    # On one axis every cosine would be 1 or -1.
    axes = [pca.components_[: max(count, 2)].T for count in counts]
    return [Projection(weights, -pca.mean_ @ weights) for weights in axes]


def linear_map(sources: np.ndarray, targets: np.ndarray) -> Projection:
    """Return the least-squares map, lightly regularised so that few words are enough."""
    return Projection(Ridge(alpha=0.1, fit_intercept=False).fit(sources, targets).coef_.T)


def autoencoder(vectors: np.ndarray, dimensions: int, seed: int) -> Projection:
    """Return the first half of a network that rebuilds `vectors` through one narrow layer."""
    mean = vectors.mean(axis=0)
    scale = (vectors - mean).std()  # the components of unit vectors are too small to train on
    standard = (vectors - mean) / scale
    network = MLPRegressor(
        hidden_layer_sizes=(dimensions,),
        activation="tanh",
        learning_rate_init=0.003,
        tol=1e-3,
        max_iter=1000,
        random_state=seed,
    ).fit(standard, standard)
    weights = network.coefs_[0] / scale
    return Projection(weights, network.intercepts_[0] - mean @ weights, squashed=True)
