#pragma once

#include <QString>

// Whether a library or a system package is a part of ROCm, by its name: "librocblas.so.4",
// "libamdhip64-5" or "hsa-rocr".
bool isRocmLibrary(const QString &name);
