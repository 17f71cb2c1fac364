#!/usr/bin/env bash
# check-libraries.sh PROGRAMS [PREFIX]: runs inside the root with Debian sid's ROCm. Each check of a
# library must pass on the simulated GPU, and fail when the simulator spoils one result of each kernel.
# PROGRAMS has rocm-assistant and simgpu in its bin. If PREFIX has PyTorch, that is checked too.
set -euo pipefail
set -- "$1" "${2:-/usr}"
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/../checking.sh"

# MIOpen would otherwise go by the kernels and timings of an earlier run.
export MIOPEN_CUSTOM_CACHE_DIR=$scratch/miopen-cache MIOPEN_USER_DB_PATH=$scratch/miopen-db

# verify TARGET CHECK: the simulator is far slower than the GPUs for which the time limits were set.
verify() {
    "$programs/simgpu" "$1" "$programs/rocm-assistant" verify --json --timeout 3600 \
        --prefix "$prefix" --only "$2" | tee printed
}

passes() {
    verify "$@" && grep -qE '"verdict": ?"(pass|warn)"' printed
}

# fails_with FINDING TARGET CHECK
fails_with() {
    ! verify "${@:2}" && grep -qE "\"id\": ?\"$1\"" printed
}

is_caught() {
    SIMGPU_MODE=wrong fails_with wrong-results "$@"
}

check_both_ways() {
    check "$2 passes on $1" passes "$@"
    check "$2 rejects a spoiled result on $1" is_caught "$@"
}

# Debian's MIOpen passes -isystem /usr/include to clang, and so compiles nothing for any user.
unset CCC_OVERRIDE_OPTIONS
check "the fault of Debian's MIOpen is explained" fails_with miopen-include-order gfx900 miopen
export CCC_OVERRIDE_OPTIONS='#s/^-isystem$/-idirafter/'

for id in hip hiprtc opencl rocblas rocfft rocrand rocsparse rocsolver rocprim miopen; do
    check_both_ways gfx900 "$id"
done
for id in hip hiprtc rocfft rocrand rocsparse rocsolver rocprim miopen; do
    check_both_ways gfx803 "$id"
done
# These two are faults of the libraries; docs/simulator.md describes them.
check "OpenCL's refusal of gfx803 is explained" fails_with opencl-refuses-gpu gfx803 opencl
check "Tensile's wrong products on gfx803 are caught" fails_with wrong-results gfx803 rocblas

if [ -n "$(find "$prefix/" -maxdepth 5 -path '*/site-packages/torch' -print -quit)" ]; then
    # This one computes nothing, so there is no result to spoil.
    check "pytorch-build passes on gfx900" passes gfx900 pytorch-build
    check "pytorch-linalg passes on gfx900" passes gfx900 pytorch-linalg
    # A spoiled pivot is used as an index, which can crash a kernel before anything is compared.
    SIMGPU_MODE=wrong check "pytorch-linalg rejects a spoiled result on gfx900" \
        fails_with '(wrong-results|gpu-memory-fault)' gfx900 pytorch-linalg
    for id in pytorch-{matmul,convolution,backward,attention,training} torchvision torchaudio; do
        check_both_ways gfx900 "$id"
    done
else
    echo "There is no PyTorch in $prefix, so its checks were left out."
fi
conclude
