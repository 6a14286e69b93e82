"""mindspore_chip INDEX: a matrix product and its backward pass on one visible chip, compared with the CPU's."""

from __future__ import annotations

import random
import sys
from typing import Iterable, Sequence

from summary import Summary, finish

SIZE = 64
# Relative to the largest value. HF32 and float16 arithmetic stay near 1e-3.
TOLERANCE = 1e-2


def on_chip(index: int, matrices: list[list[list[float]]]) -> list[list[float]]:
    import mindspore

    mindspore.set_device("Ascend", index)
    left, right, weights = (mindspore.Tensor(matrix, mindspore.float32) for matrix in matrices)
    gradients = mindspore.grad(lambda one, other: ((one @ other) * weights).sum(), (0, 1))(left, right)
    return [[value for row in result.tolist() for value in row] for result in (left @ right, *gradients)]


def dot_products(rows: Iterable[Sequence[float]], columns: Iterable[Sequence[float]]) -> list[float]:
    others = list(columns)
    return [sum(a * b for a, b in zip(row, other)) for row in rows for other in others]


def check(index: int) -> Summary:
    source, worst = random.Random(0), 0.0
    left, right, weights = ([[source.uniform(-1, 1) for _ in range(SIZE)] for _ in range(SIZE)] for _ in range(3))
    # A process of MindSpore keeps its device, so plain Python does the CPU's part.
    on_cpu = dot_products(left, zip(*right)), dot_products(weights, right), dot_products(zip(*left), zip(*weights))
    names = "product", "left gradient", "right gradient"
    for name, actual, expected in zip(names, on_chip(index, [left, right, weights]), on_cpu):
        scale = max(map(abs, expected))
        errors = [abs(a - e) / scale for a, e in zip(actual, expected)]
        wrong = sum(not error <= TOLERANCE for error in errors)  # NaN counts as wrong
        if wrong or len(actual) != len(expected):
            return Summary(1, "The %1 differs from the CPU's in %2 of %3 values", name, wrong, len(expected))
        worst = max(worst, *errors)
    return Summary(0, "Matrix product and gradients match the CPU's (largest relative error %1)", f"{worst:.1e}")


if __name__ == "__main__":
    finish(lambda: check(int(sys.argv[1])), Summary(1, "The chip could not compute: %1"))
