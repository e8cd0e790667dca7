#!/usr/bin/env python3
"""Fits the polynomials in src/maths/constants.h and prints their coefficients.

Each is a weighted minimax fit, found by Lawson's iteration. Coefficients are
rounded to float one at a time, lowest first, and the rest are fitted again, so
that later ones absorb the rounding of earlier ones. Needs NumPy.
"""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]


def minimax(basis: Samples, wanted: Samples) -> Samples:
    """Returns c that minimises the largest |basis @ c - wanted|."""
    emphasis = np.ones(len(wanted))
    for _ in range(2000):
        root = np.sqrt(emphasis)
        fitted: Samples = np.linalg.lstsq(basis * root[:, None], wanted * root, rcond=None)[0]
        emphasis *= np.abs(basis @ fitted - wanted) + 1e-30
        emphasis /= emphasis.sum()
    return fitted


def fit(name: str, x: Samples, powers: range, wanted: Samples, weight: Samples) -> None:
    """Prints float coefficients of x**powers for `wanted`, and the weighted error."""
    basis = np.stack([x**power * weight for power in powers], axis=1)
    left = wanted * weight
    for k, power in enumerate(powers):
        coefficient = float(np.float32(minimax(basis[:, k:], left)[0]))
        left = left - coefficient * basis[:, k]
        print(f"#define {name}_{power} ({coefficient:.9g}f)")
    print(f"/* {name}: error of the fit {np.abs(left).max():.2g} */")


def main() -> None:
    x = np.linspace(1e-4, 0.79, 2000)
    ones = np.ones_like(x)
    fit("SINE", x, range(3, 8, 2), np.sin(x) - x, 1 / np.sin(x))
    fit("COSINE", x, range(2, 7, 2), np.cos(x) - 1, ones)
    x = np.linspace(1e-4, 1, 2000)
    fit("ARCTAN", x, range(3, 16, 2), np.arctan(x) - x, ones)
    x = np.linspace(-0.5, 0.5, 2000)
    growth = np.expm1(x * np.log(2))
    fit("EXP2", x, range(1, 6), growth, 1 / np.abs(growth))


if __name__ == "__main__":
    main()
