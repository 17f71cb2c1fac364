#pragma once

#include "gpucode.h"

// The folder in which rocBLAS, hipBLASLt or hipSPARSELt keeps its kernels, or nothing if this is
// not one. The names decide, as they do when the library looks for its kernels.
std::optional<GpuCode> readTensileLibrary(const QString &folder);

// Such a rocBLAS has all its kernels inside. Reads the whole file.
bool isBuiltWithoutTensile(const QString &rocblas);
