#pragma once

#include "plan.h"

// Triton, and through it parts of PyTorch, compile while they run, and the wheels take a few
// libraries from the system. The user may decline to install these.

// The code of the notice that tells what is lost then.
constexpr char HostLacksCode[] = "host-lacks";
// Keeps PyTorch from handing its own operations to Triton.
constexpr char NoCompilerVariable[] = "TORCH_DISABLE_NATIVE_JIT";

// The ids in recipes/host.toml, for this machine as it is now.
QStringList unmetRunTimeNeeds(const Plan &plan);
void makeDoWithout(const QStringList &unmet, Setup &setup);
std::optional<Error> whatIsLostWithout(const QStringList &unmet);
