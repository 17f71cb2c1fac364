#pragma once

#include "core/checks/checkcontext.h"
#include "ollama.h"

// Whether it really computes on the GPU, and rightly. For that it is given a tiny model under a new
// name, which is deleted again.
CheckResult checkOllama(const CheckContext &context, const Ollama &ollama);

// Why it stays on the CPU, with the change that its service needs.
Finding whyOllamaIsOnCpu(const Ollama &ollama, const QStringList &log, const Catalogue &catalogue,
                         const Machine &machine);
