"""A tiny Whisper model with random weights hears a tone, which ffmpeg reads from a file."""

from __future__ import annotations

import copy
import json
import math
import os
import shutil
import struct
import wave

import torch
import whisper
from whisper.model import ModelDimensions, Whisper

from harness import Failure, Run
from torch_device import Bench

RATE = 16000
FRAMES = 64


def write_tone(path: str) -> None:
    samples = [int(9000 * math.sin(step * step / 40000)) for step in range(RATE)]
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{RATE}h", *samples))


def check(run: Run) -> None:
    if "cpu" in json.loads(os.environ["ROCM_ASSISTANT_COMMAND"]) and not run.any_device:
        raise Failure("on-cpu", "--device cpu")
    if not shutil.which("ffmpeg"):
        raise Failure("no-ffmpeg", "")
    bench = Bench(run, whisper.__version__)
    write_tone("tone.wav")
    spectrum = whisper.log_mel_spectrogram("tone.wav")[None, :, :FRAMES]
    model = Whisper(ModelDimensions(
        n_mels=80, n_audio_ctx=FRAMES // 2, n_audio_state=64, n_audio_head=2, n_audio_layer=1,
        n_vocab=512, n_text_ctx=16, n_text_state=64, n_text_head=2, n_text_layer=1))
    # It is left without values, for a checkpoint to fill.
    torch.nn.init.normal_(model.decoder.positional_embedding)
    # Otherwise a token's own embedding outweighs all that was heard.
    torch.nn.init.normal_(model.decoder.token_embedding.weight, std=0.1)
    tokens = torch.arange(8)[None]
    on_device = copy.deepcopy(model).to(bench.device)
    with torch.no_grad():
        heard = model.encoder(spectrum)
        expected = model.decoder(tokens, heard)
        # Whisper itself computes in half precision on a GPU.
        for dtype in bench.types[:2]:
            audio = on_device.encoder(spectrum.to(bench.device, getattr(torch, dtype)))
            logits = on_device.decoder(tokens.to(bench.device), audio)
            run.compare("encoder", dtype, audio.cpu().double(), heard.double())
            run.compare("decoder", dtype, logits.cpu().double(), expected.double())
