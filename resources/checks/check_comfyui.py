"""A tiny block of a diffusion model, from ComfyUI's own layers and its choice of attention."""

from __future__ import annotations

import importlib
import json
import os
import sys
from typing import Any

import torch

from harness import Failure, Run
from torch_device import Bench

CHANNELS, SIDE, HEADS = 32, 8, 2


def check(run: Run) -> None:
    # As main.py does it, so that the flags of a real start decide.
    sys.argv = json.loads(os.environ["ROCM_ASSISTANT_COMMAND"])[1:]
    sys.path.insert(0, os.path.dirname(sys.argv[0]))
    importlib.import_module("comfy.options").enable_args_parsing()
    bench = Bench(run, importlib.import_module("comfyui_version").__version__)
    if not bench.is_gpu and "--cpu" not in sys.argv:
        sys.argv.append("--cpu")
    device = importlib.import_module("comfy.model_management").get_torch_device()
    if device.type == "cpu" and not run.any_device:
        raise Failure("on-cpu", " ".join(word for word in sys.argv if word.startswith("--")))

    layers = importlib.import_module("comfy.ops").disable_weight_init
    attention = importlib.import_module("comfy.ldm.modules.attention").optimized_attention
    block = torch.nn.ModuleList([layers.Conv2d(4, CHANNELS, 3, padding=1),
                                 layers.GroupNorm(4, CHANNELS), layers.Linear(CHANNELS, CHANNELS)])
    for parameter in block.parameters():
        torch.nn.init.normal_(parameter, std=0.3)
    latent = torch.randn(1, 4, SIDE, SIDE)

    def denoise(attend: Any, where: Any, dtype: Any) -> Any:
        convolve, normalise, project = block.to(where, dtype)
        pixels = normalise(convolve(latent.to(where, dtype))).flatten(2).transpose(1, 2)
        return attend(project(pixels), pixels, pixels, HEADS).cpu().double()

    with torch.no_grad():
        expected = denoise(plain_attention, "cpu", torch.float32)
        for dtype in bench.types[:2]:
            run.compare("block", dtype, denoise(attention, device, getattr(torch, dtype)), expected)


def plain_attention(query: Any, key: Any, value: Any, heads: int) -> Any:
    query, key, value = (part.unflatten(2, (heads, -1)).transpose(1, 2)
                         for part in (query, key, value))
    weights = (query @ key.transpose(2, 3) / query.shape[-1] ** 0.5).softmax(-1)
    return (weights @ value).transpose(1, 2).flatten(2)
