"""The checks of PyTorch, torchvision and torchaudio."""

from __future__ import annotations

import copy
from functools import partial
from typing import Any, Callable, List, Tuple

import torch

from harness import Run, report
from torch_device import Bench, open_device

# Tiny and odd shapes matter: libraries take other code paths for them, and go wrong there.
MATRIX_SHAPES = [
    (1, 1, 1), (1, 2, 1), (2, 1, 2), (2, 2, 2), (2, 3, 4), (3, 3, 3), (4, 4, 4), (7, 1, 13),
    (1, 64, 1), (1, 300, 129), (129, 300, 1), (8, 8, 8), (16, 16, 16), (33, 65, 17), (64, 64, 64),
    (127, 129, 131), (256, 256, 256), (500, 300, 700), (16, 2048, 16),
]


def build(run: Run) -> None:
    open_device(run, torch.__version__)


def matmul(run: Run) -> None:
    bench = Bench(run)
    for dtype in bench.types + ["float64"]:
        for m, k, n in MATRIX_SHAPES:
            shape = f"{m}x{k}x{n}"
            a, b = torch.randn(m, k), torch.randn(k, n)
            bench.compare(f"product {shape}", torch.matmul, [a, b], dtype)
            # With a bias and a transposed factor, which is where hipBLASLt comes in.
            layer = [a, b.t().contiguous(), torch.randn(n)]
            bench.compare(f"linear layer {shape}", torch.nn.functional.linear, layer, dtype)
            batch = [torch.randn(3, m, k), torch.randn(3, k, n)]
            bench.compare(f"batch of products {shape}", torch.bmm, batch, dtype)


def convolution(run: Run) -> None:
    bench = Bench(run)
    conv2d = torch.nn.functional.conv2d
    image = torch.randn(2, 8, 20, 20)
    for dtype in bench.types[:2]:
        bench.compare("3x3", partial(conv2d, padding=1), [image, torch.randn(16, 8, 3, 3)], dtype)
        bench.compare("1x1", conv2d, [image, torch.randn(16, 8, 1, 1)], dtype)
    bench.compare("strided 5x5", partial(conv2d, stride=2), [image, torch.randn(4, 8, 5, 5)])
    bench.compare("depthwise", partial(conv2d, groups=8), [image, torch.randn(8, 1, 3, 3)])


def gradients_of(compute: Callable[..., Any]) -> Callable[..., Any]:
    def gradients(*inputs: Any) -> Any:
        leaves = [tensor.clone().requires_grad_() for tensor in inputs]
        return torch.autograd.grad(compute(*leaves).square().sum(), leaves)
    return gradients


def backward(run: Run) -> None:
    layers = torch.nn.functional

    def network(image: Any, kernel: Any, scale: Any, shift: Any, weights: Any) -> Any:
        features = layers.conv2d(image, kernel, padding=1)
        features = layers.batch_norm(features, None, None, scale, shift, training=True).tanh()
        scores = layers.linear(layers.avg_pool2d(features, 4).flatten(1), weights)
        return layers.log_softmax(scores, dim=1)

    shapes = [(4, 3, 16, 16), (8, 3, 3, 3), (8,), (8,), (10, 128)]
    inputs = [torch.randn(shape) / 2 for shape in shapes]
    Bench(run).compare("gradients of a small network", gradients_of(network), inputs)


def decompose(bench: Bench, backend: str) -> None:
    linalg = torch.linalg
    factor = torch.randn(48, 48)
    # Well conditioned, so that rounding stays small. Only results with one right answer count.
    matrix = factor @ factor.t() / 48 + torch.eye(48)
    cases: List[Tuple[str, Callable[..., Any]]] = [
        ("inverse", linalg.inv),
        ("solve", lambda a: linalg.solve(a, a[:, :3].cos())),
        ("batched solve", lambda a: linalg.solve(torch.stack([a, 2 * a]), a.cos())),
        ("Cholesky", linalg.cholesky),
        ("QR", lambda a: linalg.qr(a)[1].abs()),
        ("singular values", linalg.svdvals),
        ("symmetric eigenvalues", linalg.eigvalsh),
        ("determinant", lambda a: linalg.slogdet(a)[1]),
    ]
    for name, compute in cases:
        try:
            bench.compare(name + backend, compute, [matrix])
        except RuntimeError as error:
            # On ROCm, PyTorch 2.6 has Cholesky only through MAGMA. The note says so.
            if "with MAGMA" not in str(error) or torch.cuda.has_magma:
                raise


def linalg(run: Run) -> None:
    bench = Bench(run)
    decompose(bench, "")
    if not bench.is_gpu:
        return
    if not torch.cuda.has_magma:
        report("note", kind="no-magma")
    elif hasattr(torch.backends.cuda, "preferred_linalg_library"):
        torch.backends.cuda.preferred_linalg_library("magma")
        decompose(bench, " with MAGMA")


def attention(run: Run) -> None:
    def attend(query: Any, key: Any, value: Any, causal: bool) -> Any:
        fused = getattr(torch.nn.functional, "scaled_dot_product_attention", None)
        if fused and query.dtype != torch.float64:
            return fused(query, key, value, is_causal=causal)
        scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
        if causal:
            scores = scores.masked_fill(torch.ones_like(scores).triu(1) > 0, float("-inf"))
        return scores.softmax(-1) @ value

    bench = Bench(run)
    for dtype in bench.types:
        for length, causal in [(128, False), (77, True)]:
            inputs = [torch.randn(2, 4, length, 64) for _ in range(3)]
            compute = partial(attend, causal=causal)
            bench.compare(f"attention over {length}", compute, inputs, dtype)
            bench.compare(f"its gradients over {length}", gradients_of(compute), inputs, dtype)


def train(model: Any, x: Any, y: Any, steps: int) -> Any:
    optimiser = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.9)
    losses = []
    for _ in range(steps):
        optimiser.zero_grad()
        loss: Any = torch.nn.functional.mse_loss(model(x), y)
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
    return torch.tensor(losses, dtype=torch.float64)


def training(run: Run) -> None:
    device = Bench(run).device
    nn = torch.nn
    x = torch.randn(256, 4)
    y = (x @ torch.randn(4, 2) / 2).tanh()
    model = nn.Sequential(nn.Linear(4, 32), nn.Tanh(), nn.Linear(32, 2))
    expected = train(copy.deepcopy(model).double(), x.double(), y.double(), 300)
    losses = train(model.to(device), x.to(device), y.to(device), 300)
    run.compare("the loss at each step", "float32", losses, expected)
    if not losses[-1] < losses[0] / 20:
        run.wrong.append(f"no convergence: the loss went from {losses[0]:.3g} to {losses[-1]:.3g}")

    # A model that starts exact must stay so. On gfx803 one went wrong only at the twelfth step.
    exact = nn.Linear(2, 1)
    nn.init.ones_(exact.weight)
    nn.init.zeros_(exact.bias)
    x = torch.tensor([[1.0, 2.0], [2.0, -1.0], [0.0, 1.0]], device=device)
    losses = train(exact.to(device), x, x.sum(1, keepdim=True), 50)
    run.compare("the loss of an exact model", "float32", losses, torch.zeros_like(losses))


def vision(run: Run) -> None:
    import torchvision

    ops = torchvision.ops
    bench = Bench(run, torchvision.__version__)
    # Whole numbers, so that no rounding decides which boxes overlap.
    corners = torch.randint(0, 16, (64, 2)).float()
    boxes = torch.cat([corners, corners + torch.randint(4, 15, (64, 2))], dim=1)
    image = torch.randn(1, 4, 32, 32)
    bench.compare("nms", partial(ops.nms, iou_threshold=0.4321), [boxes, torch.rand(64)])
    bench.compare("roi_align", lambda x, b: ops.roi_align(x, [b], 4, sampling_ratio=2),
                  [image, boxes])
    bench.compare("deform_conv2d", ops.deform_conv2d,
                  [image, torch.randn(1, 18, 30, 30), torch.randn(6, 4, 3, 3)])


def audio(run: Run) -> None:
    import torchaudio

    effects = torchaudio.functional
    bench = Bench(run, torchaudio.__version__)
    sound = torch.randn(2, 4000) / 10

    def spectrogram(wave: Any, window: Any) -> Any:
        return effects.spectrogram(wave, 0, window, 256, 128, 256, 2.0, False)

    bench.compare("spectrogram", spectrogram, [sound, torch.hann_window(256)])
    bench.compare("resampling", lambda wave: effects.resample(wave, 16000, 8000), [sound])
    bench.compare("filter", effects.lfilter,
                  [sound[:, :500], torch.tensor([1.0, -0.5]), torch.tensor([0.3, 0.2])])
