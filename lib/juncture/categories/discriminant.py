"""Frequency-weighted linear discriminant analysis of word edges, with exact leave-one-out.

A vector is a first and a last phone, one-hot. With equal priors, an item goes to the class whose
mean is nearest in the metric of W⁺, where W is the scatter within classes, pooled over tokens. W is
singular, since each half of a vector sums to one; it is inverted as scikit-learn's `svd` solver
does, after scaling each feature to unit variance.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from juncture.ragged import Array
from juncture.word_classes import CLASSES

_RANK_TOLERANCE = 1e-8
_LEVERAGE_TOLERANCE = 1e-6


@dataclass(frozen=True, eq=False)
class Edges:
    """Some items, or groups of like items. Phones are numbered from 0, up to `phones`."""

    phones: int
    first: Array
    last: Array
    classes: Array

    def tokens(self, weights: Array) -> Array:
        """The weights summed by class, first phone and last phone."""
        shape = (len(CLASSES), self.phones, self.phones)
        cells = np.ravel_multi_index((self.classes, self.first, self.last), shape)
        return np.bincount(cells, weights, np.prod(shape)).reshape(shape)


@dataclass(frozen=True, eq=False)
class Discriminant:
    tokens: Array
    """The training tokens, by class, first phone and last phone."""

    @cached_property
    def sizes(self) -> Array:
        return self.tokens.sum(axis=(1, 2))

    @cached_property
    def _sums(self) -> Array:
        return np.hstack([self.tokens.sum(axis=2), self.tokens.sum(axis=1)])

    @cached_property
    def means(self) -> Array:
        """For each class, the share of its tokens with each first phone, then each last phone."""
        return self._sums / np.maximum(self.sizes, 1)[:, None]

    @cached_property
    def _inverse(self) -> tuple[Array, bool]:
        """W⁺, and whether the class means differ only within the range of W."""
        pairs = self.tokens.sum(axis=0)
        products = np.block(
            [[np.diag(pairs.sum(axis=1)), pairs], [pairs.T, np.diag(pairs.sum(axis=0))]]
        )
        scatter = products - self._sums.T @ self.means
        variance = (self._sums * (1 - self.means)).sum(axis=0)
        scale = 1 / np.sqrt(np.where(variance > 0, variance, 1))
        values, vectors = np.linalg.eigh(scatter * np.outer(scale, scale))
        kept = values > _RANK_TOLERANCE
        basis = vectors[:, kept] * scale[:, None]
        present = self.means[self.sizes > 0]
        differences = (present - present[:1]) * scale
        outside = np.linalg.norm(differences @ vectors[:, ~kept])
        return (basis / values[kept]) @ basis.T, bool(outside <= 1e-6 * np.linalg.norm(differences))

    @property
    def coefficients(self) -> Array:
        """For each class, what each feature adds to its score: (mean − grand mean) Σ⁺."""
        present = self.sizes > 0
        freedom = max(self.sizes.sum() - present.sum(), 1)
        return (self.means - self.means[present].mean(axis=0)) @ self._inverse[0] * freedom

    def _products(self, first: Array, last: Array) -> tuple[Array, Array, Array]:
        """xW⁺x for each item, xW⁺μ for each item and class, and μW⁺μ for each two classes."""
        inverse, last = self._inverse[0], last + self.tokens.shape[1]
        toward = inverse @ self.means.T
        own = inverse[first, first] + inverse[last, last] + 2 * inverse[first, last]
        return own, toward[first] + toward[last], self.means @ toward

    def _nearest(self, distances: Array) -> Array:
        return np.where(self.sizes > 0, distances, np.inf).argmin(axis=1)

    def predict(self, first: Array, last: Array) -> Array:
        _, mixed, between = self._products(first, last)
        return self._nearest(np.diag(between) - 2 * mixed)

    def leave_out(self, edges: Edges, weights: Array) -> Array:
        """The class that each item gets once `weights` of its tokens are taken from the training.

        Taking w tokens at x from a class of n with mean μ makes W into W − k·ddᵀ, with d = x − μ
        and k = wn / (n − w), so each distance follows from the Sherman–Morrison formula. That fails
        where W loses rank, as when an item alone holds an edge phone; there the model is refitted.
        """
        own, mixed, between = self._products(edges.first, edges.last)
        rows, size = np.arange(len(own)), self.sizes[edges.classes]
        distances = own[:, None] - 2 * mixed + np.diag(between)
        shared = (own - mixed[rows, edges.classes])[:, None] - mixed + between[edges.classes]
        growth = size / np.where(size > weights, size - weights, 1)
        slack = 1 - weights * growth * distances[rows, edges.classes]
        regular = (slack > _LEVERAGE_TOLERANCE) & (size > weights) & self._inverse[1]
        distances += (weights * growth / np.where(regular, slack, 1))[:, None] * shared**2
        distances[rows, edges.classes] *= growth**2
        predicted = self._nearest(distances)
        for row in np.flatnonzero(~regular):
            tokens = self.tokens.copy()
            tokens[edges.classes[row], edges.first[row], edges.last[row]] -= weights[row]
            predicted[row] = Discriminant(tokens).predict(edges.first[[row]], edges.last[[row]])[0]
        return predicted
