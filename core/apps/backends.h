#pragma once

#include "core/machine/machine.h"
#include "core/store/installedapplication.h"

// The builds of a ggml program, and the GPUs that they find. All of these block.

struct GgmlDevice
{
    QString id; // "ROCm0"
    QString name;
};

// Those that are installed, in the recipe's order.
QList<Backend> backendsOf(const InstalledApplication &application);
// The named one; without a name, the first that has code for the setup's GPUs. Empty for a program
// that has none.
Result<std::optional<Backend>> chooseBackend(const InstalledApplication &application,
                                             const QString &name);

// The AMD GPU that it would compute on, or why there is none.
tl::expected<GgmlDevice, Finding> deviceOf(const InstalledApplication &application,
                                           const Backend &backend, const Catalogue &catalogue);
