#!/usr/bin/env bash
# check-libraries.sh BUILD_FOLDER PREFIX: checks the libraries that were built on the runtime.
set -euo pipefail
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/checking.sh"

holds_code() {
    "$programs/rocm-assistant" inspect --json "$1" | tee printed && grep -q '"gfx1012"' printed
}

is_linked_to_the_base() {
    [ -L "$prefix/bin/hipcc" ] && [[ $(readlink -f "$prefix/lib/librocblas.so") == "$prefix"/* ]]
}

needs_no_tensile_folder() {
    "$programs/simgpu" gfx1012 "$programs/rocm-assistant" verify --json --only gpu-code --prefix "$prefix" |
        tee printed && grep -q 'There is code for gfx1012 in .*rocblas' printed
}

program_uses_them() {
    activated hipcc --offload-arch=gfx1012 "$here/libraries.hip" -o program \
        -lrocblas -lhipfft -lhipsolver -lhipsparse &&
        "$programs/simgpu" gfx1012 ./program | tee printed && grep -x 'rocBLAS 4.4.*' printed
}

# A simulated gfx1012 computes nothing, so a check that gets as far as its results must reject them.
is_loaded_and_caught() {
    ! "$programs/simgpu" gfx1012 "$programs/rocm-assistant" verify --json --only "$1" \
        --prefix "$prefix" > printed && cat printed && grep -q wrong-results printed
}

translates_cuda() {
    echo 'cudaError_t error = cudaDeviceSynchronize();' > cuda.cu
    activated hipify-perl cuda.cu | grep -x 'hipError_t error = hipDeviceSynchronize();' &&
        activated hipify-clang --version
}

check "the runtime is linked to, and rocBLAS is built" is_linked_to_the_base
for library in rocblas rocsolver rocsparse rocalution_hip; do
    check "lib$library holds gfx1012 code" holds_code "$prefix/lib/lib$library.so"
done
check "verify finds that code, and misses no kernel folder" needs_no_tensile_folder
for library in rocblas rocfft hipfft rocsolver hipsolver rocsparse hipsparse rocalution roctx64 \
    roctracer64 rocm-dbgapi amdocl64; do
    check "lib$library links to this ROCm alone" links_cleanly "$prefix/lib/lib$library.so"
done
check "a program with six of the libraries runs" program_uses_them
check "verify's declarations agree with the headers" "$here/check-headers.sh" "$prefix/include"
for library in rocblas rocfft rocsolver rocsparse; do
    check "verify runs $library, and rejects what the simulator leaves" is_loaded_and_caught "$library"
done
check "HIPIFY translates CUDA" translates_cuda
conclude
