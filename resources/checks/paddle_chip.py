"""paddle_chip INDEX: a matrix product and its backward pass on one visible chip, compared with the CPU's."""

from __future__ import annotations

import random
import sys

from summary import Summary, finish

SIZE = 64
# Relative to the largest value. HF32 and float16 arithmetic stay near 1e-3.
TOLERANCE = 1e-2


def compute(device: str) -> list[list[float]]:
    import paddle

    paddle.set_device(device)
    source = random.Random(0)
    matrices = [[[source.uniform(-1, 1) for _ in range(SIZE)] for _ in range(SIZE)] for _ in range(3)]
    left, right, weights = (paddle.to_tensor(matrix, dtype="float32", stop_gradient=False) for matrix in matrices)
    product = paddle.matmul(left, right)
    if device not in str(product.place):
        raise RuntimeError(f"Paddle computed on {product.place}, not on {device}")
    (product * weights).sum().backward()
    return [[value for row in result.tolist() for value in row] for result in (product, left.grad, right.grad)]


def check(index: int) -> Summary:
    on_chip, on_cpu, worst = compute(f"npu:{index}"), compute("cpu"), 0.0
    for name, actual, expected in zip(("product", "left gradient", "right gradient"), on_chip, on_cpu):
        scale = max(map(abs, expected))
        errors = [abs(a - e) / scale for a, e in zip(actual, expected)]
        wrong = sum(not error <= TOLERANCE for error in errors)  # NaN counts as wrong
        if wrong or len(actual) != len(expected):
            return Summary(1, "The %1 differs from the CPU's in %2 of %3 values", name, wrong, len(expected))
        worst = max(worst, *errors)
    return Summary(0, "Matrix product and gradients match the CPU's (largest relative error %1)", f"{worst:.1e}")


if __name__ == "__main__":
    finish(lambda: check(int(sys.argv[1])), Summary(1, "The chip could not compute: %1"))
