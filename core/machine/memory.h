#pragma once

#include "sysroot.h"

// What programs can still take: the machine's available memory, or less under the limit of a
// container or systemd unit.
std::optional<qint64> freeMemoryBytes(const Sysroot &root = {});
// How many processes the kernel has killed for lack of memory since it started.
qint64 outOfMemoryKills();
