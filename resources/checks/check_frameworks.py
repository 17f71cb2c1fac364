"""The checks of the other frameworks. Each imports only its own."""

from __future__ import annotations

import importlib.util
from pathlib import Path
from typing import Any, Tuple

from harness import Run, report


def squared(side: int = 64) -> Tuple[Any, Any]:
    """A matrix of float32, and relu(x times x) in float64."""
    import numpy

    x = numpy.random.RandomState(1).randn(side, side).astype("float32")
    return x, (x.astype("float64") @ x.astype("float64")).clip(min=0)


def onnx_runtime(run: Run) -> None:
    import onnxruntime

    report("version", version=onnxruntime.__version__)
    options = onnxruntime.SessionOptions()
    wanted = ["MIGraphXExecutionProvider", "ROCMExecutionProvider"]
    providers = [name for name in wanted if name in onnxruntime.get_available_providers()][:1]
    plugged = []
    if not providers and importlib.util.find_spec("onnxruntime_ep_migraphx"):
        plugin = importlib.import_module("onnxruntime_ep_migraphx")
        # The plugin for ROCm 10.2 can list several libraries; earlier ones have one.
        libraries = (dict(zip(plugin.get_ep_names(), plugin.get_library_paths()))
                     if hasattr(plugin, "get_library_paths")
                     else {wanted[0]: plugin.get_library_path()})
        for name, path in libraries.items():
            onnxruntime.register_execution_provider_library(name, path)
        plugged = [d for d in onnxruntime.get_ep_devices() if d.ep_name == wanted[0]][:1]
        run.require(True, bool(plugged))
    run.require(bool(providers or plugged), True)
    if plugged:
        options.add_provider_for_devices(plugged, {})
    if providers or plugged:
        # It would otherwise fall back to the CPU in silence.
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    elif run.any_device:
        providers = ["CPUExecutionProvider"]

    model = str(Path(__file__).with_name("model.onnx"))
    session = onnxruntime.InferenceSession(model, options, providers=providers or None)
    session.disable_fallback()
    provider = session.get_providers()[0]
    run.require(True, provider in wanted)
    report("device", name=provider)
    x, expected = squared(session.get_inputs()[0].shape[0])
    run.compare("a small model", "float32", session.run(None, {"x": x})[0], expected)


def deepspeed_adam(run: Run) -> None:
    import deepspeed
    import torch
    from deepspeed.ops.adam import FusedAdam

    from torch_device import Bench

    def optimise(start: Any) -> Any:
        weights = start.clone().requires_grad_()
        kind = torch.optim.AdamW if start.dtype == torch.float64 else FusedAdam
        optimiser = kind([weights], lr=0.05, weight_decay=0.01)
        for _ in range(10):
            weights.grad = weights.detach() + 10
            optimiser.step()
        return weights

    Bench(run, deepspeed.__version__).compare("fused Adam", optimise, [torch.randn(1000)])


def tensorflow_product(run: Run) -> None:
    import tensorflow as tf

    report("version", version=tf.__version__)
    gpus = tf.config.list_physical_devices("GPU")
    run.require(tf.test.is_built_with_rocm(), bool(gpus))
    for gpu in gpus:
        tf.config.experimental.set_memory_growth(gpu, True)
    tf.config.set_soft_device_placement(False)
    tf.config.experimental.enable_tensor_float_32_execution(False)
    x, expected = squared()
    with tf.device("/GPU:0" if gpus else "/CPU:0"):
        product = tf.nn.relu(tf.matmul(x, x))
        # A 1x1 convolution is the same product, by way of MIOpen.
        convolved = tf.nn.relu(tf.nn.conv2d(x[None, None], x[None, None], 1, "VALID"))
    report("device", name=product.device.split("device:")[-1])
    run.compare("product", "float32", product.numpy(), expected)
    run.compare("convolution", "float32", convolved.numpy()[0, 0], expected)


def jax_product(run: Run) -> None:
    import jax

    report("version", version=jax.__version__)
    device = jax.devices()[0]
    # Without a usable GPU, JAX only warns and takes the CPU.
    is_gpu = device.platform != "cpu"
    run.require(not is_gpu or "rocm" in device.client.platform_version.lower(), is_gpu)
    report("device", name=device.device_kind)
    x, expected = squared()

    def product(a: Any) -> Any:
        return jax.numpy.matmul(a, a, precision="highest")

    placed = jax.device_put(x, device)
    actual = jax.jit(lambda a: jax.nn.relu(product(a)))(placed)
    run.compare("product", "float32", jax.device_get(actual), expected)
    gradient = jax.jit(jax.grad(lambda a: product(a).trace()))(placed)
    run.compare("gradient", "float32", jax.device_get(gradient), 2 * x.T.astype("float64"))
