#pragma once

#include "core/machine/machine.h"

// Whether a GGUF model fits into the GPUs' memory. An estimate; docs/applications.md has the
// method.
struct ModelFit
{
    enum class Verdict { Fits, Partly, TooLarge, Unknown };

    Verdict verdict = Verdict::Unknown;
    qint64 neededBytes = 0;
    qint64 contextTokens = 0;
    std::optional<qint64> gpuBytes = {};
    bool countsSharedMemory = false;
};
constexpr auto idsOf(ModelFit::Verdict)
{
    return std::array{"fits", "partly", "too-large", "unknown"};
}

// Blocks.
Result<ModelFit> fitOf(const QString &file, const Machine &machine);
Text describe(const ModelFit &fit);
QJsonObject toJson(const ModelFit &fit);
