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
    activated hipcc --offload-arch=gfx1012 "$here/libraries.hip" -lrocblas -lhipfft -o program &&
        "$programs/simgpu" gfx1012 ./program | tee printed && grep -x 'rocBLAS 4.4.*' printed
}

check "the runtime is linked to, and rocBLAS is built" is_linked_to_the_base
check "rocBLAS holds gfx1012 code" holds_code "$prefix/lib/librocblas.so"
check "verify finds that code, and misses no kernel folder" needs_no_tensile_folder
for library in rocblas rocfft hipfft roctx64 roctracer64 rocm-dbgapi amdocl64; do
    check "lib$library links to this ROCm alone" links_cleanly "$prefix/lib/lib$library.so"
done
check "a program with rocBLAS, hipFFT, rocThrust and hipCUB runs" program_uses_them
conclude
