#!/bin/sh
# link-distribution-rocm.sh STAGED_PREFIX [LIBRARY...]: fills the prefix with links to ROCm's part of
# $READY_MADE_ROCM, laid out as AMD's packages are, less the files of the named libraries.
set -eu
prefix=$1
shift

# link FOLDER PATH...: file by file, so that nothing is ever installed through a link.
link() {
    folder=$prefix/$1
    shift
    mkdir -p "$folder"
    for path in "$@"; do
        [ ! -e "$path" ] || cp --archive --symbolic-link --no-preserve=mode,ownership "$path" "$folder"
    done
}

for name in hip hsa migraphx miopen MIOpen rccl roc amd_comgr amdhip amdocl; do
    link bin "$READY_MADE_ROCM/bin/$name"*
    link include "$READY_MADE_ROCM/include/$name"*
    link share "$READY_MADE_ROCM/share/$name"*
    # By their sonames only: the full names change with each of the distribution's updates.
    link lib "$READY_MADE_LIBRARIES/lib$name"*.so "$READY_MADE_LIBRARIES/lib$name"*.so.[0-9] \
        "$READY_MADE_LIBRARIES/$name"*
done
link include "$READY_MADE_ROCM/include/ck" "$READY_MADE_ROCM/include/half" "$READY_MADE_ROCM/include/thrust"
# CMake's package files work out the prefix from their own path, so they are found where they are.
# PyTorch looks for this module in the prefix alone, and without it silently builds for the CPU.
link lib/cmake/hip "$READY_MADE_LIBRARIES"/cmake/hip/FindHIP*
link amdgcn/bitcode "$READY_MADE_BITCODE"/*
ln -s "$READY_MADE_LLVM" "$prefix/lib/llvm"
ln -s lib/llvm "$prefix/llvm"
ln -sf ../lib/llvm/bin/clang "$prefix/bin/amdclang"
ln -sf ../lib/llvm/bin/clang++ "$prefix/bin/amdclang++"

cd "$prefix"
for library in "$@" rocksdb; do
    find . \( -name "$library" -o -name "lib$library.so*" \) -prune -exec rm -rf {} +
done
