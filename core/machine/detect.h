#pragma once

#include "machine.h"
#include "sysroot.h"

#include "core/catalogue/catalogue.h"

// Needs neither root nor ROCm, starts no program, and cannot fail.
Machine detectMachine(const Sysroot &root, const Catalogue &catalogue);
