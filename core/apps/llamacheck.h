#pragma once

#include "core/checks/checkcontext.h"
#include "core/store/installedapplication.h"
#include "preferences.h"

// The check starts the server its own way, so these would not show in it.
QStringList settingsThatChooseCpu(const AppPreferences &preferences,
                                  const QProcessEnvironment &environment);

// Has llama.cpp's server continue a text with a tiny model, on the GPU and on the CPU, and compares
// the two. With the context's `anyDevice`, both may run on the CPU.
CheckResult checkLlama(const CheckContext &context, const InstalledApplication &application,
                       const Backend &backend);

// Where the steps of two answers differ by more than rounding; empty if they agree.
QStringList differencesBetween(const QJsonArray &gpuSteps, const QJsonArray &cpuSteps);
