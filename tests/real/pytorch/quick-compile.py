#!/usr/bin/python3 -S
"""quick-compile.py COMPILER ARGUMENT...: ccache's prefix command for PyTorch and rocBLAS.

Most of the time goes to reading the same headers, and to optimising the host's code. This saves
hours with precompiled headers and an unoptimising clang. The GPU's code is optimised as usual, and
a file that cannot be compiled in this way is compiled as the recipe says.
"""
import fcntl
import hashlib
import os
import subprocess
import sys

CLANG = ["/usr/lib/llvm-21/bin/clang++", "--gcc-install-dir=/usr/lib/gcc/x86_64-linux-gnu/14",
         "-fclang-abi-compat=17", "-w"]  # GCC's names for templates
HEADERS = ["ATen/ATen.h", "torch/library.h", "torch/csrc/autograd/function.h",
           "torch/csrc/jit/api/module.h", "torch/csrc/jit/ir/ir.h"]
PYTHON_HEADERS = ["torch/csrc/python_headers.h", "torch/csrc/utils/pybind.h",
                  "torch/csrc/utils/python_arg_parser.h"]
# By a flag that tells the library.
HIP_HEADERS = {
    "-DTORCH_HIP_BUILD_MAIN_LIB": ["hip/hip_runtime.h", "ATen/Dispatch.h",
                                   "ATen/native/TensorIterator.h", "ATen/native/hip/Loops.cuh"],
    "-Drocblas_EXPORTS": ["handle.hpp", "logging.hpp", "utility.hpp"],
}
# Its dead code calls templates that exist nowhere.
NEEDS_OPTIMISER = "/rocblas_gemm_ex_kernels_64.cpp"


def split(arguments):
    """Into those that many files share, and this file's own."""
    shared, own = [], []
    words = iter(arguments)
    for word in words:
        if word in ("-o", "-MF", "-MT", "-x"):
            own += [word, next(words)]
        elif word == "-include":
            next(words)
        elif word in ("-c", "-MD", "-MMD") or word.endswith((".cpp", ".cc", ".hip")):
            own.append(word)
        else:
            shared.append(word)
    return shared, own


def precompile(command, headers):
    stem = os.path.abspath("quick-" + hashlib.sha256(repr(command).encode()).hexdigest()[:16])
    with open(stem + ".h", "a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not os.path.exists(stem + ".pch"):
            if not os.path.getsize(file.name):
                print(*(f"#include <{name}>" for name in headers), sep="\n", file=file, flush=True)
            subprocess.run([*command, "-fpch-instantiate-templates", file.name,
                            "-o", stem + ".pch"], stderr=subprocess.DEVNULL)
    return stem + ".pch"


def for_host(arguments):
    shared, own = split(arguments)
    command = CLANG + [w for w in shared if not w.startswith(("-W", "-O", "-fopenmp", "-fpch-"))]
    headers = PYTHON_HEADERS * ("-DTHP_BUILD_MAIN_LIB" in shared) + HEADERS
    return [*command, "-include-pch", precompile([*command, "-x", "c++-header"], headers), *own]


def for_hip(arguments, headers):
    shared, own = split(arguments)
    options = []
    for side in ("host", "device"):
        header = precompile([*shared, f"--offload-{side}-only", "-S", "-Xclang", "-emit-pch",
                             "-x", "hip"], headers)
        options += [f"-Xarch_{side}", f"-Wp,-include-pch,{header}"]
    return [*shared, *options, *own]


def main():
    command, quick = sys.argv[1:], None
    library = next(filter(HIP_HEADERS.get, command), None)
    is_gcc = command[0].endswith(("/c++", "g++")) and "clang" not in command[0]
    uses_torch = any(word.endswith(("/cmake_pch.hxx", "/torch/include")) for word in command)
    if "-c" in command and library and not is_gcc:
        if not command[-1].endswith(NEEDS_OPTIMISER):
            command += ["-Xarch_host", "-O0"]
            quick = for_hip(command, HIP_HEADERS[library])
    elif "-c" in command and is_gcc and uses_torch and "-x" not in command:
        quick = for_host(command[1:])
    if not quick or subprocess.run(quick, stderr=subprocess.DEVNULL).returncode != 0:
        os.execv(command[0], command)


if __name__ == "__main__":
    main()
