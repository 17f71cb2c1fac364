#!/usr/bin/env bash
# Runs in the root: the shipped recipe builds rocBLAS for gfx803 on the ROCm in /usr.
set -euo pipefail
set -- /srv/assistant ~/polaris
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/../checking.sh"

rocm-assistant install rocblas --yes --base /usr --targets gfx803 --prefix "$prefix" \
    --recipes /tests/real/pytorch/polaris-overlay \
    --source=python=/srv/sources/python.tar --source=rocblas=/srv/sources/rocblas.tar

# gives TEXT
gives() {
    simgpu gfx803 rocm-assistant verify --json --timeout 3600 --prefix "$prefix" --only rocblas |
        tee printed || true
    grep -q "$1" printed
}

is_caught() {
    SIMGPU_MODE=wrong gives '"id":"wrong-results"'
}

check "the library is the one that was built" test ! -L "$(realpath -s "$prefix"/lib/librocblas.so.4.*)"
check "rocblas passes on gfx803" gives '"verdict":"pass"'
check "rocblas rejects a spoiled result on gfx803" is_caught
conclude
