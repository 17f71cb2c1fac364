#!/usr/bin/env bash
# Runs in the root: builds PyTorch and its companions for gfx900 on the ROCm in /usr, or goes on
# with that.
set -euo pipefail

# A change of a recipe starts the package again. With these settings that takes minutes.
mkdir -p ~/.config/ccache
printf '%s\n' 'max_size = 10G' 'depend_mode = true' \
    'sloppiness = pch_defines,time_macros,include_file_mtime,include_file_ctime' \
    'prefix_command = /tests/real/pytorch/quick-compile.py' \
    > ~/.config/ccache/ccache.conf

sources=()
for name in python python-modules torch torchaudio torchaudio-modules torchvision; do
    sources+=("--source=$name=/srv/sources/$name.tar")
done
rocm-assistant install --yes --stack source-on-rocm --targets gfx900 --prefix ~/pytorch \
    --recipes /tests/real/pytorch/overlay "${sources[@]}" "$@"
