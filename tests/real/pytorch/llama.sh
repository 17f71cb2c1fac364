#!/usr/bin/env bash
# Runs in the root with Debian sid's ROCm: its llama.cpp takes the place of both of the makers' builds.
set -euo pipefail
set -- /srv/assistant ''
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/../checking.sh"

export HOME=$HOME/llama
rm -rf "$HOME"
mkdir "$HOME" recipes
for name in llama.cpp llama.cpp-hip; do
    printf '%s\n' 'schema = 1' "name = '$name'" "extends = '$name'" 'version = "sid"' \
        'discard = ["needs", "options"]' 'build.system = "copy"' \
        "source.urls = ['file:///srv/sources/llama.cpp.tar']" \
        "source.sha256 = '$(sha256sum < /srv/sources/llama.cpp.tar | cut -d ' ' -f 1)'" \
        > "recipes/$name.toml"
done
cp /tests/real/pytorch/overlay/rocm-core.toml recipes

# prints TEXT ARGUMENT...
prints() {
    simgpu gfx900 rocm-assistant apps --json "${@:2}" | tee printed
    grep -q "$1" printed
}

is_spoiled() {
    SIMGPU_MODE=wrong prints "$@"
}

is_hidden() {
    HIP_VISIBLE_DEVICES=-1 prints "$@"
}

# The simulated GPU lasts only as long as the command that it is given to.
answers() {
    simgpu gfx900 sh -ec 'rocm-assistant apps start llama.cpp
        rocm-assistant apps list --json | grep "\"state\":\"running\""
        rocm-assistant apps stop llama.cpp'
}

check "it is installed, without PyTorch" prints '"state":"succeeded"' install llama.cpp --yes \
    --stack source-on-rocm --recipes recipes --skip system
check "it starts, answers and stops" answers
check "the GPU gives the CPU's tokens" prints '"verdict":"pass"' check llama.cpp --timeout 1800
cat printed
check "a spoiled result is rejected" is_spoiled '"verdict":"fail"' check llama.cpp --timeout 1800
check "a hidden GPU fails the check" is_hidden '"id":"gpu-hidden"' check llama.cpp
check "a hidden GPU keeps it from starting" is_hidden '"code":"gpu-hidden"' start llama.cpp
conclude
