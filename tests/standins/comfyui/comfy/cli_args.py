"""It lacks --disable-triton-backend, as a version may."""
import argparse

from comfy import options

parser = argparse.ArgumentParser()
parser.add_argument("--listen", nargs="?", default="127.0.0.1", const="0.0.0.0")
parser.add_argument("--port", type=int, default=8188)
for name in ("base", "models", "temp"):
    parser.add_argument(f"--{name}-directory")
for name in ("cpu", "lowvram", "enable-manager", "disable-mmap"):
    parser.add_argument(f"--{name}", action="store_true")
kinds = parser.add_mutually_exclusive_group()
for name in ("split", "quad", "pytorch"):
    kinds.add_argument(f"--use-{name}-cross-attention", action="store_true")
args = parser.parse_args(None if options.parses_arguments else [])
